import { constantsTable, type BookSpec, type RuleBook } from '../rules/tables/book';
import { bookOf, declareConstants, declareTable } from '../rules/tables/declare';
import { numberIn, rowForBand, rowForRoll, textIn } from '../rules/tables/table';

export const SEA_STATES = ['calm', 'moderate', 'rough'] as const;
export const VISIBILITIES = ['clear', 'mist', 'fog'] as const;
export const LIGHTS = ['day', 'twilight', 'night'] as const;
export const SEASONS = ['summer', 'winter'] as const;
export type SeaState = (typeof SEA_STATES)[number];
export type Visibility = (typeof VISIBILITIES)[number];
export type Light = (typeof LIGHTS)[number];
export type Season = (typeof SEASONS)[number];
export type Half = 'AM' | 'PM';

export const ACTIVITIES = ['steaming', 'anchored', 'coaling'] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** Where a boat on patrol is when a night action begins. */
export type Post = 'misses the action' | 'normal place' | 'ambushes';

/** By the score of 1 to 6. */
export const AMBUSH_PLACES = ['bow arc', 'bow arc', 'port', 'starboard', 'stern arc', 'anywhere'] as const;
export type AmbushPlace = (typeof AMBUSH_PLACES)[number];

export interface Weather {
  sea: SeaState;
  visibility: Visibility;
}
export const FAIR: Weather = { sea: 'calm', visibility: 'clear' };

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
export const BUNKER_IDS = Object.keys(BUNKERS).filter((id): id is Bunker => id in BUNKERS);

const NEEDS = [
  [4, 6, 6],
  [3, 5, 6],
  [1, 4, 5],
  [0, 3, 4],
] as const;
export const MAX_SCREEN = NEEDS.length - 1;
export const LIGHT_WORDS: Record<Light, string> = { day: 'By day', twilight: 'Dusk, dawn', night: 'At night' };

const SEA_TABLE = declareTable({
  id: 'sea',
  title: 'Sea state: d6, +2 if rough yesterday',
  key: { by: 'bands', unit: 'roll', scale: true },
  columns: [{ id: 'sea', title: 'Sea', type: 'choice', options: SEA_STATES }],
  rows: [
    { from: 0, to: 4, cells: { sea: 'calm' }, mark: 'ours' },
    { from: 4, to: 6, cells: { sea: 'moderate' }, mark: 'ours' },
    { from: 6, cells: { sea: 'rough' }, mark: 'ours' },
  ],
});

const VISIBILITY_TABLE = declareTable({
  id: 'visibility',
  title: 'Visibility (mist includes haze and rain)',
  key: { by: 'dice', count: 1, sides: 6 },
  columns: [{ id: 'visibility', title: 'Visibility', type: 'choice', options: VISIBILITIES }],
  rows: [
    { from: 1, to: 4, cells: { visibility: 'clear' }, mark: 'ours' },
    { from: 5, to: 5, cells: { visibility: 'mist' }, mark: 'ours' },
    { from: 6, to: 6, cells: { visibility: 'fog' }, mark: 'ours' },
  ],
});

const SEARCH_TABLE = declareTable({
  id: 'search',
  title: 'Score that a search needs',
  key: { by: 'list', rows: Object.fromEntries(NEEDS.map((_, screen) => [screen, { label: `Screen of ${screen}` }])) },
  columns: LIGHTS.map((id) => ({ id, title: LIGHT_WORDS[id], type: 'number', min: 0, max: 6 })),
  rows: NEEDS.map(([day, twilight, night], screen) => ({
    id: String(screen),
    cells: { day, twilight, night },
    mark: 'source',
  })),
});

const COAL_TABLE = declareTable({
  id: 'coal',
  title: 'Coal',
  key: { by: 'list', rows: Object.fromEntries(Object.entries(BUNKERS).map(([id, [label]]) => [id, { label }])) },
  columns: [{ id: 'days', title: 'Days', type: 'number', min: 1, max: 99 }],
  rows: Object.entries(BUNKERS).map(([id, [, days]]) => ({ id, cells: { days }, mark: 'source' })),
});

const CONSTANTS = declareConstants(
  { id: 'factor 1', label: 'Knots for free movement factor 1', value: 15, min: 1, max: 50, mark: 'ours' },
  { id: 'factor 2', label: 'Knots for free movement factor 2', value: 20, min: 1, max: 50, mark: 'ours' },
  { id: 'dummy', label: 'Squares that a dummy may move', value: 2, min: 1, max: 2, mark: 'inferred' },
  { id: 'screen', label: 'Largest screen that counts', value: 3, min: 0, max: 3, mark: 'inferred' },
);

const TABLES = [SEA_TABLE, VISIBILITY_TABLE, SEARCH_TABLE, COAL_TABLE];

export const CAMPAIGN_SPEC: BookSpec = { switches: [], tables: [...TABLES, constantsTable(CONSTANTS)], effects: [] };

const access = bookOf<(typeof TABLES)[number], typeof CONSTANTS>();
const { rowsOf, listed } = access;
export const constant = access.constant;

const oneOf = <T extends string>(options: readonly [T, ...T[]], cell: string): T =>
  options.find((option) => option === cell) ?? options[0];

export const seaFor = (book: RuleBook, score: number): SeaState =>
  oneOf(SEA_STATES, textIn(rowForBand(rowsOf(book, 'sea'), score), 'sea'));

export const visibilityFor = (book: RuleBook, face: number): Visibility =>
  oneOf(VISIBILITIES, textIn(rowForRoll(rowsOf(book, 'visibility'), face), 'visibility'));

/** Whether the club has changed any row of the weather tables. */
export const isClubWeather = (book: RuleBook): boolean =>
  [...rowsOf(book, 'sea'), ...rowsOf(book, 'visibility')].some((row) =>
    [row.mark, ...Object.values(row.marks ?? {})].includes('club'),
  );

export const searchNeeds = (book: RuleBook, screen: number, light: Light): number =>
  numberIn(listed(book, 'search', String(Math.min(screen, constant(book, 'screen'), MAX_SCREEN))), light);

export const bunkerDays = (book: RuleBook, bunker: Bunker): number => numberIn(listed(book, 'coal', bunker), 'days');

export interface TimeOfDay {
  from: 'dawn' | 'sunrise' | 'sunset' | 'dusk';
  /** After it, or before it if less than 0. */
  hours: number;
}
const times = (from: TimeOfDay['from'], ...all: number[]): TimeOfDay[] => all.map((hours) => ({ from, hours }));

/** By the score of 1 to 6. */
export const TIMES: Record<Season, Record<Half, readonly TimeOfDay[]>> = {
  summer: {
    AM: [...times('sunrise', 1, 3, 5), ...times('sunset', -5, -3, -1)],
    PM: [...times('sunset', 0), ...times('dusk', 0, 2), ...times('dawn', -2, 0), ...times('sunrise', 0)],
  },
  winter: {
    AM: [...times('dawn', 0), ...times('sunrise', 0, 2), ...times('sunset', -2, 0), ...times('dusk', 0)],
    PM: [...times('dusk', 1, 3, 5), ...times('dawn', -5, -3, -1)],
  },
};

/** When each half of the day begins, as the times above imply. */
export const STARTS: Record<Season, Record<Half, TimeOfDay['from']>> = {
  summer: { AM: 'sunrise', PM: 'sunset' },
  winter: { AM: 'dawn', PM: 'dusk' },
};

export function lightAt({ from, hours }: TimeOfDay): Light {
  if (from === 'sunrise' || from === 'sunset') return 'day';
  return hours === 0 ? 'twilight' : 'night';
}
