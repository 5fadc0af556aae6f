import { sheetOf } from '../../battle/sheet';
import type { MountKey } from '../../mechanics/mounts';
import type { ARMOURS } from './tables';

export const CRITICALS = ['steering', 'engine', 'boiler', 'conning'] as const;
export type Critical = (typeof CRITICALS)[number];

type Damage = 'hull' | 'fire' | 'rate' | 'water' | 'waterline:2' | 'hull:3';
export type Key = Damage | Critical | MountKey | 'helm' | 'way' | 'speed' | `tube:${number}`;
type Rated = `${'hull' | 'fire' | 'flooding'}Boxes` | 'knots' | 'size' | `${(typeof ARMOURS)[number]}Armour`;

export const { read, write, mark, rating } = sheetOf<Key, Rated>();
