import { add, type Change } from '../../journal/entry';
import { flaggedIn } from '../../journal/log';
import { emptyReplay } from '../../journal/replay';
import { supposing } from '../../journal/tap';
import { battleRules, opening, type Setup } from '../../rules/battle/battle';
import { inLineOrder } from '../../rules/battle/divisions';
import type { Game } from '../../rules/battle/game';
import { squadronNotesOf } from '../../rules/battle/jottings';
import { atOpening, present, unitOf, type BattleState, type Unit } from '../../rules/battle/state';
import { loadGame, withoutPlot } from '../../rules/list';
import { standingAim } from '../../rules/mechanics/standing-aim';
import type { RuleBook } from '../../rules/tables/book';
import { bookCode } from '../../rules/tables/code';
import { createBattle, openBattle } from '../../store/battles';
import type { JournalRow } from '../../store/database';
import { originalOf } from '../../store/ids';
import { binJournal, journalRow, recentJournals } from '../../store/journals';
import { inTransaction } from '../../store/transaction';
import { arrivals, battleIdFor, homeOf, identityOf, newEnemies, type Arrival } from './identity';
import type { ParcelOf } from './parcel';
import { Refusal } from './refusal';

type HandOver = ParcelOf<'ships'>;
type Source = NonNullable<HandOver['from']>;

const MAX_OFFERED = 4;

/** `from` names the battle and its last entry, so that no two hand-overs have one code. */
export function handOver(game: Game, state: BattleState, units: readonly Unit[], from: Source): HandOver {
  const { name, book, turn, phase, dice, cards } = state;
  const ships = inLineOrder(units).map((unit) => {
    const { ship, side, squadron, sheet } = unit;
    const earlier = atOpening(state, unit).sheet;
    const aim = unit.aim || state.lastToAim?.[side] ? standingAim(state, unit) : undefined;
    const tracked = unitOf(state, aim?.target);
    return {
      ship,
      side,
      squadron,
      sheet,
      squadronNotes: squadronNotesOf(state, unit),
      opening: earlier === sheet ? undefined : earlier,
      belongings: game.offSheet?.of(state, unit),
      aim: aim && tracked ? { ...aim, target: identityOf(from.battle, tracked) } : aim,
      handOvers: unit.handOvers?.slice(),
      identity: identityOf(from.battle, unit),
    };
  });
  const enemies = state.enemies.length > 0 ? [...state.enemies] : undefined;
  return { kind: 'ships', game: withoutPlot(game.id), name, book, turn, phase, dice, cards, ships, enemies, from };
}

function setupOf(parcel: HandOver): Setup {
  const { name, book, dice, cards, turn, phase } = parcel;
  const facts = [...arrivals(parcel).map(({ join }) => join), ...newEnemies(parcel)];
  return { name, ships: [], facts, book, dice, cards, from: { turn, phase } };
}

/** The battle that the ships would make by themselves. */
export function previewHandOver(game: Game, parcel: HandOver): BattleState {
  const changes = opening(game, setupOf(parcel));
  const battle = supposing(emptyReplay(battleRules(game)), changes);
  const [why] = flaggedIn(battle).find(({ step }) => step.status === 'refused')?.step.warnings ?? [];
  if (why) throw new Refusal(`Those ships cannot join a battle. ${battle.rules.say(why)}`);
  return battle.state;
}

/** Pressed again, it gives the same battle, unless that has been finished. */
export const startWith = (game: Game, parcel: HandOver): Promise<string> =>
  inTransaction(async () => {
    let id = battleIdFor(parcel);
    for (let night = 2; (await journalRow(id))?.over; night++) id = `${battleIdFor(parcel)}-${night}`;
    await createBattle(game, setupOf(parcel), { id });
    await binJournal(id, false);
    return id;
  });

/** All of them as one tap, which undoes as one. A second time it does nothing. */
export async function addTo(battle: string, parcel: HandOver): Promise<void> {
  const journal = await openBattle(battle);
  const joins = (state: BattleState): Change[] => {
    const ships = arrivals(parcel, { id: battle, state }).map(({ join }) => join);
    return ships.length > 0 ? [...ships, ...newEnemies(parcel, state)].map(add) : [];
  };
  try {
    const result = await journal.tapOnce(({ state }) => joins(state));
    if ('refused' in result && joins(journal.replay.state).length > 0) throw new Refusal(result.refused);
  } finally {
    journal.close();
  }
}

/** A battle that the ships could join. */
export interface Berth {
  row: JournalRow;
  turn: number;
  /** It is at the same turn and phase as the battle that they come from. */
  inStep: boolean;
  /** Under other rules their tracks may be of other lengths. */
  sameRules: boolean;
  /** None, if it has taken this hand-over already. */
  arrivals: Arrival[];
  /** The names of newcomers that it already has another ship of. */
  namesakes: string[];
}

async function berthIn(row: JournalRow, parcel: HandOver): Promise<Berth> {
  const journal = await openBattle(row.id);
  journal.close();
  const { state } = journal.replay;
  const game = await loadGame(parcel.game);
  const codeOf = (book: RuleBook): string => bookCode(game.spec(book), book);
  const coming = arrivals(parcel, { id: row.id, state });
  const names = new Set(present(state).map(({ ship }) => ship.name));
  return {
    row,
    turn: state.turn,
    inStep: state.turn === parcel.turn && state.phase === parcel.phase,
    sameRules: codeOf(state.book) === codeOf(parcel.book),
    arrivals: coming,
    namesakes: coming.flatMap(({ name, replaces }) => (!replaces && names.has(name) ? name : [])),
  };
}

/**
 * The battle that has taken this hand-over; or else those that have had some of its ships, finished or not; or else the
 * latest few in progress. Any that will not open is left out.
 */
export async function berthsFor(parcel: HandOver): Promise<Berth[]> {
  const known = new Set([
    battleIdFor(parcel),
    ...parcel.ships.flatMap(({ identity }) => (identity ? homeOf(identity) : [])),
  ]);
  const latest = (wanted: (row: JournalRow) => boolean): Promise<JournalRow[]> =>
    recentJournals(
      MAX_OFFERED,
      (row) => row.kind === 'battle' && withoutPlot(row.game) === parcel.game && !row.deleted && wanted(row),
    );
  const isKnown = ({ id }: JournalRow): boolean => known.has(originalOf(id));
  const rows = await Promise.all([
    latest(isKnown),
    latest((row) => !isKnown(row) && !row.over),
    latest((row) => !isKnown(row) && row.over),
  ]);
  const tried = await Promise.allSettled(rows.flat().map((row) => berthIn(row, parcel)));
  const berths = tried.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  // A code that names no battle may be another night's, and only look the same.
  const taken = berths.find((berth) => berth.arrivals.length === 0 && (parcel.from || !berth.row.over));
  if (taken) return [taken];
  const theirs = berths.filter((berth) =>
    berth.arrivals.some(({ replaces }) => replaces && (parcel.from || !berth.row.over)),
  );
  return theirs.length > 0 ? theirs : berths.filter(({ row }) => !row.over);
}
