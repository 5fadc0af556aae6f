import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { present, sidesOf } from '../../../rules/battle/state';
import { Choice } from '../../parts/controls';
import { link } from '../../parts/navigation';
import { PrintScreen } from '../../print/PrintScreen';
import type { ViewProps } from '../screens';
import { RollsOwed } from './RollsOwed';

export function PrintBattle({ controller, state }: ViewProps): VNode {
  /** Null is every side. */
  const [side, setSide] = useState<string | null>(null);
  const sides = sidesOf(state);
  const units = present(state).filter((unit) => side === null || unit.side === side);
  return (
    <PrintScreen
      name={state.name}
      back={link('battle', controller.id)}
      fleet={{ game: controller.game, state, units }}
      asAt={`turn ${state.turn}`}
    >
      <RollsOwed controller={controller} state={state} />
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
