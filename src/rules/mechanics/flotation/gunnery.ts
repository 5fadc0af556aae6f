import { inches } from '../../../ships/guns';
import type { Play } from '../../battle/play';
import { constant, rowsOf, type RuleBook } from '../../tables/book';
import { effectsIn, markOf, markWords, numberIn, rowForBand, rowForRoll } from '../../tables/table';
import { listOf, plural, spelt, tidy } from '../../words';
import type { Gunnery } from '../gunnery';
import type { GunRules } from '../mounts';

/** The faces of a gunnery die that do anything: 5 and 6, unless the club says otherwise. */
export const hitFaces = (book: RuleBook): number[] =>
  [1, 2, 3, 4, 5, 6].filter((face) => effectsIn(rowForRoll(rowsOf(book, 'hits'), face)).length > 0);

export const flotationGunnery = (guns: GunRules, onFire: (play: Play) => void): Gunnery => ({
  ...guns,
  onFire,
  rangeLabel: 'Range in hexes',
  ranges: (book) =>
    Array.from(
      { length: Math.max(...rowsOf(book, 'guns').map((row) => numberIn(row, 'range'))) },
      (_, index) => `${index + 1}`,
    ),
  aim(book, mount, firing, range) {
    const row = rowForBand(rowsOf(book, 'guns'), inches(mount.calibreMm));
    const scores = hitFaces(book).map((face) => ({
      faces: [face],
      label: `${face}s`,
      fact: { act: 'hit', args: { face } },
    }));
    if (!row || range > numberIn(row, 'range'))
      return { dice: 0, scores, working: `reaches ${numberIn(row, 'range')} hexes.` };
    const [power, divisor, reload] = [numberIn(row, 'power'), constant(book, 'dice divisor'), guns.reload(mount, book)];
    const exact = ((power - range) * firing) / divisor;
    const dice = Math.max(constant(book, 'least dice'), Math.round(exact));
    const slow = reload > 0 ? `, × ${reload + 1} for slow loading` : '';
    const working = `(power ${power} − range ${range}) × ${plural(firing, 'gun')} ÷ ${divisor} = ${tidy(exact)}, so ${dice}${slow}. The sum is Plimsoll’s; the power is ${markWords(markOf(row, 'power'))}.`;
    return { dice: dice * (reload + 1), scores, working };
  },
  call({ label, scores }, counts) {
    const called = scores.flatMap(({ faces: [face] }, index) => {
      const count = counts[index] ?? 0;
      return count === 0 ? [] : [`${spelt(count)} ${face}${count > 1 ? 's' : ''}`];
    });
    return `${label}: ${listOf(called)}.`;
  },
});
