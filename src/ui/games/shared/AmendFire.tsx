import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { stateBefore } from '../../../journal/log';
import { argsOf } from '../../../rules/battle/act';
import { unitOf } from '../../../rules/battle/state';
import { FIRE_ACTS, volleys, type FireFact, type Gunnery } from '../../../rules/mechanics/gunnery';
import { mountStates } from '../../../rules/mechanics/mounts';
import type { AmendProps } from '../../battle/screens';
import { RoundChoice } from './RoundChoice';
import { ScoreSteppers } from './ScoreSteppers';
import { TargetChoice } from './TargetChoice';

/** Which mounts fired and at whom, what they loaded, and what the player's own dice scored. */
export function AmendFire(props: AmendProps<FireFact> & { gunnery: Gunnery }): VNode {
  const { controller, fact, at, onAmend, gunnery } = props;
  const { say } = controller.rules;
  const [state] = useState(() => stateBefore(controller.battle.value, at));
  const [args, setArgs] = useState(() => argsOf(FIRE_ACTS, 'fire', fact) ?? {});
  const unit = unitOf(state, fact.ship);
  const { scored = {}, range, round, ownDice, target = '' } = args;
  // Fire that was entered alone has its hits in entries of their own.
  const scores = Boolean(range) && !fact.alone;
  const firing =
    unit && mountStates(gunnery, state, unit).filter(({ mount, ready }) => args.mounts?.includes(mount.name) ?? ready);
  const aimed = firing && range ? volleys(gunnery, state.book, unit, firing, range, round) : [];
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
        {unit?.ship.mounts.map(({ name }) => (
          <button
            class="btn px-2 text-sm"
            aria-pressed={args.mounts?.includes(name) ?? false}
            onClick={() => toggle(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {scores && unit && (
        <TargetChoice
          controller={controller}
          state={state}
          unit={unit}
          value={target}
          onChange={(id) => setArgs({ ...args, target: id || undefined })}
        />
      )}
      {scores &&
        ownDice &&
        target &&
        aimed.map((volley) => (
          <section key={volley.id} aria-label={say(volley.label)} class="panel stack gap-0.5 px-2.5 py-1.5">
            <h3 class="font-bold">{say(volley.label)}</h3>
            <ScoreSteppers
              volley={volley}
              scored={scored}
              say={say}
              onChange={(now) => setArgs({ ...args, scored: now })}
            />
          </section>
        ))}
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
