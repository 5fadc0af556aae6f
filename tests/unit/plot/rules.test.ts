import { describe, expect, test } from 'vitest';
import { add } from '../../../src/journal/entry';
import { flaggedIn } from '../../../src/journal/log';
import { loadGame, withPlot } from '../../../src/rules/list';
import { lineOfFire, standingFire, torpedoTargets } from '../../../src/rules/plot/fire';
import { framesOf } from '../../../src/rules/plot/frames';
import { PLOTTED } from '../../../src/rules/plot/game';
import { ahead, arcOf, around, centreOf, distance, hexAt, hexKey } from '../../../src/rules/plot/hex';
import { hexesApart, onThePlot } from '../../../src/rules/plot/lay-out';
import { standingMoves } from '../../../src/rules/plot/line-ahead';
import { inAction, legalMoves, movingOrder, steering } from '../../../src/rules/plot/moves';
import { inThisTurn, isWater, shipsOn } from '../../../src/rules/plot/sea';
import { linesOf, openingOf } from '../../../src/rules/scenario/lay-out';
import { verdictOf } from '../../../src/rules/scenario/score';
import { scenarioSetup } from '../../../src/rules/scenario/set-up';
import { loadScenario } from '../../../src/ships/scenarios';
import { SITUATIONS } from '../../../src/ships/scenarios/situations';
import { tracksOf } from '../../../src/ui/plot/tracks';
import { STANDARD } from '../games/ships';
import { seated, trade } from '../sharing/order-phones';
import { seededDie, table } from '../table';

const twin = (name, at) => ({ name, at, battery: 'main', side: 'centre', guns: 2, calibreMm: 305 });
const ship = (name) => ({
  ...STANDARD,
  name,
  tubes: 2,
  mounts: [twin('A', 0.2), twin('Y', 0.8)],
  ratings: { flotation: 40, hexes: 3 },
});

/** Each ship is `[side, q, r, facing]`. */
function plot(ships, { game = PLOTTED.chromium, land = [], shoals = [], switches = {} } = {}) {
  const places = Object.fromEntries(ships.map(([, q, r, facing], at) => [`s${at + 1}`, { q, r, facing }]));
  return table(
    game,
    ships.map(([side], at) => ({ ship: ship(`Ship ${at + 1}`), side })),
    { seed: 3, switches, facts: [{ act: 'plot', args: { columns: 20, rows: 30, land, shoals, places } }] },
  );
}
const steer = (id, path) => ({ act: 'steer', ship: id, args: { path } });
const fire = (id, target) => ({ act: 'fire', ship: id, args: { target } });
const all = () => true;
const holdOn = (battle) =>
  battle.tap(
    [...standingMoves(battle.state, all).map(({ unit, move }) => steering(unit, move)), { act: 'moved' }].map(add),
  );
const warnings = (battle) => battle.steps.flatMap((step) => step.warnings);

test('a last ship that is sunk has her salvo before the verdict', () => {
  const battle = plot([
    ['Blue', 5, 10, 0],
    ['Red', 8, 9, 0],
  ]).play('moved');
  const sink = (id) => battle.play({ act: 'by hand', ship: id, args: { figure: 'damage', how: 'set', amount: 40 } });
  expect(verdictOf(PLOTTED.chromium, sink('s2').state)).toBeUndefined();
  expect(standingFire(PLOTTED.chromium.gunnery, battle.state, all)).toEqual([fire('s2', 's1')]);
  expect(verdictOf(PLOTTED.chromium, battle.play('end turn').state)).toMatchObject({ winner: 'Blue' });
});

test('the report’s picture has each ship’s track, in the colours of the scenario', async () => {
  const setup = scenarioSetup(await loadScenario('first-duel'));
  const { ships, facts } = onThePlot({ ...setup, ships: setup.ships.toReversed() });
  const at = table(PLOTTED.combined, ships, { facts, seed: 3 });
  holdOn(at);
  expect(tracksOf(at.battle).ships).toMatchObject([
    { name: 'Nürnberg', first: false, end: centreOf(at.state.fleet[0].place) },
    { name: 'Kent', first: true, end: centreOf(at.state.fleet[1].place) },
  ]);
});

