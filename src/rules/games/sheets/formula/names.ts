// What may be written at each place on a sheet.
import type { RuleBook } from '../../../tables/book';
import { sourcesOf } from '../chains';
import type { Part, Question } from '../definition';
import { layoutOf } from '../layout';
import { remembered } from '../remembered';
import { CALIBRE, checkCall, evaluate, PER_GUN, SUMS, type World } from './evaluate';
import { asksOf, formulasOf, type Place } from './places';
import { FormulaFault, keyFor, nodesIn, nodesOf, orFault, treeOf, written, type NameNode, type Node } from './read';
import { meaningOf, NO_DICE, PARTICULARS, ROLL, unknown, vocabularyOf, WEAPON_NAMES, type Meaning } from './vocabulary';

export type { Place };

/** The part, and every table, deck and test that it may roll on for the same ship. */
const reachIn = remembered((book: RuleBook) =>
  remembered((from: Part): Part[] => {
    const reached = new Set([from]);
    for (const part of reached)
      for (const effect of sourcesOf(part, book).flatMap(({ effects }) => effects)) {
        const deed = layoutOf(book).deeds.get(effect.do);
        if (deed?.verb === 'roll' && !effect.onTarget) reached.add(deed.part);
      }
    return [...reached];
  }),
);

const questionsIn = remembered((book: RuleBook) =>
  remembered((part: Part): Question[] => {
    if (!('onCard' in part) || part.onCard) return asksOf(part);
    const leadsHere = (other: Part): boolean =>
      other.id !== part.id && reachIn(book)(other).some(({ id }) => id === part.id);
    const askers = layoutOf(book).definition.parts.filter((other) => asksOf(other).length > 0 && leadsHere(other));
    return [part, ...askers].flatMap(asksOf);
  }),
);

/** Its own, and those of whatever leads to it, unless it is on the card and so may be pressed by itself. */
export const questionsAt = (book: RuleBook, { part, starting }: Place): Question[] =>
  starting ? [] : questionsIn(book)(part);

export const isAnswered = ({ ask }: Question): boolean => ask === 'number' || ask === 'choice';
const rolls = ({ part }: Place): boolean => part.kind === 'test' || part.kind === 'table';

function checkName(book: RuleBook, place: Place, node: NameNode): void {
  const { owner, key, at } = node;
  const questions = questionsAt(book, place);
  if ((owner === 'target' || owner === 'weapon') && !questions.some(({ ask }) => ask === owner))
    throw new FormulaFault(`Nothing here asks for a ${owner}. Add that question first.`, at);
  const answers = questions.filter(isAnswered).map(({ label }) => keyFor(label));
  const own: readonly string[] =
    owner === 'weapon' ? WEAPON_NAMES : owner ? [] : [...answers, ...(rolls(place) ? [ROLL] : [])];
  if (!own.includes(key) && !meaningOf(book, node, place.starting)) throw unknown(book, node, place.starting);
}

const isRolled = (node: Node): boolean => node.is === 'dice' || (node.is === 'call' && node.key === 'dice');

/** The value of a formula that is the same for every ship. Throws a `FormulaFault`. */
export function constantIn(text: string, book: RuleBook): number | undefined {
  const varies = (node: Node): boolean =>
    node.is === 'name' || isRolled(node) || ('key' in node && node.key === PER_GUN);
  if (nodesIn(treeOf(text)).some(varies)) return undefined;
  const lookup: World['lookup'] = (key) => vocabularyOf(book).lookups.get(key);
  return evaluate(text, { lookup, mounts: [], find: () => ({ value: NaN }), roll: () => NaN }).value;
}

function check(book: RuleBook, place: Place, node: Node, perGun: boolean): void {
  if (place.starting && isRolled(node)) throw new FormulaFault(NO_DICE);
  if (node.is === 'name' && !(perGun && !node.owner && node.key === CALIBRE)) checkName(book, place, node);
  if (node.is !== 'call') return;
  checkCall(node, vocabularyOf(book).lookups.get(node.key));
  const [, by] = node.args;
  if (node.key === '/' && by?.is === 'number' && by.value === 0) throw new FormulaFault('It divides by zero.');
  if (node.key === PER_GUN && perGun) throw new FormulaFault('“per gun” cannot go inside itself.', node.at);
  for (const arg of node.args) check(book, place, arg, perGun || node.key === PER_GUN);
}

/** All that can be seen to be wrong without a ship. `at` counts from 0. */
export function formulaFault(text: string, book: RuleBook, place: Place): { text: string; at?: number } | undefined {
  const fault = orFault(() => {
    check(book, place, treeOf(text), false);
    return constantIn(text, book);
  });
  return fault instanceof FormulaFault ? { text: fault.message, at: fault.at } : undefined;
}

export interface Offered {
  group: 'Answers' | 'Her sheet' | 'Her particulars' | 'Target' | 'Look-ups' | 'Dice' | 'Functions';
  label: string;
  insert: string;
}

