import type { VNode } from 'preact';
import { chooseSettings } from '../../../platform/settings';
import { Choice } from '../../parts/controls';
import { units, type Units } from './units';

export function UnitChoice(): VNode {
  return (
    <div class="buttons gap-x-4">
      <Choice<Units['bore']>
        label="Inches or millimetres"
        unlabelled
        options={[
          ['in', 'Inches'],
          ['mm', 'mm'],
        ]}
        value={units.value.bore}
        onChange={(bore) => chooseSettings({ 'bore unit': bore })}
      />
      <Choice<Units['length']>
        label="Feet or metres"
        unlabelled
        options={[
          ['ft', 'Feet'],
          ['m', 'Metres'],
        ]}
        value={units.value.length}
        onChange={(length) => chooseSettings({ 'length unit': length })}
      />
    </div>
  );
}
