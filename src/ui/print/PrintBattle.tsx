import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { present, sidesOf } from '../../rules/battle/state';
import type { ViewProps } from '../battle/views';
import { RollsOwed } from '../fleet/battle/RollsOwed';
import { link } from '../navigation';
import { Choice } from '../parts/controls';
import { PrintScreen } from './PrintScreen';

export function PrintBattle({ bridge, state }: ViewProps): VNode {
  /** Null is every side. */
  const [side, setSide] = useState<string | null>(null);
  const sides = sidesOf(state);
  const units = present(state).filter((unit) => side === null || unit.side === side);
  return (
    <PrintScreen
      name={state.name}
      back={link('battle', bridge.id)}
      fleet={{ game: bridge.game, state, units }}
      asAt={`turn ${state.turn}`}
    >
      <RollsOwed bridge={bridge} state={state} />
      {sides.length > 1 && (
        <Choice<string | null>
          label="Side"
          options={[[null, 'All'], ...sides.map((name) => [name, name || 'Our side'] as const)]}
          value={side}
          onChange={setSide}
        />
      )}
    </PrintScreen>
  );
}
