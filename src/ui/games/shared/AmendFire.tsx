import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { argsOf } from '../../../rules/battle/act';
import { unitOf } from '../../../rules/battle/state';
import { FIRE_ACTS, type FireFact, type Gunnery } from '../../../rules/mechanics/gunnery';
import type { AmendProps } from '../../battle/screens';
import { RoundChoice } from './RoundChoice';

/** Which mounts fired, and what they loaded. */
export function AmendFire({ state, fact, onAmend, gunnery }: AmendProps<FireFact> & { gunnery: Gunnery }): VNode {
  const [args, setArgs] = useState(() => argsOf(FIRE_ACTS, 'fire', fact) ?? {});
  const toggle = (name: string): void => {
    const mounts = args.mounts?.includes(name)
      ? args.mounts.filter((other) => other !== name)
      : [...(args.mounts ?? []), name];
    setArgs({ ...args, mounts: mounts.length > 0 ? mounts : undefined });
  };
  return (
    <>
      <div class="buttons gap-1">
        <button
          class="btn px-2 text-sm"
          aria-pressed={!args.mounts}
          onClick={() => setArgs({ ...args, mounts: undefined })}
        >
          All that were ready
        </button>
        {unitOf(state, fact.ship)?.ship.mounts.map(({ name }) => (
          <button
            class="btn px-2 text-sm"
            aria-pressed={args.mounts?.includes(name) ?? false}
            onClick={() => toggle(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {gunnery.round && (
        <RoundChoice
          onFiring={gunnery.choosesOnFiring?.(state.book)}
          value={args.round}
          onChange={(round) => setArgs({ ...args, round })}
        />
      )}
      <button class="btn btn-primary" onClick={() => onAmend({ act: 'fire', args })}>
        Save
      </button>
    </>
  );
}