test.each(Object.keys(SITUATIONS))('the briefing for %s gives the opening range that the plot counts', async (id) => {
  const scenario = await loadScenario(id);
  const { ships, facts } = onThePlot(scenarioSetup(scenario));
  const { fleet } = table(PLOTTED.combined, ships, { facts, seed: 3 }).state;
  const { from, to } = openingOf(linesOf(scenario.terms, () => 1));
  const leader = ({ side, division }) =>
    fleet.find((unit) => unit.side === scenario.terms.sides[side].name && unit.squadron === division).place;
  expect(hexesApart(scenario.terms.sea, from, to)).toBe(distance(leader(from), leader(to)));
});

describe('hexes', () => {
  test('ahead and astern are 60 degrees wide, and a hex on the line counts as the beam', () => {
    for (let facing = 0; facing < 6; facing++)
      for (const hex of around({ q: 0, r: 0 }, 8).slice(1)) {
        const [east, south] = centreOf(hex);
        const off = (((Math.atan2(east, -south) * 180) / Math.PI - facing * 60 + 900) % 360) - 180;
        const beam = off < 0 ? 'port' : 'starboard';
        const arc = Math.abs(off) < 29.99 ? 'ahead' : Math.abs(off) > 150.01 ? 'astern' : beam;
        expect(arcOf({ q: 0, r: 0, facing }, hex)).toBe(arc);
      }
  });

  test('a ring holds six more hexes than the last, and each is found again from its centre', () => {
    const hexes = around({ q: 3, r: -2 }, 4);
    expect(new Set(hexes.map(hexKey)).size).toBe(61);
    expect(Math.max(...hexes.map((hex) => distance(hex, { q: 3, r: -2 })))).toBe(4);
    expect(hexes.map((hex) => hexAt(centreOf(hex)))).toEqual(hexes);
  });
});

describe('moving', () => {
  test('she may turn one side after each hex, or one side without moving', () => {
    const battle = plot([['Blue', 10, 10, 0]]);
    const moves = legalMoves(battle.state, battle.unit());
    const paths = moves.map(({ path }) => path);
    expect(paths).toEqual(expect.arrayContaining(['', 'P', 'S', 'AAA', 'APAPAP', 'AASA']));
    expect(paths.filter((path) => /^[PS].|[PS]{2}|(A.*){4}/.test(path))).toEqual([]);
    for (const { path, to } of moves) {
      battle.play(steer('s1', path));
      expect(battle.unit().place).toEqual(to);
    }
    expect(warnings(battle)).toEqual([]);
  });

  test.each([
    ['AAAA', 'That was beyond her speed, so her move was: ahead 3.'],
    ['PA', 'She could not turn so soon, so her move was: stop.'],
    ['ASAA', 'Land or a shoal was in the way, so her move was: ahead 1, turn to starboard, ahead 1.'],
    ['APA', 'Another ship was in the way, so her move was: ahead 1, turn to port.'],
  ])('the move %s is cut short, and flagged', (path, warning) => {
    const ships = [
      ['Blue', 10, 10, 0],
      ['Red', 9, 9, 0],
    ];
    expect(warnings(plot(ships, { shoals: [{ q: 12, r: 7 }] }).play(steer('s1', path)))).toEqual([warning]);
  });

  test('a division follows its leader round a turn, through the same hexes', () => {
    const battle = plot([0, 1, 2, 3].map((place) => ['Blue', 10, 10 + place, 0]));
    battle.play(steer('s1', 'ASAA'));
    holdOn(battle);
    expect(battle.state.fleet.map(({ place }) => Object.values(place))).toEqual([
      [12, 7, 1],
      [11, 8, 1],
      [10, 9, 1],
      [10, 10, 0],
    ]);
    holdOn(battle.play('end turn'));
    for (const [back, { place }] of battle.state.fleet.entries())
      expect(place).toEqual(ahead({ q: 15, r: 4, facing: 1 }, -back));
  });

  test('a ship with a move of her own leaves the line, which does not follow her', () => {
    const battle = plot([0, 1, 2].map((place) => ['Blue', 10, 10 + place, 0]));
    holdOn(battle.play(steer('s2', 'APAA')));
    expect(battle.unit('s3').place).toEqual({ q: 10, r: 9, facing: 0 });
  });

  test.each(Object.values(PLOTTED))(
    'a jammed helm keeps her turning, unasked, for as long as it says ($id)',
    (game) => {
      const battle = plot(
        [
          ['Blue', 10, 10, 0],
          ['Red', 9, 8, 0],
        ],
        { game },
      );
      battle.play(steer('s1', 'AP')).play('moved');
      // A rudder hit for one turn, which damage control does not clear.
      battle.play({ act: 'torpedo', ship: 's1' }, 1, 1, 1);
      expect(battle.step.questions).toEqual([]);
      battle.play('end turn');
      expect(legalMoves(battle.state, battle.unit()).map(({ path }) => path)).toEqual(['APAPAP']);
      battle.play('moved');
      expect(battle.unit().place).toEqual({ q: 8, r: 11, facing: 2 });
      expect(legalMoves(battle.play('end turn').state, battle.unit()).length).toBeGreaterThan(20);
    },
  );

  test('a forced move stops short of a ship', () => {
    const battle = plot([
      ['Blue', 10, 10, 0],
      ['Red', 10, 8, 0],
    ]);
    battle.play({ act: 'by hand', ship: 's1', args: { figure: 'rudder', how: 'set', amount: 2 } }).play('moved');
    expect(battle.unit().place).toEqual({ q: 10, r: 9, facing: 0 });
  });

  test('a ship that leaves the sea has withdrawn, but never by default', () => {
    const battle = plot([['Blue', 0, 1, 0]]);
    holdOn(battle);
    expect(battle.unit().left).toBeUndefined();
    battle.tap('undo');
    expect(battle.play(steer('s1', 'AA')).unit()).toMatchObject({ left: true, withdrew: 'north' });
  });

  test('the loser of the initiative moves first, and a tie is rolled again', () => {
    const battle = plot([
      ['Blue', 2, 10, 0],
      ['Red', 12, 8, 0],
    ]).play('moved');
    expect(movingOrder(battle.play('end turn', 4, 4, 5, 2).state)).toEqual(['Red', 'Blue']);
  });

  test('a ship that joins later comes up astern of her side', () => {
    const battle = plot([['Blue', 10, 10, 0]]).play({
      act: 'join',
      ship: 'late',
      args: { ship: ship('Late'), side: 'Blue' },
    });
    expect(battle.unit('late').place).toEqual({ q: 10, r: 11, facing: 0 });
  });
});

