import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capital } from '../../../rules/words';
import { doubts } from '../../../ships/plausible';
import { MAX_MOUNTS, type Battery, type Mount } from '../../../ships/ship';
import { Icon } from '../../parts/icons';
import { inUnits, measured, MEASURES, units } from '../shared/units';
import { nextMount, plusMounts } from './edits';
import { Doubtful, Estimated } from './fields';
import type { FormProps } from './HullForm';
import { LayOutDialog } from './LayOutDialog';
import { MountForm } from './MountForm';
import { WhichGunForm } from './WhichGunForm';

interface Props extends FormProps {
  which: Battery;
  /** The name of the mount that is open. */
  open: string | undefined;
  onOpen(name: string | undefined): void;
}

const describe = ({ guns, calibreMm, side, at }: Mount): string =>
  `${guns} × ${measured(calibreMm, MEASURES[units.value.bore])} · ${side} · ${Math.round(at * 100)}% aft`;

export function BatteryForm({ ship, which, open, onOpen, onChange }: Props): VNode {
  const [layingOut, setLayingOut] = useState(false);
  const armed = ship.mounts.some((mount) => mount.battery === which);
  const doubted = doubts(ship).filter(({ field }) => field === `${which}Guns` || field === `${which}CalibreMm`);
  const add = (): void => {
    const next = plusMounts(ship, [nextMount(ship, which)]);
    onChange(next);
    onOpen(next.mounts.at(-1)?.name);
  };
  return (
    <section class="stack gap-2" aria-label={`${capital(which)} guns`}>
      <h2 class="heading">{which} guns</h2>
      {armed && ship.estimated?.includes('mounts') && <Estimated words="positions estimated" />}
      {doubted.map(({ message }) => (
        <Doubtful message={inUnits(message, units.value)} />
      ))}
      <div class="panel divide-y empty:hidden">
        {/* In the order stored, not bow to stern, so that a row stays put while its mount slides along. */}
        {ship.mounts.map(
          (mount, place) =>
            mount.battery === which && (
              <div key={place}>
                <button
                  class="row"
                  aria-expanded={open === mount.name}
                  onClick={() => onOpen(open === mount.name ? undefined : mount.name)}
                >
                  <span class="min-w-0 flex-1">
                    <b class="block">{mount.name}</b> <span class="hint block">{describe(mount)}</span>
                  </span>
                  <Icon name={open === mount.name ? 'up' : 'down'} class="size-4 text-soft" />
                </button>
                {open === mount.name && <MountForm ship={ship} mount={mount} onChange={onChange} onOpen={onOpen} />}
              </div>
            ),
        )}
      </div>
      <div class="buttons">
        <button class="btn" onClick={() => setLayingOut(true)}>
          Lay out all
        </button>
        <button class="btn" disabled={ship.mounts.length >= MAX_MOUNTS} onClick={add}>
          <Icon name="plus" /> Add a mount
        </button>
      </div>
      {ship.mounts.length >= MAX_MOUNTS && <p class="hint">A ship has {MAX_MOUNTS} mounts at most.</p>}
      {armed && <WhichGunForm ship={ship} which={which} onChange={onChange} />}
      {layingOut && <LayOutDialog ship={ship} which={which} onChange={onChange} onClose={() => setLayingOut(false)} />}
    </section>
  );
}
