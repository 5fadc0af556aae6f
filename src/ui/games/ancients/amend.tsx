import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { stateBefore } from '../../../journal/log';
import { unitOf } from '../../../rules/battle/state';
import { OUTCOMES } from '../../../rules/games/ancients/combat';
import { combatOf, FightSchema, type Fight } from '../../../rules/games/ancients/fight';
import { RESULTS } from '../../../rules/games/ancients/results';
import { POWERS, SHOOTS_AS } from '../../../rules/games/ancients/sheet';
import { RESULT_WORDS } from '../../../rules/games/ancients/titles';
import { capital } from '../../../rules/words';
import type { AmendProps } from '../../battle/screens';
import { Choice, Toggle } from '../../parts/controls';
import { OUTCOME_WORDS } from './FightDialog';
import { asShown, Overlaps, Support } from './stance';

export const AmendMove = ({ fact, onAmend }: AmendProps): VNode => (
  <Choice
    label="Moved under"
    options={POWERS.map((under) => [under, capital(under)] as const)}
    value={fact.args?.under}
    onChange={(under) => onAmend({ act: fact.act, args: { ...fact.args, under } })}
  />
);

export const AmendResult = ({ fact, onAmend }: AmendProps): VNode => (
  <Choice
    label="Result"
    options={RESULTS.map((result) => [result, RESULT_WORDS[result]] as const)}
    value={fact.args?.result}
    onChange={(result) => onAmend({ act: fact.act, args: { result } })}
  />
);

export const AmendShooting = ({ fact, onAmend }: AmendProps): VNode => (
  <Choice
    label="Shoots as"
    options={SHOOTS_AS.map((as) => [as, as] as const)}
    value={fact.args?.as}
    onChange={(as) => onAmend({ act: fact.act, args: { as } })}
  />
);

/** For the overlap that was forgotten. The dice stay as they fell. */
export function AmendFight({ controller, fact, at, onAmend }: AmendProps): VNode | null {
  const parsed = v.safeParse(FightSchema, fact.args);
  const [fight, setFight] = useState(parsed.success ? parsed.output : undefined);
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
      <button class="btn btn-primary" onClick={() => onAmend({ act: fact.act, args: asShown(state, fight, combat) })}>
        Save
      </button>
    </>
  );
}
