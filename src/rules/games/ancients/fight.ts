import * as v from 'valibot';
import { text, whole } from '../../../ships/ship';
import { act } from '../../battle/act';
import { unitOf, type BattleState, type Unit } from '../../battle/state';
import { constant } from './book';
import {
  canLeadDiekplus,
  factorsOf,
  gradeInContact,
  judge,
  OUTCOMES,
  support,
  type Combat,
  type Fighter,
  type Outcome,
} from './combat';
import { longestColumn } from './diekplus';
import { elementOf, ElementSchema } from './element';
import { lock, lose, release, whoIs, type AncientsPlay } from './grapples';
import { BEGAN_GRAPPLED, DESTROYED, isLost, read, SETBACKS, write } from './sheet';
import type { Who } from './words';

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
  who: Who;
  fighter: Fighter;
  /** Missing for an enemy that is not on this phone. */
  unit?: Unit;
}

function throwDice(play: AncientsPlay, combat: Combat, parties: readonly [Party, Party]): Outcome {
  const { book, umpire } = play;

  const sides = constant(book, 'combat die');
  const roll = (index: 0 | 1): number =>
    umpire.roll({
      purpose: index === 0 ? 'our die' : 'their die',
      label: { code: 'combat die', who: parties[index].who },
      ship: (parties[index].unit ?? parties[0].unit)?.id,
      sides,
    });
  const dice = [roll(0), roll(1)] as const;
  const { scores, graded, outcome } = judge(book, combat, ...dice);
  for (const index of [0, 1] as const) {
    const { who, fighter } = parties[index];
    const factors = factorsOf(book, fighter, index === 0 ? combat.theirs : combat.ours, combat.frontal);
    const grade = gradeInContact(fighter.element);
    umpire.show({ code: 'score', who, factors, die: dice[index], score: scores[index], grade, graded: graded[index] });
  }
  if (outcome === 'holds' && graded[0] !== graded[1]) umpire.show({ code: 'loser holds' });
  // A loss on this phone is told last of all, which may be too late for the result line.
  const loss = outcome === 'destroyed' || (outcome === 'destroys' && parties[1].unit !== undefined);
  umpire.tell({ code: 'scores', ours: graded[0], theirs: graded[1], loss });
  return outcome;
}

function destroy(play: AncientsPlay, winner: Party, loser: Party, frontal: boolean): void {
  const { book, umpire } = play;
  if (winner.fighter.element.craft === 'Gal')
    umpire.tell(
      { code: 'pursues', who: winner.who, followers: support(book, winner.fighter, frontal) },
      winner.unit?.id,
    );
  if (loser.unit) return lose(play, loser.unit, DESTROYED);
  umpire.tell({ code: 'destroyed', who: loser.who });
  if (winner.unit && loser.fighter.grappled) release(play, winner.unit.id, loser.fighter.element);
}

function recoil({ umpire }: AncientsPlay, { who, fighter, unit }: Party): void {
  if (fighter.grappled) umpire.warn({ code: 'should hold', who });
  if (unit) write(unit, 'shaken', SETBACKS.indexOf('recoiled') + 1);
  umpire.tell({ code: 'beaten back', who }, unit?.id);
}

function checkColumn({ umpire }: AncientsPlay, { who, fighter }: Party, said: number, frontal: boolean): void {
  const { column } = fighter;
  if (said > 0 && !canLeadDiekplus(fighter, frontal)) umpire.warn({ code: 'no diekplus', who });
  else if (said > column) umpire.warn({ code: 'short column', who, column });
}

function fight(play: AncientsPlay, args: Fight): void {
  const { state, umpire } = play;
  const unit = play.ship();
  const enemy = typeof args.foe === 'string' ? play.ship(args.foe) : undefined;
  if (enemy === unit) umpire.refuse({ code: 'fights itself' });
  const gone = [unit, enemy].find((each) => each && isLost(each));
  if (gone) umpire.refuse({ code: 'already lost', name: gone.ship.name });
  if (enemy?.side === unit.side) umpire.warn({ code: 'same side' });
  const combat = combatOf(state, unit, args) ?? umpire.refuse({ code: 'no such enemy' });
  const we: Party = { who: unit.ship.name, fighter: combat.ours, unit };
  const they: Party = { who: whoIs(state, args.foe), fighter: combat.theirs, unit: enemy };
  checkColumn(play, we, args.ours.column, combat.frontal);
  checkColumn(play, they, args.theirs.column, combat.frontal);

  const outcome = args.outcome ?? throwDice(play, combat, [we, they]);
  if (outcome === 'destroys') destroy(play, we, they, combat.frontal);
  else if (outcome === 'destroyed') destroy(play, they, we, combat.frontal);
  else if (outcome !== 'holds') recoil(play, outcome === 'recoils' ? we : they);
  else if (!combat.frontal) umpire.tell({ code: 'neither gives way' });
  else {
    const again = combat.ours.grappled > 0 && combat.theirs.grappled > 0;
    lock(play, unit.id, args.foe);
    umpire.tell({ code: 'locked', name: unit.ship.name, foe: they.who, again });
  }
}

export const fightAct = act(FightSchema, fight, { at: ({ foe }) => foe, by: ({ foe }) => foe });
