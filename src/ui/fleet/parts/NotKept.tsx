import type { VNode } from 'preact';
import type { Autosave } from '../../../store/autosave';
import { Notice } from '../../parts/Notice';

/** Says why the last change to a draft was not stored, and offers the way on. */
export function NotKept<T>({ draft }: { draft: Autosave<T> }): VNode | null {
  if (!draft.failure) return null;
  return (
    <Notice tone="error">
      <p>Your last change has not been kept. {draft.failure}</p>
      <button class="btn" onClick={() => void (draft.clashed ? draft.discard() : draft.settled())}>
        {draft.clashed ? 'Go on from the other tab’s' : 'Try again'}
      </button>
    </Notice>
  );
}
