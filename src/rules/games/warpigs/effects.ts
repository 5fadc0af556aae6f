import { battery } from '../../../ships/guns';
import type { Battery, Mount } from '../../../ships/ship';
import { mark, rating, read, write } from '../../battle/state';
import type { Blow, EffectRule } from '../../mechanics/blow';
import { CONTROL_EFFECTS } from '../../mechanics/damage-control';
import { askHelm } from '../../mechanics/helm';
import { gunsLeft, mountKey } from '../../mechanics/mounts';
import { constant } from '../../tables/book';
import { hullLeft, speedWords } from './sheet';

function hull(blow: Blow, boxes: number): void {
  const before = hullLeft(blow.unit);
  mark(blow.unit, 'hull', boxes, rating(blow.unit, 'hullBoxes'));
  blow.play.umpire.show(`Hull ${before} − ${boxes} leaves ${hullLeft(blow.unit)}.`);
  blow.say(`${boxes} hull lost`);
}

function pickWorking(
  blow: Blow,
  which: Battery,
  label: string,
  also: (mount: Mount) => boolean = () => true,
): Mount | undefined {
  const working = battery(blow.unit.ship, which).filter((mount) => gunsLeft(blow.unit, mount) > 0 && also(mount));
  return blow.play.umpire.pick(blow.call('which mount', label), working, ({ name }) => name);
}

function knockOut(blow: Blow, which: Battery): void {
  const mount = pickWorking(blow, which, `Which ${which} mount is out`);
  if (!mount) return;
  write(blow.unit, mountKey('lost', mount), mount.guns);
  blow.say(`${mount.name} is out`);
}

function jam(blow: Blow): void {
  const mount = pickWorking(blow, 'main', 'Which main mount jams', (one) => !read(blow.unit, mountKey('jammed', one)));
  if (!mount) return;
  write(blow.unit, mountKey('jammed', mount), 1);
  blow.say(`${mount.name} jammed`);
}

function explode(blow: Blow): void {
  write(blow.unit, 'hull', rating(blow.unit, 'hullBoxes'));
  blow.say('she blows up');
}

function magazine(blow: Blow): void {
  const { umpire, book } = blow.play;
  if (umpire.roll(blow.call('magazine', 'Does the magazine explode')) >= constant(book, 'magazine explodes'))
    return explode(blow);
  blow.say('magazine alight');
  blow.inflict([{ do: 'fire', by: constant(book, 'magazine fire') }]);
}

const critical = (id: string, label: string, after: (blow: Blow) => void): EffectRule => ({
  do: id,
  label,
  run(blow) {
    mark(blow.unit, id, 1, 9);
    after(blow);
  },
});

const slowed = (id: string, label: string): EffectRule =>
  critical(id, label, (blow) => blow.say(`${id} hit (${speedWords(blow.unit, blow.play.book).toLowerCase()})`));

export const EFFECTS: readonly EffectRule[] = [
  { do: 'hull', label: 'Hull boxes', by: { min: 1, max: 99 }, run: hull },
  ...CONTROL_EFFECTS,
  { do: 'secondary', label: 'Secondary mount out', run: (blow) => knockOut(blow, 'secondary') },
  { do: 'main', label: 'Main mount out', run: (blow) => knockOut(blow, 'main') },
  critical('steering', 'Steering jams', (blow) => {
    blow.say('steering jammed');
    askHelm(blow);
  }),
  slowed('engine', 'Engine: half speed'),
  slowed('boiler', 'Boiler: half speed'),
  critical('conning', 'Conning tower: repeats her order', (blow) => blow.say('conning tower hit')),
  { do: 'jam', label: 'Main mount jams', run: jam },
  { do: 'magazine', label: 'Magazine: may explode', run: magazine },
  { do: 'explode', label: 'She blows up', run: explode },
];
