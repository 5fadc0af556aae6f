import type { ComponentChildren, VNode } from 'preact';
import type { RuleChanges } from '../../rules/battle/rule-changes';
import { Dialog } from '../parts/Dialog';
import { Notice } from '../parts/Notice';

function Lines({ label, lines }: { label: string; lines: readonly string[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <ul aria-label={label} class="panel divide-y">
      {lines.map((line) => (
        <li class="px-3 py-1.5">{line}</li>
      ))}
    </ul>
  );
}

const harmIn = ({ losses, fates }: RuleChanges): string[] => [...fates, ...losses];

export const changesAnything = ({ name, rules }: RuleChanges): boolean => name !== undefined || rules.length > 0;

/** Whether the player must see the list and agree to it first. */
export const needsAsking = (changes: RuleChanges): boolean => changes.newSheet || harmIn(changes).length > 0;

/** What would be lost comes first. */
export function ChangeList({ changes }: { changes: RuleChanges }): VNode {
  const { name, rules, ships } = changes;
  const harm = harmIn(changes);
  return (
    <>
      {harm.length > 0 && (
        <Notice tone="warning">
          <ul aria-label="Damage" class="space-y-1 font-bold">
            {harm.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </Notice>
      )}
      <Lines label="Changes" lines={rules} />
      <Lines label="Ships" lines={ships} />
      {name !== undefined && <p class="hint">These rules will be called “{name}”.</p>}
    </>
  );
}

interface ReviewProps {
  changes: RuleChanges;
  onApply(): void;
  onClose(): void;
  children?: ComponentChildren;
}

/** Stays up to date with the battle while it is open. */
export function Review({ changes, onApply, onClose, children }: ReviewProps): VNode {
  return (
    <Dialog
      title={changes.newSheet ? 'Change the record sheet?' : 'Change the rules?'}
      onClose={onClose}
      footer={
        <>
          <button class="btn" onClick={onClose}>
            Cancel
          </button>
          <button class="btn btn-primary grow-3" disabled={!changesAnything(changes)} onClick={onApply}>
            {changes.losses.length > 0 ? 'Rub out and apply' : 'Apply'}
          </button>
        </>
      }
    >
      {children}
      <ChangeList changes={changes} />
      <p class="hint">
        {changesAnything(changes) ? 'Undo takes all of it back.' : 'That is what you are playing already.'}
      </p>
    </Dialog>
  );
}
