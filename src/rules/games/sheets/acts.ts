import * as v from 'valibot';
import { MAX_MOUNTS, NameSchema, text, whole } from '../../../ships/ship';
import { act, NO_ARGS, type Act } from '../../battle/game';
import type { Play } from '../../battle/play';
import { atOpening, write, type BattleState } from '../../battle/state';
import type { MountNote } from '../../mechanics/mount-words';
import { discharge, mountKey, mountsToFire, namesOf } from '../../mechanics/mounts';
import { rowsOf, type RuleBook } from '../../tables/book';
import { EffectSchema, MAX_ROWS } from '../../tables/table';
import { isDrawn, keyOf, type Part } from './definition';
import { effectWords, layoutOf } from './layout';
import { Marker, type SheetShared } from './marker';
import { fate, gunRules } from './reading';
import { remembered } from './remembered';
import { effectId } from './verbs';

type SheetPlay = Play<SheetShared>;

const GONE = 'That is no longer on the sheet.';
const partIn = (state: BattleState, id: string): Part | undefined => layoutOf(state.book).parts.get(id);

const buttonWorking = remembered((book: RuleBook) => {
  const layout = layoutOf(book);
  return new Map(
    layout.kinds.button.map((part) => [part, `${part.label}: ${effectWords(part.effects, layout) || 'no effect'}.`]),
  );
});

function markerFor(play: SheetPlay): Marker {
  const unit = play.ship();
  const lost = fate(atOpening(play.state, unit), play.book);
  if (lost) play.umpire.warn(`She was already ${lost}.`);
  return new Marker(play, unit);
}

function fire(play: Play<SheetShared, MountNote>, names: readonly string[]): void {
  const unit = play.ship();
  const rules = gunRules(play.book);
  const mounts = mountsToFire(rules, play, unit, names);
  discharge(rules, play, unit, mounts);
  play.umpire.tell({ code: 'mounts fired', mounts: namesOf(mounts) });
}

const MountNames = v.pipe(v.array(NameSchema), v.minLength(1), v.maxLength(MAX_MOUNTS));

export const sheetActs: Record<string, Act<SheetShared>> = {
  /** A button, a roll table or a deck. */
  press: act(
    v.object({ part: text(20) }),
    ({ part }, state) => partIn(state, part)?.label ?? 'A button since removed',
    (play, args) => {
      const part = partIn(play.state, args.part);
      if (part && isDrawn(part)) return markerFor(play).apply([{ do: effectId('roll', part) }]);
      if (part?.kind !== 'button') return play.umpire.refuse(GONE);
      play.umpire.show(buttonWorking(play.book).get(part) ?? part.label);
      markerFor(play).apply(part.effects);
    },
  ),
  /** One effect, from the ship's own screen. */
  mark: act(
    EffectSchema,
    (effect, state) => effectWords([effect], layoutOf(state.book)),
    (play, effect) => markerFor(play).apply([effect]),
  ),
  /** A row that the player has already looked up. */
  result: act(
    v.object({ part: text(20), row: whole(0, MAX_ROWS) }),
    ({ part }, state) => `${partIn(state, part)?.label ?? 'A table since removed'}, looked up`,
    (play, args) => {
      const part = partIn(play.state, args.part);
      const row = part && rowsOf(play.book, keyOf(part))[args.row];
      if (!row || !isDrawn(part)) return play.umpire.refuse(GONE);
      markerFor(play).result(part, row, `row ${args.row + 1}`);
    },
  ),
  fire: act(
    v.object({ mounts: MountNames }),
    () => 'Fires',
    (play: Play<SheetShared, MountNote>, { mounts }) => fire(play, mounts),
    { deed: 'fired' },
  ),
  mount: act(
    v.object({ mount: NameSchema, out: v.boolean() }),
    ({ out }) => (out ? 'Mount knocked out' : 'Mount repaired'),
    (play, { mount: name, out }) => {
      const unit = play.ship();
      const mount = unit.ship.mounts.find((each) => each.name === name) ?? play.umpire.refuse(`She has no ${name}.`);
      if (!layoutOf(play.book).kinds.mounts.some((part) => part.battery === mount.battery)) play.umpire.refuse(GONE);
      write(unit, mountKey('lost', mount), out ? mount.guns : 0);
      play.umpire.tell(`${name} is ${out ? 'out' : 'back in action'}.`);
    },
  ),
  shuffle: act(
    NO_ARGS,
    () => 'Cards shuffled',
    (play) => {
      play.share({ drawn: {} });
      play.umpire.tell('Every card is back in its deck.');
    },
  ),
};
