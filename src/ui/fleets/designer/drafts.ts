import * as v from 'valibot';
import { NameSchema, ShipSchema, text, type Ship } from '../../../ships/ship';
import type { Keeping } from '../../../store/autosave';
import { shelf } from '../../../store/shelf';
import { merge, same } from '../../../store/three-way';
import { inTransaction } from '../../../store/transaction';
import { lineageOf, type Lineage } from './lineage';

/** Unsaved work, one for each thing that can be opened. `address` is what follows `#/design/`. */
export const shipDrafts = shelf(
  'ship drafts',
  v.object({
    address: v.array(text(200)),
    ship: ShipSchema,
    base: v.optional(ShipSchema),
    lineage: v.optional(v.array(v.tuple([NameSchema, NameSchema]))),
  }),
);

export const draftId = (address: readonly string[]): string => address.join('/');

/** A ship in the designer. */
export interface Work {
  ship: Ship;
  /** As she was when the work began. Saving changes only what differs from this. */
  base: Ship;
  lineage: Lineage;
}

export const untouched = (ship: Ship): Work => ({ ship, base: ship, lineage: lineageOf(ship) });

export interface DraftKeeping extends Keeping<Work> {
  read(): Promise<Work>;
  /** Removes the draft, and gives the work that it held. */
  take(): Promise<Work>;
}

/** Tabs that open the same ship share one draft. While there is none, the work is the `saved` ship. */
export function draftKeeping(address: string[], saved: () => Promise<Ship>): DraftKeeping {
  const id = draftId(address);
  const read = async (): Promise<Work> => {
    const draft = await shipDrafts.get(id);
    const work = untouched(draft?.base ?? (await saved()));
    return { ...work, ship: draft?.ship ?? work.ship, lineage: draft?.lineage ?? work.lineage };
  };
  const save = (seen: Work, edited: Work): Promise<Work> =>
    inTransaction(async () => {
      const work = merge(seen, edited, await read());
      if (same(work.ship, work.base)) await shipDrafts.remove(id);
      else await shipDrafts.put(id, { address, ...work });
      return read();
    });
  const take = (): Promise<Work> =>
    inTransaction(async () => {
      const work = await read();
      await shipDrafts.remove(id);
      return work;
    });
  return { read, save, take };
}
