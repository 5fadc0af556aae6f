import type { SheetField } from '../battle/game';
import type { Play } from '../battle/play';
import { mark, rating, read, type Fate, type Unit } from '../battle/state';
import { rowsOf, type SwitchSpec } from '../tables/book';
import { numberIn, rowForRoll, textIn, type Row, type TableSpec } from '../tables/table';
import { whose } from '../tables/whose';
import { D6, faces } from '../tables/writing';
import { capital, plural } from '../words';
import type { EffectRule } from './blow';

const MAX_RATE = 999;

const controlRow = (face: number, fire: number, flooding: number, marks?: Row['marks']): Row =>
  faces(face, face, { fire, flooding, critical: face >= 5 ? 'yes' : 'no' }, 'ours', marks);

export const CONTROL_TABLE: TableSpec = {
  id: 'control',
  title: 'Damage control',
  key: D6,
  columns: [
    { id: 'fire', title: 'Fire off', type: 'number', min: 0, max: 20 },
    { id: 'flooding', title: 'Flooding off', type: 'number', min: 0, max: 20 },
    { id: 'critical', title: 'Clears a critical', type: 'choice', options: ['no', 'yes'] },
  ],
  rows: [
    controlRow(1, 0, 0),
    controlRow(2, 1, 0),
    controlRow(3, 1, 1),
    controlRow(4, 2, 1, { fire: 'source', flooding: 'source' }),
    controlRow(5, 2, 2),
    controlRow(6, 3, 2),
  ],
};

export const PUMP_SWITCH: SwitchSpec = {
  id: 'pump',
  label: 'Pump in the same roll',
  about: 'Points left over once the leak is stopped take water out at once.',
  on: true,
};

export const CONTROL_EFFECTS: readonly EffectRule[] = [
  {
    do: 'fire',
    label: 'Fire boxes',
    by: { min: 1, max: 50 },
    run(blow, by) {
      mark(blow.unit, 'fire', by, rating(blow.unit, 'fireBoxes'));
      blow.say(`fire +${by}`);
    },
  },
  {
    do: 'rate',
    label: 'Flooding rate',
    by: { min: 1, max: 20 },
    run(blow, by) {
      mark(blow.unit, 'rate', by, MAX_RATE);
      blow.say(`flooding rate +${by}`);
    },
  },
];

export const controlFields = (unit: Unit, room: number): SheetField[] => [
  { id: 'fire', label: 'Fire', max: rating(unit, 'fireBoxes'), group: 'Damage' },
  { id: 'rate', label: 'Flooding rate', max: MAX_RATE, group: 'Damage' },
  { id: 'water', label: 'Water aboard', max: room, group: 'Damage' },
];

export const burntOut = (unit: Unit): boolean => read(unit, 'fire') >= rating(unit, 'fireBoxes');

/** A critical hit that damage control can clear. */
export interface Critical {
  id: string;
  label: string;
  clear(unit: Unit): void;
}

/** What damage control needs to know of a game. */
export interface ControlRules {
  fate(unit: Unit): Fate | undefined;
  /** Worst first. */
  criticals(unit: Unit): Critical[];
  /** How much more water would sink her. */
  room(unit: Unit): number;
}

export function needsControl(rules: ControlRules, unit: Unit): boolean {
  const fate = rules.fate(unit);
  if (fate) return fate === 'abandoned' && read(unit, 'rate') > 0;
  return read(unit, 'fire') + read(unit, 'rate') + read(unit, 'water') > 0 || rules.criticals(unit).length > 0;
}

/** Flooding is what players get wrong most, so the card spells it out. */
export function leakTroubles(rules: ControlRules, unit: Unit): string[] {
  const rate = read(unit, 'rate');
  if (rate === 0 || rules.fate(unit) === 'sunk') return [];
  return [`Leaking ${rate} a turn: sinks in ${plural(Math.ceil(rules.room(unit) / rate), 'turn')}`];
}

function clearOne(rules: ControlRules, play: Play, unit: Unit): string | undefined {
  const criticals = rules.criticals(unit);
  const options = criticals.map(({ id, label }) => ({ id, label }));
  const question = { purpose: `clear ${unit.id}`, label: 'Which repair?', ship: unit.id, options };
  const chosen = criticals.length > 1 ? play.umpire.ask(question) : undefined;
  const cleared = criticals.find(({ id }) => id === chosen) ?? criticals[0];
  cleared?.clear(unit);
  return cleared && `${cleared.label.toLowerCase()} cleared`;
}

function rollForControl(rules: ControlRules, play: Play, unit: Unit): string[] {
  const { umpire, book, state } = play;
  const face = umpire.roll({
    purpose: `control ${unit.id}`,
    // An undone roll stays with its ship and turn.
    kind: `control ${unit.id} ${state.turn}`,
    label: 'Damage control',
    ship: unit.id,
  });
  const row = rowForRoll(rowsOf(book, 'control'), face);
  const [fireOff, floodOff] = [numberIn(row, 'fire'), numberIn(row, 'flooding')];
  const [fire, rate, water] = [read(unit, 'fire'), read(unit, 'rate'), read(unit, 'water')];
  const pumped = Math.min(water, rate === 0 || book.switches.pump ? Math.max(0, floodOff - rate) : 0);
  mark(unit, 'fire', -fireOff);
  mark(unit, 'rate', -floodOff);
  mark(unit, 'water', -pumped);
  if (row)
    umpire.show(`A ${face} takes off ${fireOff} fire and ${floodOff} flooding (${whose(row, 'fire', 'flooding')}).`);
  umpire.show(
    `Fire ${fire} to ${read(unit, 'fire')}; rate ${rate} to ${read(unit, 'rate')}; water ${water} to ${water - pumped}.`,
  );
  const done = [
    fire > 0 && fireOff > 0 && (fireOff >= fire ? 'fire out' : `fire −${fireOff}`),
    rate > 0 && floodOff > 0 && (floodOff >= rate ? 'leak stopped' : `rate −${floodOff}`),
    pumped > 0 && `${pumped} pumped out`,
    textIn(row, 'critical') === 'yes' && clearOne(rules, play, unit),
  ].filter((words) => typeof words === 'string');
  return [`rolled ${face}`, ...(done.length > 0 ? done : ['no repairs made'])];
}

/** One roll for each ship that needs it, and then the water comes in. */
export function controlThenFlood(rules: ControlRules, play: Play): void {
  play.eachShip(
    (unit) => needsControl(rules, unit),
    (unit) => {
      const said = rules.fate(unit) ? [] : rollForControl(rules, play, unit);
      const rate = read(unit, 'rate');
      if (rate > 0) {
        const water = Math.min(rate, rules.room(unit));
        mark(unit, 'water', water);
        play.umpire.show(
          `${unit.ship.name} floods at ${plural(rate, 'box', 'boxes')} a turn: ${read(unit, 'water')} aboard.`,
        );
        said.push(`water +${water}`);
      }
      play.umpire.tell(`${capital(said.join(', '))}.`, unit.id);
    },
  );
}
