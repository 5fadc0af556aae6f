import { gameWith } from '../exchange/codes/books';
import { readCode } from '../exchange/codes/code';
import { textOf } from '../exchange/decode';
import { READY } from '../rules/games/sheets/ready';
import type { RuleBook } from '../rules/tables/book';
import { readBytes } from './files';

export const READY_IDS = READY.map(({ id }) => id).join(', ');

/** The sheet that `--sheet` names: a ready one by its id, or else the one in a shared file. */
export async function sheetNamed(name: string): Promise<RuleBook> {
  const ready = READY.find(({ id }) => id === name.toLowerCase());
  if (ready) return ready.book;
  try {
    const parcel = readCode(textOf(await readBytes(name)));
    if (parcel.kind !== 'rules' || parcel.ruleSet.game !== 'sheets')
      throw new Error('This code is not a record sheet.');
    await gameWith(parcel.ruleSet);
    return parcel.ruleSet.book;
  } catch (error) {
    const help = `--sheet takes the file of a shared sheet, or one of: ${READY_IDS}.`;
    throw new Error(`${name}: ${(error as Error).message} ${help}`, { cause: error });
  }
}
