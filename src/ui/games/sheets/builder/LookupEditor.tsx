import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_BOXES, MAX_ENTRIES, type PartOf } from '../../../../rules/games/sheets/definition';
import { Choice } from '../../../parts/controls';
import { Icon } from '../../../parts/icons';
import { toast } from '../../../parts/toast';
import { parseNumber } from '../../../parts/typed-number';
import { Faults } from '../../../rules/tables/fields';
import type { Undo } from './editing';
import type { FieldsProps } from './scope';

interface CellProps {
  label: string;
  value: number;
  heading?: boolean;
  onChange(value: number): void;
  onRefuse(why: string | undefined): void;
}

function Cell({ label, value, heading, onChange, onRefuse }: CellProps): VNode {
  const [typed, setTyped] = useState<{ text: string; before: number; fits: boolean }>();
  const enter = (text: string): void => {
    const number = parseNumber(text) ?? NaN;
    const [before, fits] = [typed?.before ?? value, Math.abs(number) <= MAX_BOXES];
    setTyped({ text, before, fits });
    onRefuse(fits ? undefined : `${label}: enter a number of up to six digits. Until then it stays at ${before}.`);
    onChange(fits ? number : before);
  };
  return (
    <input
      class={`field w-[4em] px-1 text-center tabular-nums ${heading ? 'bg-shoal font-bold' : ''}`}
      aria-label={label}
      aria-invalid={typed?.fits === false}
      autocomplete="off"
      maxLength={12}
      value={typed?.text ?? value}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={() => typed?.fits && setTyped(undefined)}
      onInput={(event) => enter(event.currentTarget.value)}
    />
  );
}

/** The next key, at the pace of the last two. */
function following(keys: readonly number[]): number {
  const last = keys.at(-1) ?? -1;
  return Math.min(MAX_BOXES, last + Math.max(1, last - (keys.at(-2) ?? last)));
}

/** A table of numbers that formulas enter by one key or two. */
export function LookupEditor({ part, change }: FieldsProps<PartOf<'lookup'>>): VNode {
  const { label, rows, columns, cells } = part;
  const [refused, setRefused] = useState<string>();
  const two = columns.length > 0;
  const reshape = (changes: Partial<typeof part>): Undo => {
    setRefused(undefined);
    return change(changes);
  };
  const withColumns = (keys: number[]): Partial<typeof part> => ({
    columns: keys,
    cells: cells.map((row) => (keys.length > 0 ? keys : [0]).map((_, place) => row[place] ?? row.at(-1) ?? 0)),
  });
  const bin = (noun: string, place: number, changes: Partial<typeof part>): VNode => (
    <button
      class="btn btn-quiet"
      aria-label={`Remove ${noun.toLowerCase()} ${place + 1}`}
      onClick={() => toast(`${noun} removed.`, reshape(changes))}
    >
      <Icon name="bin" class="size-4 text-soft" />
    </button>
  );
  const keyCell = (keys: 'rows' | 'columns', place: number): VNode => (
    <th scope={keys === 'rows' ? 'row' : 'col'}>
      <Cell
        heading
        label={`${keys === 'rows' ? 'Row' : 'Column'} ${place + 1} from`}
        value={part[keys][place] ?? 0}
        onChange={(next) => change({ [keys]: part[keys].with(place, next) })}
        onRefuse={setRefused}
      />
    </th>
  );
  return (
    <div class="panel stack p-3">
      <Choice
        label="It is entered by"
        options={[
          [false, 'One key'],
          [true, 'Two keys'],
        ]}
        value={two}
        onChange={(next) => {
          if (next && !two) reshape(withColumns([0, 1]));
          if (two && !next) toast('Columns removed.', reshape(withColumns([])));
        }}
      />
      <p class="hint">
        Each shaded key is where its {two ? 'row or column' : 'row'} starts. In a formula, write{' '}
        <b class="text-ink">
          {label}({two ? 'row key, column key' : 'key'})
        </b>
        .
      </p>
      <div class="overflow-x-auto">
        <table
          key={`${rows.length} by ${columns.length}`}
          class="border-separate border-spacing-[2px]"
          aria-label={label}
        >
          <tr>
            <th scope="col" class="hint">
              From
            </th>
            {columns.map((_, place) => keyCell('columns', place))}
            {!two && (
              <th scope="col" class="hint">
                Gives
              </th>
            )}
          </tr>
          {rows.map((_, row) => (
            <tr>
              {keyCell('rows', row)}
              {cells[row]?.map((value, column, all) => (
                <td>
                  <Cell
                    label={`Row ${row + 1}${two ? `, column ${column + 1}` : ''} gives`}
                    value={value}
                    onChange={(next) => change({ cells: cells.with(row, all.with(column, next)) })}
                    onRefuse={setRefused}
                  />
                </td>
              ))}
              <td>
                {rows.length > 1 && bin('Row', row, { rows: rows.toSpliced(row, 1), cells: cells.toSpliced(row, 1) })}
              </td>
            </tr>
          ))}
          {columns.length > 1 && (
            <tr>
              <td />
              {columns.map((_, place) => (
                <td class="text-center">
                  {bin('Column', place, {
                    columns: columns.toSpliced(place, 1),
                    cells: cells.map((row) => row.toSpliced(place, 1)),
                  })}
                </td>
              ))}
            </tr>
          )}
        </table>
      </div>
      <Faults faults={refused ? [refused] : []} />
      <div class="buttons gap-1">
        {rows.length < MAX_ENTRIES && (
          <button
            class="btn px-2"
            onClick={() => reshape({ rows: [...rows, following(rows)], cells: [...cells, cells.at(-1) ?? [0]] })}
          >
            <Icon name="plus" /> Add a row
          </button>
        )}
        {two && columns.length < MAX_ENTRIES && (
          <button class="btn px-2" onClick={() => reshape(withColumns([...columns, following(columns)]))}>
            <Icon name="plus" /> Add a column
          </button>
        )}
      </div>
    </div>
  );
}
