import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_NAME } from '../../../../ships/ship';
import type { RuleSet } from '../../../../store/shelves';
import { TextField } from '../../../parts/controls';
import { useLive } from '../../../parts/useLive';
import { everyVersion, nameTaken } from '../../../rules/sheets/kept';

interface Props {
  id: string;
  sheet: RuleSet;
  onChange(name: string): void;
}

/** A name that is blank or taken stays in the box, so that it holds up no other edit. */
export function SheetName({ id, sheet, onChange }: Props): VNode {
  const { value: others = [] } = useLive(everyVersion, []);
  const { name } = sheet.book;
  const [refused, setRefused] = useState<string>();
  const beforeTyping = useRef(name);
  const type = (typed: string): void => {
    const free = typed.trim() && !nameTaken(others, id, { ...sheet, book: { ...sheet.book, name: typed } });
    setRefused(free ? undefined : typed);
    onChange(free ? typed : beforeTyping.current);
  };
  const why = refused?.trim() ? 'That name is taken. Choose another.' : 'A sheet needs a name.';
  return (
    <div onFocusIn={() => (beforeTyping.current = name)}>
      <TextField
        label="Name of the sheet"
        value={refused ?? name}
        error={refused === undefined ? undefined : `${why} Until then it stays “${name}”.`}
        maxLength={MAX_NAME}
        onInput={type}
      />
    </div>
  );
}
