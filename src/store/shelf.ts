import Dexie from 'dexie';
import type * as v from 'valibot';
import { flawIn } from '../rules/flaws';
import { db, type ShelfRow } from './database';
import { reconnecting, StoreError } from './failure';
import { newId } from './ids';
import { nameIn, nameKey, underFreeName } from './names';
import { inOrder, keepOrder, orderOf } from './order';
import { parseInSlices, type LongList } from './parse-in-slices';
import { Clash, merge, reversed, same } from './three-way';
import { inTransaction } from './transaction';
import { weave } from './weave';

export interface Kept<T> {
  id: string;
  value: T;
}

/** One change to one row, which `undo` can reverse. */
export interface Edit<T> {
  id: string;
  before: T;
  after: T;
}

/** One kind of kept thing. A row that fails its schema is left where it is, out of sight, and still goes into backups. */
export interface Shelf<T> {
  name: string;
  schema: v.GenericSchema<unknown, T>;
  /** Without those in the bin. Newest first, unless the shelf is `ordered`. */
  all(): Promise<ShelfRow<T>[]>;
  /** Those in the bin, the last deleted first. */
  binned(): Promise<ShelfRow<T>[]>;
  get(id: string): Promise<T | undefined>;
  /** Gives a test of whether a thing's name is one that this shelf would not take. */
  takenNames(): Promise<(value: T) => boolean>;
  /** Numbers its name if that is taken. If the `id` is already stored, it gives that row as it is. */
  add(value: T, id?: string): Promise<Kept<T>>;
  /** All or none. They go to the top, in the order given. With `replace`, older rows of their names go to the bin. */
  addAll(values: readonly T[], options?: { replace?: boolean }): Promise<Kept<T>[]>;
  /** Reads, changes and writes in one transaction. */
  update(id: string, change: (value: T) => T): Promise<Edit<T>>;
  /** Reverses that edit and no other, or throws a `Clash`. */
  undo(edit: Edit<T>): Promise<Edit<T>>;
  /**
   * For an editor that began from `base`, or from nothing. Gives what is now stored, with whatever another tab has saved
   * meanwhile, or throws a `Clash` and writes nothing.
   */
  save(id: string, base: T | undefined, edited: T): Promise<T>;
  /** Unchecked: only for a value that owes nothing to an earlier read, or inside `together` with that read. */
  put(id: string, value: T): Promise<void>;
  /** Changes the order of an `ordered` shelf. `change` gets the ids of all that are not in the bin. */
  arrange(change: (ids: string[]) => string[]): Promise<void>;
  /** False if there is no such row. One that comes back is numbered if its name has been taken. */
  bin(id: string, binned: boolean): Promise<boolean>;
  /** For good, and only if it is still in the bin. Says whether it was. */
  destroy(id: string): Promise<boolean>;
  /** For good: for drafts and the like. */
  remove(id: string): Promise<void>;
}

export interface ShelfOptions {
  long?: LongList;
  /** No two rows have one name, and none has any of the names listed. */
  uniqueNames?: { reserved: readonly string[] };
  /** The player puts the rows in order. */
  ordered?: boolean;
}

const DELETED = 'It has been deleted, perhaps in another tab.';

