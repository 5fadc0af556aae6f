import { verbatim, type Note } from '../../journal/note';
import type { Sayable } from '../../journal/umpire';
import type { Mount } from '../../ships/ship';
import { sheetOf } from '../battle/sheet';
import type { Unit } from '../battle/state';
import type { Blow } from './engine';
import { mountKey, type MountKey } from '../mechanics/mounts';

const { write } = sheetOf<MountKey>();

/** Evenly, by a draw called `name`. */
export const pickMount = <N extends Note>(
  blow: Blow<unknown, N>,
  name: string,
  label: Sayable<N>,
  mounts: readonly Mount[],
): Mount | undefined => blow.play.umpire.pick(blow.call(name, label), mounts, (mount) => verbatim(mount.name));

export const setGunsLost = (unit: Unit, mount: Mount, guns: number): void => write(unit, mountKey('lost', mount), guns);

export function knockOut(blow: Blow<unknown, { code: 'mount out'; mount: string }>, mount: Mount): void {
  setGunsLost(blow.unit, mount, mount.guns);
  blow.say({ code: 'mount out', mount: mount.name });
}
