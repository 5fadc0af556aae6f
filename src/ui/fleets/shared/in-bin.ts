import type { Shelf } from '../../../store/shelf';

/** For a "Deleted" toast, which goes once the thing is brought back or the bin is emptied. */
export const isInBin = async (shelf: Pick<Shelf<unknown>, 'binned'>, id: string): Promise<boolean> =>
  (await shelf.binned()).some((row) => row.id === id);
