import type { Draw, Fact } from './entry';
import type { Note, Say } from './note';

/** Dice or a card that a rule calls for. `Label` is a note, until it is put into words. */
export interface Roll<Label = Note> {
  /** Unique within the fact, and the same after a correction. */
  purpose: string;
  /** "Where the torpedo struck". */
  label: Label;
  ship?: string;
  count: number;
  sides: number;
  /** Which undone draws may serve for it. The purpose, unless given. */
  kind: string;
  card?: boolean;
  /** The player has asked the app to roll this one, whoever rolls the rest. */
  byApp?: boolean;
  /** The faces that the app may draw, where some are out. */
  among?: readonly number[];
  /** What each face stands for, where it is a pick rather than a number. */
  names?: readonly Label[];
}

/** A question that never holds up play: the rule carries on without an answer. */
export interface Question<Label = Note> {
  purpose: string;
  /** Two short words, which must fit a button. */
  label: Label;
  ship?: string;
  options: readonly { id: string; label: Label }[];
  answer?: string;
}

/** All that is kept of an old step with nothing amiss. */
export interface Outline {
  /** `waiting` has been applied as far as its draws go; `refused` and `struck` have changed nothing. */
  status: 'applied' | 'waiting' | 'refused' | 'struck';
  turn: number;
}

/** The result of applying one fact. */
export interface Step extends Outline {
  /** What happened. */
  told: { note: Note; ship?: string }[];
  /** The dice, table rows and arithmetic behind it, in order. */
  working: ({ note: Note } | { roll: Roll; draw: Draw })[];
  /** Why it was against the rules, or why it cannot apply. */
  warnings: Note[];
  missing: Roll[];
  questions: Question[];
  /** What it did to other ships, such as a salvo's hits, each applied after it. If one waits for a draw, so does this. */
  consequences: { key: string; fact: Fact; step: Step }[];
  /** A fact for the app to enter after this one, in the same tap. */
  next?: Fact;
}

export const blankStep = (status: Step['status'], turn: number): Step => ({
  status,
  turn,
  told: [],
  working: [],
  warnings: [],
  missing: [],
  questions: [],
  consequences: [],
});

export const isWhole = (step: Outline): step is Step => 'told' in step;

export const needsAttention = (step: Step): boolean =>
  step.status === 'waiting' || step.warnings.length > 0 || step.consequences.some((each) => needsAttention(each.step));

/** A step as the player reads it. */
export interface WordedStep extends Outline {
  told: { text: string; ship?: string }[];
  working: (string | { roll: Roll<string>; draw: Draw })[];
  warnings: string[];
  missing: Roll<string>[];
  questions: Question<string>[];
}

export const rollInWords = (roll: Roll, say: Say): Roll<string> => ({
  ...roll,
  label: say(roll.label),
  names: roll.names?.map((name) => say(name)),
});

export const workingInWords = (working: Step['working'], say: Say): WordedStep['working'] =>
  working.map((item) => ('note' in item ? say(item.note) : { ...item, roll: rollInWords(item.roll, say) }));

export const inWords = (step: Step, say: Say): WordedStep => ({
  status: step.status,
  turn: step.turn,
  told: step.told.map(({ note, ship }) => ({ text: say(note), ship })),
  working: workingInWords(step.working, say),
  warnings: step.warnings.map((note) => say(note)),
  missing: step.missing.map((roll) => rollInWords(roll, say)),
  questions: step.questions.map((question) => ({
    ...question,
    label: say(question.label),
    options: question.options.map(({ id, label }) => ({ id, label: say(label) })),
  })),
});
