import type { VNode } from 'preact';
import { stateBefore } from '../../../journal/log';
import { argsOf } from '../../../rules/battle/act';
import { ACTS, type SheetFact } from '../../../rules/games/sheets/acts';
import { isDrawn, type Drawn } from '../../../rules/games/sheets/definition';
import { layoutOf, tableSpec } from '../../../rules/games/sheets/layout';
import type { RuleBook } from '../../../rules/tables/book';
import type { AmendProps } from '../../battle/screens';
import { RowSummary } from '../../rules/tables/RowSummary';

/** The rows of a table or deck, for a player who has looked one up. */
export function Results({ book, part, onPick }: { book: RuleBook; part: Drawn; onPick(row: number): void }): VNode {
  const spec = tableSpec(part, book);
  const effects = [...layoutOf(book).deeds.values()];
  return (
    <div class="panel divide-y">
      {spec.rows.map((row, place) => (
        <button class="row" onClick={() => onPick(place)}>
          <RowSummary spec={spec} row={row} effects={effects} usual={row.mark} />
        </button>
      ))}
    </div>
  );
}

export function AmendResult({ controller, fact, at, onAmend }: AmendProps<SheetFact>): VNode {
  // An entry names its row by place, in the sheet that was in play when it was made.
  const { book } = stateBefore(controller.battle.value, at);
  const args = argsOf(ACTS, 'result', fact);
  const part = args && layoutOf(book).parts.get(args.part);
  if (!part || !isDrawn(part)) return <p>That table was not on the sheet then.</p>;
  return <Results book={book} part={part} onPick={(row) => onAmend({ act: 'result', args: { part: part.id, row } })} />;
}
