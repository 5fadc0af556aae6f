import { freshUnit, type Game } from '../rules/battle/game';
import { wearOf } from '../rules/scenario/score';
import { isCrippled, outcomeOf, shareOf, victoryIn, type Outcome } from '../rules/scenario/victory';
import { completed, standardBook } from '../rules/tables/book';
import { enemyOf, SIDES, type Side } from './chart';
import { sideInBattle } from './conditions';
import type { Progress } from './goals';
import type { Terms } from './plan';
import type { Standing } from './standing';

export interface SideScore {
  side: Side;
  name: string;
  /** For enemy ships lost or crippled. */
  forShips: number;
  /** These are whole only at the end, when both fleets are known. */
  objectives: { objective: Progress['objective']; points: number; possible: number }[];
  points: number;
  possible: number;
  share: number;
}

type Scored = { standing: Standing; terms: Terms; navies: Record<Side, string> };

/** A ship is worth her first track in `game`, the one that the campaign's battles are fought with. */
export function campaignScore(game: Game, { standing, terms, navies }: Scored): Outcome & { sides: SideScore[] } {
  const book = completed(game.spec(terms.battleBook), terms.battleBook ?? standardBook(game.spec()));
  const victory = victoryIn(book);
  const ships = standing.ships.map((each) => ({
    ...each,
    ...wearOf(game, { ...freshUnit(game, each.ship, book), sheet: each.sheet }, book),
  }));
  const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
  const worthOf = (ids: readonly string[]): number => sum(ships.map(({ id, worth }) => (ids.includes(id) ? worth : 0)));
  const sides = SIDES.map((side): SideScore => {
    const enemy = ships.filter((ship) => ship.side === enemyOf(side));
    const enemyWorth = sum(enemy.map(({ worth }) => worth));
    const forShips = sum(
      enemy.map((ship) => ship.worth * (ship.lost ? 1 : isCrippled(ship, victory) ? victory.part / 100 : 0)),
    );
    const objectives = standing.progress
      .filter(({ objective }) => objective.side === side)
      .map(({ objective, ships: meant, arrived, days }) => {
        const possible = Math.max(1, Math.round((enemyWorth * objective.worth) / 100));
        const won = objective.kind === 'reach' ? worthOf(arrived) / (worthOf(meant) || 1) : days / objective.days;
        return { objective, points: Math.round(possible * won), possible };
      });
    const points = forShips + sum(objectives.map((each) => each.points));
    const possible = enemyWorth + sum(objectives.map((each) => each.possible));
    const share = shareOf(points, possible);
    return { side, name: sideInBattle(navies, side), forShips, objectives, points, possible, share };
  });
  return { sides, ...outcomeOf(sides, victory) };
}
