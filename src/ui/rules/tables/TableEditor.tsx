import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { checkTable, KEY, type Problem } from '../../../rules/tables/check';
import { claimed, isStandIn, partsOf, withRowAdded } from '../../../rules/tables/edit';
import { markOf, type Row, type TableSpec } from '../../../rules/tables/table';
import { rowWords } from '../../../rules/tables/wording';
import { capital } from '../../../rules/words';
import { Toggle } from '../../parts/controls';
import { Icon } from '../../parts/icons';
import { Notice } from '../../parts/Notice';
import { toast } from '../../parts/toast';
import { CellField, Faults, KeyField, replacing } from './fields';
import { RowName, RowSummary } from './RowSummary';
import type { TableProps } from './TableView';

interface Props extends TableProps {
  /** Called for every edit, faulty or not. Keep the rows as a draft, and play them only once `checkTable` passes. */
  onChange(rows: Row[]): void;
}

interface RowProps extends Props {
  row: Row;
  place: number;
  problems: readonly Problem[];
  /** Messages on show in the open row. A gap or an overlap belongs to two rows, and is said once. */
  said: readonly string[];
  open: boolean;
  onToggle(): void;
  onRemove(): void;
}

/** Whether the club has marked every unchanged stand-in as its own. Undefined when there are none. */
function ownership(spec: TableSpec, rows: readonly Row[]): boolean | undefined {
  const marks = rows.flatMap((row) =>
    partsOf(spec).flatMap((part) => (isStandIn(spec, row, part) ? [markOf(row, part)] : [])),
  );
  return marks.length > 0 ? marks.every((mark) => mark === 'club') : undefined;
}

function EditableRow({ problems, said, open, onToggle, onRemove, ...props }: RowProps): VNode {
  const { spec, row, effects } = props;
  const faultsAt = (part: string): string[] => problems.flatMap((item) => (item.column === part ? [item.message] : []));
  const unsaid = problems.flatMap(({ column, message }) => (column === KEY && said.includes(message) ? [] : message));
  const fixed = spec.key.by === 'list' && faultsAt(KEY).length === 0;
  const own = ownership(spec, [row]);
  return (
    <li class={problems.length > 0 ? 'shadow-[inset_4px_0_var(--color-signal)]' : ''}>
      <button type="button" class="row gap-2" aria-expanded={open} onClick={onToggle}>
        {/* An open row's summary would grow with each edit, and move the buttons from under the thumb. */}
        {open ? (
          <span class="flex flex-1">
            <RowName spec={spec} row={row} />
          </span>
        ) : (
          <RowSummary spec={spec} row={row} effects={effects} />
        )}
        <Icon name={open ? 'up' : 'pencil'} class="size-4 text-soft" />
      </button>
      {!open && unsaid.length > 0 && (
        <div class="px-3 pb-2">
          <Faults faults={unsaid} />
        </div>
      )}
      {open && (
        <div role="group" aria-label={capital(rowWords(spec, row))} class="stack gap-2 border-t border-dashed p-3">
          <KeyField {...props} faults={faultsAt(KEY)} />
          {spec.columns.map((column) => (
            <CellField {...props} column={column} faults={faultsAt(column.id)} />
          ))}
          {own !== undefined && (
            <div class="-mx-3">
              <Toggle
                label="This row matches our copy"
                hint="Marks its stand-ins as the club’s."
                on={own}
                onChange={(on) => props.onChange(replacing(props, claimed(spec, row, partsOf(spec), on)))}
              />
            </div>
          )}
          {!fixed && (
            <button type="button" class="btn self-start" onClick={onRemove}>
              <Icon name="bin" /> Remove row
            </button>
          )}
        </div>
      )}
    </li>
  );
}

/** Any table, a row at a time. Faults are shown at their cells. The caller supplies the heading. */
export function TableEditor(props: Props): VNode {
  const { spec, rows, effects, onChange } = props;
  const problems = checkTable(spec, rows, effects);
  const [open, setOpen] = useState(() => problems.find((problem) => problem.row !== undefined)?.row);
  const latest = useRef(props);
  latest.current = props;
  const added = withRowAdded(spec, rows);
  const own = ownership(spec, rows);

  function remove(row: Row, place: number): void {
    setOpen(undefined);
    onChange(rows.filter((_, index) => index !== place));
    toast('Row removed.', () => {
      const now = latest.current;
      now.onChange([...now.rows.slice(0, place), row, ...now.rows.slice(place)]);
    });
  }

  return (
    <div class="stack">
      <ul aria-label={spec.title} class="panel divide-y empty:hidden">
        {rows.map((row, place) => (
          <EditableRow
            {...props}
            row={row}
            place={place}
            problems={problems.filter((problem) => problem.row === place)}
            said={problems.flatMap((problem) => (problem.row === open ? problem.message : []))}
            open={open === place}
            onToggle={() => setOpen(open === place ? undefined : place)}
            onRemove={() => remove(row, place)}
          />
        ))}
      </ul>
      {problems.map(({ row, message }) => row === undefined && <Notice tone="error">{message}</Notice>)}
      {added && (
        <button
          type="button"
          class="btn"
          onClick={() => {
            onChange(added.rows);
            setOpen(added.place);
          }}
        >
          <Icon name="plus" /> Add a row
        </button>
      )}
      {own !== undefined && (
        <div class="panel">
          <Toggle
            label="We own the real table"
            hint="Marks every stand-in that you have left unchanged as the club’s."
            on={own}
            onChange={(on) => onChange(rows.map((row) => claimed(spec, row, partsOf(spec), on)))}
          />
        </div>
      )}
    </div>
  );
}
