import type { VNode } from 'preact';
import { unitOf } from '../../rules/battle/state';
import { Choice } from '../parts/controls';
import { Dialog } from '../parts/Dialog';
import { resultsOf } from './results';
import type { BattleProps } from './screens';
import { Sentences } from './Sentences';

/** The result line, with nothing cut short. */
export function TurnResults({ controller, state }: BattleProps): VNode {
  const { latest, earlier, questions } = resultsOf(controller.battle.value, controller.news.value);
  return (
    <Dialog title={`Turn ${state.turn}`} onClose={controller.close}>
      <p class="panel stack gap-1.5 p-3">
        {latest.length > 0 ? <Sentences items={latest} /> : controller.screens.prompt(state)}
      </p>
      {questions.map(({ line, question }) => (
        <Choice
          label={[unitOf(state, question.ship)?.ship.name, question.label].filter(Boolean).join(': ')}
          options={question.options.map(({ id, label }) => [id, label])}
          value={undefined}
          onChange={(id: string) => void controller.choose(line.id, question.purpose, id)}
        />
      ))}
      {earlier.length > 0 && (
        <>
          <h3 class="heading">Earlier this turn</h3>
          <p class="stack gap-1.5">
            <Sentences items={earlier} />
          </p>
        </>
      )}
    </Dialog>
  );
}
