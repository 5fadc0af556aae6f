// What a button asks, and the presses that answer it.
import * as v from 'valibot';
import { between, text } from '../../../ships/ship';
import type { Option } from '../../battle/options';
import type { BattleState, Unit } from '../../battle/state';
import { stillFights } from '../../mechanics/mounts';
import type { Part, Question } from './definition';
import { asksForTally, isAnswered } from './formula/names';
import { asks, asksOf } from './formula/places';
import { layoutOf } from './layout';
import { gunRules } from './reading';
import { weaponsOf } from './standing';

export { asksOf };

const Figures = v.optional(v.record(text(60), between(-1e9, 1e9)));

export const PressSchema = v.object({
  part: text(20),
  /** By the question's id. A choice is answered by its place. */
  answers: Figures,
  target: v.optional(text(200)),
  weapon: v.optional(text(40)),
  /** The figures of a target that has no sheet here, by name. */
  given: Figures,
});
export type Press = v.InferOutput<typeof PressSchema>;
export interface PressFact {
  act: 'press';
  ship: string;
  args: Press;
}

export const firstAnswer = (question: Question): number =>
  question.ask === 'number' ? Math.min(question.max, Math.max(question.min, 1)) : 0;

/** What a formula reads for an answer, if the question allows it. */
export function valueOfAnswer(question: Question, answer = NaN): number | undefined {
  if (question.ask !== 'number') return question.ask === 'choice' ? question.options[answer]?.value : undefined;
  const { min, max, halves } = question;
  return answer >= min && answer <= max && Number.isInteger(halves ? answer * 2 : answer) ? answer : undefined;
}

const lastPress = (unit: Unit, part: Part): Partial<Press> => unit.asked?.[`press ${part.id}`]?.args ?? {};

/** Her last answers where they still serve, and otherwise the first. Her weapon is one that is ready, if any is. */
export function usualPress(state: BattleState, unit: Unit, part: Part): Press {
  const last = lastPress(unit, part);
  const answers = asksOf(part)
    .filter(isAnswered)
    .map((question) => {
      const answer = last.answers?.[question.id];
      return [question.id, valueOfAnswer(question, answer) === undefined ? firstAnswer(question) : answer];
    });
  const weapons = asks(part, 'weapon') ? weaponsOf(state, unit) : [];
  const ready = weapons.filter((each) => each.ready);
  const weapon = ready.find(({ id }) => id === last.weapon) ?? ready[0] ?? weapons[0];
  const target = asks(part, 'target') ? (unit.aim?.target ?? last.target) : undefined;
  return {
    part: part.id,
    ...(answers.length > 0 && { answers: Object.fromEntries(answers) }),
    ...(weapon && { weapon: weapon.id }),
    ...(target && { target }),
    ...(last.given && (target ?? '') === (last.target ?? '') && { given: last.given }),
  };
}

/** The buttons that are aimed at a target. */
export const aimedParts = ({ book }: Pick<BattleState, 'book'>): Part[] =>
  layoutOf(book).definition.parts.filter((part) => asks(part, 'target'));

/** Those that a division can press together. No one answer would do for every ship's hits. */
export const divisionParts = (state: Pick<BattleState, 'book'>): Part[] =>
  aimedParts(state).filter((part) => !asksForTally(state.book, part));

/** A press for each of her weapons that is ready. With no weapon to choose, one in a turn. */
function shotsOf(state: BattleState, unit: Unit, part: Part, args: Press): Option<PressFact>[] {
  if (!stillFights(gunRules(state.book), state, unit)) return [];
  const fact = { act: 'press', ship: unit.id, args } as const;
  if (!asks(part, 'weapon')) return unit.asked?.[`press ${part.id}`]?.turn === state.turn ? [] : [{ fact }];
  return weaponsOf(state, unit)
    .filter(({ ready }) => ready)
    .map(({ id, mounts }) => ({
      fact: { ...fact, args: { ...args, weapon: id } },
      mounts: mounts.map(({ mount }) => mount.name),
    }));
}

export const shots = (state: BattleState, unit: Unit): Option<PressFact>[] =>
  aimedParts(state).flatMap((part) => shotsOf(state, unit, part, usualPress(state, unit, part)));

/**
 * Each ship fires at her own one of `targets`, with the same answers. She fires all that she has ready in the battery of
 * the weapon named, or in both if none is.
 */
export function divisionPresses(
  state: BattleState,
  ships: readonly Unit[],
  args: Press,
  targets: readonly (string | undefined)[],
): PressFact[] {
  const part = layoutOf(state.book).parts.get(args.part);
  const [battery = ''] = args.weapon?.split(' ') ?? [];
  return ships
    .flatMap((unit, place) => (part ? shotsOf(state, unit, part, { ...args, target: targets[place] }) : []))
    .map(({ fact }) => fact)
    .filter((fact) => (fact.args.weapon ?? battery).startsWith(battery));
}
