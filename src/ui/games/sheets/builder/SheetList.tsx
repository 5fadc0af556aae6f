import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { layoutOf } from '../../../../rules/games/sheets/layout';
import { READY } from '../../../../rules/games/sheets/ready';
import { DREADNOUGHT_BOXES } from '../../../../rules/games/sheets/starters';
import { BLANK, HITS_AND_CRITICALS } from '../../../../rules/games/sheets/examples';
import type { RuleBook } from '../../../../rules/tables/book';
import { newId } from '../../../../store/ids';
import { binnedOn, moveToBin, WithBin } from '../../../parts/Bin';
import { Icon } from '../../../parts/icons';
import { MarkBadge } from '../../../parts/MarkBadge';
import { MenuRow } from '../../../parts/MenuRow';
import { go, link } from '../../../parts/navigation';
import { Notice } from '../../../parts/Notice';
import { Screen } from '../../../parts/Screen';
import { trying } from '../../../parts/toast';
import { useLive } from '../../../parts/useLive';
import { addSet, allSheets, sheetBin } from '../../../rules/sheets/kept';

function contents(book: RuleBook): string {
  const labels = layoutOf(book).definition.parts.map((part) => part.label);
  return labels.slice(0, 4).join(', ') + (labels.length > 4 ? ` and ${labels.length - 4} more` : '');
}

export function SheetList(): VNode {
  const { value: sheets = [], error } = useLive(allSheets, []);
  // One id for the screen, so that a second press makes no second sheet.
  const fresh = useRef(newId());
  const begin = (book: RuleBook): Promise<void> =>
    trying('start the sheet', async () => {
      await addSet(fresh.current, { game: 'sheets', book });
      if (location.hash === link('sheets')) go(link('sheets', fresh.current));
    });
  const starter = (book: RuleBook, hint: string): VNode => (
    <MenuRow
      icon="log"
      label={
        <>
          {book.name} <MarkBadge mark="ours" />
        </>
      }
      hint={hint}
      onClick={() => begin(book)}
    />
  );
  return (
    <Screen title="Sheets for any rules">
      <p>Build your rule book’s record sheet once, and every ship gets one, with the log, undo, dice and printing.</p>
      {error && <Notice tone="error">{error}</Notice>}
      <WithBin binned={() => binnedOn(sheetBin)} noun="sheet">
        <div class="columns">
          {sheets.length > 0 && (
            <section class="stack">
              <h2 class="heading">Your sheets</h2>
              <ul class="panel divide-y">
                {sheets.map((sheet) => (
                  <li key={sheet.id} class="flex items-center pr-1">
                    <MenuRow
                      label={sheet.book.name || 'Unnamed'}
                      hint={sheet.unfinished ? 'Unfinished' : contents(sheet.book)}
                      href={link('sheets', sheet.id)}
                    />
                    <button
                      class="btn btn-quiet"
                      aria-label={`Delete ${sheet.book.name}`}
                      onClick={() => moveToBin(sheetBin, sheet.id, sheet.book.name || 'Unnamed')}
                    >
                      <Icon name="bin" />
                    </button>
                  </li>
                ))}
              </ul>
            </section>
          )}
          <section class="stack">
            <h2 class="heading">Ready to play, or to change</h2>
            <div class="panel divide-y">{READY.map(({ book, hint }) => starter(book, hint))}</div>
          </section>
          <section class="stack">
            <h2 class="heading">Start simply</h2>
            <div class="panel divide-y">
              <MenuRow
                icon="plus"
                label="Blank sheet"
                hint="Add just what your rules need"
                onClick={() => begin(BLANK)}
              />
              {starter(DREADNOUGHT_BOXES, 'A box per 1,000 tons, with guns and flooding')}
              {starter(HITS_AND_CRITICALS, 'Ten boxes and a roll table, to take apart')}
              <MenuRow icon="scan" label="Scan a code" hint="A sheet from another phone" href="#/receive" />
            </div>
          </section>
        </div>
      </WithBin>
    </Screen>
  );
}
