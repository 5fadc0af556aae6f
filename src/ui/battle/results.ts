import { changesIn, entryOf, factId, factOf, type Entry } from '../../journal/entry';
import type { Line } from '../../journal/line';
import { flaggedIn, logOf, missingIn, setupLength } from '../../journal/log';
import type { Note } from '../../journal/note';
import { inWords, type Question, type Step, type WordedStep } from '../../journal/step';
import { lastAct } from '../../journal/view';
import { shipNameIn, type Battle, type BattleRules } from '../../rules/battle/battle';
import { callsIn, type Call } from '../../rules/battle/call';
import { isAct } from '../../rules/battle/common-acts';
import { SAME_ONE } from '../../rules/battle/doubles';
import { playersOf } from '../../rules/battle/players';
import { isOwn, unitOf } from '../../rules/battle/state';
import { differences, summarise } from '../../rules/battle/summary';
import { plural } from '../../rules/words';
import type { News } from './controller';
import { entryWords } from './entry-words';

export interface Sentence {
  /** The ship that it is about. */
  who?: string;
  text: string;
  flagged?: boolean;
}

export const inOneLine = ({ who, text }: Sentence): string => (who ? `${who}: ${text}` : text);

/** Real dice for one of a ship's batteries. */
export interface ToRoll {
  ship: string;
  volley: Note;
  count: number;
  hitOn: readonly number[];
}

const isToRoll = (note: Note): note is Note & Omit<ToRoll, 'ship'> => note.code === 'roll to hit';

export interface Results {
  /** What the last tap did. */
  latest: Sentence[];
  /** The rest of this turn, newest first. */
  earlier: Sentence[];
  /** What the last tap gives to call across the table. */
  calls: Call[];
  /** Or leaves to be rolled on the table. */
  toRoll: ToRoll[];
  /** What of `latest` a call leaves unsaid: its flags, and the damage to ships on this phone. */
  besides: Sentence[];
  /** The turn that the last tap ended. */
  ended?: number;
  card?: { card: number; key: string };
  /** Unanswered, newest first. `fresh` ones come from the last tap. */
  questions: { line: Line; question: Question<string>; fresh: boolean }[];
}

/** Beyond this the log takes over. */
const MOST_LINES = 40;

export const cardIn = (step: WordedStep): number | undefined =>
  step.working.flatMap((item) => (typeof item !== 'string' && item.roll.card ? item.draw.faces : [])).at(-1);

export function sentences({ rules, state }: Battle, line: Line, step: WordedStep): Sentence[] {
  const told = step.told.map(({ text, ship }): Sentence => {
    const name = unitOf(state, ship)?.ship.name;
    return { who: name && !text.startsWith(name) ? name : undefined, text };
  });
  const own = { who: shipNameIn(state, line.fact), text: `${(rules as BattleRules).title(state, line.fact)}.` };
  const seen = (rules as BattleRules).game.acts[line.fact.act]?.telling?.seen;
  const silent = told.length === 0 && !seen && !isAct(line.fact, 'moved', 'end turn');
  return [...(silent ? [own] : told), ...step.warnings.map((text) => ({ text, flagged: true }))];
}

function totals(before: Battle, after: Battle, turn = before.state.turn): Sentence[] {
  const { game } = after.rules as BattleRules;
  return differences({ ...summarise(game, before.state), turn }, game, after.state).map((text) => ({ text }));
}

function whatChanged(entry: Entry, before: Battle, after: Battle): Sentence[] {
  const changed = totals(before, after);
  const undone = entry.kind === 'undo' && lastAct(before);
  if (undone) return [{ text: `Undone: ${entryWords(before, undone)}.` }, ...changed];
  const flags = (battle: Battle): string[] =>
    flaggedIn(battle).flatMap(({ line, step }) => (step.warnings.length > 0 ? line.id : []));
  const old = new Set(flags(before));
  const flagged = flags(after).filter((id) => !old.has(id)).length;
  const flag = {
    text: `${plural(flagged, 'entry no longer applies', 'entries no longer apply')}: see the log.`,
    flagged: true,
  };
  const how = changesIn(entry)[0]?.do;
  // An answer may be a roll that was missing, and so correct nothing.
  const done = how === 'strike' ? 'Struck out' : how === 'answer' ? 'Entered' : 'Corrected';
  const [first = { text: `${done}. No track has changed.` }, ...rest] = changed;
  return [first, ...(flagged > 0 ? [flag] : []), ...rest];
}

function isLost({ rules, state }: Battle, ship: string | undefined): boolean {
  const unit = unitOf(state, ship);
  return Boolean(unit && (rules as BattleRules).game.fate(unit, state.book));
}

