import * as v from 'valibot';
import { text } from '../../../ships/ship';
import { act } from '../../battle/act';
import { NO_ARGS } from '../../battle/game';
import type { BattleState, Unit } from '../../battle/state';
import type { RuleBook } from '../../tables/book';
import { constant } from './book';
import { elementOf, isGreatGalley, type Element } from './element';
import type { AncientsPlay } from './grapples';
import { isGrappled, isLost, mark, POWERS, read, write } from './sheet';
import { pipsLeft, sameSquadron, squadronOf } from './squadrons';
import type { AncientsNote, MoveCost } from './words';

const MoveSchema = v.object({
  under: v.picklist(POWERS),
  /** The rest of the group. */
  with: v.optional(v.pipe(v.array(text(200)), v.maxLength(500)), []),
  /** Within 45 degrees of the wind. */
  upwind: v.optional(v.boolean(), false),
  straightBack: v.optional(v.boolean(), false),
});
export type Move = Omit<v.InferOutput<typeof MoveSchema>, 'with'>;

const rowsWell = (element: Element): boolean => element.regular && element.grade !== 'I' && !isGreatGalley(element);

/** A group pays as its worst element does. */
function costOf(book: RuleBook, group: readonly Unit[], move: Move): MoveCost {
  const oars = move.under === 'oars';
  const earlierMoves = oars ? Math.max(0, ...group.map((unit) => read(unit, 'moves'))) : 0;
  const handy = oars && group.every((unit) => rowsWell(elementOf(unit.ship)));
  return {
    move: constant(book, 'move'),
    unhandy: handy ? 0 : constant(book, 'unhandy'),
    further: earlierMoves * constant(book, 'further move'),
    difficult: !oars && move.upwind ? constant(book, 'difficult going') : 0,
    earlierMoves,
  };
}

export function pipsFor(book: RuleBook, group: readonly Unit[], how: Move): number {
  const { move, unhandy, further, difficult } = costOf(book, group, how);
  return move + unhandy + further + difficult;
}

/** What is against the rules in a move, by a group whose first element's squadron pays. */
export function moveFaults(state: BattleState, group: readonly [Unit, ...Unit[]], move: Move): AncientsNote[] {
  const [left, pips] = [pipsLeft(squadronOf(state, group[0])), pipsFor(state.book, group, move)];
  const oars = move.under === 'oars';
  const any = (test: (element: Element, unit: Unit) => boolean): boolean =>
    group.some((unit) => test(elementOf(unit.ship), unit));
  const checks: [boolean, AncientsNote][] = [
    [oars && any(({ craft }) => craft === 'Shp'), { code: 'cannot row' }],
    [!oars && any(({ craft, grade }) => craft === 'Bt' && grade === 'I'), { code: 'cannot sail' }],
    [any((_, unit) => POWERS[read(unit, 'under') - 1] === (oars ? 'sail' : 'oars')), { code: 'sail and oars' }],
    [group.some(isGrappled), { code: 'cannot break off' }],
    [any((_, unit) => read(unit, 'beached') > 0), { code: 'still beached' }],
    [!oars && move.straightBack && group.length > 1 && any(({ regular }) => regular), { code: 'cannot go back' }],
    [any((_, unit) => !sameSquadron(unit, group[0])), { code: 'mixed group' }],
    [left === undefined, { code: 'no pips' }],
    [left !== undefined && pips > left, { code: 'too few pips', pips, left: Math.max(0, left ?? 0) }],
  ];
  return checks.filter(([broken]) => broken).map(([, fault]) => fault);
}

export const moveAct = act(MoveSchema, (play: AncientsPlay, move) => {
  const { state, umpire, book } = play;
  const leader = play.ship();
  if (isLost(leader)) umpire.refuse({ code: 'already lost', name: leader.ship.name });
  const others = [...new Set(move.with)].filter((id) => id !== leader.id && state.places.has(id));
  const group: [Unit, ...Unit[]] = [leader, ...others.map((id) => play.ship(id)).filter((unit) => !isLost(unit))];
  for (const fault of moveFaults(state, group, move)) umpire.warn(fault);
  if (group.length > 1) umpire.show({ code: 'group', names: group.map((unit) => unit.ship.name) });
  umpire.show({ code: 'cost', cost: costOf(book, group, move), oars: move.under === 'oars' });
  const pips = pipsFor(book, group, move);
  for (const unit of group) {
    mark(unit, 'moves', 1);
    write(unit, 'under', POWERS.indexOf(move.under) + 1);
  }
  mark(play.ship(squadronOf(state, leader).flagship.id), 'spent', pips);
  umpire.tell({ code: 'spent', pips, left: pipsLeft(squadronOf(state, leader)) });
  if (move.under === 'sail' && move.upwind) umpire.tell({ code: 'difficult going' });
});

export const pipsAct = act(NO_ARGS, (play: AncientsPlay) => {
  const { state, umpire } = play;
  const squadron = squadronOf(state, play.ship());
  const flagship = play.ship(squadron.flagship.id);
  if (read(flagship, 'pips') > 0) umpire.refuse({ code: 'pips rolled', squadron: squadron.name });
  const pips = umpire.roll({
    purpose: 'pips',
    // An undone roll stays with its squadron.
    kind: `pips ${flagship.id}`,
    label: { code: 'pip die', squadron: squadron.name },
    sides: constant(play.book, 'pip die'),
  });
  write(flagship, 'pips', pips);
  umpire.tell({ code: 'pips', pips });
  if (squadron.morale.broken) umpire.tell({ code: 'squadron flees' });
});