export function namesAt(book: RuleBook, place: Place): Offered[] {
  const { starting, inPlay, lookups } = vocabularyOf(book);
  const known = place.starting ? starting : inPlay;
  const questions = questionsAt(book, place);
  const asked = (ask: Question['ask']): boolean => questions.some((question) => question.ask === ask);
  const offer = (group: Offered['group'], labels: readonly string[], insert = written): Offered[] =>
    [...new Set(labels)].map((label) => ({ group, label, insert: insert(label) }));
  const isItself = (meaning: Meaning): boolean =>
    Boolean(place.starting) &&
    place.part.kind === 'number' &&
    meaning.is === 'part' &&
    meaning.part.id === place.part.id;
  const labels = (wanted: (meaning: Meaning) => boolean): string[] =>
    [...known.values()].filter(wanted).map(({ label }) => label);
  return [
    ...offer('Answers', [...questions.filter(isAnswered).map(({ label }) => label), ...(rolls(place) ? [ROLL] : [])]),
    ...offer('Answers', asked('weapon') ? WEAPON_NAMES.map((name) => `weapon.${name}`) : [], String),
    ...offer(
      'Her sheet',
      labels((meaning) => meaning.is !== 'particular' && !isItself(meaning)),
    ),
    ...offer('Her particulars', Object.keys(PARTICULARS), (label) =>
      known.get(keyFor(label))?.is === 'particular' ? label : `ship.${label}`,
    ),
    ...offer('Target', asked('target') ? labels(({ is }) => is !== 'turn') : [], (label) => `target.${written(label)}`),
    ...offer(
      'Look-ups',
      [...lookups.values()].map(({ label }) => label),
      (label) => `${written(label)}(`,
    ),
    ...offer('Dice', place.starting ? [] : ['d6', '2d6', 'd10'], String),
    ...offer(
      'Functions',
      [...SUMS].flatMap(([key, { example }]) => (example && !(place.starting && key === 'dice') ? example : [])),
      (example) => example.replace(/\(.*/, '('),
    ),
  ];
}

/** The name by which a formula, or an effect on the target, calls on a question. */
const callName = (question: Question): string => (isAnswered(question) ? keyFor(question.label) : `${question.ask}.`);

function callsIn(book: RuleBook, part: Part): Set<string> {
  const nodes = formulasOf(part, book).flatMap(({ text }) => nodesOf(text));
  const aims = sourcesOf(part, book).some(({ effects }) => effects.some(({ onTarget }) => onTarget));
  const names = nodes.flatMap((node) => (node.is !== 'name' ? [] : node.owner ? `${node.owner}.` : node.key));
  return new Set(aims ? [...names, 'target.'] : names);
}

const usedIn = remembered((book: RuleBook) =>
  remembered((part: Part): Question[] => {
    const called = callsIn(book, part);
    return questionsAt(book, { part }).filter((question) => called.has(callName(question)));
  }),
);

const neededIn = remembered((book: RuleBook) =>
  remembered((part: Part): Question[] => [...new Set(reachIn(book)(part).flatMap(usedIn(book)))]),
);

/** A question that is not among those `asked`, and without which the part cannot be played out. */
export const unasked = (book: RuleBook, part: Part, asked: readonly Question[]): Question | undefined =>
  neededIn(book)(part).find((needed) => !asked.some((each) => callName(each) === callName(needed)));

/** Whether it can be rolled by itself, and not only by what leads to it. */
export const standsAlone = (book: RuleBook, part: Part): boolean => !unasked(book, part, asksOf(part));

/** Whether a row of it can be picked, which gives neither answers nor a score. */
export const canBePicked = (book: RuleBook, part: Part): boolean =>
  !unasked(book, part, []) && !(rolls({ part }) && callsIn(book, part).has(ROLL));

/** Whether a typed number says how much it does, as Hits would. One that is only looked up or tested, as a range is, does not. */
export function asksForTally(book: RuleBook, part: Part): boolean {
  const typed = asksOf(part).flatMap(({ ask, label }) => (ask === 'number' ? keyFor(label) : []));
  const counts = (node: Node): boolean =>
    node.is === 'call'
      ? !vocabularyOf(book).lookups.has(node.key) && node.args.slice(node.key === 'if' ? 1 : 0).some(counts)
      : node.is === 'name' && !node.owner && typed.includes(node.key);
  const amountsOf = (each: Part): (string | undefined)[] => [
    each.kind === 'test' ? each.dice : undefined,
    ...sourcesOf(each, book).flatMap(({ effects }) => effects.flatMap(({ amount, times }) => [amount, times])),
  ];
  return reachIn(book)(part)
    .flatMap(amountsOf)
    .some((text) =>
      nodesOf(text ?? '')
        .slice(0, 1)
        .some(counts),
    );
}

/** The target's figures that a press may need, to be asked for when she has no sheet here. */
export function targetNeeds(book: RuleBook, part: Part): string[] {
  const nodes = reachIn(book)(part).flatMap((each) => formulasOf(each, book).flatMap(({ text }) => nodesOf(text)));
  const needed = (node: Node): string | [] =>
    (node.is === 'name' && node.owner === 'target' && meaningOf(book, node)?.label) || [];
  return [...new Set(nodes.flatMap(needed))];
}
