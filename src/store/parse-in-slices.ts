import Dexie from 'dexie';
import * as v from 'valibot';

/** A list within a value that may run to thousands of items, each of which is checked on its own. */
export interface LongList {
  key: string;
  most: number;
}

type Checked<T> = v.SafeParseResult<v.GenericSchema<unknown, T>>;

const SLICE = 100;
const BUSY_MS = 12;

async function inSlices<T>(
  schema: v.GenericSchema<unknown, T>,
  values: readonly unknown[],
  long: LongList,
): Promise<Checked<T>[]> {
  let since = performance.now();
  const check = async (value: unknown): Promise<Checked<T>> => {
    if (performance.now() - since > BUSY_MS) {
      await new Promise((resume) => setTimeout(resume));
      since = performance.now();
    }
    return v.safeParse(schema, value);
  };
  const checkLong = async (value: unknown): Promise<Checked<T>> => {
    const list = (value as Record<string, unknown> | null)?.[long.key];
    if (!Array.isArray(list) || list.length <= SLICE || list.length > long.most) return check(value);
    const checked: unknown[] = [];
    for (let at = 0; ; at += SLICE) {
      const part = await check({ ...(value as object), [long.key]: list.slice(at, at + SLICE) });
      // Checked whole, a fault is reported at its true place.
      if (!part.success) return check(value);
      checked.push(...((part.output as Record<string, unknown[]>)[long.key] ?? []));
      if (at + SLICE >= list.length) return { ...part, output: { ...part.output, [long.key]: checked } };
    }
  };
  const results: Checked<T>[] = [];
  for (const value of values) results.push(await checkLong(value));
  return results;
}

/**
 * Checks values, and lets the screen draw whenever it has kept it waiting. It never pauses in a transaction, which would
 * commit, and its promise is Dexie's, so a live query goes on tracking after it.
 */
export function parseInSlices<T>(
  schema: v.GenericSchema<unknown, T>,
  values: readonly unknown[],
  long?: LongList,
): Promise<Checked<T>[]> {
  const atOnce = !long || Dexie.currentTransaction;
  return Dexie.Promise.resolve(
    atOnce ? values.map((value) => v.safeParse(schema, value)) : inSlices(schema, values, long),
  );
}
