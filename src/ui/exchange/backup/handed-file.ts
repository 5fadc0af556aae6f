import { signal } from '@preact/signals';

/** A backup that was chosen on the Receive screen, on its way to be previewed. */
export const handedFile = signal<File | undefined>(undefined);
