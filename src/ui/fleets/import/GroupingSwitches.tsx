import type { VNode } from 'preact';
import type { ListedShip } from '../../../exchange/lists/read';
import { Toggle } from '../../parts/controls';
import { counted, type Grouping } from './squadrons';

const MOST_NAMED = 12;

interface Props {
  ships: readonly ListedShip[];
  /** Each ship's squadron, as things stand. */
  names: string[];
  grouping: Grouping;
  onChange(grouping: Grouping): void;
}

/** Only the switches that this list gives a use for. */
export function GroupingSwitches({ ships, names, grouping, onChange }: Props): VNode {
  const squadrons = [...new Set(names)];
  const hasPlayers = ships.some(({ player }) => player);
  const hasSquadrons = ships.some(({ squadron }) => squadron);
  const hasNavies = ships.some(({ ship }) => ship.nation !== ships[0]?.ship.nation);
  return (
    <>
      {hasPlayers && (
        <Toggle
          label="Keep players apart"
          on={grouping.byPlayer}
          onChange={(byPlayer) => onChange({ ...grouping, byPlayer })}
        />
      )}
      {hasSquadrons && (
        <Toggle
          label="Keep the list’s squadrons"
          on={grouping.bySquadron}
          onChange={(bySquadron) => onChange({ ...grouping, bySquadron })}
        />
      )}
      {hasNavies && (
        <Toggle
          label="Keep navies apart"
          on={grouping.byNavy}
          onChange={(byNavy) => onChange({ ...grouping, byNavy })}
        />
      )}
      {squadrons.some(Boolean) && (
        <p class="hint px-3 py-2">
          Makes {counted(squadrons.length, 'squadron')}: {squadrons.filter(Boolean).slice(0, MOST_NAMED).join(', ')}
          {squadrons.length > MOST_NAMED ? '…' : '.'}
        </p>
      )}
    </>
  );
}
