import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { withSheet } from '../../../../rules/games/jutland/book';
import { renamed } from '../../../../rules/games/sheets/edit';
import { sheetFaults } from '../../../../rules/games/sheets/full-faults';
import { layoutOf } from '../../../../rules/games/sheets/layout';
import type { RuleBook } from '../../../../rules/tables/book';
import { MAX_NAME } from '../../../../ships/ship';
import { newId } from '../../../../store/ids';
import type { RuleSet } from '../../../../store/shelves';
import { ShareDialog } from '../../../exchange/codes/ShareDialog';
import { Toggle } from '../../../parts/controls';
import { Icon } from '../../../parts/icons';
import { go, goBack, link } from '../../../parts/navigation';
import { Notice } from '../../../parts/Notice';
import { Screen } from '../../../parts/Screen';
import { trying } from '../../../parts/toast';
import { Unsaved } from '../../../parts/Unsaved';
import { useAutosave } from '../../../parts/useAutosave';
import { addSet, readSheet, saveSheet } from '../../../rules/sheets/kept';
import { AddPart } from './AddPart';
import { edit, type Undo } from './editing';
import { KINDS } from './kinds';
import { PartEditor } from './PartEditor';
import { PartList } from './PartList';
import { Preview } from './Preview';
import { PartScope } from './scope';
import { SheetName } from './SheetName';
import { useTrial } from './useTrial';

const NOT_FOR_JUTLAND = 'Jutland cannot play a sheet with formulas, questions, tests, steps, settings or phases.';
const BESIDE = 'grid items-start gap-3 md:grid-cols-2';

/** The whole sheet, or one part of it, beside a ship to try it on. */
export function Builder({ id, first, partId }: { id: string; first: RuleSet; partId?: string }): VNode {
  const copy = useAutosave(first, { read: () => readSheet(id), save: (base, edited) => saveSheet(id, base, edited) });
  const sheet = copy.value;
  const { game, book } = sheet;
  const change = (next: RuleBook, from = book): Undo => edit(copy, from, next);
  const trial = useTrial(book);
  const [open, setOpen] = useState<'add' | 'share'>();
  const close = (): void => setOpen(undefined);
  // One id for the screen, so that a second press makes no second copy.
  const [twin] = useState(newId);
  const { parts, definition } = layoutOf(book);
  const part = parts.get(partId ?? '');
  const sound = sheetFaults(book).length === 0;
  const plain = definition.format === 1;
  const playable = sound && (plain || game !== 'jutland');
  const status = copy.failure ? 'Not saved' : !copy.saved ? 'Saving…' : sound ? 'Saved' : 'Draft saved';

  const play = async (): Promise<void> => void ((await copy.settled()) && go(link('new', 'rules', id)));
  const duplicate = (): Promise<void> =>
    trying('copy the sheet', async () => {
      await addSet(twin, { game, book: renamed(book, `${book.name.slice(0, MAX_NAME - 7)} (copy)`) });
      if (location.hash !== link('sheets', twin)) go(link('sheets', twin));
    });
  const playWith = (jutland: boolean): void =>
    void copy.change(({ book: now }) =>
      jutland ? { game: 'jutland', book: withSheet(now, now) } : { game: 'sheets', book: now },
    );
  const add = (next: RuleBook, added: string): void => {
    close();
    change(next);
    go(link('sheets', id, added));
  };
  const unsaved = <Unsaved copy={copy} keep={['Keep mine as a copy', duplicate]} />;

  if (part)
    return (
      <Screen
        key={part.id}
        title={part.label || KINDS[part.kind].name}
        subtitle={`${KINDS[part.kind].name} · ${status}`}
        back={link('sheets', id)}
        footer={
          <button class="btn btn-primary w-full" onClick={() => goBack(link('sheets', id))}>
            Done
          </button>
        }
      >
        {unsaved}
        <div class={BESIDE}>
          <PartScope.Provider value={{ book, part, ...trial.ships, onChange: change }}>
            <PartEditor onGone={() => goBack(link('sheets', id))} />
          </PartScope.Provider>
          <Preview trial={trial} />
        </div>
      </Screen>
    );

  return (
    <Screen
      title={book.name || 'Unnamed'}
      subtitle={status}
      back="#/sheets"
      actions={
        <button class="btn btn-quiet" aria-label="Duplicate" onClick={duplicate}>
          <Icon name="copy" />
        </button>
      }
      footer={
        <div class="buttons gap-1.5">
          <button class={`btn ${parts.size > 0 ? '' : 'btn-primary'}`} onClick={() => setOpen('add')}>
            <Icon name="plus" /> Add a part
          </button>
          <button class="btn" disabled={!sound} onClick={() => setOpen('share')}>
            Share
          </button>
          <button class={`btn ${playable ? 'btn-primary' : ''}`} disabled={!playable} onClick={play}>
            Play
          </button>
        </div>
      }
    >
      {unsaved}
      <div class={BESIDE}>
        <div class="stack md:sticky md:top-3">
          <SheetName id={id} sheet={sheet} onChange={(name) => change(renamed(book, name))} />
          <Preview trial={trial} />
        </div>
        <div class="stack">
          {sound && !playable && (
            <Notice tone="error">{NOT_FOR_JUTLAND} Switch off “Play it with Jutland”, below.</Notice>
          )}
          <PartList id={id} book={book} />
          <div class="panel">
            <Toggle
              label="Play it with Jutland"
              hint={plain ? 'Adds that game’s weather, wind, sea and squadron orders.' : NOT_FOR_JUTLAND}
              on={game === 'jutland'}
              onChange={playWith}
            />
          </div>
        </div>
      </div>
      {open === 'add' && <AddPart book={book} onClose={close} onAdd={add} />}
      {open === 'share' && <ShareDialog parcel={{ kind: 'rules', ruleSet: sheet }} onClose={close} />}
    </Screen>
  );
}
