import type { SheetField } from '../../battle/game';
import type { Play } from '../../battle/play';
import type { Unit } from '../../battle/state';
import { read, write, type Key } from './keys';
import { constant, isOn } from './tables';

// Kept on her sheet, longest first, so that a tube goes on loading when she is handed over.
const loadingId = (index: number): Key => `tube:${index + 1}`;
const loadingIds = (count: number): Key[] => Array.from({ length: count }, (_, index) => loadingId(index));

/** Listed only while a tube is loading, which needs a house rule. */
export const tubeLoadingFields = (unit: Unit): SheetField[] =>
  loadingIds(unit.ship.tubes).flatMap((id, index) =>
    read(unit, id) > 0
      ? [{ id, label: `Empty tube ${index + 1}, turns since firing`, max: 20, group: 'Torpedoes', passing: true }]
      : [],
  );

/** At the end of a turn. A tube loads as a gun does. */
export function reloadTubes(play: Play): void {
  if (!isOn(play.book, 'torpedo reload')) return;
  play.eachShip(
    (unit) => read(unit, 'tubes') + read(unit, loadingId(0)) > 0,
    (unit) => {
      const stillEmpty = loadingIds(read(unit, 'tubes'))
        .map((id) => read(unit, id) + 1)
        .filter((turns) => turns <= constant(play.book, 'torpedo reload'));
      write(unit, 'tubes', stillEmpty.length);
      loadingIds(unit.ship.tubes).forEach((id, index) => write(unit, id, stillEmpty[index] ?? 0));
    },
  );
}
