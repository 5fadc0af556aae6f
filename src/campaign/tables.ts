import { constant, constantsTable, listed, rowsOf, type BookSpec, type RuleBook } from '../rules/tables/book';
import { numberIn, rowForBand, rowForRoll, textIn, type TableSpec } from '../rules/tables/table';

export const SEA_STATES = ['calm', 'moderate', 'rough'] as const;
export const VISIBILITIES = ['clear', 'mist', 'fog'] as const;
export const LIGHTS = ['day', 'twilight', 'night'] as const;
export const SEASONS = ['summer', 'winter'] as const;
export type SeaState = (typeof SEA_STATES)[number];
export type Visibility = (typeof VISIBILITIES)[number];
export type Light = (typeof LIGHTS)[number];
export type Season = (typeof SEASONS)[number];
export type Half = 'AM' | 'PM';

export interface Weather {
  sea: SeaState;
  visibility: Visibility;
}
export const FAIR: Weather = { sea: 'calm', visibility: 'clear' };
export const weatherWords = ({ sea, visibility }: Weather): string => `${sea}, ${visibility}`;

/** The ids are stored in journals. */
export const BUNKERS = {
  'british battleship': ['British first-class battleship', 15],
  battleship: ['Other first-class battleship', 12],
  'old battleship': ['Ironclad or sail-assisted battleship', 8],
  cruiser: ['Cruiser', 15],
  colonial: ['Colonial or trade-protection ship', 25],
  'coast defence': ['Coast defence ship', 5],
  destroyer: ['Destroyer or torpedo gunboat', 5],
  'first-class boat': ['First-class torpedo boat', 4],
  'second-class boat': ['Second-class torpedo boat', 2],
} as const;
export type Bunker = keyof typeof BUNKERS;

const NEEDS = [
  [4, 6, 6],
  [3, 5, 6],
  [1, 4, 5],
  [0, 3, 4],
] as const;
export const MAX_SCREEN = NEEDS.length - 1;
export const LIGHT_WORDS: Record<Light, string> = { day: 'By day', twilight: 'Dusk, dawn', night: 'At night' };

const TABLES: TableSpec[] = [
  {
    id: 'sea',
    title: 'Sea state: d6, +2 if rough yesterday',
    key: { by: 'bands', unit: 'roll', scale: true },
    columns: [{ id: 'sea', title: 'Sea', type: 'choice', options: SEA_STATES }],
    rows: [
      { from: 0, to: 4, cells: { sea: 'calm' }, mark: 'ours' },
      { from: 4, to: 6, cells: { sea: 'moderate' }, mark: 'ours' },
      { from: 6, cells: { sea: 'rough' }, mark: 'ours' },
    ],
  },
  {
    id: 'visibility',
    title: 'Visibility (mist includes haze and rain)',
    key: { by: 'dice', count: 1, sides: 6 },
    columns: [{ id: 'visibility', title: 'Visibility', type: 'choice', options: VISIBILITIES }],
    rows: [
      { from: 1, to: 4, cells: { visibility: 'clear' }, mark: 'ours' },
      { from: 5, to: 5, cells: { visibility: 'mist' }, mark: 'ours' },
      { from: 6, to: 6, cells: { visibility: 'fog' }, mark: 'ours' },
    ],
  },
  {
    id: 'search',
    title: 'Score that a search needs',
    key: { by: 'list', rows: Object.fromEntries(NEEDS.map((_, screen) => [screen, { label: `Screen of ${screen}` }])) },
    columns: LIGHTS.map((id) => ({ id, title: LIGHT_WORDS[id], type: 'number', min: 0, max: 6 })),
    rows: NEEDS.map(([day, twilight, night], screen) => ({
      id: String(screen),
      cells: { day, twilight, night },
      mark: 'source',
    })),
  },
  {
    id: 'coal',
    title: 'Coal',
    key: { by: 'list', rows: Object.fromEntries(Object.entries(BUNKERS).map(([id, [label]]) => [id, { label }])) },
    columns: [{ id: 'days', title: 'Days', type: 'number', min: 1, max: 99 }],
    rows: Object.entries(BUNKERS).map(([id, [, days]]) => ({ id, cells: { days }, mark: 'source' })),
  },
  constantsTable([
    { id: 'factor 1', label: 'Knots for free movement factor 1', value: 15, min: 1, max: 50, mark: 'ours' },
    { id: 'factor 2', label: 'Knots for free movement factor 2', value: 20, min: 1, max: 50, mark: 'ours' },
    { id: 'dummy', label: 'Squares that a dummy may move', value: 2, min: 1, max: 2, mark: 'inferred' },
    { id: 'screen', label: 'Largest screen that counts', value: 3, min: 0, max: 3, mark: 'inferred' },
  ]),
];

export const CAMPAIGN_SPEC: BookSpec = { switches: [], tables: TABLES, effects: [] };

const oneOf = <T extends string>(options: readonly [T, ...T[]], cell: string): T =>
  options.find((option) => option === cell) ?? options[0];

export const seaFor = (book: RuleBook, score: number): SeaState =>
  oneOf(SEA_STATES, textIn(rowForBand(rowsOf(book, 'sea'), score), 'sea'));

export const visibilityFor = (book: RuleBook, face: number): Visibility =>
  oneOf(VISIBILITIES, textIn(rowForRoll(rowsOf(book, 'visibility'), face), 'visibility'));

export const searchNeeds = (book: RuleBook, screen: number, light: Light): number =>
  numberIn(listed(book, 'search', String(Math.min(screen, constant(book, 'screen'), MAX_SCREEN))), light);

export const bunkerDays = (book: RuleBook, bunker: Bunker): number => numberIn(listed(book, 'coal', bunker), 'days');

/** By the score of 1 to 6. */
export const TIMES: Record<Season, Record<Half, readonly string[]>> = {
  summer: {
    AM: [
      'day, sunrise + 1 h',
      'day, sunrise + 3 h',
      'day, sunrise + 5 h',
      'day, sunset − 5 h',
      'day, sunset − 3 h',
      'day, sunset − 1 h',
    ],
    PM: ['sunset', 'dusk', 'night, dusk + 2 h', 'night, dawn − 2 h', 'dawn', 'sunrise'],
  },
  winter: {
    AM: ['dawn', 'sunrise', 'day, sunrise + 2 h', 'day, sunset − 2 h', 'sunset', 'dusk'],
    PM: [
      'night, dusk + 1 h',
      'night, dusk + 3 h',
      'night, dusk + 5 h',
      'night, dawn − 5 h',
      'night, dawn − 3 h',
      'night, dawn − 1 h',
    ],
  },
};

/** When each half of the day begins, as the times above imply. */
export const STARTS: Record<Season, Record<Half, string>> = {
  summer: { AM: 'sunrise', PM: 'sunset' },
  winter: { AM: 'dawn', PM: 'dusk' },
};

export function lightAt(time: string): Light {
  if (time.startsWith('night')) return 'night';
  return time === 'dusk' || time === 'dawn' ? 'twilight' : 'day';
}
