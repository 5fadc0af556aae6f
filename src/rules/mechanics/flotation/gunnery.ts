import * as v from 'valibot';
import { inches } from '../../../ships/guns';
import { whole } from '../../../ships/ship';
import type { FactOf } from '../../battle/act';
import type { RuleBook } from '../../tables/book';
import { effectsIn, markOf, numberIn, rowForBand, rowForRoll } from '../../tables/table';
import type { Gunnery } from '../gunnery';
import type { GunRules } from '../mounts';
import type { PhaseRules } from '../phases';
import { constant, rowsOf } from './tables';
import type { FlotationNote } from './words';

export const HitSchema = v.object({ face: whole(1, 6) });
export type HitFact = FactOf<{ hit: { schema: typeof HitSchema } }>;
export type FlotationGunnery = Gunnery<HitFact, FlotationNote>;

const FACES = [1, 2, 3, 4, 5, 6];

/** The faces of a gunnery die that do anything: 5 and 6, unless the club says otherwise. */
export const hitFaces = (book: RuleBook): number[] =>
  FACES.filter((face) => effectsIn(rowForRoll(rowsOf(book, 'hits'), face)).length > 0);

export const torpedoPattern = (book: RuleBook): { count: number; hitOn: number[] } => ({
  count: constant(book, 'torpedo dice'),
  hitOn: FACES.filter((face) => face >= constant(book, 'torpedo hits on')),
});

export const flotationGunnery = (rules: GunRules & PhaseRules): FlotationGunnery => ({
  ...rules,
  rangeLabel: { code: 'range in hexes' },
  ranges: (book) =>
    Array.from({ length: Math.max(...rowsOf(book, 'guns').map((row) => numberIn(row, 'range'))) }, (_, index) => ({
      code: 'hexes',
      hexes: index + 1,
    })),
  aim(book, mount, guns, range) {
    const row = rowForBand(rowsOf(book, 'guns'), inches(mount.calibreMm));
    const scores = hitFaces(book).map((face) => ({
      faces: [face],
      label: { code: 'faces', face } as const,
      fact: { act: 'hit', args: { face } } as const,
    }));
    const reach = numberIn(row, 'range');
    if (!row || range > reach) return { dice: 0, scores, working: { code: 'reach', hexes: reach } };
    const [power, divisor, reload] = [
      numberIn(row, 'power'),
      constant(book, 'dice divisor'),
      rules.reload(mount, book),
    ];
    const exact = ((power - range) * guns) / divisor;
    const dice = Math.max(constant(book, 'least dice'), Math.round(exact));
    const sum = { power, range, guns, divisor, exact, dice, reload, mark: markOf(row, 'power') };
    return { dice: dice * (reload + 1), scores, working: { code: 'dice sum', ...sum } };
  },
  called: ({ args: { face } }, count) => ({ code: 'faces called', face, count }),
  call: (volley, made) => ({
    code: 'hits called',
    volley,
    made: made.map(({ fact, count }) => ({ face: fact.args.face, count })),
  }),
});
