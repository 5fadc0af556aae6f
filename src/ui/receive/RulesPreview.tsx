import type { VNode } from 'preact';
import { gameWith } from '../../exchange/codes/books';
import type { ParcelOf } from '../../exchange/codes/parcel';
import { placeOn, shelve } from '../../exchange/codes/shelving';
import type { Game } from '../../rules/battle/game';
import { gameInfo } from '../../rules/list';
import type { RuleBook } from '../../rules/tables/book';
import { changesFromStandard } from '../../rules/tables/changes';
import { bookCode } from '../../rules/tables/code';
import { ruleSets } from '../../store/shelves';
import { link } from '../parts/navigation';
import { Notice } from '../parts/Notice';
import { useLive } from '../parts/useLive';
import { useLoad } from '../parts/useLoad';
import { Preview, type PreviewProps } from './Preview';

const MAX_LISTED = 60;

/** How house rules differ from the standard ones, or what a record sheet of the club's own has on it. */
function contents(game: Game, book: RuleBook): { heading: string; lines: string[] } {
  const spec = game.spec(book);
  if (book.definition !== undefined) {
    const lines = [
      ...game.ratings(book).map(({ label }) => label),
      ...spec.tables.map(({ title }) => `Table: ${title}`),
    ];
    return { heading: 'On the sheet', lines };
  }
  const lines = changesFromStandard(spec, book);
  return { heading: 'Changes from standard', lines: lines.length > 0 ? lines : ['None.'] };
}

export function RulesPreview({ parcel: { ruleSet }, onCancel }: PreviewProps<ParcelOf<'rules'>>): VNode {
  const { book } = ruleSet;
  const { value, error } = useLoad(async () => {
    const game = await gameWith(ruleSet);
    return { ...contents(game, book), code: bookCode(game.spec(book), book) };
  }, [ruleSet]);
  const { value: place, error: unread } = useLive(() => placeOn(ruleSets, ruleSet), [ruleSet]);
  const ownSheet = book.definition !== undefined;
  const run = async (): Promise<string> => link(ownSheet ? 'sheets' : 'rules', (await shelve(ruleSets, ruleSet)).id);
  return (
    <Preview
      kind={ownSheet ? 'A record sheet' : 'A rule set'}
      name={book.name || 'Unnamed'}
      facts={[gameInfo(ruleSet.game)?.name, value?.code]}
      refusal={error ?? unread}
      offers={value && place && [{ label: place.here ? 'Open it' : ownSheet ? 'Save sheet' : 'Save rule set', run }]}
      onCancel={onCancel}
    >
      {place?.here && <Notice tone="good">You have these rules already.</Notice>}
      {place && !place.here && place.value.book.name !== book.name && (
        <Notice>Other rules have this name, so these will be “{place.value.book.name}”.</Notice>
      )}
      {value && value.lines.length > 0 && (
        <>
          <h3 class="heading">{value.heading}</h3>
          <ul aria-label={value.heading} class="panel divide-y">
            {value.lines.slice(0, MAX_LISTED).map((line) => (
              <li class="px-3 py-2">{line}</li>
            ))}
          </ul>
          {value.lines.length > MAX_LISTED && <p class="hint">And {value.lines.length - MAX_LISTED} more.</p>}
        </>
      )}
    </Preview>
  );
}
