import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { distinctNames } from '../../ships/naming';
import { MAX_NAME } from '../../ships/ship';
import { TextField } from './controls';
import { Dialog } from './Dialog';

interface Props {
  title: string;
  name: string;
  /** The names of the others of its kind, which it may not take. */
  taken?: readonly string[];
  maxLength?: number;
  onSave(name: string): void;
  /** Called on saving too. */
  onClose(): void;
}

function faultIn(name: string, taken: readonly string[]): string | undefined {
  if (!name) return 'A name needs at least one character.';
  const [free] = distinctNames([name], taken);
  return free === name ? undefined : `“${name}” is taken. Choose another name, such as “${free}”.`;
}

export function NameDialog({ title, name, taken = [], maxLength = MAX_NAME, onSave, onClose }: Props): VNode {
  const [typed, setTyped] = useState(name);
  const form = useRef<HTMLFormElement>(null);
  const id = useId();
  const [refused, setRefused] = useState(false);
  const fault = faultIn(typed.trim(), taken);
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
          if (fault) return setRefused(true);
          onClose();
          onSave(typed.trim());
        }}
      >
        <TextField
          label="Name"
          maxLength={maxLength}
          value={typed}
          onInput={setTyped}
          error={refused ? fault : undefined}
        />
      </form>
    </Dialog>
  );
}
