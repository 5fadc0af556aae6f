import { describe, expect, it } from 'vitest';
import { troubleWords } from '../../../src/rules/battle/battle';
import { freshUnit } from '../../../src/rules/battle/game';
import { game, gunnery } from '../../../src/rules/games/chromium';
import { cardsLeft } from '../../../src/rules/mechanics/flotation/deck';
import { flotationLeft, speed } from '../../../src/rules/mechanics/flotation/sheet';
import { chances, volleys } from '../../../src/rules/mechanics/gunnery';
import { mountStates } from '../../../src/rules/mechanics/mounts';
import { standardBook } from '../../../src/rules/tables/book';
import { DECK, JOKER } from '../../../src/rules/tables/cards';
import { layOut } from '../../../src/ships/layout';
import { AVEROF, BARBAROSSA, HAMIDIYE, HYDRA, LEMNOS, MESUDIYE, TURGUT_REIS } from '../../../src/ships/samples';
import { table } from '../table';
import { card, fire, hit, set, STANDARD, torpedo } from './ships';

const battle = (switches = {}, ship = STANDARD) => table(game, [ship], { switches });
const troubles = (played) => troubleWords(game, played.unit(), played.state);
const lost = (played) =>
  Object.fromEntries(
    Object.entries(played.unit().sheet).flatMap(([id, guns]) => (id.startsWith('lost:') ? [[id.slice(5), guns]] : [])),
  );
const rated = (ship) => freshUnit(game, ship, standardBook(game.spec())).rated;

describe('a ship', () => {
  it.each([
    [LEMNOS, 20],
    [AVEROF, 18],
    [TURGUT_REIS, 18],
    [MESUDIYE, 15],
    [HYDRA, 13],
    [HAMIDIYE, 10],
  ])("has the author's flotation (%#)", (ship, points) => expect(rated(ship).flotation).toBe(points));

  it.each([
    [15380, 18, 22, 3],
    [5865, 20, 13, 3],
    [50, 2, 2, 1],
    [900, 33, 5, 6],
  ])('of %d tonnes and %d knots has %d FP and moves %d', (tonnes, speedKnots, flotation, hexes) =>
    expect(rated({ ...STANDARD, ratings: {}, tonnes, speedKnots })).toEqual({ flotation, hexes }),
  );

  it('sinks at no flotation', () => {
    const played = battle().play(set('damage', 15)).play(hit(5));
    expect(game.fate(played.unit(), played.state.book)).toBe('sunk');
    expect(played.step.told.at(-1).text).toBe('Standard is sunk.');
  });

  it('is told to withdraw at a quarter, with the critical point on', () => {
    const played = battle({ 'critical point': true }).play(set('damage', 11));
    expect(troubles(played)).toEqual([]);
    expect(troubles(played.play(hit(5)))).toEqual(['Must withdraw']);
    expect(played.step.told[0].text).toBe('1 flotation lost, she must withdraw.');
    expect(troubles(battle().play(set('damage', 12)))).toEqual([]);
  });
});

