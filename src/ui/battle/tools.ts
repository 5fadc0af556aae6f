import { commanded, sidesOf } from '../../rules/battle/state';
import { gameInfo } from '../../rules/list';
import type { IconName } from '../parts/icons';
import { lazy } from '../parts/lazy';
import type { BattleProps, Tool, UnitProps } from './screens';

/** Lines of the battle's menu that lead to one of its views. */
export const BATTLE_LINKS: readonly { view: string; label: string; hint?: string; icon: IconName }[] = [
  { view: 'briefing', label: 'Score', hint: 'And a scenario’s briefing', icon: 'compass' },
  { view: 'report', label: 'Battle report', hint: 'Charts, losses and the story', icon: 'chart' },
  { view: 'rules', label: 'House rules', hint: 'Change a switch or a table', icon: 'book' },
  { view: 'print', label: 'Print record sheets', hint: 'Blank or as they stand', icon: 'print' },
];

const usesShips = ({ controller }: BattleProps): boolean => !gameInfo(controller.game.id)?.ownFleets;

/** It stands high in the battle's menu, where it is seen without scrolling. */
export const INVITE: Tool<BattleProps> = {
  label: 'Invite a player',
  hint: 'One battle on every phone, with no wifi',
  icon: 'scan',
  Dialog: lazy(async () => (await import('./sharing/SignalDialog')).Invite),
};

/** Lines of the battle's menu, in every game. */
export const BATTLE_TOOLS: readonly Tool<BattleProps>[] = [
  {
    label: 'Players',
    hint: 'Where each has got to, and taking over',
    icon: 'flag',
    when: ({ state }) => Boolean(state.player),
    Dialog: lazy(async () => (await import('./players/Players')).Players),
  },
  {
    label: 'Notes',
    hint: 'On the battle, or a squadron',
    icon: 'log',
    Dialog: lazy(async () => (await import('./menu/BattleNotes')).BattleNotes),
  },
  {
    label: 'The admiral',
    hint: 'Let the computer command a side',
    icon: 'flag',
    when: ({ controller, state }) =>
      Boolean(gameInfo(controller.game.id)?.plots) && sidesOf(state).length > 1 && commanded(state).length > 0,
    Dialog: lazy(async () => (await import('./admiral/Appointments')).Appointments),
  },
  {
    label: 'Is it fair?',
    hint: 'The computer fights it out many times',
    icon: 'dice',
    // Another game's damage means nothing to the admiral.
    when: ({ controller, state }) => Boolean(gameInfo(controller.game.id)?.plots) && sidesOf(state).length === 2,
    Dialog: lazy(async () => (await import('./admiral/Fair')).FairFromHere),
  },
  {
    label: 'Add ships',
    hint: 'Reinforcements, or the enemy',
    icon: 'plus',
    when: usesShips,
    Dialog: lazy(async () => (await import('./menu/AddShips')).AddShips),
  },
  {
    label: 'Name the enemy',
    hint: 'Targets to aim at, with no sheets here',
    icon: 'aim',
    when: ({ controller }) => Boolean(controller.game.options?.aim),
    Dialog: lazy(async () => (await import('./menu/NameEnemies')).NameEnemies),
  },
  {
    label: 'Divisions',
    hint: 'Make, name and reorder them',
    icon: 'ship',
    when: usesShips,
    Dialog: lazy(async () => (await import('./menu/Divisions')).Divisions),
  },
  {
    label: 'Save as squadron',
    hint: 'Carry damage into the next battle',
    icon: 'flag',
    when: usesShips,
    Dialog: lazy(async () => (await import('./menu/SaveSquadron')).SaveSquadron),
  },
  {
    label: 'Hand over ships',
    hint: 'To another phone, damage and all',
    icon: 'share',
    when: ({ state }) => !state.player,
    Dialog: lazy(async () => (await import('./menu/HandOver')).HandOver),
  },
  {
    label: 'Hand over ships',
    hint: 'To another player in this battle',
    icon: 'share',
    when: ({ state }) => Boolean(state.player) && commanded(state).length > 0,
    Dialog: lazy(async () => (await import('./players/Players')).GiveShips),
  },
  {
    label: 'Share battle',
    hint: 'A copy, with its whole log',
    icon: 'share',
    when: ({ controller }) => !controller.journal.stored.shared,
    Dialog: lazy(async () => (await import('./menu/ShareBattle')).ShareBattle),
  },
];

/** Lines of a ship's menu, in every game. */
export const SHIP_TOOLS: readonly Tool<UnitProps>[] = [
  {
    label: 'Withdraw',
    hint: 'By an edge of the sea',
    icon: 'compass',
    when: ({ state }) => Boolean(state.scenario),
    Dialog: lazy(async () => (await import('./scenario/Withdraw')).Withdraw),
  },
];
