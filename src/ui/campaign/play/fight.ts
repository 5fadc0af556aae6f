import { basisOf, covers, type Basis } from '../../../campaign/basis';
import { COLOURS, SIDES, type Side } from '../../../campaign/chart';
import { battleName, conditionFacts, sideInBattle, takenBackName } from '../../../campaign/conditions';
import { correctedFates, correctedTooLate, fateOf } from '../../../campaign/fate';
import type { Action, ShipResult } from '../../../campaign/state';
import type { View } from '../../../campaign/view';
import { add } from '../../../journal/entry';
import type { Line } from '../../../journal/line';
import { missingIn } from '../../../journal/log';
import { argsOf } from '../../../rules/battle/act';
import { COMMON_ACTS, type CommonFact } from '../../../rules/battle/common-acts';
import { shipNow } from '../../../rules/battle/namesakes';
import { inPlay, playersOf, seenBy } from '../../../rules/battle/players';
import { unitOf, type BattleState, type Fate } from '../../../rules/battle/state';
import type { Game } from '../../../rules/battle/game';
import type { JutlandFact } from '../../../rules/games/jutland/acts';
import { loadGame, withPlot } from '../../../rules/list';
import { createBattle, openBattle } from '../../../store/battles';
import { battleIn, numberOf } from '../../../store/campaigns';
import type { JournalRow } from '../../../store/database';
import { StoreError } from '../../../store/failure';
import { binJournal, journalRow, recentJournals } from '../../../store/journals';
import type { OpenJournal } from '../../../store/open-journal';
import { signalOnOpening } from '../../battle/signal-on-opening';

export type Briefing = NonNullable<View['battle']>;

type BattleFact = CommonFact | JutlandFact;
type BattleJournal = OpenJournal<BattleState>;

/** A campaign notes in a battle's renaming why it was done, so that each is done once. */
const renamingsIn = (lines: readonly Line[]): Extract<CommonFact, { act: 'rename' }>['args'][] =>
  lines.flatMap(({ fact }) => argsOf(COMMON_ACTS, 'rename', fact) ?? []);

/** Adds to a stored battle whatever `wanted` finds lacking in it, and says whether there was any. */
async function amend(
  id: string,
  wanted: (state: BattleState, lines: readonly Line[]) => BattleFact[],
): Promise<boolean> {
  const journal = await openBattle(id);
  try {
    const { state, ledger } = journal.replay;
    const facts = wanted(state, ledger.lines);
    if (facts.length === 0) return false;
    const result = await journal.tapOnce(facts.map(add));
    if ('refused' in result) throw new StoreError(result.refused);
    return true;
  } finally {
    journal.close();
  }
}

/** Whether each side has a phone on which to keep its record sheets. */
export const isForTwo = ({ terms }: View): boolean => terms.way === 'two phones' && !terms.admiral;

/** This phone holds every ship until the other takes its own. A battle already fought on one phone stays there. */
async function shareIfNew(id: string, side: Side): Promise<boolean> {
  const row = await journalRow(id);
  if (row?.length !== 1) return false;
  const [{ SharedBattle }, journal] = await Promise.all([
    import('../../../exchange/shared/shared-battle'),
    openBattle(id),
  ]);
  await new SharedBattle(journal).share(COLOURS[side]).finally(() => journal.close());
  return true;
}

type Join = Extract<CommonFact, { act: 'join' }> & { ship: string };

/** She goes to whoever has the rest of her side, even if that player's first signal has yet to be read. */
function arrival(state: BattleState, join: Join): CommonFact[] {
  if (!state.players) return [join];
  const follows = state.fleet.findLast((unit) => unit.side === join.args.side && !unit.follows)?.id;
  if (follows) return [{ ...join, args: { ...join.args, follows } }];
  // Every boat of her side missed the action.
  const to = state.players.find(({ name }) =>
    SIDES.some((side) => join.ship.startsWith(side) && name === COLOURS[side]),
  )?.id;
  return to ? [join, { act: 'claim', args: { ships: [join.ship], to } }] : [join];
}

