import type { VNode } from 'preact';
import { troubleWords } from '../../../rules/battle/battle';
import type { Game } from '../../../rules/battle/game';
import { present, type BattleState, type Unit } from '../../../rules/battle/state';
import { fateWords } from '../../../rules/battle/words';
import { gameInfo } from '../../../rules/list';
import { capital } from '../../../rules/words';
import type { Ship } from '../../../ships/ship';
import { ShipLabel } from './ShipLabel';

const MAX_SHOWN = 60;

interface Line {
  ship: Ship;
  words: string;
}

export function ShipList<T>({
  ships,
  line,
  plain,
}: {
  ships: readonly T[];
  line(item: T): Line;
  plain?: boolean;
}): VNode {
  return (
    <>
      <ul aria-label="Ships" class="columns gap-1.5">
        {ships
          .slice(0, MAX_SHOWN)
          .map(line)
          .map(({ ship, words }) => (
            <li class="panel row">
              <ShipLabel ship={plain ? undefined : ship} name={ship.name} hint={words} />
            </li>
          ))}
      </ul>
      {ships.length > MAX_SHOWN && <p class="hint">And {ships.length - MAX_SHOWN} more.</p>}
    </>
  );
}

/** "Flotation 9 of 14 · Fire 2 · A turret out". */
export function standing(game: Game, state: BattleState, unit: Unit): string {
  const fate = game.fate(unit, state.book);
  if (fate) return capital(fateWords(fate));
  const tracks = game.tracks(unit, state.book).flatMap(({ label, value, max, counts }) => {
    if (counts === 'left') return max > 1 ? [`${label} ${value} of ${max}`] : [label];
    return value > 0 ? [`${label} ${value}`] : [];
  });
  return [...tracks, ...troubleWords(game, unit, state)].join(' · ');
}

/** Each ship of a battle, as she stands. */
export function UnitList({ game, state }: { game: Game; state: BattleState }): VNode {
  const line = (unit: Unit): Line => ({
    ship: unit.ship,
    words: standing(game, state, unit),
  });
  return <ShipList ships={present(state)} line={line} plain={gameInfo(game.id)?.ownFleets} />;
}
