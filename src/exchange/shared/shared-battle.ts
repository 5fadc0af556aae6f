import { base64 } from '@scure/base';
import * as Y from 'yjs';
import { FIRST_PLAYER, type Entry } from '../../journal/entry';
import { extend } from '../../journal/replay';
import { drawsOwed, resolve, type Stamp } from '../../journal/tap';
import type { Battle, BattleRules } from '../../rules/battle/battle';
import { MAX_PLAYERS, playerOf, playersOf } from '../../rules/battle/players';
import { taking, type Taking } from '../../rules/battle/taking';
import { present, type BattleState } from '../../rules/battle/state';
import { openBattle } from '../../store/battles';
import { fairDie, newId } from '../../store/ids';
import type { Addition, Head } from '../../store/head';
import type { OpenJournal } from '../../store/open-journal';
import { isUnreadable } from '../../store/pages';
import { ENTRIES } from '../../store/pen';
import { Refusal } from '../codes/refusal';
import { Replica } from './replica';
import { packSignal, soundVector, type Pairing, type Signal } from './signal';
import { entriesIn, REWRITES, runsIn } from './update';

export type BattleJournal = Omit<OpenJournal<BattleState>, never>;

export const TABLE_FULL = `This battle already has ${MAX_PLAYERS} players, which is the most that it can take. Share a phone with one of them.`;
const OTHER_BATTLE = 'That signal is for another battle. Open the same battle on both phones, or invite that player.';

/** What came of reading a signal. */
export interface Heard {
  /** The player who sent it. */
  from: string;
  before: Battle;
  after: Battle;
  /** What the sender holds, as a Yjs state vector. */
  holds: Uint8Array;
  /** The entries that were new to this phone. */
  entries: readonly Entry[];
  /** The sender holds entries that this phone still lacks. */
  gap: boolean;
}

/** Short, since every entry names its author. */
export const newPlayer = (): string => newId().slice(-5);

const stampFor = (author: string): Stamp => ({ id: newId(), at: Date.now(), author });

/** The entry that seats a player with these ships. */
export function seating(battle: Battle, player: string, taken: Taking): Addition<BattleState> {
  const { game } = battle.rules as BattleRules;
  const outcome = resolve(battle, taking(game, battle.state, player, taken), stampFor(player), fairDie);
  if ('refused' in outcome) throw new Refusal(battle.rules.say(outcome.refused));
  return { entries: [outcome.entry], replay: outcome.replay };
}

/** Those that are not `known`, once each, oldest first. Throws a `Refusal` if two of one id differ. */
export function newAmong(coming: readonly Entry[], known: readonly Entry[]): Entry[] {
  if (coming.length === 0) return [];
  const ids = new Set(coming.map(({ id }) => id));
  const seen = new Map(known.filter(({ id }) => ids.has(id)).map((entry) => [entry.id, entry]));
  const fresh = coming.filter((entry) => {
    const twin = seen.get(entry.id);
    if (twin && JSON.stringify(twin) !== JSON.stringify(entry)) throw new Refusal(REWRITES);
    return !twin && seen.set(entry.id, entry);
  });
  return fresh.sort((a, b) => a.clock - b.clock);
}

/**
 * A ninth player is turned away. But two may have taken the last seat apart, so what a seated player passes on is let in,
 * and the rules pick between them.
 */
function checkSeats({ state }: Battle, from: string, entries: readonly Entry[]): void {
  const players = new Set([...playersOf(state).map(({ id }) => id), ...entries.map(({ author }) => author)]);
  players.delete(FIRST_PLAYER);
  if (players.size > (playerOf(state, from) ? 2 : 1) * MAX_PLAYERS) throw new Refusal(TABLE_FULL);
}

/** How many entries a phone with one state vector holds that a phone with another lacks. */
export function lead(ahead: Uint8Array, behind: Uint8Array): number {
  const held = Y.decodeStateVector(behind);
  let count = 0;
  for (const [client, clock] of Y.decodeStateVector(ahead)) count += Math.max(0, clock - (held.get(client) ?? 0));
  return count;
}

function heldByBoth(one: Uint8Array, other: Uint8Array): Uint8Array {
  const [least, held] = [Y.decodeStateVector(one), Y.decodeStateVector(other)];
  for (const [client, clock] of least) least.set(client, Math.min(clock, held.get(client) ?? 0));
  return Y.encodeStateVector(least);
}

function withDrawsOwed(replay: Battle, player: string): Addition<BattleState> {
  const owed = drawsOwed(replay, stampFor(player), fairDie);
  return owed ? { entries: [owed.entry], replay: owed.replay } : { entries: [], replay };
}

/** After a restore has merged another copy in: makes the draws that are owed, and lists the battle as it now stands. */
export async function settle(id: string): Promise<void> {
  const journal = await openBattle(id);
  await journal.add(({ replay }) => withDrawsOwed(replay, journal.player)).finally(() => journal.close());
}

type Way = 'code' | 'link';

/** Stands for whoever reads an invitation, until a signal has come back. */
const ANY_GUEST = '';

/** Codes are for the phones whose codes were read, so a link to any other changes nothing. */
function hearing(
  { row: { heard = [] }, replay }: Head<BattleState>,
  { from, holds: vector }: Pick<Signal, 'from' | 'holds'>,
  by: Way,
): Addition<BattleState> | undefined {
  const was = heard.find((each) => each.from === from);
  const [holds, turn] = [base64.encode(vector), by === 'code' ? replay.state.turn : was?.turn];
  if (turn === undefined || (was?.holds === holds && was.turn === turn)) return undefined;
  const others = heard.filter((each) => each !== was && each.from !== ANY_GUEST);
  return { entries: [], replay, row: { heard: [...others, { from, holds, turn }] } };
}

