import { expect, test } from 'vitest';
import { packCode, readCode } from '../../../src/exchange/codes/code';
import { handOver } from '../../../src/exchange/codes/hand-over';
import { game as ancients } from '../../../src/rules/games/ancients';
import { asShip, element } from '../../../src/rules/games/ancients/element';
import { grappledTo } from '../../../src/rules/games/ancients/grapples';
import { game as chromium, gunnery } from '../../../src/rules/games/chromium';
import { game as jutland } from '../../../src/rules/games/jutland';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { inTheWater, torpedoName, toRun } from '../../../src/rules/games/warpigs/torpedoes';
import { mountStates } from '../../../src/rules/mechanics/mounts';
import { AETOS, HYDRA } from '../../../src/ships/samples';
import { table } from '../table';

/** The other phone's battle, begun with these ships after they have been through a code. */
function taken(game, { state }, units = state.fleet, from = { turn: state.turn, phase: state.phase }) {
  const { ships, book } = readCode(packCode(handOver(game, state, units, { battle: 'here', entry: 'e' })));
  return table(game, ships, { book, from, seed: 1 });
}

test('a mount lost in this firing phase still fires back, and no later', () => {
  const lost = { figure: `lost:${HYDRA.mounts[0].name}`, how: 'set', amount: 9 };
  const there = taken(chromium, table(chromium, [HYDRA]).play({ act: 'by hand', ship: 's1', args: lost }));
  const mount = () => mountStates(gunnery, there.state, there.unit())[0];
  expect(mount()).toMatchObject({ guns: 0, ready: true });
  there.play('end turn');
  expect(mount()).toMatchObject({ guns: 0, ready: false });
});

function torpedoAttack() {
  const order = (written) => ({ act: 'order', ship: 's2', args: { order: written } });
  const battle = table(warpigs, [HYDRA, AETOS], { seed: 1 }).play(order('9,P1')).play('moved');
  battle.play({ act: 'launch', ship: 's2' }).play({ act: 'launch', ship: 's2' }).play('end turn').play('drift');
  return battle
    .play({ act: 'crossing', args: { torpedo: battle.state.shared.torpedoes[0].id, hit: true } })
    .play(order('10'));
}

test('torpedoes keep their numbers, runs and courses, and an order stays hidden', () => {
  const here = torpedoAttack();
  const { state } = taken(warpigs, here, [here.unit('s2')]);
  const running = (at) => inTheWater(at).map((one) => [torpedoName(at, one), one.turn, one.drift]);
  expect(running(state)).toEqual([[{ code: 'torpedo', number: 2, from: 'Aetos' }, 1, { 2: expect.any(String) }]]);
  expect(running(state)).toEqual(running(here.state));
  expect(state.shared.orders).toEqual({ s1: here.state.shared.orders.s2 });
  expect(state.shared.lastOrders).toEqual({ s1: here.state.shared.lastOrders.s2 });
});

test('a torpedo has the rest of its run in a battle that is at another turn', () => {
  const there = taken(warpigs, torpedoAttack(), undefined, { turn: 9, phase: 'move' });
  expect(toRun(there.state)).toEqual([]);
  expect(toRun(there.play('end turn').state)).toMatchObject([{ turn: 8 }]);
});

test('torpedoes leave this phone with a ship that is handed over, but not with one that steams away', () => {
  const after = (args) => inTheWater(torpedoAttack().play({ act: 'leave', ship: 's2', args }).state).length;
  expect([after({ handed: true }), after({})]).toEqual([0, 1]);
});

test('belongings that cannot be read are refused', () => {
  expect(() => table(warpigs, [{ ship: AETOS, belongings: { torpedoes: [{ age: -1 }] } }])).toThrow(/The age is/);
});

test('a squadron keeps its orders and initiative', () => {
  const here = table(jutland, [{ ship: HYDRA, side: 'Greek', squadron: 'Van' }], { seed: 1 });
  const order = { helm: 'turn to port', points: 4, together: true, knots: 12, note: '' };
  here
    .play({ act: 'order', args: { squadron: 'Greek/Van', order } })
    .play('end turn')
    .play('initiative');
  here.play({ act: 'spotted', args: { squadron: 'Greek/Van', spotted: false } });
  expect(taken(jutland, here).state.shared).toEqual(here.state.shared);
});

test('a grapple holds whether one galley is handed over or both', () => {
  const galley = (name) => ({ ship: asShip(name, '', element('Reg Gal (O)')), side: name });
  const here = table(ancients, [galley('Red'), galley('Blue')]);
  here.play({ act: 'fight', ship: 's1', args: { foe: 's2', outcome: 'holds' } });
  expect(grappledTo(taken(ancients, here, [here.unit()]).state, 's1')).toEqual([element('Reg Gal (O)')]);
  expect(taken(ancients, here).state.shared.grapples).toEqual([{ ship: 's2', foe: 's1' }]);
});

test('the sender is told of a deck only when it is being run down', () => {
  const stays = (switches) => {
    const { state } = table(chromium, [HYDRA], { seed: 1, switches }).play({
      act: 'hit',
      ship: 's1',
      args: { face: 6 },
    });
    return chromium.staysBehind(state);
  };
  expect([stays({ 'run down': false }), stays({ 'run down': true })]).toEqual([[], [{ code: 'cards stay' }]]);
});

/** Hands a ship over, plays the facts there, and gives the first battle's state once she is back. */
function awayAndBack(game, here, ...facts) {
  const there = taken(game, here, [here.unit()]);
  here.play({ act: 'leave', ship: 's1', args: { handed: true } });
  for (const fact of facts) there.play(fact);
  const [ship] = handOver(game, there.state, [there.unit()], { battle: 'there', entry: 'e' }).ships;
  return here.play({ act: 'join', ship: 's1', args: { ...ship, again: true } }).state;
}

test('a squadron that comes back has its new orders, not those that it left with', () => {
  const order = (knots) => ({
    act: 'order',
    args: { squadron: 'Greek/Van', order: { helm: 'hold course', points: 1, together: true, knots, note: '' } },
  });
  const spotted = (is) => ({ act: 'spotted', args: { squadron: 'Greek/Van', spotted: is } });
  const here = table(jutland, [{ ship: HYDRA, side: 'Greek', squadron: 'Van' }]);
  const { shared } = awayAndBack(jutland, here.play(order(12)).play(spotted(false)), order(8), spotted(true));
  expect([shared.orders['Greek/Van'].knots, shared.unspotted['Greek/Van']]).toEqual([8, undefined]);
});

test('a galley that comes back grappled to another enemy does not hold the first', () => {
  const galley = (name) => ({ ship: asShip(name, '', element('Reg Gal (O)')), side: name });
  const here = table(ancients, [galley('Red'), galley('Blue')]);
  here.play({ act: 'fight', ship: 's1', args: { foe: 's2', outcome: 'holds' } });
  const foe = element('Irr Gal (S)');
  const freed = { act: 'by hand', ship: 's1', args: { figure: 'grappled', how: 'set', amount: 0 } };
  const state = awayAndBack(ancients, here, freed, { act: 'fight', ship: 's1', args: { foe, outcome: 'holds' } });
  expect(grappledTo(state, 's1')).toEqual([foe]);
});
