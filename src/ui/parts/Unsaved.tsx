import type { VNode } from 'preact';
import type { Autosave } from '../../store/autosave';
import { Notice } from './Notice';

interface Props {
  copy: Pick<Autosave<unknown>, 'failure' | 'clashed' | 'settled' | 'discard'>;
  /** The way to keep this tab's version, after a clash with another's. */
  keep?: [label: string, run: () => unknown];
  /** Said after a clash, where that way is elsewhere on the screen. */
  advice?: string;
}

/** Why an editor's last change was not saved, and the ways on. */
export function Unsaved({ copy, keep, advice }: Props): VNode | null {
  if (!copy.failure) return null;
  return (
    <Notice tone="error">
      <p>
        That change was not saved. {copy.failure} {copy.clashed && advice}
      </p>
      <div class="buttons">
        {copy.clashed && keep && (
          <button class="btn" onClick={keep[1]}>
            {keep[0]}
          </button>
        )}
        <button class="btn" onClick={() => void (copy.clashed ? copy.discard() : copy.settled())}>
          {copy.clashed ? 'Use theirs' : 'Retry'}
        </button>
      </div>
    </Notice>
  );
}
