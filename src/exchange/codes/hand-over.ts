import type { Change } from '../../journal/entry';
import { flaggedIn } from '../../journal/log';
import { emptyReplay } from '../../journal/replay';
import { supposing } from '../../journal/tap';
import { battleRules, joining, opening, type Setup } from '../../rules/battle/battle';
import type { Game } from '../../rules/battle/game';
import { atOpening, present, type BattleState, type Unit } from '../../rules/battle/state';
import { createBattle, openBattle } from '../../store/battles';
import type { JournalRow } from '../../store/database';
import { binJournal, inProgress, recentJournals } from '../../store/journals';
import { inTransaction } from '../../store/transaction';
import { written } from '../backup/values';
import { fingerprint } from './bytes';
import type { ParcelOf } from './parcel';
import { Refusal } from './refusal';

type HandOver = ParcelOf<'ships'>;

const MAX_OFFERED = 4;

export function handOver(game: Game, state: BattleState, units: readonly Unit[]): HandOver {
  const { name, book, turn, phase, dice, cards } = state;
  const ships = units.map((unit) => {
    const { ship, side, squadron, sheet } = unit;
    const earlier = atOpening(state, unit).sheet;
    const offSheet = game.offSheet?.of(state, unit);
    return { ship, side, squadron, sheet, opening: earlier === sheet ? undefined : earlier, belongings: offSheet };
  });
  return { kind: 'ships', game: game.id, name, book, turn, phase, dice, cards, ships };
}

/** Ids come from the hand-over itself, so that scanning it twice cannot double the ships. */
const idOf = (parcel: HandOver): string => `handed-${fingerprint([JSON.stringify(parcel)]).toLowerCase()}`;

const setupOf = ({ name, ships, book, dice, cards, turn, phase }: HandOver): Setup => ({
  name,
  ships,
  book,
  dice,
  cards,
  from: { turn, phase },
});

const joinings = (parcel: HandOver): Change[] => {
  const id = idOf(parcel);
  return parcel.ships.map((ship, index) => joining(`${id}-${index + 1}`, ship));
};

/** The battle that the ships would make by themselves. */
export function previewHandOver(game: Game, parcel: HandOver): BattleState {
  const changes = opening(game, setupOf(parcel));
  const battle = supposing(emptyReplay(battleRules(game)), changes);
  const [why] = flaggedIn(battle).find(({ step }) => step.status === 'refused')?.step.warnings ?? [];
  if (why) throw new Refusal(`Those ships cannot join a battle. ${battle.rules.say(why)}`);
  return battle.state;
}

export const startWith = (game: Game, parcel: HandOver): Promise<string> =>
  inTransaction(async () => {
    const id = await createBattle(game, setupOf(parcel), { id: idOf(parcel) });
    await binJournal(id, false);
    return id;
  });

/** All of them as one tap, which undoes as one. */
export async function addTo(battle: string, parcel: HandOver): Promise<void> {
  const journal = await openBattle(battle);
  try {
    const result = await journal.tapOnce(joinings(parcel));
    if ('refused' in result) throw new Refusal(result.refused);
  } finally {
    journal.close();
  }
}

/** A battle in progress that the ships could join. */
export interface Berth {
  row: JournalRow;
  turn: number;
  /** It is at the same turn and phase as the battle that they come from. */
  inStep: boolean;
  /** These very ships have joined it already. */
  joined: boolean;
  /** Under other rules their tracks may be of other lengths. */
  sameRules: boolean;
  /** The names that it already has a ship of. */
  namesakes: string[];
}

async function berthIn(row: JournalRow, parcel: HandOver): Promise<Berth> {
  const journal = await openBattle(row.id);
  journal.close();
  const { turn, phase, places, book } = journal.replay.state;
  const id = idOf(parcel);
  const sameRules = written({ ...book, name: '' }) === written({ ...parcel.book, name: '' });
  const names = new Set(present(journal.replay.state).map(({ ship }) => ship.name));
  const namesakes = parcel.ships.map(({ ship }) => ship.name).filter((name) => names.has(name));
  const inStep = turn === parcel.turn && phase === parcel.phase;
  return { row, turn, inStep, sameRules, namesakes, joined: row.id === id || places.has(`${id}-1`) };
}

/** The latest few, without any that will not open. */
export async function berthsFor(parcel: HandOver): Promise<Berth[]> {
  const open = (row: JournalRow): boolean => row.kind === 'battle' && row.game === parcel.game && inProgress(row);
  const tried = await Promise.allSettled((await recentJournals(MAX_OFFERED, open)).map((row) => berthIn(row, parcel)));
  return tried.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
}
