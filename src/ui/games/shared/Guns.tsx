import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FireFact, Gunnery, Round } from '../../../rules/mechanics/gunnery';
import { mountStates, type MountState } from '../../../rules/mechanics/mounts';
import { capital } from '../../../rules/words';
import { inches } from '../../../ships/guns';
import { BATTERIES } from '../../../ships/ship';
import type { UnitProps } from '../../battle/screens';
import { placeMounts, PLAN } from '../../parts/plan-layout';
import { ShipPlan } from '../../parts/ShipPlan';
import { RoundChoice } from './RoundChoice';

function statusOf({ firing, guns, jammed, loading, lastShot }: MountState, turn: number): string {
  if (firing === 0) return jammed && guns > 0 ? 'jammed' : 'out';
  if (loading > 0) return guns === 0 ? 'out' : `ready in turn ${turn + loading}`;
  return guns === 0 || jammed ? 'hit, but may fire this turn' : lastShot ? 'last shot' : 'ready';
}

/** One pip for each turn from firing to firing again, filled as the mount loads. */
function Pips({ of, state }: { of: number; state: MountState }): VNode | null {
  if (state.firing === 0) return null;
  const pips = Math.min(5, Math.max(of, state.loading));
  return (
    <span class="flex gap-[2px] rounded-full bg-sheet p-[2px]" aria-hidden="true">
      {Array.from({ length: pips }, (_, pip) => (
        <span
          class={`size-[8px] rounded-full border-[1.5px] ${state.ready ? 'border-good bg-good' : pip < pips - state.loading ? 'border-ink bg-ink' : 'border-ink'}`}
        />
      ))}
    </span>
  );
}

interface Props extends UnitProps<FireFact> {
  gunnery: Gunnery;
  /** What else the game offers once a round is chosen. */
  withRound?(round: Round): ComponentChildren;
}

/** The plan with a button on each turret, and a row for every mount. */
export function Guns({ controller, state, unit, gunnery, withRound }: Props): VNode {
  const [round, setRound] = useState<Round>();
  const mounts = mountStates(gunnery, state, unit);
  const fire = (name: string): void =>
    void controller.record({ act: 'fire', ship: unit.id, args: { mounts: [name], round } });
  const pips = (one: MountState): VNode => <Pips of={gunnery.reload(one.mount, state.book) + 1} state={one} />;
  const details = (one: MountState): string =>
    `${one.guns || one.firing || one.mount.guns} × ${inches(one.mount.calibreMm)} in ${gunnery.round?.(unit, one.mount, state.book) ?? ''}`.trim();
  const turrets = placeMounts(unit.ship).flatMap((placed, index) =>
    placed.turret && mounts[index] ? [{ ...placed, one: mounts[index] }] : [],
  );

  return (
    <>
      <div class="panel">
        <ShipPlan ship={unit.ship} sheet={unit.sheet}>
          {turrets.map(({ x, y, lane, one }) => (
            <button
              class={`absolute flex h-[52px] w-[44px] -translate-1/2 justify-center rounded-lg active:bg-sea/20 ${lane < 0 ? 'items-start' : 'items-end'}`}
              style={{ left: `${(100 * x) / PLAN.width}%`, top: `${(100 * (y + (lane || 0.4) * 9)) / PLAN.height}%` }}
              aria-label={`Fire ${one.mount.name}, ${statusOf(one, state.turn)}`}
              onClick={() => fire(one.mount.name)}
            >
              {pips(one)}
            </button>
          ))}
        </ShipPlan>
        <p class="hint px-2 pb-2 text-center">
          Tap a {turrets.length > 0 ? 'turret or a row' : 'row'} to fire it. Its pips fill as it loads.
        </p>
      </div>
      {gunnery.round && (
        <div class="panel stack gap-2 p-2">
          <RoundChoice onFiring={gunnery.choosesOnFiring?.(state.book)} value={round} onChange={setRound} />
          {round && withRound?.(round)}
        </div>
      )}
      {BATTERIES.map((battery) => {
        const rows = mounts.filter(({ mount }) => mount.battery === battery);
        return (
          rows.length > 0 && (
            <>
              <h2 class="heading px-1 pt-1">{battery} guns</h2>
              <div class="grid grid-cols-[repeat(auto-fill,minmax(min(100%,9.25rem),1fr))] gap-[4px]">
                {rows.map((one) => (
                  <button
                    class={`btn flex-col items-stretch gap-0 px-2 text-left ${one.ready ? '' : 'border-dashed'}`}
                    onClick={() => fire(one.mount.name)}
                  >
                    <span class="flex items-center justify-between gap-1">
                      <span class={one.firing ? '' : 'text-soft line-through'}>{one.mount.name}</span> {pips(one)}
                    </span>{' '}
                    <span class="hint font-normal">{details(one)}</span>{' '}
                    <span class={`text-sm ${one.ready ? 'text-good' : one.firing ? 'font-normal' : 'text-signal'}`}>
                      {capital(statusOf(one, state.turn))}
                    </span>
                  </button>
                ))}
              </div>
            </>
          )
        );
      })}
    </>
  );
}
