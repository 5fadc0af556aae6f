import { useLayoutEffect, useState } from 'preact/hooks';
import { watch, type Reading } from '../../store/live';

/** What a query of the database gives now, whichever tab last wrote. The last value stays while the next is read. */
export function useLive<T>(query: () => Promise<T>, inputs: readonly unknown[]): Reading<T> {
  const [reading, setReading] = useState<Reading<T>>({});
  // Not `useEffect`, which would wait for an empty frame to be painted first.
  useLayoutEffect(() => watch(query, setReading), inputs);
  return reading;
}
