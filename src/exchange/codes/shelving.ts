import { newId } from '../../store/ids';
import type { Kept, Shelf } from '../../store/shelf';
import { inTransaction } from '../../store/transaction';
import { areTwins, markedIfTaken } from '../backup/copies';

/** Where a received squadron or rule set will go, with “(received)” after a name that is taken. Nothing is replaced. */
export interface Place<T> extends Kept<T> {
  /** The very same one is on the shelf already. */
  here: boolean;
}

export async function placeOn<T>(shelf: Shelf<T>, value: T): Promise<Place<T>> {
  const rows = await shelf.all();
  const twin = rows.find((row) => areTwins(row.value, value));
  if (twin) return { id: twin.id, value: twin.value, here: true };
  return { id: newId(), value: markedIfTaken(value, 'received', await shelf.takenNames()), here: false };
}

export const shelve = <T>(shelf: Shelf<T>, value: T): Promise<Kept<T>> =>
  inTransaction(async () => {
    const place = await placeOn(shelf, value);
    return place.here ? place : shelf.add(place.value, place.id);
  });
