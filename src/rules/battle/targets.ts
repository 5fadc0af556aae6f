import * as v from 'valibot';
import { inches } from '../../ships/guns';
import { between, MAX_MOUNTS, NameSchema, text, type Ship } from '../../ships/ship';
import { divisionsOf } from './divisions';
import type { Game } from './game';
import { MAX_SHIPS } from './joining';
import type { Play } from './play';
import { unitOf, type BattleState, type Enemy } from './state';

const EnemySchema = v.object({
  id: v.pipe(text(200), v.nonEmpty()),
  name: NameSchema,
  side: v.optional(text(60)),
  squadron: v.optional(text(60), ''),
  calibres: v.optional(v.pipe(v.array(between(0, 1000)), v.maxLength(MAX_MOUNTS)), []),
  lost: v.optional(v.boolean()),
});

export const EnemiesSchema = v.object({ enemies: v.pipe(v.array(EnemySchema), v.maxLength(MAX_SHIPS)) });

/** One that is named again keeps her place. */
export function nameEnemies({ state, umpire }: Play, { enemies }: { enemies: Enemy[] }): void {
  const all = new Map([...state.enemies, ...enemies].map((enemy) => [enemy.id, enemy]));
  if (all.size > MAX_SHIPS) umpire.refuse({ code: 'battle full', most: MAX_SHIPS });
  state.enemies = [...all.values()];
}

export const calibresOf = ({ mounts }: Ship): number[] => [
  ...new Set(mounts.map(({ calibreMm }) => inches(calibreMm))),
];

export const namedEnemy = (state: BattleState, id: string | undefined): Enemy | undefined =>
  state.enemies.find((enemy) => enemy.id === id);

/** The name of a ship, whether she is tracked or only named. */
export const targetName = (state: BattleState, id: string | undefined): string | undefined =>
  unitOf(state, id)?.ship.name ?? namedEnemy(state, id)?.name;

export interface Target extends Enemy {
  /** She has a sheet here, so hits go straight to it. */
  tracked: boolean;
}

/** All that a side can fire at, in line order: tracked ships, and then those that are only named. */
export function targetsOf(game: Game, state: BattleState, side: string): Target[] {
  const tracked = divisionsOf(state)
    .flatMap(({ ships }) => ships)
    .filter((unit) => unit.side !== side)
    .map((unit): Target => {
      const { id, ship, squadron } = unit;
      const lost = Boolean(game.fate(unit, state.book));
      return { id, name: ship.name, side: unit.side, squadron, calibres: calibresOf(ship), lost, tracked: true };
    });
  // A named ship may since have been added with a sheet.
  const names = new Set(tracked.map(({ name }) => name));
  const named = state.enemies.filter((enemy) => enemy.side !== side && !names.has(enemy.name));
  return [...tracked, ...named.map((enemy) => ({ ...enemy, tracked: false }))];
}
