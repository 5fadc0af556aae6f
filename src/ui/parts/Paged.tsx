import type { ComponentChildren, VNode } from 'preact';
import { useKept } from './useKept';

interface Props<T> {
  items: readonly T[];
  /** How many show at first. */
  first?: number;
  /** Makes it a list of this name, with a list item round each child. */
  label?: string;
  class: string;
  children(item: T, index: number): ComponentChildren;
}

/** A list that draws only its start until asked for more, since an import may hold thousands. */
export function Paged<T>({ items, first = 40, label, class: extra, children }: Props<T>): VNode | null {
  const [shown, setShown] = useKept(`shown ${label ?? extra}`, first);
  if (items.length === 0) return null;
  const drawn = items.slice(0, shown).map(children);
  return (
    <>
      {label ? (
        <ul aria-label={label} class={extra}>
          {drawn.map((item) => (
            <li>{item}</li>
          ))}
        </ul>
      ) : (
        <div class={extra}>{drawn}</div>
      )}
      {items.length > shown && (
        <button class="btn" onClick={() => setShown(shown + Math.min(shown * 2, 300))}>
          Show more ({(items.length - shown).toLocaleString('en-GB')} left)
        </button>
      )}
    </>
  );
}
