/** How deep one row may nest. Twice a code's limit, so that whatever a code brings can be backed up. */
export const MAX_ROW_NESTING = 64;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

type Rename = (key: string) => string;

/** A copy with its keys sorted and renamed. Throws for what the app never stores, such as a date or a loop. */
function rekeyed(value: unknown, rename: Rename, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth >= MAX_ROW_NESTING) throw new RangeError('nested too deep');
  if (Array.isArray(value)) return value.map((item) => rekeyed(item, rename, depth + 1));
  if (!isRecord(value)) throw new TypeError('not plain data');
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [rename(key), rekeyed(value[key], rename, depth + 1)]));
}

/** Equal values give equal text. Nothing for a value that JSON cannot hold. */
export function written(value: unknown, rename: Rename = (key) => key): string | undefined {
  try {
    return JSON.stringify(rekeyed(value, rename));
  } catch {
    return undefined;
  }
}

/** The file format doubles a `$` that begins a key, such as the name of a track on a club's own sheet. */
export const toFile = (row: unknown): string | undefined => written(row, (key) => key.replace(/^\$/, () => '$$'));
export const fromFile = (row: unknown): unknown => rekeyed(row, (key) => key.replace(/^\$\$/, '$'));
