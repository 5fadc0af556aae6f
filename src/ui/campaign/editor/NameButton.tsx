import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../parts/icons';
import { NameDialog } from '../../parts/NameDialog';

interface Props {
  name: string;
  /** The whole list, in which no two have one name. */
  among: readonly { name: string }[];
  onName(name: string): void;
}

/** A name in a list, which a tap renames. */
export function NameButton({ name, among, onName }: Props): VNode {
  const [open, setOpen] = useState(false);
  const taken = among.map((each) => each.name).filter((other) => other !== name);
  return (
    <>
      <button class="row min-w-0 flex-1 gap-2" aria-label={`Rename ${name}`} onClick={() => setOpen(true)}>
        <span class="title">{name}</span> <Icon name="pencil" class="size-4 text-soft" />
      </button>
      {open && (
        <NameDialog title={`Rename ${name}`} name={name} taken={taken} onSave={onName} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
