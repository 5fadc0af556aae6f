import { base64 } from '@scure/base';
import * as v from 'valibot';
import { changesIn, type Entry } from '../../journal/entry';
import type { Battle } from '../../rules/battle/battle';
import { isAct } from '../../rules/battle/common-acts';
import type { Game } from '../../rules/battle/game';
import { MAX_PLAYERS, playersOf, seenBy } from '../../rules/battle/players';
import type { Taking } from '../../rules/battle/taking';
import { battleJournalSpec } from '../../store/battles';
import { db, type JournalRow } from '../../store/database';
import { originalOf } from '../../store/ids';
import { addJournal, recentJournals } from '../../store/journals';
import { Pen } from '../../store/pen';
import { inTransaction } from '../../store/transaction';
import { freeId } from '../backup/copies';
import { OWN_LABEL } from '../backup/merge';
import { gameFor } from '../codes/books';
import { Refusal } from '../codes/refusal';
import { playedThrough } from '../codes/whole-battle';
import { newAmong, newPlayer, seating, TABLE_FULL } from './shared-battle';
import { unpackSignal, type Signal } from './signal';
import { entriesIn, runsIn, UNSOUND } from './update';

const NOT_INVITED =
  'That is a signal from a battle that is not on this phone. Ask a player in it for Menu, then “Invite a player”.';

/** An invitation that has been checked and played through. */
export interface Invitation {
  signal: Signal;
  id: string;
  game: Game;
  entries: Entry[];
  battle: Battle;
}

/** This phone's copy of the battle that a signal is for, even if it is in the bin. */
const copyFor = ({ battle }: Signal): Promise<JournalRow | undefined> =>
  recentJournals(1, (row) => row.shared === battle).then(([row]) => row);

/** Throws a `Refusal` unless there is a seat in it for this phone. It changes nothing. */
async function openInvitation(signal: Signal): Promise<Invitation> {
  if (!signal.invites) throw new Refusal(NOT_INVITED);
  const entries = newAmong(entriesIn(runsIn(signal.update)), []);
  const [start] = entries.slice(0, 1).flatMap(changesIn);
  const args = start?.do === 'add' && isAct(start.fact, 'start') && start.fact.args;
  if (!v.is(v.object({ game: v.string() }), args)) throw new Refusal(UNSOUND);
  const game = await gameFor(args.game);
  const battle = playedThrough(game, entries);
  if (playersOf(battle.state).length >= MAX_PLAYERS) throw new Refusal(TABLE_FULL);
  return { signal, id: signal.invites, game, entries, battle };
}

/** For a signal read outside a battle: this phone's copy of its battle, or else the invitation that it is. */
export async function examine(payload: Uint8Array): Promise<Invitation | { signal: Signal; row: JournalRow }> {
  const signal = unpackSignal(payload);
  const row = await copyFor(signal);
  return row ? { signal, row } : openInvitation(signal);
}

/** Stores the battle with this phone seated in it, unless another tab has just done so. Gives its id here. */
export function join(
  { signal, id, game, entries, battle }: Invitation,
  taken: Taking,
  parent?: string,
): Promise<string> {
  const player = newPlayer();
  const seat = { ...seating(battle, player, taken), updates: [base64.encode(signal.update)] };
  const { updates } = new Pen().sign({ entries, row: {} }, seat, player);
  return inTransaction(async () => {
    const here = await copyFor(signal);
    if (here) return here.id;
    // A copy from before it was shared may have gone another way, so it is kept.
    const copies = await recentJournals(Infinity, (row) => originalOf(row.id) === originalOf(id));
    for (const copy of copies) if (!copy.label) await db.journals.update(copy.id, { label: OWN_LABEL });
    const row = {
      ...battleJournalSpec(game).listing(seenBy(seat.replay.state, player)),
      id: freeId(id, (other) => copies.some((copy) => copy.id === other)),
      kind: 'battle' as const,
      game: game.id,
      created: Date.now(),
      ...(parent && { parent }),
      shared: signal.battle,
      player,
      heard: [{ from: signal.from, holds: base64.encode(signal.holds), turn: battle.state.turn }],
    };
    await addJournal(row, [...entries, ...seat.entries], updates);
    return row.id;
  });
}
