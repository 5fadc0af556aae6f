import 'fake-indexeddb/auto';
import type { Page } from '@playwright/test';
import { add } from '../src/journal/entry';
import { game } from '../src/rules/games/combined';
import { GREEK } from '../src/ships/samples';
import { loadScenario } from '../src/ships/scenarios';
import { battleJournalSpec } from '../src/store/battles';
import { db, JOURNAL_FORMAT, type JournalRow, type PageRow } from '../src/store/database';
import { appendLines, pagesOf } from '../src/store/pages';
import { seededDie, table } from '../tests/unit/table';

export interface Store {
  journals: JournalRow[];
  pages: PageRow[];
}

const TURNS = 80;

/** A Combined battle played by the real rules, as the app would store it. Ships are too big to sink, so all stay busy. */
async function played(id: string, ships: object[], entries: number): Promise<Store> {
  const die = seededDie(entries);
  const stout = ships.map((joining) => ({
    ...joining,
    ship: { ...joining.ship, ratings: { flotation: entries > 100 ? 400 : 60 } },
  }));
  const battle = table(game, stout, { seed: 1, switches: { joker: false } });
  const perTurn = Math.max(10, entries / TURNS);
  while (battle.entries.length < entries) {
    const ship = `s${die(ships.length)}`;
    const roll = die(10);
    if (battle.state.phase === 'move') battle.play('moved');
    else if (battle.entries.length % perTurn === perTurn / 2) battle.play('end turn');
    else battle.tap([add(roll > 8 ? { act: 'fire', ship } : { act: 'hit', ship, args: { face: roll > 4 ? 6 : 5 } })]);
  }
  await appendLines(
    id,
    0,
    battle.entries.map((entry) => JSON.stringify(entry)),
  );
  const row = {
    id,
    kind: 'battle',
    game: game.id,
    format: JOURNAL_FORMAT,
    created: 0,
    updated: Date.now(),
    length: entries,
  } as const;
  const pages = await pagesOf(id).toArray();
  await db.pages.clear();
  return { journals: [{ ...row, ...battleJournalSpec(game).listing(battle.state) }], pages };
}

export const fourShips = (): Promise<Store> =>
  played(
    'four',
    GREEK.map((ship) => ({ ship })),
    60,
  );

export async function jutland(entries: number): Promise<Store> {
  const { sides } = await loadScenario('jutland');
  const ships = sides.flatMap((side) =>
    side.squadrons.flatMap(({ name, ships }) => ships.map((ship) => ({ ship, side: side.name, squadron: name }))),
  );
  return played('jutland', ships, entries);
}

/** The same store, with copies of its battle as older, finished ones. */
export function withPast(store: Store, count: number): Store {
  const ids = Array.from({ length: count }, (_, index) => `past${index}`);
  return {
    journals: [
      ...store.journals,
      ...ids.map((id, index) => ({ ...store.journals[0], id, over: true, updated: 1e12 + index })),
    ],
    pages: [...store.pages, ...ids.flatMap((journal) => store.pages.map((page) => ({ ...page, journal })))],
  };
}

export const fill = (page: Page, store: Store): Promise<void> =>
  page.evaluate(
    (json) =>
      new Promise<void>((done, fail) => {
        const opening = indexedDB.open('plimsoll');
        opening.onsuccess = () => {
          const writing = opening.result.transaction(['journals', 'pages'], 'readwrite');
          for (const [name, rows] of Object.entries(JSON.parse(json)))
            for (const row of rows) writing.objectStore(name).put(row);
          writing.oncomplete = () => done();
          writing.onabort = () => fail(writing.error);
        };
      }),
    JSON.stringify(store),
  );
