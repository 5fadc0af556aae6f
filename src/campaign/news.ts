import { listOf, plural } from '../rules/words';
import { COLOURS, enemyOf, SIDES, type Side } from './chart';
import { moverIn, type Action, type Note } from './state';

/** How many routine lines may stand before the last weighty one, and how many after it. */
const BEFORE = 2;
const AFTER = 8;
/** Of a longer run, which the log has whole. */
const SAMPLE = 3;

/** What of the news fits a tray, in the order that it happened. Routine lines give way to weighty ones. */
export function headlines(notes: readonly Note[]): Note[] {
  const end = notes.findLastIndex((note) => note.tone) + 1;
  const early = notes.slice(0, end);
  const weighty = early.filter((note) => note.tone);
  const after = notes.length - end > AFTER ? SAMPLE : AFTER;
  return [...(early.length - weighty.length > BEFORE ? weighty : early), ...notes.slice(end, end + after)];
}

/**
 * Both logs for one move, as one. A note has no serial number, which would tell a side how much the enemy had been told, so
 * the lines that they share keep the two in step. Between those, the mover's come first.
 */
export function bothLogs(logs: Record<Side, readonly Note[]>, move: number): Note[] {
  const [mover, other] = [moverIn(move), enemyOf(moverIn(move))];
  const of = (side: Side): Note[] => logs[side].filter((note) => note.move === move);
  const to = (side: Side, note: Note): Note => ({ ...note, text: `To ${COLOURS[side]}: ${note.text}` });
  const [own, others] = [of(mover), of(other)];
  const merged: Note[] = [];
  const catchUp = (): void => {
    for (let note = others.shift(); note && !note.common; note = others.shift())
      if (!own.some(({ text }) => text === note.text)) merged.push(to(other, note));
  };
  for (const note of own) {
    if (note.common) catchUp();
    merged.push(note.common ? note : to(mover, note));
  }
  catchUp();
  return merged;
}

/** What the campaign came to. */
export function reckoning(actions: readonly Action[]): string {
  if (actions.length === 0) return 'No battle was fought.';
  const losses = SIDES.map((side) => {
    const names = actions.flatMap(({ lost = [] }) => lost.filter((loss) => loss.side === side).map(({ name }) => name));
    return `${COLOURS[side]} lost ${listOf(names) || 'no ship'}.`;
  });
  return `${plural(actions.length, 'battle')}. ${losses.join(' ')}`;
}
