import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SAME_ONE } from '../../../rules/battle/doubles';
import { unitOf } from '../../../rules/battle/state';
import { Choice } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { Calls, GIVEN } from './Calls';
import { Prompt } from '../Prompt';
import { resultsOf } from '../results';
import type { BattleProps } from '../screens';
import { Sentences } from '../Sentences';
import { headlines, summaryOf } from '../turn-summary';

/** The result line, with nothing cut short. */
export function TurnResults({ controller, state }: BattleProps): VNode {
  const battle = controller.battle.value;
  const { latest, earlier, questions } = resultsOf(battle, controller.news.value);
  const [soFar, last] = useMemo(() => [state.turn, state.turn - 1].map((turn) => summaryOf(battle, turn)), [battle]);
  const shown = soFar ?? last;
  const summary = shown && (
    <>
      <h3 class="heading">{soFar ? 'This turn so far' : `End of turn ${shown.turn}`}</h3>
      <div class="stack gap-1">
        {headlines(shown).map((text) => (
          <p class="aloud">{text}</p>
        ))}
        {shown.changes.map((text) => (
          <p class="text-lg leading-6">{text}</p>
        ))}
      </div>
      {shown.calls.length > 0 && (
        <div class={`rounded-md px-3 py-1.5 ${GIVEN}`}>
          <Calls controller={controller} state={state} calls={shown.calls} />
        </div>
      )}
    </>
  );
  return (
    <Dialog title={`Turn ${state.turn}`} onClose={controller.close}>
      {questions.map(({ line, question }) => (
        <Choice
          label={
            question.purpose === SAME_ONE
              ? `${controller.rules.describe(state, line.fact)} was entered on two phones. Is it the same one?`
              : [unitOf(state, question.ship)?.ship.name, question.label].filter(Boolean).join(': ')
          }
          options={question.options.map(({ id, label }) => [id, label])}
          value={undefined}
          onChange={(id: string) => void controller.choose(line.id, question.purpose, id)}
        />
      ))}
      {!soFar && summary}
      <p class="panel stack gap-1.5 p-3">
        {latest.length > 0 ? <Sentences items={latest} /> : <Prompt controller={controller} state={state} />}
      </p>
      {soFar && summary}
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
