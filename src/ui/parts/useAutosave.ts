import { useLayoutEffect, useState } from 'preact/hooks';
import { Autosave, type Keeping } from '../../store/autosave';
import { watch } from '../../store/live';

/** For an editor that saves as it goes, and follows other tabs. Its arguments are read once, so key it by what it edits. */
export function useAutosave<T>(first: T, keeping: Keeping<T>): Autosave<T> {
  const [, redraw] = useState({});
  const [copy] = useState(() => new Autosave(first, keeping, () => redraw({})));
  useLayoutEffect(() => watch(keeping.read, () => void copy.refresh()), []);
  return copy;
}
