import * as v from 'valibot';
import { act, NO_ARGS } from '../../battle/game';
import type { Play } from '../../battle/play';
import { unitOf, type BattleState } from '../../battle/state';
import { TORPEDO } from '../../mechanics/blow';
import type { MountNote } from '../../mechanics/mount-words';
import { fireTube } from '../../mechanics/mounts';
import { constant, rowsOf } from '../../tables/book';
import { markOf, markWords, rowForRoll, textIn } from '../../tables/table';
import { gunnery, onGunfire } from './gunnery';
import { strike, torpedoHit } from './hits';
import type { Torpedo, WarPigsState } from './state';
import type { WarPigsEffectNote } from './effect-words';

type Turn = Play<WarPigsState, MountNote | WarPigsEffectNote>;

export const inTheWater = ({ shared, turn, book }: BattleState<WarPigsState>): Torpedo[] =>
  shared.torpedoes.filter((torpedo) => !torpedo.hit && turn <= torpedo.turn + constant(book, 'torpedo turns'));

/** Those that run in this turn and have not yet had their drift rolled. */
export const toRun = (state: BattleState<WarPigsState>): Torpedo[] =>
  inTheWater(state).filter(({ turn, drift }) => turn < state.turn && !drift[state.turn]);

/** Numbered by ship, as a marker on the table would be. */
export const torpedoName = (state: BattleState<WarPigsState>, torpedo: Torpedo): string =>
  `Torpedo ${state.shared.torpedoes.filter(({ ship }) => ship === torpedo.ship).indexOf(torpedo) + 1}`;

const update = (play: Turn, id: string, changes: Partial<Torpedo>): void =>
  play.share({
    torpedoes: play.state.shared.torpedoes.map((each) => (each.id === id ? { ...each, ...changes } : each)),
  });

export const launchAct = act(
  NO_ARGS,
  () => 'Launch a torpedo',
  (play: Turn) => {
    const { state, umpire } = play;
    onGunfire(play);
    const unit = play.ship();
    fireTube(gunnery, play, unit);
    const { turn, shared } = state;
    const earlier = shared.torpedoes.filter((other) => other.ship === unit.id && other.turn === turn);
    const id = play.fact.alone ? `${unit.id} ${turn} ${earlier.length}` : umpire.line.id;
    const torpedo = { id, ship: unit.id, turn, drift: {} };
    play.share({ torpedoes: [...shared.torpedoes, torpedo] });
    umpire.tell(`${torpedoName(state, torpedo)} runs from turn ${turn + 1}.`);
  },
  { deed: 'launched torpedoes' },
);

export const driftAct = act(
  NO_ARGS,
  () => 'Torpedoes run',
  (play: Turn) => {
    const { state, umpire, book } = play;
    const running = toRun(state);
    if (running.length === 0) umpire.refuse('No torpedo is waiting to run.');
    for (const torpedo of running)
      umpire.attempt(() => {
        const { id, ship, drift } = torpedo;
        const name = torpedoName(state, torpedo);
        const face = umpire.roll({ purpose: `drift ${id}`, label: `${name}: drift`, ship });
        const row = rowForRoll(rowsOf(book, 'drift'), face);
        const switched = face === 2 && book.switches['two to port'];
        const course = switched ? 'to port' : textIn(row, 'course');
        if (row) umpire.show(`A ${face} is ${course} (${markWords(switched ? 'club' : markOf(row, 'course'))}).`);
        update(play, id, { drift: { ...drift, [state.turn]: course } });
        umpire.tell(`${name} runs ${course}, ${constant(book, 'torpedo knots')} inches.`, ship);
      });
  },
);

/** Either may be on another phone: the fact then has no ship, or no torpedo. `hit` is a hit rolled elsewhere. */
export const crossingAct = act(
  v.object({ torpedo: v.optional(v.string()), hit: v.optional(v.boolean()) }),
  () => 'Torpedo crosses the track',
  (play: Turn, args) => {
    const { state, umpire, fact } = play;
    const torpedo = inTheWater(state).find(({ id }) => id === args.torpedo);
    if (args.torpedo && !torpedo) play.voidDeed('That torpedo was not running.');
    const name = torpedo ? `${torpedoName(state, torpedo)} from ${unitOf(state, torpedo.ship)?.ship.name}` : 'It';
    const needs = constant(play.book, 'torpedo hits');
    if (!args.hit && umpire.roll({ purpose: 'torpedo hits', label: `Torpedo: hits on ${needs}+` }) < needs)
      return umpire.tell(`${name} misses.`);
    if (torpedo) update(play, torpedo.id, { hit: true });
    umpire.tell(`${name} hits${fact.ship ? '' : ': call it across the table'}.`);
    if (fact.ship) strike(play, torpedoHit);
  },
  { ...TORPEDO, by: ({ torpedo }, { shared }) => shared.torpedoes.find(({ id }) => id === torpedo)?.ship },
);
