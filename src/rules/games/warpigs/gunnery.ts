import * as v from 'valibot';
import { inches } from '../../../ships/guns';
import { NameSchema, type Mount } from '../../../ships/ship';
import { act, type FactOf } from '../../battle/act';
import type { Option } from '../../battle/options';
import type { BattleState, Unit } from '../../battle/state';
import { needsControl } from '../../mechanics/damage-control';
import { ROUNDS, type Gunnery, type Round } from '../../mechanics/gunnery';
import { isLoading, mountKey } from '../../mechanics/mounts';
import type { RuleBook } from '../../tables/book';
import { markOf, numberIn, rowForBand } from '../../tables/table';
import { penetration, reaches, type WarPigsPlay } from './hits';
import { read, write } from './keys';
import { control, fate } from './sheet';
import { RANGES, type Hit, type HitSchema } from './state';
import { isOn, listed, rowsOf } from './tables';
import type { WarPigsNote } from './words';

export type HitFact = FactOf<{ hit: { schema: typeof HitSchema } }>;

/** The round in the gun, or being loaded into it. */
const loaded = (unit: Unit, mount: Mount): Round => (read(unit, mountKey('shell', mount)) ? 'shell' : 'shot');

const loadWith = (unit: Unit, mount: Mount, round: Round): void =>
  write(unit, mountKey('shell', mount), round === 'shell' ? 1 : 0);

export const roundFired = (unit: Unit, mount: Mount, book: RuleBook, chosen?: Round): Round =>
  (isOn(book, 'choose on firing') && chosen) || loaded(unit, mount);

export const gunnery: Gunnery<HitFact, WarPigsNote> = {
  fate,
  needsControl: (unit) => needsControl(control, unit),
  reload: (mount, book) => numberIn(rowForBand(rowsOf(book, 'calibres'), inches(mount.calibreMm)), 'reload'),
  rangeLabel: { code: 'range' },
  ranges: (book) =>
    RANGES.map((band) => ({ code: 'range band', band, reach: numberIn(listed(book, 'ranges', band), 'reach') })),
  round: roundFired,
  choosesOnFiring: (book) => isOn(book, 'choose on firing'),
  aim(book, mount, guns, range, round = 'shot') {
    const hit: Hit = { calibre: inches(mount.calibreMm), range: RANGES[range - 1] ?? 'long', round };
    const band = listed(book, 'ranges', hit.range);
    const faces = [1, 2, 3, 4, 5, 6].filter((face) => face >= numberIn(band, 'hits'));
    const scores = [{ faces, label: { code: 'hits' } as const, fact: { act: 'hit', args: hit } as const }];
    if (!band || !reaches(book, hit)) return { dice: 0, scores, working: { code: 'beyond quick-firers' } };
    const pierces = penetration(book, hit);
    return { dice: guns, scores, working: { code: 'a die a gun', mark: markOf(band, 'hits'), pierces } };
  },
  called: ({ args: { calibre, round, range } }, count) => ({
    code: 'rounds called',
    calibre,
    count,
    manner: { code: 'round at range', round, range } satisfies WarPigsNote,
  }),
  call: (_, made) => ({ code: 'hits called', made: made.map(({ fact, count }) => ({ ...fact.args, count })) }),
  onFire({ book, umpire }, unit, mounts, chosen) {
    for (const { mount } of mounts) {
      const fired = roundFired(unit, mount, book, chosen);
      if (chosen) loadWith(unit, mount, chosen);
      umpire.show({ code: 'fires and loads', mount: mount.name, fired, loaded: loaded(unit, mount) });
    }
  },
};

export const loadAct = act(
  v.object({ round: v.picklist(ROUNDS), mounts: v.array(NameSchema) }),
  (play: WarPigsPlay, { round, mounts }) => {
    const unit = play.ship();
    if (play.state.turn > 1 && !isOn(play.book, 'choose on firing')) play.umpire.warn({ code: 'loaded late' });
    for (const mount of unit.ship.mounts) if (mounts.includes(mount.name)) loadWith(unit, mount, round);
  },
);

/** Until she first fires, she may say what her guns begin with. */
export function loadOptions({ turn }: BattleState, unit: Unit): Option<FactOf<{ load: typeof loadAct }>>[] {
  const mounts = unit.ship.mounts.map(({ name }) => name);
  if (turn > 1 || mounts.length === 0 || isLoading(unit)) return [];
  return ROUNDS.map((round) => ({ fact: { act: 'load', ship: unit.id, args: { round, mounts } } }));
}
