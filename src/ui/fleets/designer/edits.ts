import { battery } from '../../../ships/guns';
import { distinctNames } from '../../../ships/naming';
import { estimateLength, estimateSpeed, estimateTonnes } from '../../../ships/plausible';
import { BATTERIES, type Battery, type Bearing, type Mount, type Ship, type WhichGun } from '../../../ships/ship';

export const BLANK: Ship = {
  name: 'New ship',
  className: '',
  nation: '',
  year: null,
  type: 'old battleship',
  tonnes: null,
  lengthMetres: null,
  speedKnots: null,
  armour: { beltMm: null, mainMm: null, secondaryMm: null, hullMm: null },
  mounts: [],
  funnels: 2,
  tubes: 0,
};

/** Once the player has given a figure, it is no longer an estimate. */
export function given(ship: Ship, field: string, estimate = false): Ship {
  const { estimated = [], ...rest } = ship;
  const still = [...estimated.filter((each) => each !== field), ...(estimate ? [field] : [])];
  return still.length > 0 ? { ...rest, estimated: still.slice(-20) } : rest;
}

/** Fills in the size and speed from the type, where they are not known, and marks them. */
export function withEstimates(ship: Ship): Ship {
  const { type, tonnes, lengthMetres, speedKnots } = ship;
  let next = ship;
  if (tonnes === null && lengthMetres !== null)
    next = given({ ...next, tonnes: estimateTonnes(lengthMetres, type) }, 'tonnes', true);
  if (lengthMetres === null && tonnes !== null)
    next = given({ ...next, lengthMetres: Math.min(500, estimateLength(tonnes, type)) }, 'lengthMetres', true);
  if (speedKnots === null) next = given({ ...next, speedKnots: estimateSpeed(type) }, 'speedKnots', true);
  return next;
}

/** Null gives the rating back to the game. */
export function withRating(ship: Ship, id: string, value: number | null): Ship {
  const { ratings = {}, ...rest } = ship;
  const own = Object.entries({ ...ratings, [id]: value }).filter(
    (entry): entry is [string, number] => entry[1] !== null,
  );
  return own.length > 0 ? { ...rest, ratings: Object.fromEntries(own) } : rest;
}

/** Colour needs two mounts, and suit two twin ones. */
export function methodsFor(mounts: readonly Mount[]): WhichGun['by'][] {
  if (mounts.length !== 2) return ['die', 'lot'];
  return mounts.every(({ guns }) => guns === 2) ? ['colour', 'suit', 'die', 'lot'] : ['colour', 'die', 'lot'];
}

/** The method, if it can still find one of these mounts. A face whose mount has gone becomes "roll again". */
function fitted(method: WhichGun | undefined, mounts: readonly Mount[]): WhichGun | undefined {
  if (!method || mounts.length === 0 || !methodsFor(mounts).includes(method.by)) return undefined;
  if (method.by !== 'die') return method;
  const faces = method.faces.map((face) => {
    const mount = mounts.find(({ name }) => name === face?.mount);
    return mount ? { mount: mount.name, ...(face?.oneGun && mount.guns > 1 && { oneGun: true }) } : null;
  });
  return faces.some(Boolean) ? { by: 'die', faces } : undefined;
}

function withMethods(ship: Ship, methods: Ship['whichGun']): Ship {
  const next: Ship = { ...ship };
  const kept: NonNullable<Ship['whichGun']> = {};
  for (const which of BATTERIES) {
    const method = fitted(methods?.[which], battery(ship, which));
    if (method) kept[which] = method;
  }
  if (kept.main ?? kept.secondary) next.whichGun = kept;
  else delete next.whichGun;
  return next;
}

/** Without any face that names a mount which has gone. */
export const withSoundTables = (ship: Ship): Ship => withMethods(ship, ship.whichGun);

/** With no method, it follows from the layout. */
export const withMethod = (ship: Ship, which: Battery, method: WhichGun | undefined): Ship =>
  withMethods(ship, { ...ship.whichGun, [which]: method });

/** A table to start from, which shares the faces among the first six mounts. */
export function evenTable(mounts: readonly Mount[]): WhichGun {
  const each = Math.max(1, Math.floor(6 / mounts.length));
  const faces = [0, 1, 2, 3, 4, 5].map((face) => mounts[Math.floor(face / each)]);
  return { by: 'die', faces: faces.map((mount) => (mount ? { mount: mount.name } : null)) };
}

export const withMounts = (ship: Ship, mounts: Mount[]): Ship =>
  withMethods(given({ ...ship, mounts }, 'mounts'), ship.whichGun);

/** Tables by die name their mounts, so they follow a change of name. */
export function withMount(ship: Ship, place: number, mount: Mount): Ship {
  const was = ship.mounts[place]?.name;
  const follow = (method: WhichGun | undefined): WhichGun | undefined =>
    method?.by === 'die'
      ? {
          by: 'die',
          faces: method.faces.map((face) => (face && face.mount === was ? { ...face, mount: mount.name } : face)),
        }
      : method;
  const whichGun = { main: follow(ship.whichGun?.main), secondary: follow(ship.whichGun?.secondary) };
  const mounts = ship.mounts.map((each, i) => (i === place ? mount : each));
  return withMounts({ ...ship, whichGun }, mounts);
}

/** Adds them, numbering any whose name is taken. */
export function plusMounts(ship: Ship, more: readonly Mount[]): Ship {
  const [wanted, taken] = [more.map(({ name }) => name), ship.mounts.map(({ name }) => name)];
  const names = distinctNames(wanted, taken);
  return withMounts(ship, [...ship.mounts, ...more.map((mount, i) => ({ ...mount, name: names[i] ?? mount.name }))]);
}

/** The next mount for a battery: like its last one, in the next likely place. */
export function nextMount(ship: Ship, which: Battery): Mount {
  const mounts = battery(ship, which);
  const main = which === 'main';
  const { guns, calibreMm } = mounts.at(-1) ?? (main ? { guns: 2, calibreMm: 305 } : { guns: 1, calibreMm: 152 });
  const common = { battery: which, guns, calibreMm };
  if (!main)
    return {
      ...common,
      name: `Port ${mounts.filter(({ side }) => side === 'port').length + 1}`,
      at: 0.5,
      side: 'port',
    };
  const [name, at] = (
    [
      ['Fore turret', 0.2],
      ['Aft turret', 0.8],
    ] as const
  )[mounts.length] ?? ['Midships turret', 0.6];
  return { ...common, name, at, side: 'centre' };
}

const across = <T extends Bearing | Mount['side']>(way: T): T =>
  (way === 'port' ? 'starboard' : way === 'starboard' ? 'port' : way) as T;

/** Its twin on the other beam. */
export function mirrored(mount: Mount): Mount {
  const name = mount.name.replace(/\b(port|starboard)\b/i, (word) => {
    const other = word.toLowerCase() === 'port' ? 'Starboard' : 'Port';
    return word === word.toLowerCase() ? other.toLowerCase() : other;
  });
  return {
    ...mount,
    name: name.slice(0, 60),
    side: across(mount.side),
    ...(mount.bears && { bears: mount.bears.map(across) }),
  };
}
