import type { VNode } from 'preact';
import type { Round } from '../../../rules/mechanics/gunnery';
import { Choice } from '../../parts/controls';

/** With no round chosen, each mount repeats its last. */
export function RoundChoice({
  onFiring,
  value,
  onChange,
}: {
  onFiring?: boolean;
  value?: Round;
  onChange(round?: Round): void;
}): VNode {
  return (
    <Choice<Round | undefined>
      label={onFiring ? 'Fire with' : 'After firing, load'}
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
