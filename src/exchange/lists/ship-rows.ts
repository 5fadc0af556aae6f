import { MAX_NAME } from '../../ships/ship';
import type { Field } from './fields';
import { readNames } from './read-ship';
import { checkShape, isBlank, kindOfRow } from './row-kinds';
import { RowReader, type TableContext } from './row-reader';
import { filled, quoted, rowsNamed, tidy, type Row } from './sheet';

export interface ShipRow {
  row: Row;
  /** None for a row that only opens a block, with a player's name or the like. */
  names: string[];
  /** The line above that names her squadron, or else her sheet's name. */
  heading: string;
}

/** What a list may give only on the first row of each block of ships. */
const BLOCKS = ['player', 'nation', 'squadron'] as const;

/** The rows that hold ships. `heading` is their squadron until the table says otherwise. */
export function* shipRows(context: TableContext, heading: string): Generator<ShipRow> {
  const { table } = context;
  const rows = withoutHidden(context).filter((row) => !isBlank(row, table));
  for (const [at, row] of rows.entries()) {
    const reader = new RowReader(context, row);
    const kind = kindOfRow(reader, table);
    if (kind === 'squadron') heading = tidy(row.cells.join(' ')).replace(/:$/, '').slice(0, MAX_NAME);
    if (kind !== 'ship') continue;
    const next = rows[at + 1] && new RowReader(context, rows[at + 1] as Row);
    const opened = BLOCKS.filter((field) => reader.cell(field).trim() && next && !next.cell(field).trim());
    if (opened.length === filled(row).length) {
      yield { row, names: [], heading };
      continue;
    }
    checkShape(reader, table);
    const names = readNames(reader);
    if (names.length) yield { row, names, heading };
  }
}

function withoutHidden({ id, table, remarks }: TableContext): Row[] {
  const hidden = table.rows.filter((row) => row.hidden && !isBlank(row, table));
  if (!hidden.length) return table.rows;
  const where = table.sheet.name ? `Sheet ${quoted(table.sheet.name)} hides` : 'The workbook hides';
  const text = `${where} ${rowsNamed(hidden)}. Are hidden rows wanted?`;
  const wanted = remarks.ask(`${id}/hidden rows`, text, { no: 'Leave them out', yes: 'Import them' }, 'no') === 'yes';
  return wanted ? table.rows : table.rows.filter((row) => !row.hidden);
}

/** The ships' rows, each with the player, navy and squadron of her block. */
export function fillBlocks(context: TableContext, rows: ShipRow[]): ShipRow[] {
  const exported = context.table.mapping.includes('details');
  const whole = exported ? rows : BLOCKS.reduce((now, field) => fillDown(context, now, rows, field), rows);
  return whole.filter(({ names }) => names.length);
}

function fillDown(context: TableContext, rows: ShipRow[], written: ShipRow[], field: Field): ShipRow[] {
  const { mapping } = context.table;
  const column = mapping.indexOf(field);
  if (column < 0) return rows;
  const cellsOf = (of: Field): string[] => written.map(({ row }) => tidy(row.cells[mapping.indexOf(of)] ?? ''));
  const [cells, players] = [cellsOf(field), cellsOf('player')];

  let carried = '';
  let player = '';
  const inherited = cells.map((cell, at) => {
    // One player's last squadron does not run on into the next player's ships.
    const newPlayer = field === 'squadron' && players[at] && players[at] !== player;
    if (newPlayer || rows[at]?.heading !== rows[at - 1]?.heading) carried = '';
    player = players[at] || player;
    carried = cell || carried;
    return cell ? '' : carried;
  });
  const opener = rows[inherited.findIndex(Boolean) - 1];
  if (!opener) return rows;

  const text = 'has a blank cell below it. Does it hold for the ships below, down to the next one?';
  const labels = { yes: 'Fill it down', no: 'Leave blank' };
  const likely = looksLikeBlocks(cells, field) ? 'yes' : 'no';
  if (new RowReader(context, opener.row).ask(`blocks/${field}`, field, text, labels, likely) === 'no') return rows;
  return rows.map((each, at) => {
    const cells = Object.assign([...each.row.cells], inherited[at] && { [column]: inherited[at] });
    return { ...each, row: { ...each.row, cells } };
  });
}

/** Someone who writes a name on every row that it applies to repeats it, and leaves few blanks. */
function looksLikeBlocks(cells: string[], field: Field): boolean {
  const given = cells.filter(Boolean);
  const blanks = cells.length - given.length;
  if (!cells[0] || cells.some((cell, at) => cell && cell === cells[at - 1])) return false;
  return blanks >= given.length || (field !== 'nation' && new Set(given).size === given.length);
}
