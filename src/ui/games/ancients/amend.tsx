import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { stateBefore } from '../../../journal/log';
import { argsOf } from '../../../rules/battle/act';
import { unitOf } from '../../../rules/battle/state';
import { ACTS, type AncientsFact } from '../../../rules/games/ancients/acts';
import { OUTCOMES } from '../../../rules/games/ancients/combat';
import { combatOf, type Fight } from '../../../rules/games/ancients/fight';
import type { Shared } from '../../../rules/games/ancients/grapples';
import { RESULTS } from '../../../rules/games/ancients/results';
import { POWERS, SHOOTS_AS } from '../../../rules/games/ancients/sheet';
import { RESULT_WORDS } from '../../../rules/games/ancients/titles';
import { capital } from '../../../rules/words';
import type { AmendProps } from '../../battle/screens';
import { Choice, Toggle } from '../../parts/controls';
import { OUTCOME_WORDS } from './FightDialog';
import { asShown, Overlaps, Support } from './stance';

type Props = AmendProps<AncientsFact, Shared>;

export function AmendMove({ fact, onAmend }: Props): VNode {
  const move = argsOf(ACTS, 'move', fact);
  return (
    <Choice
      label="Moved under"
      options={POWERS.map((under) => [under, capital(under)] as const)}
      value={move?.under}
      onChange={(under) => onAmend({ act: 'move', args: { ...move, under } })}
    />
  );
}

export const AmendResult = ({ fact, onAmend }: Props): VNode => (
  <Choice
    label="Result"
    options={RESULTS.map((result) => [result, RESULT_WORDS[result]] as const)}
    value={argsOf(ACTS, 'result', fact)?.result}
    onChange={(result) => onAmend({ act: 'result', args: { result } })}
  />
);

export const AmendShooting = ({ fact, onAmend }: Props): VNode => (
  <Choice
    label="Shoots as"
    options={SHOOTS_AS.map((as) => [as, as] as const)}
    value={argsOf(ACTS, 'shoots as', fact)?.as}
    onChange={(as) => onAmend({ act: 'shoots as', args: { as } })}
  />
);

/** For the overlap that was forgotten. The dice stay as they fell. */
export function AmendFight({ controller, fact, at, onAmend }: Props): VNode | null {
  const [fight, setFight] = useState(argsOf(ACTS, 'fight', fact));
  // Who could give support then is not who could now.
  const [state] = useState(() => stateBefore(controller.battle.value, at));
  const unit = unitOf(state, fact.ship);
  const combat = fight && unit && combatOf(state, unit, fight);
  if (!fight || !unit || !combat) return null;
  const change = (changes: Partial<Fight>): void => setFight({ ...fight, ...changes });
  const side = { state, unit, fight, combat, onChange: setFight };
  return (
    <>
      {fight.outcome ? (
        <Choice
          label="Result"
          options={OUTCOMES.map((outcome) => [outcome, OUTCOME_WORDS[outcome]] as const)}
          value={fight.outcome}
          onChange={(outcome) => change({ outcome })}
        />
      ) : (
        <>
          <Overlaps {...side} whose="ours" label="Our flanks overlapped" />
          <Support {...side} whose="ours" label="Our diekplus support" />
          <Overlaps {...side} whose="theirs" label="Their flanks overlapped" />
          <Support {...side} whose="theirs" label="Their diekplus support" />
        </>
      )}
      <div class="panel">
        <Toggle label="Frontal contact" on={fight.frontal} onChange={(frontal) => change({ frontal })} />
      </div>
      <button class="btn btn-primary" onClick={() => onAmend({ act: 'fight', args: asShown(state, fight, combat) })}>
        Save
      </button>
    </>
  );
}
