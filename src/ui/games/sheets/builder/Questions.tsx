import type { VNode } from 'preact';
import {
  MAX_BOXES,
  MAX_LABEL,
  MAX_OPTIONS,
  MAX_QUESTIONS,
  type Part,
  type PartOf,
  type Question,
} from '../../../../rules/games/sheets/definition';
import { withAsks, withPart } from '../../../../rules/games/sheets/edit';
import { asksOf } from '../../../../rules/games/sheets/questions';
import { TextField, Toggle } from '../../../parts/controls';
import { Icon } from '../../../parts/icons';
import type { Undo } from './editing';
import { Amount, NameField } from './fields';
import { List, NESTED, Removable } from './List';
import { newQuestion } from './recipes';
import { useScope } from './scope';

type Asker = PartOf<'button' | 'test' | 'table'>;

const canAsk = (part: Part): part is Asker => ['button', 'test', 'table'].includes(part.kind);

/** Gives the part another number to ask for, and says what formulas call it. Nothing, if it can ask no more. */
export function useAskHowMany(): (() => string) | undefined {
  const { book, part, onChange } = useScope();
  if (!canAsk(part) || asksOf(part).length >= MAX_QUESTIONS) return undefined;
  return () => {
    const question = newQuestion(book, asksOf(part), 'number');
    onChange(withPart(book, { ...part, asks: [...asksOf(part), question] }));
    return question.label;
  };
}

const ASKS: Record<Question['ask'], [button: string, about: string]> = {
  number: ['A number', 'A number, on a keypad.'],
  choice: ['A choice', 'One of a few. Formulas read its value.'],
  target: ['A target', 'An enemy ship, on whom the effects fall.'],
  weapon: ['A weapon', 'Her guns of one calibre. Formulas read weapon.guns and weapon.calibre.'],
};

interface Option {
  label: string;
  value: number;
}

/** A choice's option, or a setting's position. */
export function OptionFields(props: {
  option: Option;
  remove: VNode;
  onChange(changes: Partial<Option>): void;
}): VNode {
  const { option, remove, onChange } = props;
  return (
    <>
      <Removable remove={remove}>
        <TextField label="Called" value={option.label} maxLength={MAX_LABEL} onInput={(label) => onChange({ label })} />
      </Removable>
      <Amount
        label="Value in formulas"
        value={option.value}
        min={-MAX_BOXES}
        max={MAX_BOXES}
        decimal
        onChange={(value) => onChange({ value })}
      />
    </>
  );
}

function QuestionFields({ question, put }: { question: Question; put(question: Question): Undo }): VNode | null {
  if (question.ask === 'choice') {
    const next = question.options.length + 1;
    return (
      <List
        noun="choice"
        class={NESTED}
        items={question.options}
        most={MAX_OPTIONS}
        fresh={{ label: `Choice ${next}`, value: next }}
        onChange={(options) => put({ ...question, options })}
      >
        {(option, putOption, remove) => (
          <OptionFields option={option} remove={remove} onChange={(changes) => putOption({ ...option, ...changes })} />
        )}
      </List>
    );
  }
  if (question.ask !== 'number') return null;
  const { min, max, halves } = question;
  return (
    <>
      <Amount label="Least" value={min} min={-MAX_BOXES} max={max} onChange={(min) => put({ ...question, min })} />
      <Amount label="Most" value={max} min={min} max={MAX_BOXES} onChange={(max) => put({ ...question, max })} />
      <Toggle
        label="Takes halves"
        on={Boolean(halves)}
        onChange={(on) => put({ ...question, halves: on || undefined })}
      />
    </>
  );
}

/** What a button, test or table asks before it acts. */
export function Questions({ part }: { part: Asker }): VNode {
  const { book, onChange } = useScope();
  const asks = asksOf(part);
  const setAsks = (next: Question[]): Undo => onChange(withAsks(book, part, next));
  const offered = (Object.keys(ASKS) as Question['ask'][]).filter(
    (ask) => ask === 'number' || ask === 'choice' || !asks.some((question) => question.ask === ask),
  );
  return (
    <>
      <h2 class="heading">Questions</h2>
      <List noun="question" items={asks} most={MAX_QUESTIONS} onChange={setAsks}>
        {(question, put, remove, place) => (
          <>
            <Removable remove={remove}>
              <NameField
                label="It asks for"
                value={question.label}
                renamed={(label) => ({ ...part, asks: asks.with(place, { ...question, label }) })}
              />
            </Removable>
            <p class="hint -mt-2">{ASKS[question.ask][1]}</p>
            <QuestionFields question={question} put={put} />
          </>
        )}
      </List>
      {asks.length < MAX_QUESTIONS && (
        <div class="grid grid-cols-2 gap-1 cramped:grid-cols-1">
          {offered.map((ask) => (
            <button key={ask} class="btn px-2" onClick={() => setAsks([...asks, newQuestion(book, asks, ask)])}>
              <Icon name="plus" class="size-4" /> {ASKS[ask][0]}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
