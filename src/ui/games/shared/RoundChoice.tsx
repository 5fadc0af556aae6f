import type { VNode } from 'preact';
import type { BattleState } from '../../../rules/battle/state';
import type { Round } from '../../../rules/mechanics/gunnery';
import { Choice } from '../../parts/controls';

/** With no round chosen, each mount repeats its last. */
export function RoundChoice({
  state,
  value,
  onChange,
}: {
  state: BattleState;
  value?: Round;
  onChange(round?: Round): void;
}): VNode {
  return (
    <Choice<Round | undefined>
      label={state.book.switches['choose on firing'] ? 'Fire with' : 'After firing, load'}
      options={[
        [undefined, 'The same'],
        ['shot', 'Shot'],
        ['shell', 'Shell'],
      ]}
      value={value}
      onChange={onChange}
    />
  );
}
