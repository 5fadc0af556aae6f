import { moverIn } from './calendar';
import { enemyOf, SIDES, type Side } from './chart';
import type { Action, LogItem } from './state';
import type { CampaignNote } from './words';

/** How many routine lines may stand before the last weighty one, and how many after it. */
const BEFORE = 2;
const AFTER = 8;
/** Of a longer run, which the log has whole. */
const SAMPLE = 3;

/** What of the news fits a tray, in the order that it happened. Routine lines give way to weighty ones. */
export function headlines(items: readonly LogItem[]): LogItem[] {
  const end = items.findLastIndex((item) => item.tone) + 1;
  const early = items.slice(0, end);
  const weighty = early.filter((item) => item.tone);
  const after = items.length - end > AFTER ? SAMPLE : AFTER;
  return [...(early.length - weighty.length > BEFORE ? weighty : early), ...items.slice(end, end + after)];
}

/**
 * Both logs for one move, as one. A line has no serial number, which would tell a side how much the enemy had been told, so
 * the lines that they share keep the two in step. Between those, the mover's come first.
 */
export function bothLogs(logs: Record<Side, readonly LogItem[]>, move: number): LogItem[] {
  const [mover, other] = [moverIn(move), enemyOf(moverIn(move))];
  const of = (side: Side): LogItem[] => logs[side].filter((item) => item.move === move);
  const to = (side: Side, item: LogItem): LogItem => ({ ...item, note: { code: 'told to', side, told: item.note } });
  const [own, others] = [of(mover), of(other)];
  const merged: LogItem[] = [];
  const catchUp = (): void => {
    for (let item = others.shift(); item && !item.common; item = others.shift())
      // Each side is told the time apart, since the working is the mover's secret.
      if (item.note.code !== 'time') merged.push(to(other, item));
  };
  for (const item of own) {
    if (item.common) catchUp();
    merged.push(item.common ? item : to(mover, item));
  }
  catchUp();
  return merged;
}

/** What the campaign came to. */
export function reckoning(actions: readonly Action[]): CampaignNote {
  const lost = actions.flatMap((action) => action.lost ?? []);
  const losses = SIDES.map((side): CampaignNote => ({
    code: 'lost',
    side,
    ships: lost.filter((loss) => loss.side === side).map(({ name }) => name),
  }));
  return { code: 'reckoning', battles: actions.length, losses };
}
