import type { Fact } from '../journal/entry';
import { battleRules, opening, type BattleRules, type Setup } from '../rules/battle/battle';
import type { Game } from '../rules/battle/game';
import type { BattleState } from '../rules/battle/state';
import { summarise } from '../rules/battle/summary';
import { loadGame } from '../rules/list';
import type { JournalRow } from './database';
import { createJournal, type JournalSpec } from './journals';
import { OpenJournal } from './open-journal';

export const battleJournalSpec = (game: Game): JournalSpec<BattleState> & { rules: BattleRules } => ({
  rules: battleRules(game),
  listing: (state) => ({ title: state.name, over: state.over, summary: summarise(game, state) }),
});

/** With an `id` that is already stored, it leaves that battle as it is. */
export const createBattle = (
  game: Game,
  setup: Setup<Fact>,
  about: Partial<Pick<JournalRow, 'id' | 'parent'>> = {},
): Promise<string> =>
  createJournal({ ...about, kind: 'battle', game: game.id }, battleJournalSpec(game), opening(game, setup));

/** Close it when done. */
export const openBattle = (id: string): Promise<OpenJournal<BattleState>> =>
  OpenJournal.open(id, async (row) => battleJournalSpec(await loadGame(row.game)));
