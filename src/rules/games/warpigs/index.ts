import * as v from 'valibot';
import { NameSchema } from '../../../ships/ship';
import { act, NO_ARGS, type Game } from '../../battle/game';
import type { Play } from '../../battle/play';
import { rating, write } from '../../battle/state';
import { HIT, resultAct, TORPEDO } from '../../mechanics/blow';
import { controlThenFlood } from '../../mechanics/damage-control';
import { fireAct, ROUNDS } from '../../mechanics/gunnery';
import { MOUNT_WORDS } from '../../mechanics/mount-words';
import { load } from '../../mechanics/mounts';
import { movedAct } from '../../mechanics/phases';
import { constant, type BookSpec } from '../../tables/book';
import { EFFECTS } from './effects';
import { gunnery, loadWith, onGunfire } from './gunnery';
import { gunHit, HitSchema, strike, torpedoHit } from './hits';
import { offSheet } from './off-sheet';
import { fileOrders, orderAct, showOrders } from './orders';
import { ramAct } from './ramming';
import { control, fate, fields, rate, RATINGS, tracks, troubles } from './sheet';
import type { WarPigsState } from './state';
import { SWITCHES, TABLES } from './tables';
import { crossingAct, driftAct, launchAct, toRun } from './torpedoes';
import { reloadTubes } from './tubes';
import { WARPIGS_EFFECT_WORDS, type WarPigsEffectNote } from './effect-words';

// The screens take these from here, which keeps the rules in one download.
export { gunnery, type WarPigsState };

const SPEC: BookSpec = { switches: SWITCHES, tables: TABLES, effects: EFFECTS };

function rollForHulks(play: Play): void {
  if (!play.book.switches['hulks explode']) return;
  play.eachShip(
    (unit) => fate(unit) === 'abandoned',
    (unit) => {
      const kind = `hulk ${unit.id} ${play.state.turn}`;
      const face = play.umpire.roll({
        purpose: `hulk ${unit.id}`,
        kind,
        label: 'Does the hulk explode',
        ship: unit.id,
      });
      const explodes = face >= constant(play.book, 'hulk explodes');
      if (explodes) write(unit, 'hull', rating(unit, 'hullBoxes'));
      play.umpire.tell(explodes ? 'The hulk blows up.' : 'The hulk burns on.', unit.id);
    },
  );
}

export const game: Game<WarPigsState> = {
  id: 'warpigs',
  revision: 1,
  moves: true,
  shared: { met: [], orders: {}, lastOrders: {}, slowed: {}, torpedoes: [] },
  spec: () => SPEC,
  ratings: () => RATINGS,
  rate,
  fields,
  tracks,
  fate,
  troubles: (unit, state) => troubles(unit, state.book),
  acts: {
    hit: act(
      HitSchema,
      ({ calibre, round, range }) => `Hit by ${calibre} in ${round}, ${range}`,
      (play: Play<WarPigsState, WarPigsEffectNote>, hit) => {
        onGunfire(play);
        const met = [hit.calibre, ...play.state.shared.met.filter((calibre) => calibre !== hit.calibre)];
        play.share({ met: met.slice(0, 12), lastHit: hit });
        strike(play, (blow) => gunHit(blow, hit));
      },
      HIT,
    ),
    torpedo: act(
      NO_ARGS,
      () => 'Torpedo hit',
      (play: Play<unknown, WarPigsEffectNote>) => strike(play, torpedoHit),
      TORPEDO,
    ),
    fire: fireAct(gunnery),
    load: act(
      v.object({ round: v.picklist(ROUNDS), mounts: v.array(NameSchema) }),
      ({ round }) => `Load ${round}`,
      (play, { round, mounts }) => {
        const unit = play.ship();
        if (play.state.turn > 1 && !play.book.switches['choose on firing'])
          play.umpire.warn('A round is chosen when the gun fires.');
        for (const mount of unit.ship.mounts) if (mounts.includes(mount.name)) loadWith(unit, mount, round);
      },
    ),
    result: resultAct(EFFECTS),
    order: orderAct,
    'show orders': act(
      NO_ARGS,
      () => 'Orders shown',
      (play) => void (showOrders(play) || play.umpire.refuse('No order is hidden.')),
    ),
    launch: launchAct,
    drift: driftAct,
    crossing: crossingAct,
    ram: ramAct,
    moved: movedAct((play: Play<WarPigsState, WarPigsEffectNote>) => {
      showOrders(play);
      if (toRun(play.state).length > 0) play.umpire.tell('A torpedo has still to run: see Torpedoes, in the menu.');
      controlThenFlood(control, play);
      rollForHulks(play);
    }),
  },
  offSheet,
  words: { ...MOUNT_WORDS, ...WARPIGS_EFFECT_WORDS },
  titles: { result: () => 'Result from the book' },
  endTurn(play) {
    load(play);
    reloadTubes(play);
    fileOrders(play);
  },
};
