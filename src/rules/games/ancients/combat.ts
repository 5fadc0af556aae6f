import type { RuleBook } from '../../tables/book';
import type { Mark } from '../../tables/table';
import { constant, constantMark, type ConstantId } from './book';
import { isGreatGalley, isRegularGalley, type Craft, type Element, type Grade } from './element';
import { BEGAN_GRAPPLED } from './sheet';

/** One side of a close combat. */
export interface Fighter {
  element: Element;
  /** As on the sheet: 0, `JUST_GRAPPLED` or `BEGAN_GRAPPLED`. */
  grappled: number;
  /** How many of its own flanks the enemy overlaps. */
  overlaps: number;
  /** Regular galleys in column behind it. */
  column: number;
  /** Its own combat factor, where that has been set by hand. */
  factor?: number;
}

export interface Combat {
  ours: Fighter;
  theirs: Fighter;
  /** Diekplus and grappling both need frontal contact. */
  frontal: boolean;
}

export interface Factor {
  /** One that is `supported` ignores overlaps. */
  cause: Craft | 'flagship' | 'boarding' | 'diekplus' | 'overlap' | 'supported';
  /** Of galleys in diekplus, or of overlaps. */
  count: number;
  value: number;
  mark: Mark;
}

/** From our side of the table, best first. Journals store these words. */
export const OUTCOMES = ['destroys', 'drives back', 'holds', 'recoils', 'destroyed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const boards = (element: Element): boolean =>
  isGreatGalley(element) ||
  ((element.grade === 'S' || element.grade === 'O') &&
    (element.craft === 'Shp' || (element.craft === 'Gal' && !element.regular)));

export const canLeadDiekplus = ({ element, grappled }: Fighter, frontal: boolean): boolean =>
  frontal && isRegularGalley(element) && grappled === 0;

/** The galleys whose support counts. */
export const support = (book: RuleBook, fighter: Fighter, frontal: boolean): number =>
  canLeadDiekplus(fighter, frontal) ? Math.min(fighter.column, constant(book, 'diekplus depth')) : 0;

export function factorsOf(book: RuleBook, own: Fighter, enemy: Fighter, frontal: boolean): Factor[] {
  const factor = (cause: Extract<Factor['cause'], ConstantId>, times = 1): Factor => ({
    cause,
    count: Math.abs(times),
    value: constant(book, cause) * times || 0,
    mark: constantMark(book, cause),
  });
  const { element, overlaps } = own;
  const base = factor(element.craft);
  const factors: Factor[] = [own.factor === undefined ? base : { ...base, value: own.factor, mark: 'club' }];
  if (element.role === 'flagship') factors.push(factor('flagship'));
  if (own.grappled === BEGAN_GRAPPLED && boards(element)) factors.push(factor('boarding'));
  const against = support(book, enemy, frontal);
  if (against > 0) factors.push(factor('diekplus', -against));
  if (overlaps > 0 && support(book, own, frontal) > 0) factors.push({ ...factor('diekplus', 0), cause: 'supported' });
  else if (overlaps > 0) factors.push(factor('overlap', -overlaps));
  return factors;
}

export const totalOf = (factors: readonly Factor[]): number => factors.reduce((sum, { value }) => sum + value, 0);

export const gradeInContact = (element: Element): Grade => (isGreatGalley(element) ? 'S' : element.grade);

function gradeChange(book: RuleBook, element: Element, own: number, enemy: number): number {
  const grade = gradeInContact(element);
  if (grade === 'S' && own < enemy) return constant(book, 'superior');
  return grade === 'I' && own <= enemy ? -constant(book, 'inferior') : 0;
}

export interface Verdict {
  /** Factors and die, ours then theirs. */
  scores: [number, number];
  /** The same after grades, which are both judged on `scores`. */
  graded: [number, number];
  outcome: Outcome;
}

export function judge(book: RuleBook, { ours, theirs, frontal }: Combat, ourDie: number, theirDie: number): Verdict {
  const ourScore = totalOf(factorsOf(book, ours, theirs, frontal)) + ourDie;
  const theirScore = totalOf(factorsOf(book, theirs, ours, frontal)) + theirDie;
  const we = ourScore + gradeChange(book, ours.element, ourScore, theirScore);
  const they = theirScore + gradeChange(book, theirs.element, theirScore, ourScore);
  const crushed = Math.min(we, they) * constant(book, 'destroyed') <= Math.max(we, they);
  let outcome: Outcome = 'holds';
  if (we > they) outcome = crushed ? 'destroys' : theirs.grappled ? 'holds' : 'drives back';
  if (we < they) outcome = crushed ? 'destroyed' : ours.grappled ? 'holds' : 'recoils';
  return { scores: [ourScore, theirScore], graded: [we, they], outcome };
}

/** How many of the equally likely throws give each outcome. */
export function oddsOf(book: RuleBook, combat: Combat): { ways: Record<Outcome, number>; throws: number } {
  const sides = constant(book, 'combat die');
  const ways = { destroys: 0, 'drives back': 0, holds: 0, recoils: 0, destroyed: 0 };
  for (let ourDie = 1; ourDie <= sides; ourDie++)
    for (let theirDie = 1; theirDie <= sides; theirDie++) ways[judge(book, combat, ourDie, theirDie).outcome] += 1;
  return { ways, throws: sides * sides };
}
