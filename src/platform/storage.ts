/** Asks the browser not to clear the app's data when space is short or it goes unused. */
export const askToPersist = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

export const isPersistent = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

/** A preference of this phone, which nothing depends on: it may be missing at any time. */
export function preference(name: string): string | undefined {
  try {
    return localStorage.getItem(`plimsoll ${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function prefer(name: string, value: string): void {
  try {
    localStorage.setItem(`plimsoll ${name}`, value);
  } catch {
    // Storage is full or denied, and the preference lasts until the app closes.
  }
}
