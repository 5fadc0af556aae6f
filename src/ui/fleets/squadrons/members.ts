import { numberNamesakes } from '../../../ships/naming';
import { StoreError } from '../../../store/failure';
import { MAX_SQUADRON, type Squadron } from '../../../store/shelves';
import { Clash } from '../../../store/three-way';
import { namesOf, type Member } from '../shared/words';

/** A squadron's ships are told apart by name, so any namesakes that it came with are numbered. */
export const rollCall = (squadron: Squadron): Squadron => ({ ...squadron, ships: numberNamesakes(squadron.ships) });

export function memberNamed(ships: readonly Member[], name: string): Member {
  const member = ships.find(({ ship }) => ship.name === name);
  if (!member) throw new Clash(`${name} is no longer in the squadron. Another tab may have renamed or moved her.`);
  return member;
}

/** Newcomers go in after the ship named, or at the end, and are numbered if their names are taken. */
export function enlist(ships: readonly Member[], joining: readonly Member[], after?: string): Member[] {
  if (ships.length + joining.length > MAX_SQUADRON)
    throw new StoreError(`A squadron holds ${MAX_SQUADRON} ships at most. Start another for these.`);
  // A picked ship may also name the side and squadron that she came from.
  const plain = joining.map(({ ship, sheet }) => ({ ship, ...(sheet && { sheet }) }));
  const place = ships.findIndex(({ ship }) => ship.name === after) + 1 || ships.length;
  return [...ships.slice(0, place), ...numberNamesakes(plain, namesOf(ships)), ...ships.slice(place)];
}

/** Up or down the line, stopping at either end. */
export function shifted<T>(list: readonly T[], item: T, by: number): T[] {
  const from = list.indexOf(item);
  const line = [...list];
  if (from >= 0) line.splice(Math.max(0, from + by), 0, ...line.splice(from, 1));
  return line;
}

/** With one ship changed, and numbered if she has taken another's name. */
export function changed(ships: readonly Member[], name: string, change: (member: Member) => Member): Member[] {
  const old = memberNamed(ships, name);
  const others = namesOf(ships.filter((each) => each !== old));
  return ships.flatMap((each) => (each === old ? numberNamesakes([change(old)], others) : [each]));
}
