import { createReadStream } from 'node:fs';
import { checkSize } from '../exchange/lists/limits';
import { readList } from '../exchange/lists/read';
import { describeAssumption, describeWarning, type Answers } from '../exchange/lists/remarks';
import { battery, totalGuns } from '../ships/guns';
import { loadLibrary, shipOf } from '../ships/library';
import type { Battery, Ship } from '../ships/ship';
import { parseFlags } from './flags';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You are not allowed to read this file.',
};

export async function shipsCommand(args: string[]): Promise<void> {
  const { flags, rest } = parseFlags(args, { library: 'boolean', encoding: 'string' });
  const [file] = rest;
  if (rest.length !== ('library' in flags ? 0 : 1))
    throw new Error('"ships" takes one file, or --library. Try plimsoll --help.');
  const encoding = flags.encoding && encodingNamed(flags.encoding);
  console.log(JSON.stringify(file === undefined ? await library() : await list(file, encoding), null, 2));
}

function encodingNamed(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new Error(`Unknown encoding "${label}". Use a name such as utf-8, windows-1250, macintosh or shift_jis.`);
  }
}

interface Report {
  ships: object[];
  warnings: string[];
}

async function library(): Promise<Report> {
  const ships = (await loadLibrary()).flatMap((shipClass) =>
    shipClass.names.map((name) => ({ ...describe(shipOf(shipClass, name)), checked: shipClass.checked })),
  );
  return { ships, warnings: [] };
}

async function list(file: string, encoding?: string): Promise<Report> {
  const answers: Answers = encoding ? { encoding } : {};
  try {
    const { ships, warnings, questions } = await readList(await readBytes(file), { answers });
    const assumed = questions.filter(({ id }) => !(id in answers));
    return {
      ships: ships.map(({ ship, player, squadron }) => ({
        ...describe(ship),
        squadron: player || squadron || null,
        division: (player && squadron) || null,
      })),
      warnings: [...assumed.map(describeAssumption), ...warnings.map(describeWarning)],
    };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`${file}: ${FILE_FAULTS[code] ?? message}`, { cause: error });
  }
}

/** Measured as it comes, because a pipe does not say how long it is. */
async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function guns(ship: Ship, which: Battery): { count: number | null; calibreMm: number | null } {
  const mounts = battery(ship, which);
  if (!mounts.length) return { count: null, calibreMm: null };
  return {
    count: totalGuns(mounts),
    calibreMm: Math.max(...mounts.map((mount) => mount.calibreMm)),
  };
}

const describe = (ship: Ship): object => ({
  name: ship.name,
  class: ship.className || null,
  tonnes: ship.tonnes,
  lengthMetres: ship.lengthMetres,
  speedKnots: ship.speedKnots,
  beltMm: ship.armour.beltMm,
  mainGuns: guns(ship, 'main'),
  secondaryGuns: guns(ship, 'secondary'),
  nation: ship.nation || null,
  year: ship.year,
  type: ship.type,
  armour: ship.armour,
  funnels: ship.funnels,
  tubes: ship.tubes,
  mounts: ship.mounts,
  whichGun: ship.whichGun,
  ratings: ship.ratings,
  estimated: ship.estimated ?? [],
});
