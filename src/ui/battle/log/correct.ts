import { entryOf } from '../../../journal/entry';
import type { Line } from '../../../journal/line';
import { logOf, type Logged } from '../../../journal/log';
import type { WordedStep } from '../../../journal/step';
import type { BattleProps } from '../screens';

export interface LineProps extends BattleProps, Omit<Logged, 'step'> {
  step: WordedStep;
}

/** A hit's whole salvo, with the fire that scored it; otherwise the facts that the same tap added. It is among them. */
export function enteredWith({ controller, line, at, cause }: LineProps): Line[] {
  const battle = controller.battle.value;
  if (cause) return logOf(battle, at, at + 1).map((logged) => logged.line);
  return battle.ledger.lines.filter(({ id }) => entryOf(id) === entryOf(line.id));
}

/** A deed that was entered alone is struck or retimed with the facts that hold the rest of it, such as its hits. */
export const withOtherParts = (props: LineProps): string[] =>
  (props.line.fact.alone ? enteredWith(props) : [props.line]).map(({ id }) => id);
