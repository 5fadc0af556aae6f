import type { NoteOf } from '../../journal/note';
import type { Bearing } from '../../ships/ship';
import { listOf, plural } from '../words';

interface Named {
  mount: string;
}

export const bearingWords = (bearing: Bearing): string =>
  bearing === 'port' || bearing === 'starboard' ? `to ${bearing}` : bearing;

export const firedWords = (mounts: readonly string[], bearing?: Bearing): string =>
  `${mounts.length > 3 ? plural(mounts.length, 'mount') : listOf(mounts)} fired${bearing ? ` ${bearingWords(bearing)}` : ''}.`;

export const MOUNT_WORDS = {
  'no such mount': ({ ship }: { ship: string }) => `${ship} has no such mount.`,
  'no guns ready': ({ ship }: { ship: string }) => `${ship} has no guns ready.`,
  'none bears': ({ ship, bearing }: { ship: string; bearing: Bearing }) =>
    `${ship} has no guns ready ${bearingWords(bearing)}. Tap Aim to change the side.`,
  'mount was jammed': ({ mount }: Named) => `${mount} was jammed.`,
  'mount was out': ({ mount }: Named) => `${mount} was out of action.`,
  'mount was loading': ({ mount }: Named) => `${mount} was not loaded.`,
  'mount reloads': ({ mount, calibre, reload, ready }: Named & { calibre: number; reload: number; ready: number }) =>
    `${mount}, ${calibre} in: reload ${reload}, ready in turn ${ready}.`,
  'mounts fired': ({ mounts }: { mounts: string[] }) => firedWords(mounts),
  'no loaded tube': () => 'She had no loaded tube.',
  'was out of action': () => 'She was out of action.',
  'mount lost': ({ mount }: Named) => `${mount} out`,
  'last shot': ({ mount }: Named) => `${mount} last shot`,
  'guns left': ({ mount, guns }: Named & { guns: number }) => `${mount} ${plural(guns, 'gun')} left`,
  'secondaries lost': ({ guns }: { guns: number }) => `${plural(guns, 'secondary gun')} out`,
};
export type MountNote = NoteOf<typeof MOUNT_WORDS>;