describe('the deck', () => {
  const each = (rank, sheet, faces = []) => [...'HDCS'].map((suit) => [rank + suit, sheet, faces]);
  const cases = [
    ...['AH', 'AD'].map((name) => [name, { damage: 1, 'rudder next': 3 }, [5]]),
    ...['AC', 'AS'].map((name) => [name, { damage: 1, screws: 1 }, []]),
    ...[2, 3, 4, 5].flatMap((rank) => each(rank, { damage: 2, [`waterline:${rank - 1}`]: 1 })),
    ...[6, 7, 8, 9]
      .flatMap((rank) => each(rank, { damage: 1, [`hull:${rank - 5}`]: 1 }))
      .filter(([name]) => !['6S', '9S'].includes(name)),
    ['6S', { damage: 1, 'flooded:A': 1 }, []],
    ['9S', { damage: 1, 'flooded:X': 1 }, []],
    ...['10H', '10D'].map((name) => [name, { damage: 1, 'funnel:1': 1 }, []]),
    ...['10C', '10S'].map((name) => [name, { damage: 1, 'funnel:2': 1 }, []]),
    ...each('J', { damage: 1, 'lost:Port 1': 1 }, [1]),
    ...['QH', 'QC'].map((name) => [name, { damage: 1, 'lost:A': 1 }, []]),
    ...['QD', 'QS'].map((name) => [name, { damage: 1, 'lost:X': 1 }, []]),
    ...['KH', 'KD'].map((name) => [name, { damage: 1, mast: 1 }, []]),
    ...['KC', 'KS'].map((name) => [name, { damage: 1, 'bridge next': 5 }, [5]]),
  ];

  it.each(cases)('%s marks %o', (name, sheet, faces) =>
    expect(
      battle()
        .play(hit(6), card(name), ...faces)
        .unit().sheet,
    ).toEqual(sheet),
  );

  it('costs 68 FP over the 52 cards above', () => {
    expect(new Set(cases.map(([name]) => card(name))).size).toBe(52);
    expect(cases.reduce((sum, [, sheet]) => sum + sheet.damage, 0)).toBe(68);
  });

  it('sinks her on the Joker', () => expect(flotationLeft(battle().play(hit(6), JOKER).unit())).toBe(0));
  it('is not drawn on a 5', () => expect(battle().play(hit(5)).unit().sheet).toEqual({ damage: 1 }));
  it('adds 1 with the card on top', () =>
    expect(battle({ 'card on top': true }).play(hit(6), card('3H')).unit().sheet.damage).toBe(3));
  it('has no Joker with that switch off', () =>
    expect(cardsLeft(battle({ joker: false }).state)).toEqual(DECK.slice(0, 52)));
  it('takes each card back', () => expect(cardsLeft(battle().play(hit(6), 7).state)).toEqual(DECK));

  it('runs down to nothing and starts afresh, or is reshuffled', () => {
    const played = table(game, [STANDARD], { switches: { 'run down': true }, seed: 1 });
    const drawn = Array.from(
      { length: 54 },
      () => played.play(hit(6)).battle.ledger.lines.at(-1).fact.draws[0].faces[0],
    );
    expect(drawn.slice(0, 53).toSorted((a, b) => a - b)).toEqual(DECK);
    expect(cardsLeft(played.state)).toHaveLength(52);
    expect(cardsLeft(played.play('reshuffle').state)).toHaveLength(53);
  });
});

describe('speed', () => {
  it('falls a hex for each screws hit, to no less than none', () => {
    const played = battle();
    expect([1, 2, 3, 4].map(() => speed(played.play(hit(6), card('AS')).unit()))).toEqual([2, 1, 0, 0]);
  });

  it('falls once when every funnel has been hit', () => {
    const played = battle();
    expect(['10H', '10D', '10S', '10C'].map((name) => speed(played.play(hit(6), card(name)).unit()))).toEqual([
      3, 3, 2, 2,
    ]);
  });

  it('a lone funnel takes both colours, and a die picks among more than two', () => {
    expect(
      speed(
        battle({}, { ...STANDARD, funnels: 1 })
          .play(hit(6), card('10S'))
          .unit(),
      ),
    ).toBe(2);
    expect(battle({}, AVEROF).play(hit(6), card('10H'), 3).unit().sheet['funnel:3']).toBe(1);
  });
});