/** Makes the battle if need be, and brings in any ship that it lacks. Each keeps her campaign id. */
export async function prepareBattle(campaign: string, view: View, battle: Briefing): Promise<string> {
  const id = await battleIn(campaign, battle.number);
  const { battleBook: book, dice, admiral } = view.terms;
  const game = await loadGame(admiral ? withPlot(view.terms.game) : view.terms.game);
  // The plot draws its first side black, and its second red.
  const fighters = admiral ? battle.fighters.toSorted((a, b) => a.side.localeCompare(b.side)) : battle.fighters;
  const joins = fighters.map(({ id: ship, side, squadron, ...own }): Join => ({
    act: 'join',
    ship,
    args: { ship: own.ship, side: sideInBattle(view.navies, side), squadron, sheet: own.sheet },
  }));
  // Nothing of the map goes into a shared battle, not even its square.
  const name = battleName(isForTwo(view) ? undefined : view.chart, battle);
  const conditions = conditionFacts(game, battle);
  const command = admiral ? (await import('./solo')).againstAdmiral(view, battle.fighters, admiral) : [];
  const setup = { name, ships: [], facts: [...joins, ...conditions, ...command], book, dice };
  await createBattle(game, setup, { id, parent: campaign });
  await binJournal(id, false);
  const shared = isForTwo(view) && (await shareIfNew(id, view.side));
  const { resumes } = battle;
  let hasGuest = false;
  const amended = await amend(id, (state, lines) => {
    hasGuest = playersOf(state).length > 1;
    const facts: BattleFact[] = [];
    if (state.over) facts.push({ act: 'finish', args: { over: false } });
    // Once after each pause, so that what the players then set by hand stays.
    if (resumes !== undefined && !renamingsIn(lines).some((renaming) => renaming.resumes === resumes))
      facts.push({ act: 'rename', args: { name, resumes } }, ...conditions);
    return [...facts, ...joins.flatMap((join) => (unitOf(state, join.ship) ? [] : arrival(state, join)))];
  });
  if (shared || (amended && hasGuest)) signalOnOpening(id);
  return id;
}

export const isFinished = async (campaign: string, battle: Briefing): Promise<boolean> =>
  Boolean((await journalRow(await battleIn(campaign, battle.number)))?.over);

/** The shared battle of which the other phone has yet to send the result. */
export async function battleUnderWay(campaign: string, view: View): Promise<JournalRow | undefined> {
  const isOpen = (number: number): boolean =>
    number > view.actionsBegun ||
    view.actions.some((action) => action.number === number && action.status !== 'over' && action.keeper !== view.side);
  const [row] = await recentJournals(
    1,
    ({ id, parent, shared, deleted }) => parent === campaign && Boolean(shared) && !deleted && isOpen(numberOf(id)),
  );
  return row;
}

/** A battle's record sheets, if this phone has them. */
async function sheetsOf(campaign: string, { number }: Action): Promise<BattleJournal | undefined> {
  const id = await battleIn(campaign, number);
  const journal = (await journalRow(id)) && (await openBattle(id));
  journal?.close();
  return journal;
}

const basisIn = ({ entries, stored }: BattleJournal): Basis | undefined =>
  stored.shared ? basisOf(entries, stored.withheld) : undefined;

/** Why no result can be read from these sheets yet. */
function awaitedIn({ replay, player }: BattleJournal): string | undefined {
  if (!replay.steps.some((step) => step.status === 'waiting')) return undefined;
  const { state } = replay;
  const other = playersOf(state).find(({ id }) => id !== player && missingIn(replay, id).length > 0);
  return other
    ? `The battle is still waiting for ${other.name}’s roll. Open it and trade signals until that has come, or take those ships over under Players.`
    : 'The battle is still waiting for a roll. Open it and enter the roll first.';
}

/** This phone cannot know what another player with a ship in action has entered since their last signal. */
function cautionFor(game: Game, { replay: { state }, player }: BattleJournal): string | undefined {
  if (playersOf(state).length === 1)
    return 'No signal has come from the other phone. If it keeps any record sheets, open the battle and trade signals first.';
  const { turn } = seenBy(state, player);
  const [other] = inPlay(game, state)
    .filter(({ id }) => id !== player)
    .sort((a, b) => a.turn - b.turn);
  if (!other) return undefined;
  return other.turn < turn
    ? `${other.name}’s last signal is from turn ${other.turn}, and you are in turn ${turn}. Open the battle and trade signals, or all that ${other.name} has entered since is left out.`
    : `Has ${other.name} entered anything since you last traded signals? If so, open the battle and trade again first.`;
}

export interface Standing {
  name: string;
  side: Side;
  fate: ShipResult;
  /** Why her record sheet has her out of the battle, such as `sunk`. */
  out?: Fate;
}

