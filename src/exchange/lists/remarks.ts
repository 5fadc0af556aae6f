import { columnLetter } from '../../rules/column-letter';

export interface Warning {
  sheet?: string;
  row?: number;
  /** The row's first ship. */
  ship?: string;
  column?: { index: number; heading: string };
  text: string;
  /** It only names a part of the list that is not used. */
  unused?: boolean;
}

/** Something that can be read in more than one way. Until the player answers, `answer` is the likeliest. */
export interface Question {
  id: string;
  text: string;
  options: { value: string; label: string; hint?: string }[];
  answer: string;
}

/** By question id. */
export type Answers = Readonly<Record<string, string>>;

const MAX_WARNINGS = 10_000;

/** Gathers what the player should know about a list while it is read. */
export class Remarks {
  readonly warnings: Warning[] = [];
  private readonly said = new Set<string>();
  readonly questions = new Map<string, Question>();

  constructor(private readonly answers: Answers) {}

  /** Once only, though a class's row is read for each of her ships. */
  warn(warning: Warning): void {
    const words = describeWarning(warning);
    if (this.warnings.length > MAX_WARNINGS || this.said.has(words)) return;
    this.said.add(words);
    this.warnings.push(this.warnings.length < MAX_WARNINGS ? warning : { text: 'Further warnings are left out.' });
  }

  /** The player's answer, or the guess. A question is put once, in the words of its first asking. */
  ask<Value extends string>(id: string, text: string, labels: Record<Value, string>, guess: NoInfer<Value>): Value {
    let question = this.questions.get(id);
    if (!question) {
      const options = Object.entries<string>(labels).map(([value, label]) => ({ value, label }));
      const answer = options.find((option) => option.value === this.answers[id])?.value ?? guess;
      question = { id, text, options, answer };
      this.questions.set(id, question);
    }
    return question.answer as Value;
  }
}

/** Such as "Row 6 (Arethusa), column R (Speed)". */
export function place({ sheet, row, ship, column }: Omit<Warning, 'text'>): string {
  const heading = column?.heading ? ` (${column.heading})` : '';
  const parts = [
    sheet && `sheet ${sheet}`,
    row && `row ${row}${ship ? ` (${ship})` : ''}`,
    column && `column ${columnLetter(column.index)}${heading}`,
  ];
  return parts
    .filter(Boolean)
    .join(', ')
    .replace(/^./, (first) => first.toUpperCase());
}

export const describeWarning = (warning: Warning): string => [place(warning), warning.text].filter(Boolean).join(': ');

/** A question as it is told where nobody can answer it. */
export function describeAssumption({ id, text, options, answer }: Question): string {
  if (id !== 'encoding') return `${text} Assumed: ${options.find((option) => option.value === answer)?.label}.`;
  const choices = options.map(({ value, label }) => `${value} gives “${label}”`).join('; ');
  return `The file is not in Unicode, so its names may be garbled. Assumed: ${answer}. Choose with --encoding: ${choices}.`;
}
