import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_NOTES } from '../../ships/ship';
import { Dialog } from './Dialog';

interface Props {
  /** What they are notes on. */
  about: string;
  notes: string | undefined;
  /** Only for a change. It is given no text when they have been cleared. */
  onSave(notes: string): void;
  /** Called on saving too. */
  onClose(): void;
}

const count = (characters: number): string => characters.toLocaleString('en-GB');

export function NotesDialog({ about, notes = '', onSave, onClose }: Props): VNode {
  const [typed, setTyped] = useState(notes);
  const field = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const text = typed.trim();
  // Not `maxLength`, which would cut a paste short without a word.
  const over = text.length - MAX_NOTES;
  useLayoutEffect(() => field.current?.focus(), []);
  const save = (): void => {
    onClose();
    if (text !== notes) onSave(text);
  };
  const footer = (
    <button class="btn btn-primary" disabled={over > 0} onClick={save}>
      Save
    </button>
  );
  return (
    <Dialog title={`Notes on ${about}`} onClose={onClose} insistent={typed !== notes} footer={footer}>
      <textarea
        ref={field}
        class="field"
        rows={5}
        aria-label="Notes"
        aria-invalid={over > 0}
        aria-describedby={id}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <p id={id} role={over > 0 ? 'alert' : undefined} class={`hint -mt-2 ${over > 0 ? 'font-bold text-signal' : ''}`}>
        {count(text.length)} of {count(MAX_NOTES)} characters.{over > 0 && ` Take out ${count(over)} to save.`}
      </p>
    </Dialog>
  );
}
