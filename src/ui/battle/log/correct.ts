import { entryOf } from '../../../journal/entry';
import type { Line } from '../../../journal/ledger';
import type { Step } from '../../../journal/umpire';
import type { BattleController } from '../controller';
import type { BattleProps } from '../screens';

export interface LineProps extends BattleProps {
  line: Line;
  step: Step;
}

/** The facts that the same tap added, itself among them. */
export function enteredWith(controller: BattleController, line: Line): Line[] {
  const entry = `${entryOf(line.id)}.`;
  return controller.battle.value.ledger.lines.filter(({ id }) => id.startsWith(entry));
}

/** An attack between ships on this phone is entered with the other ship's part in it, such as its hits. They go together. */
export function withOtherPart({ controller, line }: LineProps): string[] {
  const { at, by } = controller.game.acts[line.fact.act]?.telling ?? {};
  return ((at ?? by) ? enteredWith(controller, line) : [line]).map(({ id }) => id);
}