describe('steering', () => {
  it.each([
    [1, 1],
    [2, 1],
    [3, 2],
    [4, 2],
    [5, 3],
    [6, 3],
  ])('a %d jams the rudder for %d', (face, turns) =>
    expect(battle().play(hit(6), card('AH'), face).unit().sheet['rudder next']).toBe(turns),
  );

  it('counts from the turn after the hit, and shows the helm', () => {
    const played = battle().play(hit(6), card('KS'), 2);
    played.tap([{ do: 'answer', target: played.lastId, choices: { helm: 'port' } }]);
    expect([1, 2, 3].map(() => troubles(played.play('end turn')))).toEqual([
      ['Bridge 2 turns, turning to port'],
      ['Bridge 1 turn, turning to port'],
      [],
    ]);
    expect(played.unit().sheet).toEqual({ damage: 1 });
  });

  it.each([
    [false, 4],
    [true, 6],
  ])('overlapping hits, adding up %s, last %d turns', (adds, turns) => {
    const played = battle({ 'steering adds': adds })
      .play(hit(6), card('KS'), 4)
      .play(hit(6), card('AH'), 4)
      .play('end turn');
    for (let turn = 0; turn < turns; turn++) {
      expect(troubles(played)[0]).toContain(`${turns - turn} turn`);
      played.play('end turn');
    }
    expect(troubles(played)).toEqual([]);
  });
});

describe('which gun', () => {
  const byDie = (ship, name) => [1, 2, 3, 4, 5, 6].map((face) => lost(battle({}, ship).play(hit(6), card(name), face)));
  const twice = (...results) => results.flatMap((result) => [result, result]);

  it('Turgut Reis loses a turret', () =>
    expect(byDie(TURGUT_REIS, 'QH')).toEqual(twice({ 'A turret': 2 }, { 'Q turret': 2 }, { 'X turret': 2 })));

  it('Hayreddin Barbarossa loses one gun or both', () =>
    expect(byDie(BARBAROSSA, 'QH')).toEqual(
      ['A', 'Q', 'X'].flatMap((turret) => [1, 2].map((guns) => ({ [`${turret} turret`]: guns }))),
    ));

  it("Hydra's main guns", () =>
    expect(byDie(HYDRA, 'QS')).toEqual(twice({ 'Starboard forward': 1 }, { 'Port forward': 1 }, { 'Aft turret': 1 })));

  it.each([
    [[1], 'Forward starboard'],
    [[2], 'Aft starboard'],
    [[3], 'Forward centre'],
    [[4], 'Forward port'],
    [[5], 'Aft port'],
    [[6, 6, 2], 'Aft starboard'],
  ])("Hydra's secondaries on %j lose %s", (faces, mount) =>
    expect(lost(battle({}, HYDRA).play(hit(6), card('JD'), ...faces))).toEqual({ [mount]: 1 }),
  );

  it.each([
    ['QH', 'starboard gun of A'],
    ['QC', 'port gun of A'],
    ['QD', 'starboard gun of X'],
    ['QS', 'port gun of X'],
  ])('by suit, %s is the %s', (name, gun) =>
    expect(battle().play(hit(6), card(name)).step.told[0].text).toContain(`${gun} lost`),
  );

  it('by colour, red is forward and black aft', () => {
    const ship = { ...STANDARD, whichGun: { main: { by: 'colour' } } };
    expect(['QD', 'QC'].map((name) => lost(battle({}, ship).play(hit(6), card(name))))).toEqual([{ A: 2 }, { X: 2 }]);
  });

  it('a second hit finishes a turret, and a third costs only its FP', () => {
    const played = battle().play(hit(6), card('QH')).play(hit(6), card('QH'));
    expect(lost(played)).toEqual({ A: 2 });
    expect(played.play(hit(6), card('QH')).unit().sheet).toEqual({ damage: 3, 'lost:A': 2 });
  });

  it('passes a hit on to the nearest mount, with that switch', () =>
    expect(
      lost(battle({ 'pass on': true }, TURGUT_REIS).play(hit(6), card('QH'), 6).play(hit(6), card('QH'), 6)),
    ).toEqual({ 'X turret': 2, 'Q turret': 2 }));

  it('picks evenly among more mounts than a die has faces', () => {
    const picked = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((face) =>
      Object.keys(lost(battle().play(hit(6), card('JH'), face))),
    );
    expect(new Set(picked).size).toBe(8);
  });
});

