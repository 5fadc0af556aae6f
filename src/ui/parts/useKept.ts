import { useState } from 'preact/hooks';
import { keptForReturn } from './navigation';

/**
 * State that is as it was left when the player comes back to this screen, such as a search or how much of a list is
 * shown. `name` tells it from others on the screen.
 */
export function useKept<T>(name: string, initial: T): [value: T, set: (value: T) => void] {
  const [value, setValue] = useState(() => (keptForReturn().get(name) as T | undefined) ?? initial);
  const set = (next: T): void => {
    keptForReturn().set(name, next);
    setValue(() => next);
  };
  return [value, set];
}
