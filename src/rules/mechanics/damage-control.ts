import type { Note } from '../../journal/note';
import type { SheetField } from '../battle/game';
import type { Play } from '../battle/play';
import { sheetOf } from '../battle/sheet';
import type { Fate, Unit } from '../battle/state';
import { Blow, type EffectRule } from '../effects/engine';
import { flow } from '../effects/rate';
import type { SwitchSpec } from '../tables/book';
import { bookOf, D6, declareTable, faces } from '../tables/declare';
import { marksOf, numberIn, rowForRoll, textIn, type Row } from '../tables/table';
import { registryOf } from './blow';
import type { EffectNote } from './effect-words';

const { read, mark, rating } = sheetOf<'fire' | 'rate' | 'water', 'fireBoxes'>();
export const { rowsOf, isOn } = bookOf<typeof CONTROL_TABLE, never[], [typeof PUMP_SWITCH]>();

const MAX_RATE = 999;

const controlRow = (face: number, fire: number, flooding: number, marks?: Row['marks']): Row =>
  faces(face, face, { fire, flooding, critical: face >= 5 ? 'yes' : 'no' }, 'ours', marks);

export const CONTROL_TABLE = declareTable({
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
});

export const PUMP_SWITCH: SwitchSpec<'pump'> = {
  id: 'pump',
  label: 'Pump in the same roll',
  about: 'Points left over once the leak is stopped take water out at once.',
  on: true,
};

export const CONTROL_EFFECTS: readonly EffectRule<unknown, EffectNote>[] = [
  {
    do: 'fire',
    label: 'Fire boxes',
    by: { min: 1, max: 50 },
    run(blow, by) {
      mark(blow.unit, 'fire', by, rating(blow.unit, 'fireBoxes'));
      blow.say({ code: 'fire gained', by });
    },
  },
  {
    do: 'rate',
    label: 'Flooding rate',
    by: { min: 1, max: 20 },
    run(blow, by) {
      mark(blow.unit, 'rate', by, MAX_RATE);
      blow.say({ code: 'rate gained', by });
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
export interface Critical<N extends Note = Note> {
  id: string;
  label: N;
  clear(unit: Unit): void;
}

/** What damage control needs to know of a game. */
export interface ControlRules<N extends Note = Note> {
  fate(unit: Unit): Fate | undefined;
  /** Worst first. */
  criticals(unit: Unit): Critical<N>[];
  /** How much more water would sink her. */
  room(unit: Unit): number;
}

export function needsControl(rules: ControlRules, unit: Unit): boolean {
  const fate = rules.fate(unit);
  if (fate) return fate === 'abandoned' && read(unit, 'rate') > 0;
  return read(unit, 'fire') + read(unit, 'rate') + read(unit, 'water') > 0 || rules.criticals(unit).length > 0;
}

/** Flooding is what players get wrong most, so the card spells it out. */
export function leakTroubles(rules: ControlRules, unit: Unit): EffectNote[] {
  const rate = read(unit, 'rate');
  if (rate === 0 || rules.fate(unit) === 'sunk') return [];
  return [{ code: 'leaking', rate, turns: Math.ceil(rules.room(unit) / rate) }];
}

function clearOne<N extends Note>(rules: ControlRules<N>, blow: Blow<unknown, N | EffectNote>): void {
  const { play, unit } = blow;
  const criticals = rules.criticals(unit);
  const options = criticals.map(({ id, label }) => ({ id, label }));
  const chosen =
    criticals.length > 1 &&
    play.umpire.ask({ purpose: `clear ${unit.id}`, label: { code: 'which repair' }, ship: unit.id, options });
  const cleared = criticals.find(({ id }) => id === chosen) ?? criticals[0];
  if (!cleared) return;
  cleared.clear(unit);
  blow.say({ code: 'cleared', critical: cleared.label });
}

function rollForControl<N extends Note>(rules: ControlRules<N>, blow: Blow<unknown, N | EffectNote>): void {
  const { unit } = blow;
  const { umpire, book, state } = blow.play;
  const call = blow.call(`control ${unit.id}`, { code: 'control roll' });
  // An undone roll stays with its ship and turn.
  const face = umpire.roll({ ...call, kind: `${call.kind} ${state.turn}` });
  const row = rowForRoll(rowsOf(book, 'control'), face);
  const [fireOff, floodOff] = [numberIn(row, 'fire'), numberIn(row, 'flooding')];
  const [fire, rate, water] = [read(unit, 'fire'), read(unit, 'rate'), read(unit, 'water')];
  const pumped = Math.min(water, rate === 0 || isOn(book, 'pump') ? Math.max(0, floodOff - rate) : 0);
  mark(unit, 'fire', -fireOff);
  mark(unit, 'rate', -floodOff);
  mark(unit, 'water', -pumped);
  if (row)
    umpire.show({
      code: 'control row',
      face,
      fire: fireOff,
      flooding: floodOff,
      marks: marksOf(row, 'fire', 'flooding'),
    });
  umpire.show({
    code: 'control sums',
    fire: [fire, read(unit, 'fire')],
    rate: [rate, read(unit, 'rate')],
    water: [water, water - pumped],
  });
  blow.say({ code: 'control rolled', face });
  if (fire > 0 && fireOff > 0) blow.say({ code: 'fire fought', by: fireOff, out: fireOff >= fire });
  if (rate > 0 && floodOff > 0) blow.say({ code: 'leak fought', by: floodOff, out: floodOff >= rate });
  if (pumped > 0) blow.say({ code: 'pumped', by: pumped });
  if (textIn(row, 'critical') === 'yes') clearOne(rules, blow);
  if (blow.said.length === 1) blow.say({ code: 'no repairs' });
}

const flooding = (rules: ControlRules): EffectRule<unknown, EffectNote> => ({
  do: 'water',
  label: 'Water aboard',
  run(blow, rate) {
    const { unit, play } = blow;
    const by = Math.min(rate, rules.room(unit));
    mark(unit, 'water', by);
    play.umpire.show({ code: 'floods', ship: unit.ship.name, rate, water: read(unit, 'water') });
    blow.say({ code: 'water gained', by });
  },
});

/** One roll for each ship that needs it, and then the water comes in. */
export function controlThenFlood<N extends Note>(
  rules: ControlRules<N>,
  play: Play<unknown, NoInfer<N> | EffectNote>,
): void {
  const registry = registryOf([flooding(rules)]);
  play.eachShip(
    (unit) => needsControl(rules, unit),
    (unit) =>
      new Blow<unknown, N | EffectNote>(play, registry, unit).land((blow) => {
        if (!rules.fate(unit)) rollForControl(rules, blow);
        blow.inflict(flow(unit, { key: 'rate', effect: 'water' }));
      }),
  );
}
