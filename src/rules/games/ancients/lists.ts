import type { TableSpec } from '../../tables/table';
import type { Kind } from './element';

/** One row of the fleet lists. Its costs and limits here are only the book's defaults: see `listTable`. */
export interface FleetList {
  id: string;
  title: string;
  flagship: Kind;
  admiral: number;
  subordinate: number;
  /** Its subordinates are allies, who each command a share of the fleet. */
  allies?: boolean;
  others: readonly (readonly [kind: Kind, cost: number, most: number])[];
}

/** Named for the figure that holds its cost. */
export type Upgrade = 'great flagship' | 'superior flagship' | 'superior ships';

export interface Nation {
  id: string;
  name: string;
  /** Goes before each element's name. */
  adjective: string;
  list: FleetList;
  upgrade?: Upgrade;
}

const galleys = (id: string, title: string, ...others: FleetList['others']): FleetList => ({
  id,
  title,
  flagship: 'Reg Gal (S)',
  admiral: 30,
  subordinate: 30,
  others,
});

const sailing = (id: string, title: string, ships: number, boats: number): FleetList => ({
  id,
  title,
  flagship: 'Irr Shp (O)',
  admiral: 16,
  subordinate: 16,
  others: [
    ['Irr Shp (O)', 6, ships],
    ['Irr Bt (O)', 5, boats],
  ],
});

const [S, O, F] = ['Reg Gal (S)', 'Reg Gal (O)', 'Reg Gal (F)'] as const;

const ROMAN = galleys('roman', 'Polybian Roman', ['Irr Gal (S)', 9, 30], ['Irr Gal (O)', 7, 10], ['Reg Bt (F)', 5, 2]);
const CARTHAGINIAN = galleys('carthaginian', 'Later Carthaginian', [S, 10, 12], [O, 8, 24], [F, 7, 6]);
const RHODIAN = galleys('rhodian', 'Rhodian', [S, 10, 20], [O, 8, 16], [F, 7, 2]);
const MACEDONIAN = galleys('macedonian', 'Later Macedonian', [S, 10, 12], [O, 8, 12], ['Irr Bt (O)', 5, 18], [F, 7, 4]);
const SUCCESSOR = galleys('successor', 'Seleucid, Ptolemaic, Pergamene', [S, 10, 15], [O, 8, 18], [F, 7, 6]);
const ILLYRIAN = sailing('illyrian', 'Illyrian', 12, 25);
const EASTERN = sailing('eastern', 'Chinese, Indian, Barbarian', 40, 20);
const PIRATE: FleetList = {
  id: 'pirate',
  title: 'Greek pirate',
  flagship: F,
  admiral: 27,
  subordinate: 17,
  allies: true,
  others: [
    [F, 7, 12],
    ['Reg Bt (F)', 5, 12],
    ['Irr Bt (O)', 5, 24],
  ],
};

const nation = (adjective: string, list: FleetList, upgrade?: Upgrade): Nation => ({
  id: adjective.toLowerCase(),
  name: list.title.includes(',') ? adjective : list.title,
  adjective,
  list,
  upgrade,
});

export const NATIONS: readonly [Nation, ...Nation[]] = [
  nation('Roman', ROMAN),
  nation('Carthaginian', CARTHAGINIAN),
  nation('Rhodian', RHODIAN),
  nation('Macedonian', MACEDONIAN, 'great flagship'),
  nation('Seleucid', SUCCESSOR),
  nation('Ptolemaic', SUCCESSOR, 'great flagship'),
  nation('Pergamene', SUCCESSOR),
  nation('Illyrian', ILLYRIAN, 'superior flagship'),
  nation('Pirate', PIRATE),
  nation('Chinese', EASTERN, 'superior ships'),
  nation('Indian', EASTERN, 'superior ships'),
  nation('Barbarian', EASTERN),
];

export const nationOf = (id: string): Nation => NATIONS.find((item) => item.id === id) ?? NATIONS[0];

type ListTable = TableSpec<`${string} list`, 'cost' | 'most'>;

/** A row of a list: a commander, or a kind of element. */
export type ListRow = 'admiral' | 'subordinate' | Kind;

export const tableId = (list: FleetList): ListTable['id'] => `${list.id} list`;

function listTable(list: FleetList): ListTable {
  const rows = [
    { id: 'admiral', label: `Admiral, ${list.flagship}`, cost: list.admiral, most: 1 },
    {
      id: 'subordinate',
      label: `${list.allies ? 'Ally' : 'Subordinate'}, ${list.flagship}`,
      cost: list.subordinate,
      most: 2,
    },
    ...list.others.map(([kind, cost, most]) => ({ id: kind, label: kind, cost, most })),
  ];
  return {
    id: tableId(list),
    title: `${list.title} list`,
    key: { by: 'list', rows: Object.fromEntries(rows.map(({ id, label }) => [id, { label }])) },
    columns: [
      { id: 'cost', title: 'Points', type: 'number', min: 0, max: 200 },
      { id: 'most', title: 'Most allowed', type: 'number', min: 0, max: 99 },
    ],
    rows: rows.map(({ id, cost, most }) => ({ id, cells: { cost, most }, mark: 'source' })),
  };
}

export const LIST_TABLES: readonly ListTable[] = [...new Set(NATIONS.map(({ list }) => list))].map(listTable);
