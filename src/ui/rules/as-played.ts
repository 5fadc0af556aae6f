import type * as warpigs from '../../rules/games/warpigs/tables';
import type * as flotation from '../../rules/mechanics/flotation/tables';
import { rowsOf, type RuleBook } from '../../rules/tables/book';
import { JOKER } from '../../rules/tables/cards';
import { numberIn, textIn, type Row } from '../../rules/tables/table';

type Tables = typeof warpigs | typeof flotation;
type Switches = Partial<Record<Parameters<Tables['isOn']>[1], boolean>>;
const [DECK, DRIFT]: Parameters<Tables['rowsOf']>[1][] = ['deck', 'drift'];

const withoutJoker = (row: Row): Row => ({ ...row, cards: row.cards?.filter((card) => card !== JOKER) });

const clubCell = (row: Row, column: string, cell: number | string): Row => ({
  ...row,
  cells: { ...row.cells, [column]: cell },
  marks: { ...row.marks, [column]: 'club' },
});

function deck(rows: readonly Row[], { joker, 'card on top': onTop }: Switches): Row[] {
  const played = rows.flatMap((row) => {
    if (!onTop) return joker ? row : withoutJoker(row);
    const dearer = clubCell(withoutJoker(row), 'damage', numberIn(row, 'damage') + 1);
    return joker && row.cards?.includes(JOKER) ? [dearer, { ...row, cards: [JOKER] }] : dearer;
  });
  return played.filter(({ cards }) => cards?.length);
}

const twoToPort = (rows: readonly Row[]): Row[] =>
  rows.flatMap((row) => {
    const { from = 0, to = 0 } = row;
    if (from > 2 || to < 2 || textIn(row, 'course') === 'to port') return row;
    const two = clubCell({ ...row, from: 2, to: 2 }, 'course', 'to port');
    return [...(from < 2 ? [{ ...row, to: 1 }] : []), two, ...(to > 2 ? [{ ...row, from: 3 }] : [])];
  });

/** A table's rows, with what the switches overrule in them. */
export function asPlayed(book: RuleBook, table: string): Row[] {
  const rows = rowsOf(book, table);
  const switches: Switches = book.switches;
  if (table === DECK) return deck(rows, switches);
  return table === DRIFT && switches['two to port'] ? twoToPort(rows) : rows;
}
