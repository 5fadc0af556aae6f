import type { VNode } from 'preact';
import { MenuRow } from './MenuRow';

/** A line of a `panel divide-y` menu that shows some notes whole, and opens them. */
export const NotesRow = ({
  label = 'Notes',
  notes,
  onClick,
}: {
  label?: string;
  notes?: string;
  onClick(): void;
}): VNode => (
  <MenuRow
    icon="log"
    label={label}
    hint={notes && <span class="text-base whitespace-pre-wrap text-ink">{notes}</span>}
    onClick={onClick}
  />
);
