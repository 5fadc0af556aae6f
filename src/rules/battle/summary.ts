import type { Game } from './game';
import { present, type BattleState } from './state';

export interface ShipSummary {
  id: string;
  name: string;
  fate?: string;
  /** By the track's label. */
  tracks: Record<string, number>;
}

/** The figures that a player would notice, kept beside a stored battle so that lists need no replay. */
export interface Summary {
  revision: number;
  turn: number;
  ships: ShipSummary[];
}

export const summarise = (game: Game, state: BattleState): Summary => ({
  revision: game.revision,
  turn: state.turn,
  ships: present(state).map((unit) => ({
    id: unit.id,
    name: unit.ship.name,
    fate: game.fate(unit, state.book),
    tracks: Object.fromEntries(game.tracks(unit, state.book).map((track) => [track.label, track.value])),
  })),
});

/** What differs, a sentence for each ship, losses and recoveries first. */
export function differences(before: Summary, after: Summary): string[] {
  const earlier = new Map(before.ships.map((ship) => [ship.id, ship]));
  const fates = before.turn === after.turn ? [] : [`It is now turn ${after.turn}, not turn ${before.turn}.`];
  const changed: string[] = [];
  for (const ship of after.ships) {
    const was = earlier.get(ship.id);
    earlier.delete(ship.id);
    if (!was) {
      fates.push(`${ship.name} is in the battle.`);
      continue;
    }
    if (was.fate !== ship.fate)
      fates.push(`${ship.name} is ${ship.fate ?? (was.fate === 'sunk' ? 'afloat again' : 'back in action')}.`);
    const moved = Object.entries(ship.tracks)
      .filter(([label, value]) => was.tracks[label] !== value)
      .map(([label, value]) => `${label.toLowerCase()} ${value}, was ${was.tracks[label] ?? 0}`);
    if (moved.length > 0) changed.push(`${ship.name}: ${moved.join('; ')}.`);
  }
  for (const ship of earlier.values()) fates.push(`${ship.name} is out of the battle.`);
  return [...fates, ...changed];
}
