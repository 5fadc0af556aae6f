import { isOfTwoAges, isSailing } from '../../ships/ages';
import { flotillaNames, MAX_FLOTILLA } from '../../ships/naming';
import { doubts, estimateFunnels, estimateLength } from '../../ships/plausible';
import { BATTERIES, SHIP_TYPES, type Ship } from '../../ships/ship';
import { countGuns, mountGuns, readArmament, type Armament } from './armament';
import { countIn } from './cell-kinds';
import { gunsCell, parseDetails, unguard, type Details } from './details';
import { GUN_FIELDS, type Field } from './fields';
import { withoutMarks } from './markup';
import { shortened, sisters } from './names';
import { isUnknown } from './quantities';
import type { RowReader } from './row-reader';
import { quoted, tidy } from './sheet';
import {
  frigateNamed,
  guessCruiser,
  guessFrigate,
  guessType,
  inHerAge,
  isCruiser,
  isFrigate,
  STEAM_FROM,
  typeNamed,
} from './ship-types';

type Particulars = Omit<Ship, 'name'>;

/** Twenty or more of the guns that only sailing ships carried. */
const BROADSIDE = /\b[2-9]\d ?[x×] ?(18|24|32|36|42)[ -]?(pdr|pr|pounder|lb)/i;

/** The names in a row. One that Plimsoll exported is taken letter for letter. */
export function readNames(reader: RowReader): string[] {
  const field = reader.cell('name').trim() || (reader.cell('details') && reader.cell('name')) ? 'name' : 'className';
  const names = reader.cell('details') ? [unguard(reader.cell(field))].filter(Boolean) : sisters(reader, field);
  if (!names.length) reader.warn('name', 'This row has no name, so it is left out.');
  else if (field !== 'name' && reader.has('name'))
    reader.warn('name', 'This ship has no name, so she takes that of her class.');
  return asManyAsCounted(
    reader,
    names.map((name) => shortened(reader, field, name)),
  );
}

/** A count is of the ships on the table, unless its heading says that it is of all that were built. */
function asManyAsCounted(reader: RowReader, names: string[]): string[] {
  const count = countIn(reader.cell('count')) ?? 1;
  const [name, sister] = names;
  if (!name || count === 1 || count === names.length) return names;
  const labels = { all: 'That many, numbered', one: 'One of each' };
  const likely = /built|class/i.test(reader.heading('count')) ? 'one' : 'all';
  if (reader.ask('count', 'count', 'counts ships. How many does a row like this make?', labels, likely) === 'one')
    return names;
  if (count === 0) {
    reader.warn('count', 'This row counts no ships, so it is left out.');
    return [];
  }
  if (sister) {
    reader.warn('count', `This row counts ${count} ships but names ${names.length}, so it makes those that it names.`);
    return names;
  }
  if (count > MAX_FLOTILLA) reader.warn('count', `A row makes at most ${MAX_FLOTILLA} ships.`);
  return flotillaNames(`${name.replace(/\d$/, '$& No.')} 1`, count);
}

export function readText(reader: RowReader, field: Field): string {
  const text = unguard(reader.cell(field));
  return shortened(reader, field, reader.cell('details') ? text : withoutMarks(tidy(text)));
}

