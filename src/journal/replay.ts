import type { Draw, Entry, Fact } from './entry';
import { FadedStep, isPlain, type Recall } from './faded';
import { copyOf, EMPTY_LEDGER, fold, withDrawn, type Ledger, type Line } from './ledger';
import { blankStep, Umpire, type Roll, type Step, type Supply } from './umpire';

/** All that the journal needs to know of a game. States are never changed in place. */
export interface Rules<S> {
  begin: S;
  turn(state: S): number;
  apply(state: S, fact: Fact, umpire: Umpire): S;
  /** Whether the players make this draw themselves. */
  byTable(state: S, roll: Roll): boolean;
  /** Why a fact may not be added now. Never asked in a replay, so what is already in the journal stands. */
  barred?(state: S, fact: Fact): string | undefined;
  shortcut?: Shortcut<S>;
}

/** Old lines that a correction has left as they were, with their steps and the states around them before it was made. */
interface Stretch<S> {
  lines: readonly Line[];
  steps: readonly Step[];
  before: S;
  after: S;
}

/**
 * Gives what replaying a stretch from `now` would, with less work, or nothing if it cannot be sure. `play` applies one of
 * its lines. The words of a plain step are not kept, so they need not be whole.
 */
export type Shortcut<S> = (
  stretch: Stretch<S>,
  now: S,
  play: (state: S, at: number) => [S, Step],
) => { state: S; steps: Step[] } | undefined;

/** A journal and everything worked out from it. */
export interface Replay<S> {
  rules: Rules<S>;
  ledger: Ledger;
  /** One for each line of the ledger. */
  steps: readonly Step[];
  state: S;
  /** The state before every STRIDE-th line, so that undo replays only a few. Those of long ago are thinned out. */
  checkpoints: readonly (S | undefined)[];
}

export const STRIDE = 32;
export const LONG_STRIDE = 32 * STRIDE;
/** Keeping every step and checkpoint of a long battle costs more than working them out. Only this many lines keep theirs. */
const RECENT = 256;

export const emptyReplay = <S>(rules: Rules<S>): Replay<S> => ({
  rules,
  ledger: EMPTY_LEDGER,
  steps: [],
  state: rules.begin,
  checkpoints: [],
});

function play<S>(rules: Rules<S>, state: S, line: Line, supply?: Supply): [S, Step, readonly Draw[]] {
  if (line.struck) return [state, blankStep('struck', rules.turn(state)), []];
  const umpire = new Umpire(line.fact, rules.turn(state), supply);
  return [umpire.judge(state, () => rules.apply(state, line.fact, umpire)), umpire.step, umpire.drew];
}

function nearest<S>(checkpoints: Replay<S>['checkpoints'], line: number): number {
  let at = Math.floor(line / STRIDE);
  while (at > 0 && checkpoints[at] === undefined) at--;
  return at;
}

/** Gives any line's step again, by replaying the lines between the checkpoints on either side of it. */
export function recaller<S>(rules: Rules<S>, lines: readonly Line[], checkpoints: Replay<S>['checkpoints']): Recall {
  let run = { start: -1, steps: [] as Step[] };
  return (index) => {
    const start = nearest(checkpoints, index) * STRIDE;
    if (start !== run.start) {
      let state = checkpoints[start / STRIDE] ?? rules.begin;
      const next = checkpoints.findIndex((kept, at) => at * STRIDE > index && kept !== undefined);
      const steps = lines.slice(start, next < 0 ? undefined : next * STRIDE).map((line) => {
        const [after, step] = play(rules, state, line);
        state = after;
        return step;
      });
      run = { start, steps };
    }
    return run.steps[index - start] ?? blankStep('applied', 0);
  };
}

/** The stretch from this line to the next old checkpoint, if none of it has changed or waits for a draw. */
function unchanged<S>(was: Replay<S>, now: readonly Line[], from: number): Stretch<S> | undefined {
  const kept = (index: number): S | undefined => was.checkpoints[index / STRIDE];
  let to = from + LONG_STRIDE;
  while (to < now.length && !kept(to)) to += LONG_STRIDE;
  const [before, after] = [kept(from), kept(to)];
  if (!before || !after || to > now.length - RECENT) return undefined;
  const [lines, steps] = [was.ledger.lines.slice(from, to), was.steps.slice(from, to)];
  const same = lines.every((line, at) => line === now[from + at] && steps[at]?.status !== 'waiting');
  return same ? { lines, steps, before, after } : undefined;
}

/** Works a ledger out again from the first line that changed. */
export function rework<S>(
  replay: Replay<S>,
  ledger: Ledger,
  changedFrom: number,
  supply?: (state: S, line: Line) => Supply,
): Replay<S> {
  const { rules } = replay;
  const atEnd = changedFrom >= replay.steps.length;
  const start = atEnd ? replay.steps.length : nearest(replay.checkpoints, changedFrom) * STRIDE;
  const steps = replay.steps.slice(0, start);
  const checkpoints = replay.checkpoints.slice(0, Math.ceil(start / STRIDE));
  // The lines that are recalled must hold the draws made here, so a line that gets one is replaced in this copy.
  const lines = ledger.lines.slice();
  const recall = recaller(rules, lines, checkpoints);
  const playLine = (state: S, index: number): [S, Step] => {
    const line = lines[index] as Line;
    const [after, step, drew] = play(rules, state, line, index >= changedFrom ? supply?.(state, line) : undefined);
    if (drew.length > 0)
      lines[index] = { ...copyOf(line), fact: { ...line.fact, draws: withDrawn(line.fact.draws, drew) } };
    return [after, step];
  };
  const isOld = (index: number): boolean => index < lines.length - RECENT;
  const keep = (step: Step, before: S | undefined): void => {
    const index = steps.length;
    if (index % STRIDE === 0) checkpoints.push(isOld(index) && index % LONG_STRIDE !== 0 ? undefined : before);
    steps.push(isOld(index) && isPlain(step) ? new FadedStep(step.turn, index, recall) : step);
  };
  let state = atEnd ? replay.state : (replay.checkpoints[start / STRIDE] ?? rules.begin);
  for (let index = start; index < lines.length; index = steps.length) {
    const before = state;
    const stretch = rules.shortcut && index % LONG_STRIDE === 0 ? unchanged(replay, lines, index) : undefined;
    const quick = stretch && rules.shortcut?.(stretch, before, (part, at) => playLine(part, index + at));
    if (quick) {
      quick.steps.forEach((step, at) => keep(step, at === 0 ? before : undefined));
      state = quick.state;
    } else {
      const [after, step] = playLine(before, index);
      keep(step, before);
      state = after;
    }
  }
  return { rules, ledger, steps, state, checkpoints };
}

export function extend<S>(replay: Replay<S>, entries: readonly Entry[]): Replay<S> {
  if (entries.length === 0) return replay;
  const { ledger, changedFrom } = fold(replay.ledger, entries);
  return rework(replay, ledger, changedFrom);
}

export const replayOf = <S>(rules: Rules<S>, entries: readonly Entry[]): Replay<S> =>
  extend(emptyReplay(rules), entries);

/** Every line with the state before and after it, for reports and turn sheets. */
export function* history<S>(replay: Replay<S>): Generator<{ line: Line; step: Step; before: S; after: S }> {
  let before = replay.rules.begin;
  for (const line of replay.ledger.lines) {
    const [after, step] = play(replay.rules, before, line);
    yield { line, step, before, after };
    before = after;
  }
}
