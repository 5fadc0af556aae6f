import type { VNode } from 'preact';
import { unreadable } from '../../../../rules/games/sheets/faults';
import type { RouteProps } from '../../../parts/navigation';
import { Notice } from '../../../parts/Notice';
import { Screen } from '../../../parts/Screen';
import { useLive } from '../../../parts/useLive';
import { readSheet } from '../../../rules/sheets/kept';
import { Builder } from './Builder';
import { SheetList } from './SheetList';

function OpenSheet({ id, part }: { id: string; part?: string }): VNode | null {
  const { value: sheet, error } = useLive(async () => (await readSheet(id)) ?? null, [id]);
  if (sheet === undefined && !error) return null;
  const trouble =
    sheet?.book.definition !== undefined
      ? unreadable(sheet.book.definition)?.text
      : (error ?? 'That sheet is no longer on this phone.');
  if (sheet && !trouble) return <Builder id={id} first={sheet} partId={part} />;
  return (
    <Screen title="Record sheet" back="#/sheets">
      <Notice tone="error">{trouble}</Notice>
      <a class="btn" href="#/sheets">
        All sheets
      </a>
    </Screen>
  );
}

/** `#/sheets`, `#/sheets/<sheet>` and `#/sheets/<sheet>/<part>`. */
export const Sheets = ({ params: [id, part] }: RouteProps): VNode =>
  id ? <OpenSheet key={id} id={id} part={part} /> : <SheetList />;