describe('firing', () => {
  const duel = [
    ['Blue', 4, 10, 0],
    ['Red', 8, 8, 0],
  ];

  test('the range and side follow a corrected move, and fire that it rules out is flagged', () => {
    const battle = plot(duel).play(steer('s1', ''));
    const target = battle.lastId;
    battle.play('moved').play(fire('s1', 's2'));
    expect(battle.unit().aim).toEqual({ range: 4, bearing: 'starboard', target: 's2' });
    battle.tap([{ do: 'amend', target, act: 'steer', args: { path: 'ASASAS' } }]);
    expect(battle.unit().aim).toEqual({ range: 2, bearing: 'port', target: 's2' });
    expect(battle.step.working.find(({ roll }) => roll).roll.count).toBe(6);
    battle.tap([{ do: 'amend', target, act: 'place', args: { q: 4, r: 25, facing: 0 } }]);
    expect(warnings(battle)).toEqual(['Ship 2 was 17 hexes off, ahead, where no loaded gun could reach.']);
    expect(battle.unit('s2').sheet).toEqual({});
  });

  test('real dice rolled at another range are flagged', () => {
    const battle = plot(duel).play('moved');
    battle.play({ act: 'fire', ship: 's1', args: { target: 's2', range: 2, ownDice: true, scored: {} } });
    expect(warnings(battle)).toEqual([expect.stringContaining('Check the hits')]);
  });

  test('ships block fire only under the switch', () => {
    const line = [
      ['Blue', 4, 10, 1],
      ['Red', 4, 6, 1],
      ['Blue', 4, 8, 1],
    ];
    expect(
      plot(line)
        .play('moved')
        .tap([add(fire('s1', 's2'))]),
    ).toBeUndefined();
    const blocked = plot(line, { switches: { 'ships block fire': true } }).play('moved');
    expect(blocked.tap([add(fire('s1', 's2'))])).toBe('Ship 3 was in the line of fire.');
    expect(standingFire(PLOTTED.chromium.gunnery, blocked.state, ({ id }) => id === 's1')).toEqual([]);
  });

  test('torpedoes reach two hexes', () => {
    const battle = plot([
      ['Blue', 4, 10, 0],
      ['Red', 4, 8, 0],
      ['Red', 4, 13, 0],
    ]).play('moved');
    expect(torpedoTargets(PLOTTED.chromium.gunnery, battle.state, battle.unit()).map(({ id }) => id)).toEqual(['s2']);
    const launch = { act: 'launch', ship: 's1', args: { roll: true, target: 's3' } };
    expect(battle.tap([add(launch)])).toBe('Ship 3 was 3 hexes off, and torpedoes reach 2.');
  });

  test('she fires at her best target unless she is given another, or told to hold her fire', () => {
    const battle = plot([...duel, ['Red', 2, 11, 0]]).play('moved');
    const targets = () =>
      standingFire(PLOTTED.chromium.gunnery, battle.state, ({ id }) => id === 's1').map(({ args }) => args.target);
    expect(lineOfFire(battle.state, battle.unit(), 's3')).toMatchObject({ range: 2, bearing: 'port' });
    expect(targets()).toEqual(['s3']);
    battle.play({ act: 'engage', ship: 's1', args: { target: 's2' } });
    expect(targets()).toEqual(['s2']);
    battle.play({ act: 'engage', ship: 's1', args: { target: '' } });
    expect(targets()).toEqual([]);
  });
});

