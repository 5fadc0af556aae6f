import type { VNode } from 'preact';
import { STANDARD_TERMS } from '../../../campaign/rules';
import { CAMPAIGN_SPEC } from '../../../campaign/tables';
import { rowsOf, type RuleBook } from '../../../rules/tables/book';
import { checkBook, problemWords } from '../../../rules/tables/check';
import type { Row } from '../../../rules/tables/table';
import { campaignBooks } from '../../../store/campaigns';
import { StoreError } from '../../../store/failure';
import { Clash, merge, reversed } from '../../../store/three-way';
import { inTransaction } from '../../../store/transaction';
import { link } from '../../parts/navigation';
import { Notice } from '../../parts/Notice';
import { Screen } from '../../parts/Screen';
import { toast, trying } from '../../parts/toast';
import { Trouble } from '../../parts/Trouble';
import { Unsaved } from '../../parts/Unsaved';
import { useAutosave } from '../../parts/useAutosave';
import { useLive } from '../../parts/useLive';
import { TableEditor } from '../../rules/tables/TableEditor';

const read = async (): Promise<RuleBook> => (await campaignBooks.get('club')) ?? STANDARD_TERMS.book;

const problemIn = (book: RuleBook): string | undefined =>
  checkBook(CAMPAIGN_SPEC, book).map((problem) => problemWords(problem))[0];

const save = (base: RuleBook, edited: RuleBook): Promise<RuleBook> =>
  inTransaction(async () => {
    const problem = problemIn(edited);
    if (problem) throw new StoreError(problem);
    const merged = merge(base, edited, await read());
    if (problemIn(merged)) throw new Clash('Another tab has changed the same table, and its version has been kept.');
    await campaignBooks.put('club', merged);
    return merged;
  });

function Editor({ first }: { first: RuleBook }): VNode {
  const copy = useAutosave(first, { read, save });
  const problem = problemIn(copy.value);
  const edit = (table: string, rows: Row[]): unknown =>
    copy.change((book) => ({ ...book, name: 'Club', tables: { ...book.tables, [table]: rows } }));
  const reset = (): void => {
    const { before, after } = copy.change(() => STANDARD_TERMS.book);
    toast('The standard tables are back.', () => copy.change((now) => reversed(before, after, now)));
  };
  const keepMine = (): unknown =>
    trying('save the tables', () => campaignBooks.put('club', copy.value).then(() => copy.discard()));
  return (
    <Screen
      title="Your club’s tables"
      subtitle="For campaigns that you begin from now on"
      back={link('campaign')}
      footer={
        problem ? (
          <Notice tone="error">Not saved yet. {problem}</Notice>
        ) : (
          copy.failure && <Unsaved copy={copy} keep={['Replace them with mine', keepMine]} />
        )
      }
    >
      <div class="columns">
        {CAMPAIGN_SPEC.tables.map((spec) => (
          <section class="stack gap-2">
            <h2 class="title">{spec.title}</h2>
            <TableEditor
              spec={spec}
              rows={rowsOf(copy.value, spec.id)}
              effects={CAMPAIGN_SPEC.effects}
              onChange={(rows) => edit(spec.id, rows)}
            />
          </section>
        ))}
      </div>
      <button class="btn" onClick={reset}>
        Go back to the standard tables
      </button>
    </Screen>
  );
}

/** The campaign's tables, for a club that owns the real ones. Each sound edit is saved as it is made. */
export function ClubTables(): VNode | null {
  const { value, error } = useLive(read, []);
  if (error) return <Trouble message={error} />;
  return value ? <Editor first={value} /> : null;
}