/** An open battle's dealings with other phones. */
export class SharedBattle {
  readonly journal: BattleJournal;
  private readonly replica: Replica;

  constructor(journal: BattleJournal) {
    this.journal = journal;
    this.replica = new Replica(journal.row.id);
  }

  /** What its signals name. */
  get key(): string {
    return this.journal.stored.shared ?? '';
  }

  /** Only to be read. */
  async document(): Promise<Y.Doc> {
    const doc = await this.replica.current();
    if (!this.replica.damaged) return doc;
    const held = new Set(doc.getArray(ENTRIES));
    await this.journal.add(({ replay, entries }) => {
      const lacking = entries.filter((entry) => !isUnreadable(entry) && !held.has(JSON.stringify(entry)));
      return lacking.length > 0 ? { entries: [], replay, row: { withheld: lacking.map(({ id }) => id) } } : undefined;
    });
    this.replica.damaged = false;
    return this.replica.current();
  }

  /** Makes it a shared battle, unless it is one. This phone takes every ship, until the others take theirs. */
  async share(name?: string): Promise<void> {
    await this.journal.add(({ row, replay, entries }) => {
      if (row.shared) return undefined;
      const player = newPlayer();
      const ships = present(replay.state).map(({ id }) => id);
      const withheld = entries.flatMap((entry) => (isUnreadable(entry) ? [] : entry.id));
      return { ...seating(replay, player, { name, ships }), row: { shared: newId().slice(-7), player, withheld } };
    });
  }

  /** The whole battle, for a phone that has none of it. */
  async invitation(): Promise<string> {
    await this.share();
    const doc = await this.document();
    const holds = Y.encodeStateVector(doc);
    if (!this.journal.stored.heard) await this.hear({ from: ANY_GUEST, holds }, 'code');
    return packSignal({ ...this.heading(), invites: this.journal.row.id, holds, update: Y.encodeStateAsUpdate(doc) });
  }

  /** What this phone holds, and whatever any phone that it has lately read lacks. */
  async signal(pairing?: Pairing): Promise<string> {
    const held = this.heldByAll();
    const doc = await this.document();
    const update = Y.encodeStateAsUpdate(doc, held);
    return packSignal({ ...this.heading(), pairing, holds: Y.encodeStateVector(doc), update });
  }

  /** Notes what another phone holds. */
  async hear(signal: Pick<Signal, 'from' | 'holds'>, by: Way): Promise<void> {
    await this.journal.add((head) => hearing(head, signal, by));
  }

  /** Checks a signal and saves what is new in it. Throws a `Refusal`, with nothing changed, if it is turned away. */
  async take(signal: Signal, by: Way = 'code'): Promise<Heard> {
    const { battle, from, holds, update } = signal;
    if (battle !== this.key) throw new Refusal(OTHER_BATTLE);
    const runs = runsIn(update);
    const coming = entriesIn(runs);
    const own = Y.encodeStateVector(await this.document());
    const held = Y.decodeStateVector(own);
    const isHeld = runs.flatMap(({ client, clock, lines }) =>
      lines.map((_, at) => clock + at < (held.get(client) ?? 0)),
    );
    const follows = runs.some(({ client, clock, lines }) => {
      const next = held.get(client) ?? 0;
      return clock <= next && next < clock + lines.length;
    });
    let received: Entry[] = [];
    const change = (head: Head<BattleState>): Addition<BattleState> | undefined => {
      const { replay, entries } = head;
      const noted = hearing(head, signal, by);
      received = newAmong(coming, entries);
      const fresh = new Set(received);
      if (coming.some((entry, at) => isHeld[at] && fresh.has(entry))) throw new Refusal(REWRITES);
      if (received.length === 0 && !follows) return noted;
      checkSeats(replay, from, received);
      const updates = [base64.encode(Y.diffUpdate(update, own))];
      return { ...withDrawsOwed(extend(replay, received), this.journal.player), received, updates, row: noted?.row };
    };
    const { before, after } = await this.journal.add(change);
    return { from, holds, before, after, entries: received, gap: await this.isBehind(holds) };
  }

  /** Whether a phone with that state vector holds entries that this one lacks. */
  async isBehind(holds: Uint8Array): Promise<boolean> {
    return lead(holds, Y.encodeStateVector(await this.document())) > 0;
  }

  private heading(): Pick<Signal, 'battle' | 'from'> {
    return { battle: this.key, from: this.journal.player };
  }

  /**
   * What is held by all who were read in this turn or the last, or else by those read latest. So a phone that has gone
   * flat does not make every code longer. With no vector that can be read, the next signal carries everything.
   */
  private heldByAll(): Uint8Array | undefined {
    const { stored, replay } = this.journal;
    try {
      const { heard = [] } = stored;
      const since = Math.min(replay.state.turn - 1, Math.max(...heard.map(({ turn }) => turn)));
      return heard
        .flatMap(({ holds, turn }) => (turn >= since ? [soundVector(base64.decode(holds))] : []))
        .reduce(heldByBoth);
    } catch {
      return undefined;
    }
  }
}
