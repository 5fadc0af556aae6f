import { inches } from '../../../ships/guns';
import type { Mount } from '../../../ships/ship';
import type { Play } from '../../battle/play';
import { read, write, type Unit } from '../../battle/state';
import { needsControl } from '../../mechanics/damage-control';
import type { Gunnery, Round } from '../../mechanics/gunnery';
import { mountKey } from '../../mechanics/mounts';
import { duringFiring } from '../../mechanics/phases';
import { listed, rowsOf } from '../../tables/book';
import { markOf, markWords, numberIn, rowForBand, textIn } from '../../tables/table';
import { capital, plural } from '../../words';
import { isQuickFirer, penetration, RANGES, type Hit } from './hits';
import { control, fate } from './sheet';

/** The round in the gun, or being loaded into it. */
const loaded = (unit: Unit, mount: Mount): Round => (read(unit, mountKey('shell', mount)) ? 'shell' : 'shot');

export const loadWith = (unit: Unit, mount: Mount, round: Round): void =>
  write(unit, mountKey('shell', mount), round === 'shell' ? 1 : 0);

export const onGunfire = (play: Play): void => duringFiring(play, (unit) => needsControl(control, unit));

export const gunnery: Gunnery = {
  fate,
  reload: (mount, book) => numberIn(rowForBand(rowsOf(book, 'calibres'), inches(mount.calibreMm)), 'reload'),
  rangeLabel: 'Range',
  ranges: (book) => RANGES.map((band) => `${capital(band)}, ${numberIn(listed(book, 'ranges', band), 'reach')} in`),
  round: (unit, mount, book, chosen) => (book.switches['choose on firing'] && chosen) || loaded(unit, mount),
  aim(book, mount, guns, range, round = 'shot') {
    const hit: Hit = { calibre: inches(mount.calibreMm), range: RANGES[range - 1] ?? 'long', round };
    const band = listed(book, 'ranges', hit.range);
    const faces = [1, 2, 3, 4, 5, 6].filter((face) => face >= numberIn(band, 'hits'));
    const scores = [{ faces, label: 'Hits', fact: { act: 'hit', args: hit } }];
    if (!band || (isQuickFirer(book, hit.calibre) && textIn(band, 'quick') === 'no'))
      return { dice: 0, scores, working: 'quick-firers do not reach so far.' };
    return {
      dice: guns,
      scores,
      working: `a die for each gun (${markWords(markOf(band, 'hits'))}). Pierces ${penetration(book, hit)} in.`,
    };
  },
  call({ scores }, [hits = 0]) {
    const { calibre, round, range } = scores[0]?.fact.args as Hit;
    return `${plural(hits, 'hit')}, ${calibre} inch, ${round}, ${range}.`;
  },
  onFire(play, unit, mounts, chosen) {
    onGunfire(play);
    for (const { mount } of mounts) {
      const fired = gunnery.round?.(unit, mount, play.book, chosen);
      if (chosen) loadWith(unit, mount, chosen);
      play.umpire.show(`${mount.name} fires ${fired} and loads ${loaded(unit, mount)}.`);
    }
  },
};
