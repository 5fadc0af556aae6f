import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { coalAs, withinLimits, MAX_COAL } from '../../../campaign/coal';
import { isReal, shipsOf } from '../../../campaign/fleet';
import type { MapUnit } from '../../../campaign/state';
import { BUNKER_IDS, BUNKERS, type Bunker } from '../../../campaign/tables';
import type { Deed } from '../../../campaign/taps';
import { canBeTowed, canTow, type Vessel } from '../../../campaign/vessel';
import type { RatingChange } from '../../../campaign/words/cards';
import { daysWords } from '../../../campaign/words/phrases';
import { Choice, Select, Stepper, Toggle } from '../../parts/controls';
import { Icon } from '../../parts/icons';
import { ShipProfile } from '../../parts/ShipProfile';
import type { CampaignProps } from '../controller';

type Props = CampaignProps & { unit: MapUnit; vessel: Vessel };

const BUNKER_OPTIONS = BUNKER_IDS.map((id): [Bunker, string] => [id, BUNKERS[id][0]]);
const FACTORS = [0, 1, 2].map((factor) => [factor, String(factor)] as const);

function Ratings({ controller, view, unit, vessel }: Props): VNode {
  const which = { unit: unit.id, ship: vessel.id };
  const set = (changes: RatingChange): unknown => controller.ask({ act: 'by hand', args: { ...which, ...changes } });
  const adjust = (changes: (now: Vessel) => RatingChange): unknown =>
    controller.adjust(({ units }): Deed => ({
      act: 'by hand',
      args: { ...which, ...changes(shipsOf(units).find(({ id }) => id === vessel.id) ?? vessel) },
    }));
  const near = (other: MapUnit): boolean => other.at === unit.at || view.terms.way === 'cards';
  const others = view.units.filter((other) => other !== unit && isReal(other) && near(other));
  const tugs = unit.ships.filter((other) => other !== vessel && (canTow(other) || other.id === vessel.towedBy));
  return (
    <div class="stack gap-2 bg-paper p-3">
      <div class="buttons gap-1">
        {others.map(({ id, name }) => (
          <button class="btn text-sm" onClick={() => controller.ask({ act: 'transfer', args: { ...which, to: id } })}>
            Move to {name}
          </button>
        ))}
        {unit.ships.length > 1 && (
          <button class="btn text-sm" onClick={() => controller.ask({ act: 'transfer', args: which })}>
            Form a new squadron
          </button>
        )}
      </div>
      {canBeTowed(vessel) && tugs.length > 0 && (
        <Select
          label="Towed by"
          options={[['', 'Nobody'], ...tugs.map(({ id, ship }): [string, string] => [id, ship.name])]}
          value={vessel.towedBy ?? ''}
          onChange={(by) => controller.ask({ act: 'tow', args: { ...which, by: by || undefined } })}
        />
      )}
      {canBeTowed(vessel) && tugs.length === 0 && <p class="hint">For a tow, move her to a cruiser’s squadron.</p>}
      <Stepper
        label="Days of coal"
        value={vessel.coal}
        min={-MAX_COAL}
        max={MAX_COAL}
        step={0.5}
        onChange={(to) => adjust(({ coal }) => ({ coal: withinLimits(coal + to - vessel.coal) }))}
      />
      <Select
        label="Coal as"
        options={BUNKER_OPTIONS}
        value={vessel.bunker}
        onChange={(bunker) => adjust((now) => coalAs(now, bunker, view.terms.book))}
      />
      <Choice
        label="Free movement factor"
        options={FACTORS}
        value={vessel.factor}
        onChange={(factor) => set({ factor })}
      />
      <div class="panel divide-y">
        <Toggle label="Obsolete" on={vessel.obsolete} onChange={(obsolete) => set({ obsolete })} />
        <Toggle label="Bad sea boat" on={vessel.badSeaBoat} onChange={(badSeaBoat) => set({ badSeaBoat })} />
        <Toggle label="Collier" on={vessel.collier} onChange={(collier) => set({ collier })} />
      </div>
      <button class="btn text-signal" onClick={() => controller.ask({ act: 'strike off', args: which })}>
        Strike her off
      </button>
    </div>
  );
}

/** A ship on a record card, which opens to her ratings. */
export function ShipLine(props: Props): VNode {
  const [open, setOpen] = useState(false);
  const { ship, coal, damage, towedBy, collier } = props.vessel;
  const notes = [`coal ${daysWords(coal)}`, towedBy && 'towed', collier && 'collier', damage].filter(Boolean);
  return (
    <div>
      <button class="row gap-2" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span class="min-w-0 flex-1 leading-tight">
          <span class="ship-name block">{ship.name}</span> <span class="hint">{notes.join(' · ')}</span>
        </span>
        <ShipProfile ship={ship} class="h-[28px] w-[84px] shrink-0 cramped:hidden" />
        <Icon name={open ? 'up' : 'down'} class="size-4 text-soft" />
      </button>
      {open && <Ratings {...props} />}
    </div>
  );
}