/** What the sisters of one row share. Whatever it leaves blank comes from `ofClass`, the row of their class. */
export function readParticulars(reader: RowReader, ofClass?: RowReader): Particulars {
  const from = (...fields: Field[]): RowReader =>
    ofClass && fields.every((field) => isUnknown(reader.cell(field))) ? ofClass : reader;
  const quantity: RowReader['quantity'] = (field) => from(field).quantity(field);
  const details = reader.cell('details') ? parseDetails(reader.cell('details')) : undefined;
  if (reader.cell('details') && !details)
    reader.warn('details', 'These details are damaged, so the mounts are laid out afresh.');

  const hull = {
    className: readText(reader, 'className'),
    nation: readText(from('nation'), 'nation'),
    year: from('year').year(),
    tonnes: quantity('tonnes'),
    lengthMetres: quantity('lengthMetres'),
    speedKnots: quantity('speedKnots'),
    armour: {
      beltMm: quantity('beltMm'),
      mainMm: quantity('mainMm'),
      secondaryMm: quantity('secondaryMm'),
      hullMm: quantity('hullMm'),
    },
  };
  const edited = BATTERIES.filter(
    (battery) => !details || gunsCell(details.mounts, battery) !== reader.cell(`${battery}Guns`),
  );
  const gunRow = from('guns', 'mainGuns', 'mainCalibreMm');
  const said = from('type').typeCell() || hull.className;
  const named = typeNamed(said) ?? (isFrigate(said) ? frigateNamed(said) : undefined);
  const broadside = hull.year === null && BROADSIDE.test(gunRow.cell('guns') + gunRow.cell('mainGuns'));
  const sailing = (hull.year ?? STEAM_FROM) < STEAM_FROM || (named ? isSailing({ ...hull, type: named }) : broadside);
  const gunsIn = (row: RowReader): Armament =>
    readArmament(row, sailing, hull.year === null ? sailing : hull.year < 1870);
  const armament: Armament = edited.length ? gunsIn(gunRow) : { main: [], secondary: [] };
  if (from(...GUN_FIELDS) !== gunRow) armament.secondary = gunsIn(reader).secondary;
  const type = readType(from('type'), hull, armament, sailing);
  const estimate = (field: string, value: number): number => {
    reader.estimated.add(field);
    return value;
  };

  const ship: Particulars = {
    ...hull,
    type,
    ...(details
      ? withEdits(reader, details, edited, armament, { ...hull, type })
      : { mounts: mountGuns(gunRow, armament, { ...hull, type }) }),
    funnels: quantity('funnels') ?? estimate('funnels', isOfTwoAges(type) && !sailing ? 1 : estimateFunnels(type)),
    tubes: quantity('tubes') ?? (armament.tubes && armament.tubes <= 30 ? armament.tubes : estimate('tubes', 0)),
  };
  warnOfDoubts(reader, ship, ofClass);
  if (!details && ship.lengthMetres === null && ship.tonnes !== null)
    ship.lengthMetres = estimate('lengthMetres', Math.min(500, estimateLength(ship.tonnes, type)));

  const marked = tidy(unguard(reader.cell('estimated')));
  const listed = details && marked !== 'none' ? marked.split(/, ?/).filter((field) => field && field.length <= 30) : [];
  const estimated = [...new Set([...listed, ...reader.estimated, ...(ofClass?.estimated ?? [])])].slice(0, 20);
  return estimated.length || (details && marked) ? { ...ship, estimated } : ship;
}

function readType(
  reader: RowReader,
  hull: Pick<Ship, 'className' | 'tonnes' | 'year' | 'speedKnots' | 'armour'>,
  { main, secondary }: Armament,
  sailing: boolean,
): Ship['type'] {
  const cell = reader.typeCell();
  const exported = reader.cell('details') && SHIP_TYPES.find((type) => type === cell);
  if (exported) return exported;
  const guns = countGuns([...main, ...secondary]);
  const clues = { ...hull, beltMm: hull.armour.beltMm, calibreMm: main[0]?.calibreMm ?? 0, guns, sailing };
  const named = typeNamed(cell);
  if (named) return inHerAge(named, cell, clues);

  if (!isFrigate(cell) || !isOfTwoAges(guessFrigate(cell, clues))) reader.estimated.add('type');
  // Some lists put "Light cruiser" under Class. A letter or two there is the name of a class.
  const ofClass = hull.className.length > 1 ? typeNamed(hull.className) : undefined;
  if (isCruiser(cell)) return ofClass?.endsWith('cruiser') ? ofClass : guessCruiser(clues);
  const words = isUnknown(cell) && !ofClass ? hull.className : cell;
  if (isFrigate(words)) {
    if (hull.year === null && hull.speedKnots === null)
      reader.warn('type', `With no year or speed, ${quoted(words)} is taken as a sailing ship.`);
    return guessFrigate(words, clues);
  }
  const type = ofClass ?? (/cruiser/i.test(words) ? guessCruiser(clues) : guessType(clues));
  if (!isUnknown(cell))
    reader.warn('type', `${quoted(cell)} is not a type that Plimsoll knows, so it is taken as: ${type}.`);
  return type;
}

/** A battery whose cell was changed in a spreadsheet follows the cell. The rest stays as it was exported. */
function withEdits(
  reader: RowReader,
  details: Details,
  edited: (typeof BATTERIES)[number][],
  armament: Armament,
  ship: Pick<Ship, 'type' | 'year'>,
): Details {
  if (!edited.length) return details;
  const changed: Armament = { main: [], secondary: [] };
  const whichGun = Object.entries(details.whichGun ?? {}).filter(
    ([battery]) => !edited.some((each) => each === battery),
  );
  for (const battery of edited) {
    changed[battery] = armament[battery];
    reader.warn(
      `${battery}Guns`,
      'These guns have changed since the list was exported, so their mounts are laid out afresh.',
    );
  }
  const kept = details.mounts.filter((mount) => !edited.includes(mount.battery));
  return {
    ...details,
    mounts: mountGuns(reader, changed, ship, kept),
    whichGun: whichGun.length ? Object.fromEntries(whichGun) : undefined,
  };
}

function warnOfDoubts(reader: RowReader, ship: Particulars, ofClass?: RowReader): void {
  for (const { field, message } of doubts({ ...ship, name: '' })) {
    const cells: Field[] = [field, field.startsWith('main') ? 'mainGuns' : 'secondaryGuns', 'guns'];
    const row = ofClass?.cell(field) && !reader.cell(field) ? ofClass : reader;
    row.warn(cells.find((each) => row.cell(each)) ?? null, message);
  }
}
