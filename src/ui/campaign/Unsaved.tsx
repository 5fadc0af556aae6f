import type { VNode } from 'preact';
import type { Autosave } from '../../store/autosave';
import { Notice } from '../parts/Notice';

interface Props<T> {
  copy: Autosave<T>;
  /** The way to keep this tab's version, after a clash with another's. */
  keep: [label: string, run: () => unknown];
}

/** Why an editor's last change was not saved, and the ways out. */
export function Unsaved<T>({ copy, keep: [label, keep] }: Props<T>): VNode {
  return (
    <Notice tone="error">
      <p>Not saved. {copy.failure}</p>
      <div class="buttons">
        {copy.clashed ? (
          <>
            <button class="btn" onClick={() => copy.discard()}>
              Use theirs
            </button>
            <button class="btn" onClick={keep}>
              {label}
            </button>
          </>
        ) : (
          <button class="btn" onClick={() => copy.settled()}>
            Retry
          </button>
        )}
      </div>
    </Notice>
  );
}
