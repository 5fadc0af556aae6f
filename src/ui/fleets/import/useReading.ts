import { useEffect, useRef, useState } from 'preact/hooks';
import type { Choices, ListedShip, Reading } from '../../../exchange/lists/read';
import type { Reply, Request, Source, TableOutline } from './messages';

export interface ReadingState {
  tables: TableOutline[];
  /** The last finished reading, which stays on screen while the next is made. */
  reading?: Reading;
  /** Set while the worker is busy. A total of 0 is not yet known. */
  progress?: { done: number; total: number };
  refusal?: string;
}

/** Reads a list in a worker, and again whenever the choices change. A new source needs a new component. */
export function useReading(source: Source, choices: Choices): ReadingState {
  const [state, setState] = useState<ReadingState>({ tables: [], progress: { done: 0, total: 0 } });
  const [answered, setAnswered] = useState<Choices>();
  const worker = useRef<Worker | undefined>(undefined);
  const latest = useRef(0);

  useEffect(() => () => worker.current?.terminate(), []);
  useEffect(() => {
    const reader = (worker.current ??= new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' }));
    const ships: ListedShip[] = [];
    const update = (change: Partial<ReadingState>): void => setState((before) => ({ ...before, ...change }));
    const finish = (change: Partial<ReadingState>): void => {
      update({ refusal: undefined, progress: undefined, ...change });
      setAnswered(choices);
    };

    reader.onerror = () =>
      finish({ refusal: 'The list reader did not load. Reload Plimsoll, with a signal if you can.' });
    reader.onmessage = ({ data }: MessageEvent<Reply & { id: number }>) => {
      if (data.id !== latest.current) return;
      if (data.kind === 'tables') update({ tables: data.tables });
      else if (data.kind === 'progress') update({ progress: { done: data.done, total: data.total } });
      else if (data.kind === 'ships') ships.push(...data.ships);
      else if (data.kind === 'done') finish({ reading: { ...data, ships } });
      else finish({ refusal: data.message });
    };
    reader.postMessage({ id: ++latest.current, source, choices } satisfies Request);
  }, [source, choices]);

  // Busy from the moment of a change, so that the reading before it cannot be saved.
  return answered === choices ? state : { ...state, progress: state.progress ?? { done: 0, total: 0 } };
}
