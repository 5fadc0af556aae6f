import { cpus } from 'node:os';
import { median, quantile } from './measure';

export type Row = [what: string, measured: string, budget?: string, met?: boolean];

export const ms = (time: number): string => `${time.toFixed(0)} ms`;
export const times = (a: number, b: number): string => `${(a / b).toFixed(2)}x`;
export const tapping = (taps: readonly number[]): string => `${ms(quantile(taps, 0.95))} (median ${ms(median(taps))})`;

export function againstTapBudget(what: string, taps: readonly number[], floorTaps: readonly number[]): Row {
  const [tap, floor] = [quantile(taps, 0.95), quantile(floorTaps, 0.95)];
  return [what, `${tapping(taps)}, ${times(tap, floor)} the floor`, '2x', tap <= 2 * floor];
}

export function print(method: string, rows: readonly Row[]): void {
  console.log(`\n${cpus().length} cores of ${cpus()[0].model}; ${method}`);
  for (const [what, measured, budget, met] of rows)
    console.log(`${what.padEnd(44)}${measured.padEnd(48)}${budget ? `${budget}: ${met ? 'met' : 'MISSED'}` : ''}`);
}
