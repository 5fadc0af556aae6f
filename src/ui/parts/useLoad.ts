import { useLayoutEffect, useState } from 'preact/hooks';
import { explain } from '../../store/failure';

export interface Loaded<T> {
  /** The last value loaded, which stays while a reload is under way. */
  value?: T;
  /** Fit to show. */
  error?: string;
  reload(): void;
}

/** For what is loaded once. What the database holds may change in another tab, so that is read with `useLive`. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [result, setResult] = useState<{ value?: T; error?: string }>({});
  const [round, setRound] = useState(0);
  // Not `useEffect`, which would wait for an empty frame to be painted first.
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error: unknown) => wanted && setResult({ error: explain(error) }),
    );
    return () => void (wanted = false);
  }, [...inputs, round]);
  return { ...result, reload: () => setRound((count) => count + 1) };
}
