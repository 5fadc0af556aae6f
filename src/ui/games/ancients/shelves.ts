import * as v from 'valibot';
import { fleetName, FleetSchema, MAX_FLEET_NAME, sameName, type Fleet } from '../../../rules/games/ancients/fleet';
import type { Keeping } from '../../../store/autosave';
import { shelf, type Kept } from '../../../store/shelf';
import { Clash, same } from '../../../store/three-way';
import { inTransaction } from '../../../store/transaction';

/** Each under its name, which may be only its nation's. */
export const keptFleets = shelf('ancient fleets', FleetSchema);

const holder = (rows: readonly Kept<Fleet>[], name: string): Kept<Fleet> | undefined =>
  rows.find(({ id, value }) => id === name || sameName(fleetName(value), name));

/** Keeps the fleet, unless a different one has its name: then it writes nothing, and gives that one. */
export const keepFleet = (fleet: Fleet): Promise<Kept<Fleet> | undefined> =>
  inTransaction(async () => {
    const namesake = holder(await keptFleets.all(), fleetName(fleet));
    if (!namesake) await keptFleets.put(fleetName(fleet), fleet);
    return same(namesake?.value, fleet) ? undefined : namesake;
  });

/** Keeps it with a number after its name if a different fleet has that, and gives it as kept. */
export const keepBeside = (fleet: Fleet): Promise<Fleet> =>
  inTransaction(async () => {
    const stem = fleetName(fleet)
      .slice(0, MAX_FLEET_NAME - 4)
      .trimEnd();
    let own = fleet;
    for (let copy = 2; await keepFleet(own); copy++) own = { ...fleet, name: `${stem} ${copy}` };
    return own;
  });

/** Only if what is kept is still the fleet that the player saw. */
export const replaceKept = (seen: Kept<Fleet>, fleet: Fleet): Promise<unknown> =>
  keptFleets.update(seen.id, (kept) => {
    if (same(kept, seen.value) || same(kept, fleet)) return fleet;
    throw new Clash(`The kept ${fleetName(kept)} has been changed since, so it stays as it is now.`);
  });

const drafts = shelf('ancient drafts', v.pipe(v.array(FleetSchema), v.minLength(1), v.maxLength(2)));
const DRAFT = 'builder';

/** The one or two fleets in the builder, which survive a restart. */
export const builderDraft: Keeping<Fleet[]> = {
  read: () => drafts.get(DRAFT),
  save: (base, edited) => inTransaction(async () => drafts.save(DRAFT, (await drafts.get(DRAFT)) && base, edited)),
};
