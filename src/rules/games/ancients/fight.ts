import * as v from 'valibot';
import { text, whole } from '../../../ships/ship';
import { act } from '../../battle/game';
import type { Play } from '../../battle/play';
import { read, unitOf, write, type BattleState, type Unit } from '../../battle/state';
import { constant } from '../../tables/book';
import { markWords } from '../../tables/table';
import { capital, plural } from '../../words';
import {
  canLeadDiekplus,
  factorsOf,
  gradeInContact,
  judge,
  OUTCOMES,
  signed,
  support,
  type Combat,
  type Fighter,
  type Outcome,
} from './combat';
import { longestColumn } from './diekplus';
import { elementOf, ElementSchema, kindOf } from './element';
import { lock, lose, release, type Foe, type Shared } from './grapples';
import { BEGAN_GRAPPLED, DESTROYED, isLost, SETBACKS } from './sheet';

export const UNAIDED = { overlaps: 0, column: 0 };

const Stance = v.optional(
  v.object({
    overlaps: whole(0, 2),
    /** How many are said to be behind it. No more count than there are galleys that could be. */
    column: whole(0, 9),
    /** Some of them are of another squadron. */
    mixed: v.optional(v.boolean()),
  }),
  UNAIDED,
);

const FoeSchema = v.union([text(200), ElementSchema]);

export const FightSchema = v.object({
  foe: FoeSchema,
  /** For an enemy that is not on this phone, as its sheet would have it. */
  foeGrappled: v.optional(whole(0, BEGAN_GRAPPLED), 0),
  ours: Stance,
  theirs: Stance,
  frontal: v.optional(v.boolean(), true),
  /** A result that was worked out at the table. */
  outcome: v.optional(v.picklist(OUTCOMES)),
});
export type Fight = v.InferOutput<typeof FightSchema>;

export const foeName = (state: BattleState, foe: Foe): string =>
  typeof foe === 'string'
    ? (unitOf(state, foe)?.ship.name ?? 'an enemy')
    : `the enemy ${kindOf(foe)}${foe.role === 'flagship' ? ' flagship' : ''}`;

const fighterOf = (state: BattleState, unit: Unit, { overlaps, column, mixed }: Fight['ours']): Fighter => ({
  overlaps,
  column: column && Math.min(column, longestColumn(state, unit, mixed)),
  element: elementOf(unit.ship),
  grappled: read(unit, 'grappled'),
  factor: unit.ship.ratings?.factor,
});

/** Nothing if the enemy named is not in the battle. */
export function combatOf(state: BattleState, unit: Unit, fight: Fight): Combat | undefined {
  const { foe, frontal } = fight;
  const ours = fighterOf(state, unit, fight.ours);
  if (typeof foe !== 'string')
    return { ours, theirs: { ...fight.theirs, element: foe, grappled: fight.foeGrappled }, frontal };
  const enemy = unitOf(state, foe);
  return enemy && { ours, theirs: fighterOf(state, enemy, fight.theirs), frontal };
}

interface Party {
  name: string;
  fighter: Fighter;
  /** Missing for an enemy that is not on this phone. */
  unit?: Unit;
}

function throwDice(play: Play<Shared>, combat: Combat, parties: readonly [Party, Party]): Outcome {
  const { book, umpire } = play;

  const sides = constant(book, 'combat die');
  const roll = (index: 0 | 1): number =>
    umpire.roll({
      purpose: index === 0 ? 'our die' : 'their die',
      label: `Combat die for ${parties[index].name}`,
      ship: (parties[index].unit ?? parties[0].unit)?.id,
      sides,
    });
  const dice = [roll(0), roll(1)] as const;
  const { scores, graded, outcome } = judge(book, combat, ...dice);
  for (const index of [0, 1] as const) {
    const { name, fighter } = parties[index];
    const factors = factorsOf(book, fighter, index === 0 ? combat.theirs : combat.ours, combat.frontal).map(
      ({ label, value, mark }) => `${label.toLowerCase()} ${signed(value)} (${markWords(mark)})`,
    );
    const change = graded[index] - scores[index];
    const grade = change ? `, then ${signed(change)} as (${gradeInContact(fighter.element)}) = ${graded[index]}` : '';
    umpire.show(`${capital(name)}: ${factors.join(', ')}, die ${dice[index]} = ${scores[index]}${grade}.`);
  }
  if (outcome === 'holds' && graded[0] !== graded[1]) umpire.show('The loser is grappled, and so ignores the recoil.');
  // A loss on this phone is told last of all, which may be too late for the result line.
  const loss =
    outcome === 'destroyed' ? ': destroyed' : outcome === 'destroys' && parties[1].unit ? ': enemy destroyed' : '';
  umpire.tell(`${graded[0]} against ${graded[1]}${loss}.`);
  return outcome;
}

