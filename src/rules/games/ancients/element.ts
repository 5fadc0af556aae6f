import * as v from 'valibot';
import type { Ship } from '../../../ships/ship';

// A ship's `ratings` hold places in these lists, and journals store those: only ever add to the end.
export const CRAFTS = ['Gal', 'Shp', 'Bt'] as const;
export const GRADES = ['O', 'S', 'F', 'I', 'X'] as const;
const ROLES = ['line', 'flagship', 'baggage'] as const;

export type Craft = (typeof CRAFTS)[number];
export type Grade = (typeof GRADES)[number];

/** All that the rules ask about an element. */
export const ElementSchema = v.object({
  regular: v.boolean(),
  craft: v.picklist(CRAFTS),
  grade: v.picklist(GRADES),
  role: v.picklist(ROLES),
});
export type Element = v.InferOutput<typeof ElementSchema>;

/** An element as the lists write it. */
export type Kind = `${'Reg' | 'Irr'} ${Craft} (${Grade})`;

export const CRAFT_WORDS: Record<Craft, string> = { Gal: 'galley', Shp: 'ship', Bt: 'boat' };

export const kindOf = ({ regular, craft, grade }: Element): Kind => `${regular ? 'Reg' : 'Irr'} ${craft} (${grade})`;

export const element = (kind: Kind, role: Element['role'] = 'line'): Element => ({
  regular: kind.startsWith('Reg'),
  craft: CRAFTS.find((craft) => kind.includes(craft)) ?? 'Shp',
  grade: GRADES.find((grade) => kind.endsWith(`(${grade})`)) ?? 'O',
  role,
});

/** A ship from any other game counts as an irregular ordinary ship. */
export function elementOf({ ratings = {} }: Ship): Element {
  return {
    regular: ratings.regular === 1,
    craft: CRAFTS[ratings.craft ?? -1] ?? 'Shp',
    grade: GRADES[ratings.grade ?? -1] ?? 'O',
    role: ROLES[ratings.role ?? -1] ?? 'line',
  };
}

export const asShip = (name: string, nation: string, of: Element): Ship => ({
  name,
  className: kindOf(of),
  nation,
  year: null,
  type: 'wooden ship',
  tonnes: null,
  lengthMetres: null,
  speedKnots: null,
  armour: { beltMm: null, mainMm: null, secondaryMm: null, hullMm: null },
  mounts: [],
  funnels: 0,
  tubes: 0,
  ratings: {
    regular: Number(of.regular),
    craft: CRAFTS.indexOf(of.craft),
    grade: GRADES.indexOf(of.grade),
    role: ROLES.indexOf(of.role),
  },
});

export const isRegularGalley = ({ regular, craft }: Element): boolean => regular && craft === 'Gal';
export const isGreatGalley = ({ craft, grade }: Element): boolean => craft === 'Gal' && grade === 'X';
