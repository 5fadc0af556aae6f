import { db } from './database';

/** The shelf that holds the order of others, each under its name, so that a backup holds it too. */
export const ORDERS = 'orders';

export const idsIn = (order: unknown): string[] =>
  Array.isArray(order) ? order.filter((id): id is string => typeof id === 'string') : [];

export const orderOf = (shelf: string): Promise<string[]> =>
  db.shelves.get([ORDERS, shelf]).then((row) => idsIn(row?.value));

export const keepOrder = (shelf: string, ids: readonly string[]): Promise<unknown> =>
  db.shelves.put({ shelf: ORDERS, id: shelf, updated: Date.now(), value: ids });

/** Those that the order does not name come first, newest first. */
export function inOrder<R extends { id: string; updated: number }>(rows: readonly R[], order: readonly string[]): R[] {
  const places = new Map(order.map((id, place) => [id, place]));
  return rows.toSorted((a, b) => (places.get(a.id) ?? -1) - (places.get(b.id) ?? -1) || b.updated - a.updated);
}
