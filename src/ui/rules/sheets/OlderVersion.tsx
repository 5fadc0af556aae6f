import type { VNode } from 'preact';

/** Under the name of an unfinished sheet, wherever it is offered for play. */
export const OlderVersion = (): VNode => (
  <b class="block text-flame">An older version: your latest edits are unfinished, and are left out.</b>
);
