import type { VNode } from 'preact';
import { capital } from '../../../rules/words';
import { bearings } from '../../../ships/guns';
import { BEARINGS, MAX_MOUNTS, MAX_NAME, type Bearing, type Mount } from '../../../ships/ship';
import { Choice, Stepper } from '../../parts/controls';
import { Icon } from '../../parts/icons';
import { TickButton } from '../shared/TickButton';
import { mirrored, plusMounts, withMount, withMounts } from './edits';
import { CalibreField, CheckedField, PAIRS } from './fields';
import type { FormProps } from './HullForm';

interface Props extends FormProps {
  mount: Mount;
  /** Told of the mount's new name, or of none once it is removed. */
  onOpen(name: string | undefined): void;
}

export function MountForm({ ship, mount, onChange, onOpen }: Props): VNode {
  const place = ship.mounts.indexOf(mount);
  const others = ship.mounts.filter((each) => each !== mount);
  const set = (change: Partial<Mount>): void => onChange(withMount(ship, place, { ...mount, ...change }));
  const arcs = bearings(mount);
  const toggle = (arc: Bearing): void =>
    set({ bears: BEARINGS.filter((each) => arcs.includes(each) !== (each === arc)) });
  const readName = (typed: string): { value: string } | { error: string } => {
    const value = typed.trim();
    if (!value) return { error: 'Give the mount a name.' };
    return others.some(({ name }) => name === value) ? { error: 'Another mount has that name.' } : { value };
  };
  const rename = (name: string): void => {
    set({ name });
    onOpen(name);
  };
  const percent = Math.round(mount.at * 100);
  const wing = mount.side !== 'centre';

  return (
    <div class="stack px-3 pb-3">
      <div class={PAIRS}>
        <CheckedField
          label="Mount’s name"
          maxLength={MAX_NAME}
          value={mount.name}
          show={(name) => name}
          read={readName}
          onChange={rename}
        />
        <CalibreField mm={mount.calibreMm} onChange={(calibreMm) => set({ calibreMm })} />
      </div>
      <Stepper label="Guns" min={1} max={60} value={mount.guns} onChange={(guns) => set({ guns })} />
      <label>
        <span class="hint block font-bold">Position: {percent}% of the way aft</span>
        {/* The bow is to the right, as in the drawing. */}
        <span class="hint flex items-center gap-2" dir="rtl">
          <span aria-hidden="true">Bow</span>
          <input
            type="range"
            class="h-[44px] min-w-0 flex-1"
            min={0}
            max={100}
            value={percent}
            onInput={(event) => set({ at: event.currentTarget.valueAsNumber / 100 })}
          />
          <span aria-hidden="true">Stern</span>
        </span>
      </label>
      <Choice
        label="Side"
        options={(['port', 'centre', 'starboard'] as const).map((side) => [side, capital(side)])}
        value={mount.side}
        onChange={(side) => side !== mount.side && set({ side, bears: undefined })}
      />
      <div role="group" aria-label="Arcs">
        <p class="hint mb-1">
          <b>Arcs</b>: {mount.bears ? 'set by you' : 'from its position'}
        </p>
        <div class="grid grid-cols-[repeat(auto-fit,minmax(min(100%,max(7.5rem,40%)),1fr))] gap-1">
          {BEARINGS.map((arc) => (
            <TickButton name={capital(arc)} on={arcs.includes(arc)} onClick={() => toggle(arc)} />
          ))}
        </div>
        {mount.bears && (
          <button class="btn btn-quiet underline" onClick={() => set({ bears: undefined })}>
            Take the arcs from its position
          </button>
        )}
      </div>
      <div class="buttons">
        <button
          class="btn"
          disabled={ship.mounts.length >= MAX_MOUNTS}
          onClick={() => onChange(plusMounts(ship, [mirrored(mount)]), `Copied ${mount.name}.`)}
        >
          <Icon name="copy" /> {wing ? 'Copy across' : 'Copy'}
        </button>
        <button
          class="btn"
          onClick={() => {
            onOpen(undefined);
            onChange(withMounts(ship, others), `Removed ${mount.name}.`);
          }}
        >
          <Icon name="bin" /> Remove
        </button>
      </div>
    </div>
  );
}
