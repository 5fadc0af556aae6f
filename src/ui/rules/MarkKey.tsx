import type { VNode } from 'preact';
import { MARKS, type Mark } from '../../rules/tables/table';
import { MarkBadge } from '../parts/MarkBadge';

const MEANINGS: Record<Mark, string> = {
  source: 'The published rules say so.',
  inferred: 'They are unclear, and this is the likeliest reading.',
  ours: 'Plimsoll’s stand-in for a figure that they do not print. It is not the author’s.',
  club: 'Your club changed it, or checked it against the real table.',
};

export function MarkKey(): VNode {
  return (
    <dl aria-label="Key to the marks" class="panel grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1.5 p-3">
      {MARKS.map((mark) => (
        <>
          <dt>
            <MarkBadge mark={mark} />
          </dt>
          <dd class="text-sm">{MEANINGS[mark]}</dd>
        </>
      ))}
    </dl>
  );
}
