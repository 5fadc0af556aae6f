import type { RuleBook } from '../../tables/book';
import { numberIn, rowForBand, rowForRoll, textIn, type Row } from '../../tables/table';
import { tidy } from '../../words';
import type { Conditions } from './shared';
import { FLYING, isOn, rowsOf, says, type RowOf } from './tables';

export const MINUTES_A_TURN = 6;

/** The row of each table that is in force. */
export const rowsFor = (now: Conditions, book: RuleBook): { [Id in 'weather' | 'wind' | 'sea']?: RowOf<Id> } => ({
  weather: rowForRoll(rowsOf(book, 'weather'), now.weather),
  wind: rowForBand(rowsOf(book, 'wind'), now.force),
  sea: rowForBand(rowsOf(book, 'sea'), now.sea),
});

/** A knot is 1 cm a turn at 1/3000, and so is a point of wind force for smoke. */
export const cmPerTurn = (knots: number, now: Conditions): number => tidy((knots * 3000) / now.scale);
export const cmOfMiles = (miles: number, now: Conditions): number => cmPerTurn(miles * 10, now);

export const windAndSea = (wind: number, sea: number, book: RuleBook): number =>
  isOn(book, 'worstOnly') ? Math.max(wind, sea) : wind + sea;

/** In miles, at each step. */
export interface Spotting {
  visibility: number;
  inWeather: number;
  miles: number;
}

/** Weather applies first, then the sea. */
export function spotting(now: Conditions, book: RuleBook): Spotting {
  const { weather, sea } = rowsFor(now, book);
  const most = (now.fall === 'fog' && numberIn(weather, 'fogMost')) || Infinity;
  const inWeather = Math.min(most, (now.visibility * numberIn(weather, now.fall === 'fog' ? 'fog' : 'rain')) / 100);
  const miles = tidy(Math.max(0, (inWeather * numberIn(sea, 'share')) / 100 - numberIn(sea, 'miles')));
  return { visibility: now.visibility, inWeather: tidy(inWeather), miles };
}

export interface Flying {
  status: (typeof FLYING)[number];
  /** What is known of the ditching penalty, and whether a lost figure is still to come. */
  penalty: number;
  unknown: boolean;
  /** Off spotting, to and from aircraft. */
  cloudMiles: number;
}

export function flying(now: Conditions, book: RuleBook): Flying {
  const { weather, wind, sea } = rowsFor(now, book);
  const rows: (Row<'aircraft'> | undefined)[] = [weather, wind, sea];
  return {
    status: FLYING.findLast((status) => rows.some((row) => says(row, 'aircraft', status))) ?? 'normal',
    penalty: windAndSea(numberIn(wind, 'ditching'), numberIn(sea, 'ditching'), book),
    unknown: [wind, sea].some((row) => row?.cells.ditching === null),
    cloudMiles: numberIn(weather, 'cloud'),
  };
}

export const smokeScreens = (now: Conditions, book: RuleBook): boolean => !says(rowsFor(now, book).wind, 'smoke', 'no');

/** The conditions, with the book's name for their grade of weather. */
export type Graded = Conditions & { grade: string };

export const graded = (now: Conditions, book: RuleBook): Graded => ({
  ...now,
  grade: textIn(rowsFor(now, book).weather, 'grade'),
});