/** What the result line has to say. */
export function resultsOf(battle: Battle, news: News | undefined): Results {
  const { ledger, steps, state } = battle;
  const last = lastAct(battle);
  const results: Results = { latest: [], earlier: [], calls: [], toRoll: [], besides: [], questions: [] };
  const corrected =
    last?.changes[0]?.do !== 'add' && last?.changes.some((change) => !['add', 'answer'].includes(change.do));
  const touched = new Set(
    last?.changes.map((change, at) => (change.do === 'add' ? factId(last.id, at) : change.target)),
  );
  const fresh = news && !('refused' in news) && news.after === battle ? news : undefined;
  const [first] = last?.changes ?? [];
  const longAgo =
    first?.do === 'answer' &&
    steps[ledger.lines.findLastIndex(({ id }) => id === factOf(first.target))]?.turn !== state.turn;

  if (news && 'refused' in news) results.latest = [{ text: news.refused, flagged: true }];
  else if (fresh && !fresh.entry) results.latest = fresh.arrivals.map((text) => ({ text }));
  else if (fresh && (fresh.entry.kind === 'undo' || corrected || longAgo))
    results.latest = whatChanged(fresh.entry, fresh.before, battle);
  const told = results.latest.length > 0;
  const arrivals = fresh && !fresh.entry ? fresh.arrivals : [];
  const isUntold = (sentence: Sentence): boolean => !arrivals.some((text) => text.includes(inOneLine(sentence)));

  // In a shared battle the ledger goes on into the turns of any player who is ahead.
  const own = battle.seat && last ? ledger.lines.findLastIndex(({ id }) => entryOf(id) === last.id) + 1 : 0;
  const end = battle.seat ? Math.max(own, steps.findLastIndex(({ turn }) => turn <= state.turn) + 1) : steps.length;
  const recent = logOf(battle, Math.max(setupLength(battle), (own || end) - MOST_LINES), end);
  const added = (line: Line | undefined): boolean => line !== undefined && entryOf(line.id) === last?.id;
  const facts = new Set([...touched].map(factOf));
  const isOpen = ({ answer, ship }: Question<string>): boolean =>
    !answer && (!ship || isOwn(state, unitOf(state, ship)));
  const isAsked = (question: Question<string>): boolean => question.purpose !== SAME_ONE && isOpen(question);
  const deeds: Step[] = [];
  let fromLast = 0;
  let waits = false;
  for (const [back, { line, step: worked, cause }] of recent.reverse().entries()) {
    const latest = !told && (touched.has(line.id) || added(cause));
    if (!latest && (worked.turn < state.turn || back >= MOST_LINES)) continue;
    if (worked.status === 'struck') continue;
    // These are worded for the player who made them, at the time.
    if (line.by && !latest && isAct(line.fact, 'dice', 'claim')) continue;
    if (latest && worked.status === 'waiting') waits = true;
    const step = inWords(worked, battle.rules.say);
    if (latest) fromLast++;
    if (latest) results.latest.unshift(...sentences(battle, line, step));
    else results.earlier.push(...sentences(battle, line, step).filter(isUntold));
    if (latest) results.besides.unshift(...sentences(battle, line, step).filter(({ flagged }) => flagged ?? cause));
    // A card entered for one of a salvo's hits leaves the salvo still to be called.
    if (!told && !corrected && facts.has(line.id)) deeds.unshift(worked);
    const { ship = '' } = line.fact;
    if (latest && !corrected)
      results.toRoll.unshift(...worked.told.flatMap(({ note }) => (isToRoll(note) ? { ...note, ship } : [])));
    const card = cardIn(step);
    if (latest && card) results.card ??= { card, key: line.id };
    for (const question of step.questions)
      if (isAsked(question) && !isLost(battle, question.ship))
        results.questions.push({ line, question, fresh: latest });
  }
  // Another player's hits mostly come in after End turn, and what they ask is still to be answered.
  for (const { line, step } of battle.seat ? recent : [])
    if (step.turn === state.turn - 1 && line.by && line.by !== state.player && step.status !== 'struck')
      for (const question of inWords(step, battle.rules.say).questions)
        if (isAsked(question) && !isLost(battle, question.ship))
          results.questions.push({ line, question, fresh: false });
  // Whether a second record is the same is asked until it is answered.
  for (const { line, step } of battle.seat ? flaggedIn(battle) : [])
    for (const question of inWords(step, battle.rules.say).questions)
      if (question.purpose === SAME_ONE && isOpen(question)) results.questions.push({ line, question, fresh: false });
  // A salvo has more to tell than fits, so its sum comes first, and no one card stands for it.
  if (fresh && !told && Math.max(fromLast, touched.size) > 2) {
    // The tap may have been End turn, and then the new turn is no news.
    const sums = totals(fresh.before, battle, state.turn);
    results.latest.unshift(...sums);
    results.besides.unshift(...sums);
    results.card = undefined;
  }
  for (const { id, name } of waits ? playersOf(state) : []) {
    const owed = id === state.player ? 0 : missingIn(battle, id).length;
    const ask = { text: `Signal ${name}, who has ${plural(owed, 'roll')} to make.`, flagged: true };
    if (owed > 0) for (const said of [results.latest, results.besides]) said.unshift(ask);
  }
  results.calls = callsIn(deeds);
  const at = (own || steps.length) - 1;
  const line = ledger.lines[at];
  const stands =
    !corrected && !(news && 'refused' in news) && fresh?.entry?.kind !== 'undo' && !(fresh && !fresh.entry);
  if (stands && line && facts.has(line.id) && isAct(line.fact, 'end turn')) results.ended = steps[at]?.turn;
  if (fresh && !fresh.entry) results.ended = fresh.ended;
  // On the plot that tap also fires the guns, and the turn's summary tells what came of it.
  if (results.ended && state.plot && !told) results.latest = results.latest.filter(({ flagged }) => flagged);
  return results;
}
