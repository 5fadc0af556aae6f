import type { VNode } from 'preact';
import { gameInfo } from '../../rules/list';
import { plural } from '../../rules/words';
import type { JournalRow } from '../../store/database';
import { originalOf } from '../../store/ids';
import { inProgress, playedAt } from '../../store/journals';
import { Icon } from '../parts/icons';
import { lazy } from '../parts/lazy';
import { MenuRow } from '../parts/MenuRow';
import { link } from '../parts/navigation';

const BattleSketch = lazy(async () => (await import('./BattleSketch')).BattleSketch);

/** Of the copies of one battle, that last played comes first in a list. */
function copyWords(row: JournalRow, list: readonly JournalRow[]): string | false {
  if (!row.label || !inProgress(row)) return false;
  const first = list.find(({ id }) => originalOf(id) === originalOf(row.id));
  return first === row ? 'Being played' : 'Set aside';
}

function describe(row: JournalRow, list: readonly JournalRow[]): string {
  const { kind, parent, game, summary, note } = row;
  const played = playedAt(row);
  // A damaged row must not take the list with it.
  const ships = Array.isArray(summary?.ships) ? summary.ships : undefined;
  const lost = ships?.filter((ship) => ship?.fate).length;
  return [
    copyWords(row, list),
    kind === 'campaign' ? 'Campaign' : gameInfo(game)?.name,
    parent && 'campaign battle',
    note,
    ships && `turn ${summary?.turn}`,
    ships && plural(ships.length, 'ship') + (lost ? `, ${lost} lost` : ''),
    new Date(played).toLocaleDateString(undefined, {
      day: 'numeric',
      month: 'short',
      year: Math.abs(Date.now() - played) > 2e10 ? 'numeric' : undefined,
    }),
  ]
    .filter(Boolean)
    .join(' · ');
}

const titleOf = ({ title, label }: JournalRow): string => `${title || 'Untitled'}${label ? ` (${label})` : ''}`;

/** A battle or campaign, as a line of a list. */
export const JournalLink = ({ row, list }: { row: JournalRow; list: readonly JournalRow[] }): VNode => (
  <MenuRow
    href={link(row.kind === 'campaign' ? 'campaign' : 'battle', row.id)}
    label={<span class="title">{titleOf(row)}</span>}
    hint={describe(row, list)}
  />
);

/** The battle that home leads with. */
export const BattleLead = ({ row, list }: { row: JournalRow; list: readonly JournalRow[] }): VNode => (
  <a class="panel block overflow-hidden border-2 border-accent active:bg-shoal" href={link('battle', row.id)}>
    <span class="row">
      <span class="min-w-0 flex-1">
        <span class="title block text-xl leading-tight">{titleOf(row)}</span>{' '}
        <span class="hint block">{describe(row, list)}</span>
      </span>
      <span class="rounded-full bg-accent p-[7px] text-paper">
        <Icon name="next" />
      </span>
    </span>
    {row.summary && <BattleSketch ships={row.summary.ships} galleys={Boolean(gameInfo(row.game)?.ownFleets)} />}
  </a>
);
