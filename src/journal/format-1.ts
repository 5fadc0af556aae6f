import * as v from 'valibot';
import {
  ChangeSchema,
  drawsIn,
  factId,
  FIRST_PLAYER,
  HeadingSchema,
  type ActEntry,
  type Change,
  type Entry,
  type Moment,
} from './entry';

/** An entry of journal format 1. It names no author or turn, and an undo takes back whatever came last. */
export const Format1EntrySchema = v.object({
  id: HeadingSchema.entries.id,
  at: HeadingSchema.entries.at,
  author: v.optional(v.undefined()),
  kind: v.picklist(['act', 'undo', 'redo']),
  changes: v.array(ChangeSchema),
});
export type Format1Entry = v.InferOutput<typeof Format1EntrySchema>;

const isCurrent = (entry: Entry | Format1Entry): entry is Entry => entry.author !== undefined;

/** Format 1 entered what these did to another ship as separate facts. Those stay, so it must not be worked out again. */
const ENTERED_APART = ['fire', 'launch', 'ram', 'crossing'];
const GAMES_THAT_MOVE: unknown[] = ['combined', 'warpigs'];

const alone = (change: Change): Change =>
  change.do === 'add' && ENTERED_APART.includes(change.fact.act)
    ? { ...change, fact: { ...change.fact, alone: true } }
    : change;

const StartSchema = v.object({
  from: v.object({ turn: HeadingSchema.entries.turn, phase: v.picklist(['move', 'fire']) }),
});

/** Follows the turn and phase by the facts that end them. A campaign's day shows in its draws, and its phase stays blank. */
function momentFinder(): (moment: Moment, entry: ActEntry) => Moment {
  const turnEnds = new Set<string>();
  let firstPhase = '';
  const after = (moment: Moment, change: Change, id: string): Moment => {
    if (change.do !== 'add') {
      const by = change.do === 'strike' ? -1 : change.do === 'restore' ? 1 : 0;
      return turnEnds.has(change.target) ? { ...moment, turn: Math.max(0, moment.turn + by) } : moment;
    }
    const { act, args } = change.fact;
    if (act === 'moved') return { ...moment, phase: 'fire' };
    if (act === 'end turn') {
      turnEnds.add(id);
      return { turn: moment.turn + 1, phase: firstPhase };
    }
    if (act !== 'start' || !args?.game) return moment;
    firstPhase = GAMES_THAT_MOVE.includes(args.game) ? 'move' : 'fire';
    return v.is(StartSchema, args) ? { turn: args.from.turn, phase: args.from.phase } : { turn: 1, phase: firstPhase };
  };
  return (moment, entry) =>
    entry.changes.reduce(
      (now, change, index) => after(now, change, factId(entry.id, index)),
      firstPhase ? moment : { ...moment, turn: drawsIn(entry).at(-1)?.turn ?? moment.turn },
    );
}

/** A whole journal in today's format. What is stored is never rewritten, so there is no migration to interrupt. */
export function upgraded(stored: readonly (Entry | Format1Entry)[]): Entry[] {
  if (stored.every(isCurrent)) return [...stored];
  const momentAfter = momentFinder();
  const done: { id: string; moment: Moment }[] = [];
  let undone: typeof done = [];
  let clock = 0;
  return stored.map((old): Entry => {
    const moment = done.at(-1)?.moment ?? { turn: 0, phase: '' };
    const heading = { id: old.id, at: old.at, author: FIRST_PLAYER, clock: clock + 1, ...moment };
    let entry: Entry;
    if (old.kind === 'act') {
      entry = isCurrent(old) ? old : { ...heading, kind: 'act', changes: old.changes.map(alone) };
      if (entry.kind === 'act') done.push({ id: old.id, moment: momentAfter(moment, entry) });
      undone = [];
    } else {
      const target = old.kind === 'redo' ? undone.pop() : done.length > 1 ? done.pop() : undefined;
      if (target) (old.kind === 'redo' ? done : undone).push(target);
      // One that had nothing to take back names itself, and so does nothing.
      entry = isCurrent(old) ? old : { ...heading, kind: old.kind, target: target?.id ?? old.id };
    }
    clock = Math.max(clock, entry.clock);
    return entry;
  });
}
