import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RuleSet } from '../../store/shelves';
import { ShareDialog } from '../exchange/codes/ShareDialog';
import { MenuRow } from '../parts/MenuRow';

interface Props {
  ruleSet: RuleSet;
  /** Runs the action only if the rules can be played. */
  ifSound(action: () => unknown): void;
}

/** A line of the editor's menu. */
export function ShareRules({ ruleSet, ifSound }: Props): VNode {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <MenuRow
        icon="share"
        label="Share"
        hint="Send them to another phone"
        onClick={() => ifSound(() => setOpen(true))}
      />
      {open && <ShareDialog parcel={{ kind: 'rules', ruleSet }} onClose={() => setOpen(false)} />}
    </div>
  );
}
