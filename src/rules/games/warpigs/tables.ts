import { CONTROL_TABLE, PUMP_SWITCH } from '../../mechanics/damage-control';
import { RELOAD_COLUMN, RELOADS } from '../../mechanics/reloads';
import { constantsTable } from '../../tables/book';
import { bookOf, D6, declareSwitches, declareTable, EFFECTS_COLUMN, faces, NAME_COLUMN } from '../../tables/declare';
import type { Column, Effect, Mark, Row, TableSpec } from '../../tables/table';
import { CONSTANTS } from './constants';

export const GRADES = ['light', 'medium', 'heavy'] as const;
export const ARMOURS = ['belt', 'hull', 'secondary', 'main'] as const;

const boxes = <Id extends string>(id: Id, title: string): Column<Id> => ({
  id,
  title,
  type: 'number',
  min: 0,
  max: 99,
});
const ours = (from: number, to: number, cells: Row['cells']): Row => faces(from, to, cells, 'ours');

const range = (id: string, reach: number, hits: number, penetration: number, quick: string): Row => ({
  id,
  cells: { reach, hits, penetration, quick },
  mark: 'ours',
  marks: { reach: 'inferred' },
});

const RANGES = declareTable({
  id: 'ranges',
  title: 'Range bands',
  key: { by: 'list', rows: { short: { label: 'Short' }, medium: { label: 'Medium' }, long: { label: 'Long' } } },
  columns: [
    { id: 'reach', title: 'Up to, in inches', type: 'number', min: 1, max: 999, rising: true },
    { id: 'hits', title: 'Hits on', type: 'number', min: 1, max: 6 },
    { id: 'penetration', title: 'Penetrates calibre ×', type: 'number', min: 0.1, max: 10, decimal: true },
    { id: 'quick', title: 'Quick-firers reach', type: 'choice', options: ['no', 'yes'] },
  ],
  rows: [range('short', 12, 4, 1.5, 'yes'), range('medium', 24, 5, 1, 'yes'), range('long', 36, 6, 0.75, 'no')],
});

const LOCATION = declareTable({
  id: 'location',
  title: 'Where a hit strikes',
  key: D6,
  columns: [
    NAME_COLUMN,
    { id: 'armour', title: 'Armour', type: 'choice', options: ARMOURS },
    { ...EFFECTS_COLUMN, title: 'If it penetrates' },
  ],
  rows: [
    faces(1, 2, { name: 'Waterline', armour: 'belt', effects: [{ do: 'rate', by: 1 }] }, 'ours', { effects: 'source' }),
    ours(3, 4, { name: 'Hull', armour: 'hull', effects: [] }),
    ours(5, 5, { name: 'Secondary battery', armour: 'secondary', effects: [{ do: 'secondary' }] }),
    ours(6, 6, { name: 'Main battery', armour: 'main', effects: [{ do: 'main' }] }),
  ],
});

const DAMAGE_ROLL = declareTable({
  id: 'damage',
  title: 'Damage roll',
  key: { by: 'dice', count: 2, sides: 6 },
  columns: [
    { id: 'grade', title: 'Damage', type: 'choice', options: GRADES },
    boxes('shot fire', 'Fire from solid shot'),
  ],
  rows: [
    ours(2, 4, { grade: 'light', 'shot fire': 0 }),
    ours(5, 9, { grade: 'medium', 'shot fire': 0 }),
    ours(10, 12, { grade: 'heavy', 'shot fire': 1 }),
  ],
});

/** Hull boxes for light, medium and heavy damage, then shell's Fire boxes: a line for each of RELOADS. */
const BOXES = [
  [0, 1, 1, 0, 0, 1],
  [1, 2, 3, 1, 1, 2],
  [2, 4, 5, 1, 2, 3],
  [4, 6, 8, 2, 3, 4],
  [6, 9, 14, 2, 3, 5],
];
const BOX_COLUMNS = [
  ...GRADES.map((grade) => boxes(`hull ${grade}`, `Hull, ${grade}`)),
  ...GRADES.map((grade) => boxes(`fire ${grade}`, `Shell fire, ${grade}`)),
];

const CALIBRES = declareTable({
  id: 'calibres',
  title: 'Guns',
  key: { by: 'bands', unit: 'in' },
  columns: [RELOAD_COLUMN, ...BOX_COLUMNS],
  rows: RELOADS.map(({ reload, mark, ...band }, line) => ({
    ...band,
    cells: { reload, ...Object.fromEntries(BOX_COLUMNS.map(({ id }, index) => [id, BOXES[line]?.[index] ?? 0])) },
    mark: 'ours',
    marks: { reload: mark },
  })),
});

const critical = (face: number, name: string, effect: Effect['do']): Row =>
  ours(face, face, { name, effects: [{ do: effect }] });

const CRITICALS = declareTable({
  id: 'criticals',
  title: 'Critical hits, by the double rolled',
  key: D6,
  columns: [NAME_COLUMN, EFFECTS_COLUMN],
  rows: [
    critical(1, 'Steering', 'steering'),
    critical(2, 'Engine', 'engine'),
    critical(3, 'Boiler', 'boiler'),
    critical(4, 'Conning tower', 'conning'),
    critical(5, 'Main mount jammed', 'jam'),
    critical(6, 'Magazine', 'magazine'),
  ],
});

const course = (from: number, to: number, words: string, mark: Mark = 'source'): Row =>
  faces(from, to, { course: words }, mark);

const DRIFT = declareTable({
  id: 'drift',
  title: 'A torpedo’s drift',
  key: D6,
  columns: [{ id: 'course', title: 'It runs', type: 'choice', options: ['to port', 'straight', 'to starboard'] }],
  rows: [
    course(1, 1, 'to port'),
    course(2, 2, 'straight', 'inferred'),
    course(3, 5, 'straight'),
    course(6, 6, 'to starboard'),
  ],
});

const OWN_TABLES = [RANGES, LOCATION, DAMAGE_ROLL, CALIBRES, CRITICALS, CONTROL_TABLE, DRIFT];
export const TABLES: readonly TableSpec[] = [...OWN_TABLES, constantsTable(CONSTANTS)];

export const SWITCHES = declareSwitches(
  PUMP_SWITCH,
  {
    id: 'choose on firing',
    label: 'Choose ammunition on firing',
    about: 'A round is chosen as it is fired, not as its loading begins.',
    on: false,
  },
  {
    id: 'two halves',
    label: 'Two halves stop the ship',
    about: 'Two half-speed hits stop her, instead of leaving a quarter.',
    on: false,
  },
  { id: 'hulks explode', label: 'Hulks may explode', about: 'Each abandoned ship rolls a die every turn.', on: false },
  {
    id: 'torpedo reload',
    label: 'Torpedo reload',
    about: 'An empty tube loads again, instead of firing only once.',
    on: false,
  },
  {
    id: 'two to port',
    label: '2 turns to port',
    about: 'A torpedo turns to port on a 2, instead of running straight.',
    on: false,
  },
);

export const { rowsOf, listed, constant, isOn } = bookOf<
  (typeof OWN_TABLES)[number],
  typeof CONSTANTS,
  typeof SWITCHES
>();
