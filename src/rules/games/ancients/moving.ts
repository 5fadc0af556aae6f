import * as v from 'valibot';
import { text } from '../../../ships/ship';
import { act, NO_ARGS } from '../../battle/game';
import { mark, read, write, type BattleState, type Unit } from '../../battle/state';
import { constant, type RuleBook } from '../../tables/book';
import { plural } from '../../words';
import { elementOf, isGreatGalley, type Element } from './element';
import { isGrappled, isLost, POWERS } from './sheet';
import { pipsLeft, sameSquadron, squadronOf } from './squadrons';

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
export function moveCost(book: RuleBook, group: readonly Unit[], move: Move): { pips: number; working: string } {
  const oars = move.under === 'oars';
  const earlier = oars ? Math.max(0, ...group.map((unit) => read(unit, 'moves'))) : 0;
  const handy = oars && group.every((unit) => rowsWell(elementOf(unit.ship)));
  const parts = [
    ['for the move', constant(book, 'move')],
    [oars ? 'for irregular, (I) or (X)' : 'for sail', handy ? 0 : constant(book, 'unhandy')],
    [`for ${plural(earlier, 'earlier move')}`, earlier * constant(book, 'further move')],
    ['for difficult going', !oars && move.upwind ? constant(book, 'difficult going') : 0],
  ] as const;
  const paid = parts.filter(([, pips]) => pips > 0);
  return {
    pips: paid.reduce((sum, [, pips]) => sum + pips, 0),
    working: paid.map(([why, pips]) => `${pips} ${why}`).join(' + '),
  };
}

/** What is against the rules in a move, by a group whose first element's squadron pays. */
export function moveFaults(state: BattleState, group: readonly [Unit, ...Unit[]], move: Move): string[] {
  const squadron = squadronOf(state, group[0]);
  const [left, { pips }] = [pipsLeft(squadron), moveCost(state.book, group, move)];
  const oars = move.under === 'oars';
  const any = (test: (element: Element, unit: Unit) => boolean): boolean =>
    group.some((unit) => test(elementOf(unit.ship), unit));
  const checks: [boolean, string][] = [
    [oars && any(({ craft }) => craft === 'Shp'), 'Ships cannot row.'],
    [!oars && any(({ craft, grade }) => craft === 'Bt' && grade === 'I'), 'Bt (I) cannot sail.'],
    [any((_, unit) => POWERS[read(unit, 'under') - 1] === (oars ? 'sail' : 'oars')), 'No sail and oars in one bound.'],
    [any((_, unit) => isGrappled(unit)), 'A grappled element cannot break off.'],
    [any((_, unit) => read(unit, 'beached') > 0), 'Beached baggage cannot move.'],
    [
      !oars && move.straightBack && group.length > 1 && any(({ regular }) => regular),
      'Regulars under sail cannot go straight back as a group.',
    ],
    [any((_, unit) => !sameSquadron(unit, group[0])), 'The group is from more than one squadron.'],
    [left === undefined, 'The squadron has not rolled its pips.'],
    [left !== undefined && pips > left, `It costs ${plural(pips, 'pip')}, with ${Math.max(0, left ?? 0)} left.`],
  ];
  return checks.filter(([broken]) => broken).map(([, fault]) => fault);
}

function spentWords(pips: number, left: number | undefined): string {
  const spent = `${plural(pips, 'pip')} spent`;
  if (left === undefined) return `${spent}.`;
  return left < 0 ? `${spent}: the squadron is ${plural(-left, 'pip')} over.` : `${spent}, ${left} left.`;
}

export const moveAct = act(
  MoveSchema,
  (move) => `Moves under ${move.under}${move.with.length > 0 ? ` with ${plural(move.with.length, 'other')}` : ''}`,
  (play, move) => {
    const { state, umpire } = play;
    const leader = play.ship();
    if (isLost(leader)) umpire.refuse(`${leader.ship.name} was already lost.`);
    const others = [...new Set(move.with)].filter((id) => id !== leader.id && state.places.has(id));
    const group: [Unit, ...Unit[]] = [leader, ...others.map((id) => play.ship(id)).filter((unit) => !isLost(unit))];
    for (const fault of moveFaults(state, group, move)) umpire.warn(fault);
    const { pips, working } = moveCost(play.book, group, move);
    for (const unit of group) {
      mark(unit, 'moves', 1);
      write(unit, 'under', POWERS.indexOf(move.under) + 1);
    }
    mark(play.ship(squadronOf(state, leader).flagship.id), 'spent', pips);
    const left = pipsLeft(squadronOf(state, leader));
    if (group.length > 1) umpire.show(`The group: ${group.map((unit) => unit.ship.name).join(', ')}.`);
    umpire.show(`Pips: ${working || 'none'}.`);
    umpire.tell(spentWords(pips, left));
    if (move.under === 'sail' && move.upwind) umpire.tell('So near the wind, it is difficult going.');
  },
);

export const pipsAct = act(
  NO_ARGS,
  () => 'Rolls for pips',
  (play) => {
    const { state, umpire } = play;
    const squadron = squadronOf(state, play.ship());
    const flagship = play.ship(squadron.flagship.id);
    if (read(flagship, 'pips') > 0) umpire.refuse(`${squadron.name} already has its pips for this bound.`);
    const pips = umpire.roll({
      purpose: 'pips',
      // An undone roll stays with its squadron.
      kind: `pips ${flagship.id}`,
      label: `Pips for ${squadron.name}`,
      sides: constant(play.book, 'pip die'),
    });
    write(flagship, 'pips', pips);
    umpire.tell(`Has ${plural(pips, 'pip')}.`);
    if (squadron.morale.broken) umpire.tell('The squadron is demoralised, and flees.');
  },
);