function destroy(play: Play<Shared>, winner: Party, loser: Party, frontal: boolean): void {
  const { book, umpire } = play;
  if (winner.fighter.element.craft === 'Gal') {
    const followers = support(book, winner.fighter, frontal);
    const column = followers > 0 ? `, with the ${plural(followers, 'galley')} behind` : '';
    umpire.tell(`${capital(winner.name)} pursues one base depth${column}.`, winner.unit?.id);
  }
  if (loser.unit) return lose(play, loser.unit, DESTROYED);
  umpire.tell(`${capital(loser.name)} is destroyed.`);
  if (winner.unit && loser.fighter.grappled) release(play, winner.unit.id, loser.fighter.element);
}

function recoil({ umpire }: Play<Shared>, { name, fighter, unit }: Party): void {
  if (fighter.grappled) umpire.warn(`${capital(name)} is grappled, and should ignore a recoil.`);
  if (unit) write(unit, 'shaken', SETBACKS.indexOf('recoiled') + 1);
  umpire.tell(`${capital(name)} recoils.`, unit?.id);
}

function checkColumn({ umpire }: Play<Shared>, { name, fighter }: Party, said: number, frontal: boolean): void {
  const { column } = fighter;
  if (said > 0 && !canLeadDiekplus(fighter, frontal))
    umpire.warn(`No diekplus for ${name}: it needs a regular galley in frontal contact that is not grappled.`);
  else if (said > column)
    umpire.warn(
      `${capital(name)} has ${column ? `diekplus support from only ${column}` : 'no diekplus support'}: ` +
        'it must come from regular galleys that are not grappled.',
    );
}

function fight(play: Play<Shared>, args: Fight): void {
  const { state, umpire } = play;
  const unit = play.ship();
  const enemy = typeof args.foe === 'string' ? play.ship(args.foe) : undefined;
  if (enemy === unit) umpire.refuse('An element cannot fight itself.');
  const gone = [unit, enemy].find((each) => each && isLost(each));
  if (gone) umpire.refuse(`${gone.ship.name} was already lost.`);
  if (enemy?.side === unit.side) umpire.warn('These two are on the same side.');
  const combat = combatOf(state, unit, args) ?? umpire.refuse('That enemy was not in the battle then.');
  const we: Party = { name: unit.ship.name, fighter: combat.ours, unit };
  const they: Party = { name: foeName(state, args.foe), fighter: combat.theirs, unit: enemy };
  checkColumn(play, we, args.ours.column, combat.frontal);
  checkColumn(play, they, args.theirs.column, combat.frontal);

  const outcome = args.outcome ?? throwDice(play, combat, [we, they]);
  if (outcome === 'destroys') destroy(play, we, they, combat.frontal);
  else if (outcome === 'destroyed') destroy(play, they, we, combat.frontal);
  else if (outcome !== 'holds') recoil(play, outcome === 'recoils' ? we : they);
  else if (!combat.frontal) umpire.tell('Neither gives way.');
  else {
    const again = combat.ours.grappled && combat.theirs.grappled;
    lock(play, unit.id, args.foe);
    umpire.tell(`${we.name} and ${they.name} ${again ? 'stay' : 'are'} grappled.`);
  }
}

export const fightAct = act<Fight, Shared>(FightSchema, ({ foe }, state) => `Fights ${foeName(state, foe)}`, fight, {
  at: ({ foe }) => foe,
  by: ({ foe }) => foe,
});
