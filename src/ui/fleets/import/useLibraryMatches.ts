import { useEffect, useState } from 'preact/hooks';
import { lacksParticulars, libraryMatcher } from '../../../exchange/lists/library-matches';
import type { ListedShip } from '../../../exchange/lists/read';
import { loadLibrary } from '../../../ships/library';
import { trying } from '../../parts/toast';

interface Matches {
  /** The same list, with the library's figures wherever it had only a name. */
  filled: ListedShip[];
  count: number;
}

/** Undefined unless the library can fill in at least one of these ships. */
export function useLibraryMatches(ships: ListedShip[]): Matches | undefined {
  const [found, setFound] = useState<Matches & { of: ListedShip[] }>();
  useEffect(() => {
    if (!ships.some(({ ship }) => lacksParticulars(ship))) return;
    void trying('open the library', async () => {
      const match = libraryMatcher(await loadLibrary());
      const filled = ships.map((listed) => ({ ...listed, ship: match(listed.ship) ?? listed.ship }));
      setFound({ of: ships, filled, count: filled.filter(({ ship }, index) => ship !== ships[index]?.ship).length });
    });
  }, [ships]);
  return found?.of === ships && found.count > 0 ? found : undefined;
}
