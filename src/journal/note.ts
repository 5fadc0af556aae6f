/** What a rule says, as data: a code, and whatever figures go with it. It is put into words only to be shown. */
export interface Note {
  readonly code: string;
}

export type Say = (note: Note) => string;

/** Puts one kind of note into words. `say` words any notes that it holds. */
export type Wording = (note: never, say: Say) => string;

type DataOf<W> = W extends (note: infer Data, say: Say) => string ? Data : never;

/** The notes that a table of wordings can put into words. */
export type NoteOf<Words> = { [Code in keyof Words]: { code: Code } & DataOf<Words[Code]> }[keyof Words];

const JOURNAL_WORDS = {
  verbatim: ({ text }: { text: string }) => text,
  'rule failed': ({ error }: { error: string }) => `This entry could not be read (${error}).`,
  'nothing to': ({ what }: { what: 'undo' | 'redo' | 'record' }) => `There is nothing to ${what}.`,
  'no roll missing': () => 'No roll is missing.',
};
export type JournalNote = NoteOf<typeof JOURNAL_WORDS>;

/** A name or a label that a player typed, or that a ship or a table came with. */
export const verbatim = (text: string): JournalNote => ({ code: 'verbatim', text });

/** Whether one of `notes` says the same as `note`. */
export const among = (notes: readonly Note[], note: Note): boolean =>
  notes.some((other) => JSON.stringify(other) === JSON.stringify(note));

export function sayWith(words: Record<string, Wording>): Say {
  const wordings = new Map<string, Wording>(Object.entries({ ...JOURNAL_WORDS, ...words }));
  // A table is checked against its notes where a game is declared, so each wording gets the note that it expects.
  const say: Say = (note) => wordings.get(note.code)?.(note as never, say) ?? note.code;
  return say;
}
