import type { VNode } from 'preact';
import type { BookSpec, RuleBook } from '../../rules/tables/book';
import { MarkBadge } from '../parts/MarkBadge';
import { asPlayed } from './as-played';
import { CodePlate } from './CodePlate';
import { MarkKey } from './MarkKey';
import { TableView } from './tables/TableView';

/** Every table and switch of a book, to read. */
export function BookView({ spec, book }: { spec: BookSpec; book: RuleBook }): VNode {
  return (
    <>
      {spec.tables.length > 0 && (
        <>
          <h2 id="help-tables" class="heading scroll-mt-3">
            Tables
          </h2>
          <div class="columns-[19.5rem] gap-3 *:mb-3 *:break-inside-avoid">
            <MarkKey />
            {spec.tables.map((table) => (
              <TableView spec={table} rows={asPlayed(book, table.id)} effects={spec.effects} />
            ))}
          </div>
        </>
      )}
      {spec.switches.length > 0 && (
        <>
          <h2 class="heading">Switches</h2>
          <ul aria-label="Switches" class="panel divide-y">
            {spec.switches.map(({ id, label, about, on }) => (
              <li class="flex flex-wrap items-baseline gap-x-2 px-3 py-2">
                <span class="min-w-24 flex-1 font-bold">{label}</span>{' '}
                {Boolean(book.switches[id]) !== on && <MarkBadge mark="club" />}{' '}
                <span class={book.switches[id] ? 'font-bold' : 'text-soft'}>{book.switches[id] ? 'On' : 'Off'}</span>{' '}
                <span class="hint w-full">
                  {book.switches[id] ? about : `When on: ${about.charAt(0).toLowerCase()}${about.slice(1)}`}
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
      <h2 id="help-code" class="heading">
        Code for these rules
      </h2>
      <CodePlate spec={spec} book={book} />
    </>
  );
}
