import type { VNode } from 'preact';
import { MEASURES, units } from '../shared/units';
import { QuantityField } from './fields';

export const CalibreField = ({ mm, onChange }: { mm: number; onChange(mm: number): void }): VNode => (
  <QuantityField
    needed
    label="Calibre"
    measure={MEASURES[units.value.bore]}
    min={10}
    max={600}
    value={mm}
    onChange={(value) => value && onChange(value)}
  />
);
