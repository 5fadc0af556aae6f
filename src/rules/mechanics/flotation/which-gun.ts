import { battery, whichGun } from '../../../ships/guns';
import type { Battery, Mount, WhichGun } from '../../../ships/ship';
import { read, write } from '../../battle/state';
import { isRed, suitOf } from '../../tables/cards';
import type { Blow } from '../blow';
import { gunsLeft, mountKey } from '../mounts';

interface Struck {
  mount: Mount | undefined;
  /** Set when only one gun of a sound turret is lost. */
  gun?: string;
}

/** A table of nothing but "roll again" must still end. */
const MOST_ROLLS = 40;

function byDie(
  blow: Blow,
  mounts: Mount[],
  faces: Extract<WhichGun, { by: 'die' }>['faces'],
  label: string,
): Struck | undefined {
  const { umpire } = blow.play;
  if (!faces.some((face) => mounts.some((mount) => mount.name === face?.mount))) return undefined;
  const names = faces.map((face) => (face ? `${face.oneGun ? 'One gun of ' : ''}${face.mount}` : 'Roll again'));
  for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
    const face = faces[umpire.roll({ ...blow.call('which gun', label), names }) - 1];
    const mount = mounts.find(({ name }) => name === face?.mount);
    if (mount) return { mount, gun: face?.oneGun ? 'one gun' : undefined };
  }
  return undefined;
}

function find(blow: Blow, which: Battery): Struck {
  const { card, unit, play } = blow;
  const mounts = battery(unit.ship, which);
  const method = whichGun(unit.ship, which);
  const label = `Which ${which} mount`;
  const suit = card === undefined ? undefined : suitOf(card);
  if (card !== undefined && suit && method.by === 'colour') {
    play.umpire.show('By colour: red is forward and black is aft.');
    return { mount: mounts.at(isRed(card) ? 0 : -1) };
  }
  if (card !== undefined && suit && method.by === 'suit') {
    play.umpire.show('By suit: hearts and clubs are forward, and red is the starboard gun.');
    return {
      mount: mounts.at(suit === 'hearts' || suit === 'clubs' ? 0 : -1),
      gun: `${isRed(card) ? 'starboard' : 'port'} gun`,
    };
  }
  const rolled = method.by === 'die' ? byDie(blow, mounts, method.faces, label) : undefined;
  if (rolled) return rolled;
  const mount = play.umpire.pick(blow.call('which mount', label), mounts, ({ name }) => name);
  // A result from the book has no suit, but costs no more than its card would.
  return { mount, gun: method.by === 'suit' ? 'one gun' : undefined };
}

const apart = (a: Mount, b: Mount): number => Math.abs(a.at - b.at) + (a.side === b.side ? 0 : 0.05);

export function hitGun(blow: Blow, which: Battery): void {
  const { unit, play } = blow;
  const { mount: named, gun } = find(blow, which);
  if (!named) return blow.say(`she has no ${which} guns`);
  const mount =
    gunsLeft(unit, named) === 0 && play.book.switches['pass on']
      ? battery(unit.ship, which)
          .filter((other) => gunsLeft(unit, other) > 0)
          .sort((a, b) => apart(a, named) - apart(b, named))[0]
      : named;
  if (!mount || gunsLeft(unit, mount) === 0) return blow.say(`${named.name} was already out`);
  if (mount !== named) play.umpire.show(`${named.name} is already out, so the hit passes to ${mount.name}.`);
  // A second hit on a part-damaged turret finishes it.
  const oneOnly = gun && mount.guns > 1 && read(unit, mountKey('lost', mount)) === 0;
  write(unit, mountKey('lost', mount), oneOnly ? 1 : mount.guns);
  blow.say(oneOnly ? `${gun} of ${mount.name} lost` : `${mount.name} is out`);
}
