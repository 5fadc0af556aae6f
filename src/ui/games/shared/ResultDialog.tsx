import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { argsOf, type FactOf } from '../../../rules/battle/act';
import { ResultSchema } from '../../../rules/mechanics/blow';
import type { Effect } from '../../../rules/tables/table';
import type { AmendProps, BattleProps, UnitProps } from '../../battle/screens';
import { Stepper } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';

const ACTS = { result: { schema: ResultSchema } };
export type ResultFact = FactOf<typeof ACTS>;

function Effects({
  controller,
  state,
  begin,
  onSave,
}: BattleProps<never> & { begin: readonly Effect[]; onSave(effects: Effect[]): void }): VNode {
  const specs = controller.game.spec(state.book).effects;
  const [amounts, setAmounts] = useState<Record<string, number>>(
    Object.fromEntries(begin.map((effect) => [effect.do, effect.by ?? 1])),
  );
  const set = (id: string, amount: number): void => setAmounts({ ...amounts, [id]: amount });
  const effects = specs
    .filter((spec) => amounts[spec.do])
    .map((spec) => (spec.by ? { do: spec.do, by: amounts[spec.do] } : { do: spec.do }));
  return (
    <>
      {specs.map(
        (spec) =>
          spec.by && (
            <Stepper
              label={spec.label}
              value={amounts[spec.do] ?? 0}
              max={spec.by.max}
              onChange={(amount) => set(spec.do, amount)}
            />
          ),
      )}
      <div class="buttons gap-1">
        {specs.map(
          (spec) =>
            !spec.by && (
              <button
                class="btn px-2 text-sm"
                aria-pressed={Boolean(amounts[spec.do])}
                onClick={() => set(spec.do, amounts[spec.do] ? 0 : 1)}
              >
                {spec.label}
              </button>
            ),
        )}
      </div>
      <button
        class="btn btn-primary sticky bottom-0 disabled:static"
        disabled={effects.length === 0}
        onClick={() => onSave(effects)}
      >
        Record
      </button>
    </>
  );
}

/** For a player who has already looked the hit up. */
export const ResultDialog = ({ controller, state, unit }: UnitProps<ResultFact>): VNode => (
  <Dialog title={`Result on ${unit.ship.name}`} onClose={controller.close}>
    <Effects
      controller={controller}
      state={state}
      begin={[]}
      onSave={(effects) => controller.submit({ act: 'result', ship: unit.id, args: { effects } })}
    />
  </Dialog>
);

export const AmendResult = ({ controller, state, fact, onAmend }: AmendProps<ResultFact>): VNode => (
  <Effects
    controller={controller}
    state={state}
    begin={argsOf(ACTS, 'result', fact)?.effects ?? []}
    onSave={(effects) => onAmend({ act: 'result', args: { effects } })}
  />
);