export function shelf<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  { long, uniqueNames, ordered }: ShelfOptions = {},
): Shelf<T> {
  const everyRow = (): Promise<ShelfRow[]> =>
    reconnecting(() => db.shelves.where('[shelf+id]').between([name, Dexie.minKey], [name, Dexie.maxKey]).toArray());
  const stored = (inBin: boolean): Promise<ShelfRow[]> =>
    everyRow().then((rows) => rows.filter(({ deleted }) => Boolean(deleted) === inBin));
  const order = (): Promise<string[]> => (ordered ? reconnecting(() => orderOf(name)) : Dexie.Promise.resolve([]));
  const readable = (rows: readonly ShelfRow[]): Promise<ShelfRow<T>[]> =>
    parseInSlices(
      schema,
      rows.map(({ value }) => value),
      long,
    ).then((checked) =>
      rows.flatMap((row, at) => (checked[at]?.success ? [{ ...row, value: checked[at].output }] : [])),
    );
  const check = (values: readonly T[]): Promise<void> =>
    parseInSlices(schema, values, long).then((checked) => {
      const issue = checked.find(({ issues }) => issues)?.issues?.[0];
      if (!issue) return;
      const { cause, remedy } = flawIn(issue);
      throw new StoreError(`${cause} ${remedy}`);
    });
  // A long list is checked first, with pauses. Any other write takes its turn at once, so they land in the order asked.
  const ifSound = <R>(values: readonly T[], work: () => Promise<R>): Promise<R> =>
    long ? check(values).then(() => inTransaction(work)) : inTransaction(() => check(values).then(work));
  const write = (items: readonly Kept<T>[]): Promise<unknown> =>
    db.shelves.bulkPut(items.map(({ id, value }) => ({ shelf: name, id, updated: Date.now(), value })));

  const takenNames: Shelf<T>['takenNames'] = () =>
    stored(false).then((rows) => {
      if (!uniqueNames) return () => false;
      const keys = new Set(rows.map(({ value }) => nameKey(value)));
      const reserved = uniqueNames.reserved.map((word) => nameKey({ name: word }));
      return (value) => keys.has(nameKey(value)) || reserved.includes(nameKey({ name: nameIn(value) }));
    });

  const get: Shelf<T>['get'] = (id) =>
    reconnecting(() => db.shelves.get([name, id]))
      .then((row) => readable(row && !row.deleted ? [row] : []))
      .then(([row]) => row?.value);

  const bin: Shelf<T>['bin'] = (id, binned) =>
    inTransaction(async () => {
      const row = await db.shelves.get([name, id]);
      if (!row || Boolean(row.deleted) === binned) return Boolean(row);
      const value = binned ? row.value : underFreeName(row.value as T, await takenNames());
      await db.shelves.put({ ...row, value, deleted: binned ? Date.now() : undefined });
      return true;
    });

  const arrange: Shelf<T>['arrange'] = (change) =>
    inTransaction(async () => {
      const rows = inOrder(await everyRow(), await order());
      const ids = change(rows.flatMap(({ id, deleted }) => (deleted ? [] : [id])));
      // Woven from the bottom up, one in the bin stays above the same neighbour, for when it comes back.
      await keepOrder(name, weave(ids.toReversed(), rows.map(({ id }) => id).reverse()).reverse());
    });

  const addKept = (items: readonly Kept<T>[], replace = false): Promise<Kept<T>[]> => {
    const values = items.map(({ value }) => value);
    return ifSound(values, async () => {
      // A second press, or a second try after a write that only seemed to fail, adds nothing.
      const here = (await db.shelves.bulkGet(items.map(({ id }) => [name, id]))).filter((row) => row !== undefined);
      if (here.length > 0) return here.map(({ id, value }) => ({ id, value: value as T }));
      const replaced = new Set(replace ? values.map(nameKey) : []);
      if (replace)
        for (const { id, value } of await stored(false)) if (replaced.has(nameKey(value))) await bin(id, true);
      const taken = await takenNames();
      const given = new Set<string>();
      const added = items.map(({ id, value }) => {
        const free = underFreeName(value, (each) => taken(each) || given.has(nameKey(each)));
        if (uniqueNames) given.add(nameKey(free));
        return { id, value: free };
      });
      if (ordered) await arrange((ids) => [...added.map(({ id }) => id), ...ids]);
      await write(added);
      return added;
    });
  };
  const add: Shelf<T>['add'] = (value, id = newId()) =>
    addKept([{ id, value }]).then(([kept]) => kept ?? { id, value });

  const update: Shelf<T>['update'] = (id, change) => {
    let tried: Edit<T> | undefined;
    return inTransaction(async () => {
      const before = await get(id);
      if (before === undefined) throw new Clash(DELETED);
      // A write can succeed and still report failure.
      if (tried && same(before, tried.after)) return tried;
      const after = change(before);
      await check([after]);
      if (nameKey(after) !== nameKey(before) && (await takenNames())(after))
        throw new StoreError(`The name “${nameIn(after)}” is taken. Choose another.`);
      tried = { id, before, after };
      await write([{ id, value: after }]);
      return tried;
    });
  };

  return {
    name,
    schema,
    all: () => Dexie.Promise.all([stored(false).then(readable), order()]).then(([rows, ids]) => inOrder(rows, ids)),
    binned: () => stored(true).then((rows) => readable(rows.sort((a, b) => (b.deleted ?? 0) - (a.deleted ?? 0)))),
    get,
    takenNames,
    add,
    addAll: (values, options) =>
      addKept(
        values.map((value) => ({ id: newId(), value })),
        options?.replace,
      ),
    update,
    undo: ({ id, before, after }) => update(id, (current) => reversed(before, after, current)),
    save: (id, base, edited) =>
      inTransaction(async () => {
        if (base === undefined && !(await db.shelves.get([name, id]))) return (await add(edited, id)).value;
        return (await update(id, (current) => merge(base, edited, current) as T)).after;
      }),
    put: (id, value) => ifSound([value], async () => void (await write([{ id, value }]))),
    arrange,
    bin,
    destroy: (id) =>
      inTransaction(async () => {
        const binned = Boolean((await db.shelves.get([name, id]))?.deleted);
        if (binned) await db.shelves.delete([name, id]);
        return binned;
      }),
    remove: (id) => inTransaction(() => db.shelves.delete([name, id])),
  };
}
