import { makeCsv } from '../../../exchange/lists/export';
import { fileName, saveFile } from '../../../platform/share';
import type { Ship } from '../../../ships/ship';

/** Hands the player a spreadsheet of these ships. False if they back out of the share sheet. */
export async function saveAsCsv(name: string, ships: readonly Ship[]): Promise<boolean> {
  return (await saveFile(fileName(name, 'csv'), new Blob([makeCsv(ships)], { type: 'text/csv' }))) !== 'cancelled';
}