interface Result {
  standings: Standing[];
  basis?: Basis;
  caution?: string;
}

/** How each ship stands on the battle's record sheets, or as she came if she has none. */
export async function readResult(campaign: string, view: View, battle: Briefing): Promise<Result> {
  const [sheets, game] = await Promise.all([sheetsOf(campaign, battle), loadGame(view.terms.game)]);
  const awaited = sheets && awaitedIn(sheets);
  if (awaited) throw new StoreError(awaited);
  const state = sheets?.replay.state;
  const onSheet = ({ id, side }: Briefing['absent'][number]): Standing | undefined => {
    const unit = state && shipNow(state, id);
    if (!unit) return undefined;
    return { name: unit.ship.name, side, fate: { id, ...fateOf(game, unit, state) }, out: game.fate(unit, state.book) };
  };
  const standings = [
    ...battle.fighters.map(
      ({ id, name, side, sheet, damage }) =>
        onSheet({ id, side }) ?? { name, side, fate: { id, lost: false, sheet, damage } },
    ),
    ...battle.absent.flatMap((boat) => onSheet(boat) ?? []),
  ];
  return { standings, ...(sheets && { basis: basisIn(sheets), caution: cautionFor(game, sheets) }) };
}

export interface Correction {
  action: Action;
  fates: ShipResult[];
  basis?: Basis;
  /** Each phone has entries that the other lacked, so neither has the true sheets. */
  partial: boolean;
  /** The corrected ship has fought again, so only her later sheet can put her right. */
  tooLate?: boolean;
}

/** The first battle whose record sheets have been corrected since its result was reported. */
export async function readCorrection(campaign: string, { actions, terms }: View): Promise<Correction | undefined> {
  // It sends the player to a later battle, so it must not hide the correction that they then make there.
  let late: Correction | undefined;
  for (const action of actions.filter(({ status }) => status === 'over')) {
    const sheets = await sheetsOf(campaign, action);
    if (!sheets || awaitedIn(sheets)) continue;
    const basis = basisIn(sheets);
    const partial = !covers(basis, action.basis);
    // Sheets that have only missed a signal differ too, but correct nothing.
    if (partial && covers(action.basis, basis)) continue;
    const game = await loadGame(terms.game);
    const fates = correctedFates(game, sheets.replay.state, actions, action);
    if (fates.length > 0) return { action, fates, basis, partial };
    // Nothing on the map settles this, so it is said only until the campaign's next tap.
    const justNow = sheets.row.updated > ((await journalRow(campaign))?.updated ?? 0);
    if (justNow && correctedTooLate(game, sheets.replay.state, actions, action))
      late ??= { action, fates, partial, tooLate: true };
  }
  return late;
}

const finishing = ({ over }: BattleState): CommonFact[] => (over ? [] : [{ act: 'finish', args: { over: true } }]);

/** Takes a battle that has been reported off the list of those in progress. */
export async function closeBattle(campaign: string, battle: Briefing): Promise<void> {
  const id = await battleIn(campaign, battle.number);
  const row = await journalRow(id);
  if (row && !row.deleted) await amend(id, finishing);
}

/** Does the same on the phone that the result was sent to. Once, since a player may take the battle up to correct it. */
export async function closeReported(campaign: string, { actions, side }: View): Promise<void> {
  for (const { number } of actions.filter(({ status, keeper }) => status === 'over' && keeper !== side)) {
    const row = await journalRow(await battleIn(campaign, number));
    if (!row?.shared || row.over || row.deleted) continue;
    await amend(row.id, (_, lines): CommonFact[] =>
      lines.some(({ fact }) => argsOf(COMMON_ACTS, 'finish', fact)?.reported)
        ? []
        : [{ act: 'finish', args: { over: true, reported: true } }],
    );
  }
}

/** A battle that a correction has undone is kept, but is finished and says so. */
export async function markTakenBack(campaign: string, { actions, actionsBegun }: View): Promise<void> {
  for (let number = 1; number <= actionsBegun; number++) {
    if (actions.some((action) => action.number === number)) continue;
    const row = await journalRow(await battleIn(campaign, number));
    if (!row || row.deleted) continue;
    await amend(row.id, (state, lines): BattleFact[] =>
      renamingsIn(lines).some(({ takenBack }) => takenBack)
        ? []
        : [{ act: 'rename', args: { name: takenBackName(state.name), takenBack: true } }, ...finishing(state)],
    );
  }
}
