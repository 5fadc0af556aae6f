// Phones that trade real codes. Each has a copy of the app's modules, and so a database of its own.
import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { vi } from 'vitest';
import { add } from '../../../src/journal/entry';
import { seenBy } from '../../../src/rules/battle/players';
import { GREEK, OTTOMAN } from '../../../src/ships/samples';
import { seededDie } from '../table';

async function install() {
  vi.resetModules();
  Object.assign(Dexie.dependencies, { indexedDB: new IDBFactory(), IDBKeyRange });
  const modules = await Promise.all([
    import('../../../src/store/database'),
    import('../../../src/store/battles'),
    import('../../../src/store/journals'),
    import('../../../src/store/pen'),
    import('../../../src/rules/list'),
    import('../../../src/exchange/codes/code'),
    import('../../../src/exchange/codes/refusal'),
    import('../../../src/exchange/shared/shared-battle'),
    import('../../../src/exchange/shared/invitation'),
    import('../../../src/exchange/shared/signal'),
    import('../../../src/exchange/shared/link'),
    import('../../../src/exchange/backup/read'),
    import('../../../src/exchange/backup/write'),
    import('../../../src/exchange/backup/restore'),
  ]);
  return Object.assign({}, ...modules);
}

/** Dice and ids come from the seed. Yjs's client ids stay random, as nothing may depend on them. */
export function seedChance(seed) {
  const die = seededDie(seed);
  crypto.getRandomValues = (words) => words.map(() => die(2 ** 32) - 1);
}

const tabs = new Set();

/** One opening of a battle. */
export class Tab {
  constructor(app, journal) {
    Object.assign(this, { app, journal, shared: new app.SharedBattle(journal) });
    tabs.add(this);
  }

  static async open(app, id) {
    return new Tab(app, await app.openBattle(id));
  }

  another = () => Tab.open(this.app, this.journal.row.id);

  reopen() {
    this.journal.close();
    return this.another();
  }

  get ids() {
    return this.journal.entries.map(({ id }) => id).sort();
  }

  get state() {
    return seenBy(this.journal.replay.state, this.journal.player);
  }

  get ships() {
    return this.state.fleet.flatMap(({ id, owner }) => (owner === this.journal.player ? id : []));
  }

  async play(act, ship?, args?) {
    const result = await this.journal.tap([add({ act, ship, args })]);
    if ('refused' in result) throw new Error(result.refused);
    return result.entry;
  }

  next = () => this.play(this.state.phase === 'move' ? 'moved' : 'end turn');
  signal = () => this.shared.signal();
  unpack = (code) => this.app.unpackSignal(this.app.readCode(code).payload);
  read = async (code) => this.shared.take(this.unpack(code));
}

export const rowsOf = async ({ db }) => ({
  journals: await db.journals.toArray(),
  pages: await db.pages.toArray(),
  shelves: [],
});

export async function backUp(app) {
  return (await app.writeBackup({ database: app.SCHEMA_VERSION, tables: await rowsOf(app) }, 1000)).files[0];
}

export async function restoreOn(app, file) {
  return (await app.restore(await app.readBackupFile(file), 'From the backup')).map(({ outcome }) => outcome);
}

const installed = [];

/** With nothing stored. */
export async function emptyPhones(count) {
  for (const { journal } of tabs) journal.close();
  tabs.clear();
  // A game's rules are loaded on demand, so each copy must have them before the next takes its place.
  while (installed.length < count) {
    const app = await install();
    await Promise.all(['combined', 'warpigs'].map((game) => app.loadGame(game)));
    installed.push(app);
  }
  for (const { db } of installed) await Promise.all(db.tables.map((table) => table.clear()));
  return installed.slice(0, count);
}

const FLEETS = [
  ...GREEK.map((ship) => ({ ship, side: 'Greece' })),
  ...OTTOMAN.map((ship) => ({ ship, side: 'Turkey' })),
];

/** Four ships a side, on one phone. */
export async function setUp(app, game = 'combined', id = 'elli') {
  return Tab.open(app, await app.createBattle(await app.loadGame(game), { name: 'Elli', ships: FLEETS }, { id }));
}

export async function accept(app, code, ships) {
  const invitation = await app.examine(app.readCode(code).payload);
  return Tab.open(app, await app.join(invitation, { name: ships.join() || 'Scoreboard', ships }));
}

/** In turn. Gives the two codes. */
export async function trade(first, second) {
  const out = await first.signal();
  await second.read(out);
  const back = await second.signal();
  await first.read(back);
  return [out, back];
}

const SHARES = {
  2: [['s5', 's6', 's7', 's8']],
  3: [
    ['s5', 's6'],
    ['s7', 's8'],
  ],
  4: [
    ['s3', 's4'],
    ['s5', 's6'],
    ['s7', 's8'],
  ],
};

/** The host first. Each guest has traded with the host. */
export async function seated(count, game?) {
  const [first, ...others] = await emptyPhones(count);
  const host = await setUp(first, game);
  const guests = [];
  for (const [at, app] of others.entries()) {
    guests.push(await accept(app, await host.shared.invitation(), SHARES[count][at]));
    await trade(guests[at], host);
  }
  return [host, ...guests];
}
