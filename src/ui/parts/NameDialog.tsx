import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_NAME } from '../../ships/ship';
import { TextField } from './controls';
import { Dialog } from './Dialog';

interface Props {
  title: string;
  name: string;
  onSave(name: string): void;
  /** Called on saving too. */
  onClose(): void;
}

export function NameDialog({ title, name, onSave, onClose }: Props): VNode {
  const [typed, setTyped] = useState(name);
  const form = useRef<HTMLFormElement>(null);
  const id = useId();
  const [refused, setRefused] = useState(false);
  const ready = typed.trim() !== '';
  useLayoutEffect(() => {
    const input = form.current?.querySelector('input');
    input?.focus();
    if (input?.value === name) input.select();
  }, []);
  return (
    <Dialog
      title={title}
      onClose={onClose}
      footer={
        <button class="btn btn-primary" form={id}>
          Save
        </button>
      }
    >
      <form
        id={id}
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          if (!ready) return setRefused(true);
          onSave(typed.trim());
          onClose();
        }}
      >
        <TextField
          label="Name"
          maxLength={MAX_NAME}
          value={typed}
          onInput={setTyped}
          error={refused && !ready ? 'A name needs at least one character.' : undefined}
        />
      </form>
    </Dialog>
  );
}
