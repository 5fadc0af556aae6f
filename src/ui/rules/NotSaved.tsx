import type { VNode } from 'preact';
import type { Autosave } from '../../store/autosave';
import { Notice } from '../parts/Notice';

interface Props {
  copy: Pick<Autosave<unknown>, 'failure' | 'clashed' | 'settled' | 'discard'>;
  /** Keeps this tab's version as a new set or sheet. */
  onCopy?(): void;
}

/** Why an editor's last change was not saved, and the ways on. */
export function NotSaved({ copy, onCopy }: Props): VNode | null {
  if (!copy.failure) return null;
  return (
    <Notice tone="error">
      <p>That change was not saved. {copy.failure}</p>
      <div class="buttons">
        {copy.clashed && onCopy && (
          <button class="btn" onClick={onCopy}>
            Keep mine as a copy
          </button>
        )}
        <button class="btn" onClick={() => void (copy.clashed ? copy.discard() : copy.settled())}>
          {copy.clashed ? 'Use theirs' : 'Try again'}
        </button>
      </div>
    </Notice>
  );
}
