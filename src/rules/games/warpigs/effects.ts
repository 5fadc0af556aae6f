import { battery } from '../../../ships/guns';
import type { Battery, Mount } from '../../../ships/ship';
import type { Blow, EffectRule } from '../../effects/engine';
import { knockOut, pickMount } from '../../effects/knock-out';
import { CONTROL_EFFECTS } from '../../mechanics/damage-control';
import { askHelm } from '../../mechanics/helm';
import { gunsLeft, mountKey } from '../../mechanics/mounts';
import { mark, rating, read, write, type Critical } from './keys';
import { hullLeft, topSpeed } from './sheet';
import { constant } from './tables';
import type { WarPigsNote } from './words';

type Hit = Blow<unknown, WarPigsNote>;
type Rule = EffectRule<unknown, WarPigsNote>;

function hull(blow: Hit, by: number): void {
  const was = hullLeft(blow.unit);
  mark(blow.unit, 'hull', by, rating(blow.unit, 'hullBoxes'));
  blow.play.umpire.show({ code: 'hull sum', was, by, now: hullLeft(blow.unit) });
  blow.say({ code: 'hull lost', by });
}

const working = ({ unit }: Hit, which: Battery): Mount[] =>
  battery(unit.ship, which).filter((mount) => gunsLeft(unit, mount) > 0);

function hitMount(blow: Hit, which: Battery): void {
  const mount = pickMount(blow, 'which mount', { code: 'which mount is out', battery: which }, working(blow, which));
  if (mount) knockOut(blow, mount);
}

function jam(blow: Hit): void {
  const free = working(blow, 'main').filter((mount) => !read(blow.unit, mountKey('jammed', mount)));
  const mount = pickMount(blow, 'which mount', { code: 'which mount jams' }, free);
  if (!mount) return;
  write(blow.unit, mountKey('jammed', mount), 1);
  blow.say({ code: 'mount jammed', mount: mount.name });
}

function explode(blow: Hit): void {
  write(blow.unit, 'hull', rating(blow.unit, 'hullBoxes'));
  blow.say({ code: 'blows up' });
}

function magazine(blow: Hit): void {
  const { umpire, book } = blow.play;
  if (umpire.roll(blow.call('magazine', { code: 'magazine roll' })) >= constant(book, 'magazine explodes'))
    return explode(blow);
  blow.say({ code: 'magazine alight' });
  blow.inflict([{ do: 'fire', by: constant(book, 'magazine fire') }]);
}

const critical = (id: Critical, label: string, after: (blow: Hit) => void): Rule => ({
  do: id,
  label,
  run(blow) {
    mark(blow.unit, id, 1, 9);
    after(blow);
  },
});

const slowed = (part: 'engine' | 'boiler', label: string): Rule =>
  critical(part, label, (blow) =>
    blow.say({ code: 'machinery hit', part, knots: topSpeed(blow.unit, blow.play.book) }),
  );

export const EFFECTS: readonly Rule[] = [
  { do: 'hull', label: 'Hull boxes', by: { min: 1, max: 99 }, run: hull },
  ...CONTROL_EFFECTS,
  { do: 'secondary', label: 'Secondary mount out', run: (blow) => hitMount(blow, 'secondary') },
  { do: 'main', label: 'Main mount out', run: (blow) => hitMount(blow, 'main') },
  critical('steering', 'Steering jams', (blow) => {
    blow.say({ code: 'steering hit' });
    askHelm(blow);
  }),
  slowed('engine', 'Engine: half speed'),
  slowed('boiler', 'Boiler: half speed'),
  critical('conning', 'Conning tower: repeats her order', (blow) => blow.say({ code: 'conning hit' })),
  { do: 'jam', label: 'Main mount jams', run: jam },
  { do: 'magazine', label: 'Magazine: may explode', run: magazine },
  { do: 'explode', label: 'She blows up', run: explode },
];
