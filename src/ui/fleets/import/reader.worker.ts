import { checkSize, UnreadableList } from '../../../exchange/lists/limits';
import { openList, type OpenList } from '../../../exchange/lists/open';
import { readShips } from '../../../exchange/lists/read';
import { isComment, type Table } from '../../../exchange/lists/tables';
import type { Reply, Request, Source, TableOutline } from './messages';

const SHIPS_PER_MESSAGE = 100;

// A worker serves one source, so only a new encoding means opening it again.
let content: Uint8Array | string | undefined;
let opened: { encoding: string | undefined; list: OpenList } | undefined;

async function contentOf(source: Source): Promise<Uint8Array | string> {
  if (typeof source === 'string') return source;
  checkSize(source.size);
  return new Uint8Array(await source.arrayBuffer());
}

function outline({ sheet, headingRow, headings, rows }: Table): TableOutline {
  const first = rows.slice(0, 50).filter((row) => !isComment(row));
  const example = (column: number): string => first.map((row) => row.cells[column]?.trim()).find(Boolean) ?? '';
  return {
    title: [sheet.name, headingRow && `headings in row ${headingRow}`].filter(Boolean).join(', ') || 'no headings',
    columns: headings.map((heading, column) => ({
      heading: heading.slice(0, 40),
      example: example(column).slice(0, 60),
    })),
  };
}

async function answer({ id, source, choices }: Request): Promise<void> {
  const reply = (message: Reply): void => postMessage({ id, ...message });
  try {
    const encoding = choices.answers?.encoding;
    content ??= await contentOf(source);
    if (!opened || opened.encoding !== encoding) opened = { encoding, list: await openList(content, choices.answers) };
    reply({ kind: 'tables', tables: opened.list.tables.map(outline) });

    const { ships, ...rest } = readShips(opened.list, choices, (done, total) =>
      reply({ kind: 'progress', done, total }),
    );
    for (let at = 0; at < ships.length; at += SHIPS_PER_MESSAGE)
      reply({ kind: 'ships', ships: ships.slice(at, at + SHIPS_PER_MESSAGE) });
    reply({ kind: 'done', ...rest });
  } catch (error) {
    const message =
      error instanceof UnreadableList
        ? error.message
        : `The list could not be read (${String(error)}). Choose it again.`;
    reply({ kind: 'refused', message });
  }
}

addEventListener('message', (event: MessageEvent<Request>) => void answer(event.data));