describe('torpedoes', () => {
  it.each([
    [[1, 4, 3], { damage: 4, 'rudder next': 2 }],
    [[2, 6], { damage: 6, 'waterline:1': 1 }],
    [[5, 1], { damage: 1, 'waterline:4': 1 }],
    [[6, 2], { damage: 2, screws: 1 }],
  ])('%j marks %o', (faces, sheet) =>
    expect(
      battle()
        .play(torpedo(), ...faces)
        .unit().sheet,
    ).toEqual(sheet),
  );

  it('a pattern is three dice, and each 6 goes to the target', () => {
    const played = table(game, [STANDARD, HYDRA]).play(
      { act: 'launch', ship: 's1', args: { roll: true, target: 's2' } },
      6,
      5,
      6,
      2,
      3,
      3,
      1,
    );
    expect([played.unit().sheet.tubes, played.unit('s2').sheet.damage]).toEqual([1, 4]);
  });

  it('a tube fires once', () => {
    const played = battle();
    expect([1, 2, 3].map(() => played.play({ act: 'launch', ship: 's1' }).step.warnings)).toEqual([
      [],
      [],
      ['She had no loaded tube.'],
    ]);
  });
});

describe('firing', () => {
  const dice = (played, range) =>
    volleys(gunnery, played.state.book, played.unit(), mountStates(gunnery, played.state, played.unit()), range).map(
      (volley) => volley.dice,
    );

  it.each([
    [305, 1, 7],
    [305, 8, 1],
    [305, 9, 0],
    [280, 4, 4],
    [203, 6, 1],
    [203, 7, 0],
    [152, 2, 3],
    [152, 6, 0],
    [102, 4, 1],
    [102, 5, 0],
    [76, 1, 1],
    [76, 3, 0],
  ])('four %d mm guns at %d hexes roll %d', (calibre, range, expected) =>
    expect(dice(battle({}, { ...STANDARD, mounts: layOut('main', calibre, '2F 2A') }), range)).toEqual([expected]),
  );

  it('is simultaneous: a turret lost this turn still fires, and next turn does not', () => {
    const played = battle().play(set('lost:A', 2));
    expect(dice(played, 2)[0]).toBe(6);
    expect(played.play(fire({ mounts: ['A'] })).step.warnings).toEqual([]);
    expect(dice(played.play('end turn'), 2)[0]).toBe(3);
    expect(played.play(fire({ mounts: ['A'] })).step.warnings).toEqual(['A was out of action.']);
  });

  it('a ship sunk this turn still fires', () => {
    const played = battle().play(hit(6), JOKER).play(fire()).play('end turn');
    expect(played.tap([{ do: 'add', fact: fire() }])).toBe('Standard has no guns ready.');
  });

  it('a flooded magazine gives one more shot, after the phase that flooded it', () => {
    const played = battle().play(hit(6), card('6S')).play(fire()).play('end turn');
    expect(troubles(played)).toEqual(['A last shot']);
    expect(troubles(played.play(fire()))).toEqual(['A out']);
  });

  it('sends the hits to a target on the same phone, as one tap', () => {
    const played = table(game, [STANDARD, HYDRA]).play(
      fire({ mounts: ['A'], range: 2, target: 's2' }),
      5,
      1,
      6,
      card('2H'),
    );
    expect(played.unit('s2').sheet.damage).toBe(3);
    expect(played.step.told[0].text).toBe('2 × 12 in: one 5 and one 6.');
    played.tap('undo');
    expect([played.unit().sheet, played.unit('s2').sheet]).toEqual([{}, {}]);
  });

  it('has exact odds', () =>
    expect(chances(3, 2).map((chance) => Math.round(chance * 27e6) / 1e6)).toEqual([8, 12, 6, 1]));
});
