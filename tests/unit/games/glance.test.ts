import { expect, it } from 'vitest';
import { game, gunnery } from '../../../src/rules/games/combined';
import { glance as sheetGlance } from '../../../src/rules/games/sheets/glance';
import { DREADNOUGHT_BOXES } from '../../../src/rules/games/sheets/starters';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { glance as warpigsGlance } from '../../../src/rules/games/warpigs/glance';
import { glance } from '../../../src/rules/mechanics/flotation/glance';
import { blowTo } from '../../../src/ui/battle/blows';
import { battle as sheetBattle, HULL, part, sheet } from '../sheets/make';
import { table } from '../table';
import { card, fire, hit, set, STANDARD } from './ships';

const screens = { glance: (unit, state) => glance(gunnery, unit, state) };
const battle = () => table(game, [STANDARD]).play('moved');
const seen = (played) => screens.glance(played.unit(), played.state);

it('reads fire, leak and steering from the sheet', () => {
  const played = battle();
  expect(seen(played)).toMatchObject({ fire: 0, leak: 0, stuck: undefined, gunsOut: 0, other: false });
  played.play(hit(5)).play(hit(6), card('3H')).play(set('rudder', 2)).play(set('helm', 3)).play(set('screws', 1));
  expect(seen(played)).toMatchObject({ fire: 1, leak: 1, stuck: { helm: 3 }, slowed: true, other: true });
});

it('counts a ship as having fired only in the turn when she did', () => {
  const played = battle();
  expect(seen(played).gunfire).toBe('ready');
  expect(seen(played.play(fire())).gunfire).toBe('fired');
  expect(seen(played.play('end turn').play('moved')).gunfire).not.toBe('fired');
});

it('counts a jammed mount’s guns as out, and halves the speed for an engine hit', () => {
  const [mount] = STANDARD.mounts;
  const played = table(warpigs, [STANDARD])
    .play(set(`jammed:${mount.name}`, 1))
    .play(set('engine', 1));
  expect(warpigsGlance(played.unit(), played.state)).toMatchObject({
    gunsOut: mount.guns,
    speed: { value: played.unit().rated.knots / 2 },
    slowed: true,
  });
});

it('badges a sheet’s parts by what they are, whatever they are called', () => {
  const boxes = sheetBattle(DREADNOUGHT_BOXES).mark('add fires 2').mark('add flooding 1');
  expect(sheetGlance(boxes.unit(), boxes.state)).toMatchObject({ fire: 2, leak: 1, other: false });
  const club = sheetBattle(sheet([HULL, part('counter', 'crew', { label: 'Fires' })])).mark('add crew 1');
  expect(sheetGlance(club.unit(), club.state)).toMatchObject({ fire: 0, other: true });
});

it('weighs a blow by the worst that it did, and a repair or her own fire not at all', () => {
  const played = battle();
  const blowOf = (...fact) => {
    const was = { state: played.state, unit: played.unit() };
    played.play(...fact);
    return blowTo({ game, screens }, was, { state: played.state, unit: played.unit() });
  };
  expect(blowOf(fire())).toBeUndefined();
  expect(blowOf(hit(6), card('3H'))).toBe('hit');
  expect(blowOf(hit(5))).toBe('fire');
  expect(blowOf(set('damage', 0))).toBeUndefined();
  expect(blowOf(set('damage', 16))).toBe('loss');
});
