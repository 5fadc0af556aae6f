import type { Fate } from '../../../campaign/acts/battles';
import { COLOURS } from '../../../campaign/chart';
import { battleName, conditionFacts } from '../../../campaign/conditions';
import { fateOf } from '../../../campaign/fate';
import type { Fighter, View } from '../../../campaign/view';
import { add, type Fact } from '../../../journal/entry';
import { MAX_BATTLE_NAME, unitOf, type BattleState } from '../../../rules/battle/state';
import { loadGame } from '../../../rules/list';
import { createBattle, openBattle } from '../../../store/battles';
import { battleIn } from '../../../store/campaigns';
import { StoreError } from '../../../store/failure';
import { binJournal, journalRow, legible } from '../../../store/journals';

export type Battle = NonNullable<View['battle']>;

export const isLate = (fighter: Fighter): boolean => fighter.post === 'misses the action';

/** Adds to a stored battle whatever `wanted` finds lacking in it. */
async function amend(id: string, wanted: (state: BattleState, facts: Fact[]) => Fact[]): Promise<void> {
  const journal = await openBattle(id);
  try {
    const { state, ledger } = journal.replay;
    const facts = wanted(
      state,
      ledger.lines.map(({ fact }) => fact),
    );
    if (facts.length === 0) return;
    const result = await journal.tapOnce(facts.map(add));
    if ('refused' in result) throw new StoreError(result.refused);
  } finally {
    journal.close();
  }
}

/** Makes the battle if need be, and brings in any ship that it lacks. Each keeps her campaign id. */
export async function prepareBattle(campaign: string, view: View, battle: Battle, dawn: boolean): Promise<string> {
  const id = await battleIn(campaign, battle.number);
  const { battleBook: book, dice } = view.terms;
  const game = await loadGame(view.terms.game);
  const joins = battle.fighters
    .filter((fighter) => dawn || battle.resumes !== undefined || !isLate(fighter))
    .map(({ id: ship, side, squadron, ...own }): Fact => {
      const args = { ship: own.ship, side: view.navies[side] || COLOURS[side], squadron, sheet: own.sheet };
      return { act: 'join', ship, args };
    });
  const name = battleName(view.chart, battle);
  const conditions = conditionFacts(game, battle);
  const setup = { name, ships: [], facts: [...joins, ...conditions], book, dice };
  await createBattle(game, setup, { id, parent: campaign });
  await binJournal(id, false);
  // The renaming notes which pause it follows. So it is done once, and what the players then set by hand stays.
  const { resumes } = battle;
  const resumed = (facts: Fact[]): boolean =>
    facts.some((fact) => fact.act === 'rename' && fact.args?.resumes === resumes);
  await amend(id, (state, facts) => [
    ...(state.over ? [{ act: 'finish', args: { over: false } }] : []),
    ...(resumes === undefined || resumed(facts) ? [] : [{ act: 'rename', args: { name, resumes } }, ...conditions]),
    ...joins.filter((join) => !unitOf(state, join.ship)),
  ]);
  return id;
}

export const isFinished = async (campaign: string, battle: Battle): Promise<boolean> =>
  Boolean((await journalRow(await battleIn(campaign, battle.number)))?.over);

/** How each ship stands on the battle's record sheets, or as she came if she has none. */
export async function readFates(campaign: string, view: View, battle: Battle): Promise<Fate[]> {
  const id = await battleIn(campaign, battle.number);
  const journal = (await journalRow(id)) && (await openBattle(id));
  journal?.close();
  const state = journal?.replay.state;
  const game = await loadGame(view.terms.game);
  if (journal?.replay.steps.some((step) => step.status === 'waiting'))
    throw new StoreError('The battle is still waiting for a roll. Open it and enter the roll first.');
  return battle.fighters.map(({ id: ship, sheet, damage }) => {
    const unit = state && unitOf(state, ship);
    return { id: ship, ...(unit ? fateOf(game, unit, state) : { lost: false, sheet, damage }) };
  });
}

const finishing = ({ over }: BattleState): Fact[] => (over ? [] : [{ act: 'finish', args: { over: true } }]);

/** Takes a battle that has been reported off the list of those in progress. */
export async function closeBattle(campaign: string, battle: Battle): Promise<void> {
  const id = await battleIn(campaign, battle.number);
  if (await journalRow(id)) await amend(id, finishing);
}

const TAKEN_BACK = 'Taken back: ';

/** A battle that a correction has undone is kept, but is finished and says so. */
export async function markTakenBack(campaign: string, { actions, actionsBegun }: View): Promise<void> {
  for (let number = 1; number <= actionsBegun; number++) {
    if (actions.some((action) => action.number === number)) continue;
    const row = await journalRow(await battleIn(campaign, number));
    if (!row || row.deleted || legible(row).title.startsWith(TAKEN_BACK)) continue;
    await amend(row.id, (state) => [
      { act: 'rename', args: { name: (TAKEN_BACK + state.name).slice(0, MAX_BATTLE_NAME) } },
      ...finishing(state),
    ]);
  }
}
