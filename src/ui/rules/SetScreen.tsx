import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { gameInfo, loadGame } from '../../rules/list';
import type { RuleBook } from '../../rules/tables/book';
import { newId } from '../../store/ids';
import { ruleSets, type RuleSet } from '../../store/shelves';
import { moveToBin } from '../parts/Bin';
import { MenuRow } from '../parts/MenuRow';
import { go, link } from '../parts/navigation';
import { toast, trying } from '../parts/toast';
import { Trouble } from '../parts/Trouble';
import { useLive } from '../parts/useLive';
import { useLoad } from '../parts/useLoad';
import { BookEditor } from './BookEditor';
import { addSet, setBin } from './sheets/kept';

interface Props {
  id: string;
  table?: string;
}

function SetEditor({ id, table, set }: Props & { set: RuleSet }): VNode | null {
  const { value: game, error } = useLoad(() => loadGame(set.game), [set.game]);
  // One id for the screen, so that a second press makes no second copy.
  const [twin] = useState(newId);
  if (error) return <Trouble message={error} />;
  if (!game) return null;

  const save = async (book: RuleBook): Promise<true> => {
    await ruleSets.save(id, set, { ...set, book });
    toast(`Saved “${book.name}”.`);
    return true;
  };
  const copy = async (book: RuleBook): Promise<void> => {
    const made = await addSet(twin, { ...set, book });
    go(link('rules', twin), 'replace');
    toast(`This is the copy, “${made.book.name}”.`);
  };
  const remove = async (): Promise<void> => {
    if (await moveToBin(setBin, id, set.book.name)) go(link('rules'), 'replace');
  };

  return (
    <BookEditor
      game={game}
      kept={set.book}
      draftId={id}
      address={['rules', id]}
      table={table}
      back={link('rules')}
      title={set.book.name}
      subtitle={`A set for ${gameInfo(game.id)?.name}`}
      verb="Save"
      onCommit={async (book) => Boolean(await trying('save the set', () => save(book)))}
      menu={({ book, ifSound }) => (
        <>
          <MenuRow
            icon="copy"
            label="Duplicate"
            onClick={() => ifSound(() => trying('copy the set', () => copy(book)))}
          />
          <MenuRow icon="bin" label="Delete" hint="Battles keep their own copy" onClick={remove} />
        </>
      )}
    />
  );
}

export function SetScreen({ id, table }: Props): VNode | null {
  const { value: set, error } = useLive(async () => (await ruleSets.get(id)) ?? null, [id]);
  const isSheet = set?.book.definition !== undefined;
  useLayoutEffect(() => void (isSheet && go(link('sheets', id), 'replace')), [isSheet]);
  if (error || set === null)
    return <Trouble message={error ?? 'That set of house rules is not on this phone. It may have been deleted.'} />;
  return set && !isSheet ? <SetEditor id={id} table={table} set={set} /> : null;
}
