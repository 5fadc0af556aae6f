import type { VNode } from 'preact';
import { Choice } from '../../parts/controls';
import { chooseUnits, units, type Units } from './units';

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
        onChange={(bore) => chooseUnits({ bore })}
      />
      <Choice<Units['length']>
        label="Feet or metres"
        unlabelled
        options={[
          ['ft', 'Feet'],
          ['m', 'Metres'],
        ]}
        value={units.value.length}
        onChange={(length) => chooseUnits({ length })}
      />
    </div>
  );
}
