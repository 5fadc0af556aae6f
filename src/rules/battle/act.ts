import * as v from 'valibot';
import type { Fact } from '../../journal/entry';
import type { Note } from '../../journal/note';
import { flawIn } from '../flaws';
import type { Play } from './play';
import type { BattleState } from './state';

/** What an act is to the battle report. With none of these, it is told only by what it changed. */
export interface Telling<Args = unknown, Shared = unknown> {
  /** What she did, when it was at no ship on this phone. */
  deed?: 'fired' | 'launched torpedoes';
  /** The screen shows it, so the result line need not. */
  seen?: boolean;
  /** Where the rule book says what each fact is: more to add to these. */
  more?(args: Args, state: BattleState<Shared>): Pick<Telling, 'deed' | 'blow' | 'total' | 'boxes'>;
  /** What she took. An `extra` comes with a hit, as a critical does, and is not counted as another. */
  blow?: 'hit' | 'torpedo' | 'extra';
  /** It is an amount typed in, which may be that of several hits. */
  total?: boolean;
  /** How many of her first track it marks, where its argument `by` says so. */
  boxes?: number;
  /** The id of the ship that she attacked. */
  at?(args: Args): unknown;
  /** The id of the ship that did it to her. */
  by?(args: Args, state: BattleState<Shared>): unknown;
  /** What two players' records of one blow would agree on. All of its arguments, unless given. */
  like?(args: Args): unknown;
}

/** One kind of fact. It says notes `N`, and its arguments must fit `Schema`. */
export interface Act<Shared = unknown, out N extends Note = Note, Schema extends v.GenericSchema = v.GenericSchema> {
  schema: Schema;
  apply(play: Play<Shared, N>, args: unknown): void;
  /** Asked only about a fact that has applied, whose arguments are therefore sound. */
  telling?: Telling<unknown, Shared>;
}

export const tellingOf = (rule: Act | undefined, { args = {} }: Fact, state: BattleState): Telling => ({
  ...rule?.telling,
  ...rule?.telling?.more?.(args, state),
});

/** Arguments are checked before a rule sees them, since a journal may come from anywhere. */
export function act<Schema extends v.GenericSchema, Shared = unknown, N extends Note = never>(
  schema: Schema,
  apply: (play: Play<Shared, N>, args: v.InferOutput<Schema>) => void,
  telling?: NoInfer<Telling<v.InferOutput<Schema>, Shared>>,
): Act<Shared, N, Schema> {
  return {
    schema,
    telling,
    apply(play, args) {
      const parsed = v.safeParse(schema, args ?? {});
      if (parsed.success) return apply(play, parsed.output);
      play.umpire.refuse({ code: 'bad arguments', cause: flawIn(parsed.issues[0]).cause });
    },
  };
}

type Acts = Record<string, { schema: v.GenericSchema }>;
type ArgsField<Args> = Record<never, never> extends Args ? { args?: Args } : { args: Args };

/** The facts that a table of acts can apply. */
export type FactOf<Table extends Acts> = {
  [Name in keyof Table & string]: { act: Name } & Pick<Fact, 'ship' | 'draws' | 'choices'> &
    ArgsField<v.InferInput<Table[Name]['schema']>>;
}[keyof Table & string];

/** Declared as a method, so that one game can stand where any will do. */
export type Title<Shared> = { title(args: never, state: BattleState<Shared>): string }['title'];

/** The log's heading for each act, without the ship's name: "Hit 6". */
export type Titles<Table extends Acts, Shared = unknown> = {
  [Name in keyof Table]: (args: v.InferOutput<Table[Name]['schema']>, state: BattleState<Shared>) => string;
};

/** A stored fact's arguments, if it is of that act and they are sound. */
export function argsOf<Table extends Acts, Name extends keyof Table>(
  acts: Table,
  name: Name,
  fact: Fact,
): v.InferOutput<Table[Name]['schema']> | undefined {
  const schema = fact.act === name ? acts[name]?.schema : undefined;
  const parsed = schema && v.safeParse(schema, fact.args ?? {});
  return parsed?.success ? parsed.output : undefined;
}

/** Whether a blow adds to a count of hits or torpedoes. */
export const isCounted = (blow: Telling['blow']): blow is 'hit' | 'torpedo' => blow !== undefined && blow !== 'extra';