describe.each(Object.values(PLOTTED))('on two phones ($id)', (game) => {
  const phones = () => {
    const ships = ['Blue', 'Red'].map((side) => ({ ship: ship(side), side }));
    const places = { s1: { q: 10, r: 10, facing: 0 }, s2: { q: 10, r: 6, facing: 3 } };
    return seated(game, ships, [['s1'], ['s2']], { facts: [{ act: 'plot', args: { columns: 20, rows: 30, places } }] });
  };

  test('two ships steered to one hex end apart, the same on both, and the one that gave way is flagged', () => {
    const [a, b] = phones();
    a.play('steer', 's1', { path: 'AA' });
    b.play('steer', 's2', { path: 'AA' });
    for (const phone of [a, b]) for (let phase = 0; phase < 2; phase++) phone.next();
    trade(a, b);
    expect(b.battle.state).toEqual(a.battle.state);
    const [first, second] = a.state.fleet;
    expect(distance(first.place, second.place)).toBe(1);
    expect(a.warnings).toEqual(['Another ship was in the way, so her move was: ahead 1.']);
  });

  test('fire goes by where its target was in that turn, though her player has sailed on', () => {
    const [a, b] = phones();
    for (let turn = 0; turn < 4; turn++) {
      b.play('steer', 's2', { path: turn === 0 ? 'AP' : 'AAA' });
      for (let phase = 0; phase < 2; phase++) b.next();
    }
    a.next();
    trade(a, b);
    expect(game.lineOfFire(a.state, a.state.fleet[0], 's2')).toMatchObject({ range: 3, bearing: 'ahead' });
    expect(a.tap(standingFire(game.gunnery, inThisTurn(a.state), ({ id }) => id === 's1').map(add))).toBeUndefined();
    expect(a.state.fleet[0].aim).toEqual({ range: 3, bearing: 'ahead', target: 's2' });
  });
});

test('a replay has the start, and each turn that has been begun', () => {
  const battle = plot([['Blue', 10, 10, 0]]);
  const rows = () => framesOf(battle.battle).map(({ fleet }) => fleet[0].place.r);
  expect(rows()).toEqual([10]);
  holdOn(battle);
  expect(rows()).toEqual([10, 7]);
  battle.play('end turn');
  expect(rows()).toEqual([10, 7]);
  battle.play(steer('s1', 'A'));
  expect(rows()).toEqual([10, 7, 6]);
});

test.each(Object.keys(SITUATIONS))(
  '%s is fought on standing orders with nothing flagged, and no two ships in a hex',
  async (id) => {
    const die = seededDie(id.length);
    const game = await loadGame(withPlot(die(2) === 1 ? 'combined' : 'chromium'));
    const { ships, facts } = onThePlot(scenarioSetup(await loadScenario(id)));
    const battle = table(game, ships, { seed: 5, facts });
    for (let turn = 0; turn < (ships.length > 30 ? 1 : 5); turn++) {
      const unit = shipsOn(battle.state).find(inAction);
      const moves = legalMoves(battle.state, unit);
      battle.play(steering(unit, moves[die(moves.length) - 1]));
      expect(holdOn(battle)).toBeUndefined();
      const afloat = shipsOn(battle.state).filter(inAction);
      expect(new Set(afloat.map(({ place }) => hexKey(place))).size).toBe(afloat.length);
      expect(afloat.every(({ place }) => isWater(battle.state.plot.sea, place))).toBe(true);
      expect(
        battle.tap([...standingFire(game.gunnery, battle.state, all), { act: 'end turn' }].map(add)),
      ).toBeUndefined();
    }
    expect(flaggedIn(battle.battle)).toEqual([]);
  },
);
