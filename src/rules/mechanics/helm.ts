import type { SheetField } from '../battle/game';
import { read, write, type Unit } from '../battle/state';
import type { Blow } from './blow';

const HELMS = [
  { id: 'port', label: 'Port', words: 'turning to port' },
  { id: 'straight', label: 'Straight', words: 'going straight' },
  { id: 'starboard', label: 'Starboard', words: 'turning to starboard' },
];

export const HELM_FIELD: SheetField = {
  id: 'helm',
  label: 'Helm stuck at',
  max: HELMS.length,
  options: ['Not said', ...HELMS.map(({ label }) => label)],
  group: 'Critical hits',
  passing: true,
};

/** Asked once: a ship that cannot steer is still doing what she was. */
export function askHelm({ play, unit }: Blow): void {
  if (read(unit, 'helm') > 0 || play.umpire.step.questions.length > 0) return;
  const answer = play.umpire.ask({ purpose: 'helm', label: 'Her course?', options: HELMS });
  write(unit, 'helm', HELMS.findIndex(({ id }) => id === answer) + 1);
}

/** Ready to follow other words: ", turning to port". */
export function helmWords(unit: Unit): string {
  const helm = HELMS[read(unit, 'helm') - 1];
  return helm ? `, ${helm.words}` : '';
}
