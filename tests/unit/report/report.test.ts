import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { add } from '../../../src/journal/entry';
import { leftAt, reportOf, totalCourse } from '../../../src/rules/battle/report';
import { game as chromium } from '../../../src/rules/games/chromium';
import { game as combined } from '../../../src/rules/games/combined';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { verdictOf } from '../../../src/rules/scenario/score';
import { cardOf, JOKER } from '../../../src/rules/tables/cards';
import { AETOS, GREEK, HAMIDIYE, HYDRA } from '../../../src/ships/samples';
import { plotsOf } from '../../../src/ui/battle/report/plot';
import { storyOf } from '../../../src/ui/battle/report/story';
import { lossWords, outcome, reportText } from '../../../src/ui/battle/report/words';
import { table } from '../table';

const hit = (ship, face) => ({ act: 'hit', ship, args: { face } });
const byHand = (figure, amount) => ({ act: 'by hand', ship: 's1', args: { figure, how: 'set', amount } });

function lossOf({ battle }, place) {
  const report = reportOf(battle);
  return lossWords(report, report.ships[place]);
}

function skirmish() {
  const battle = table(chromium, [
    { ship: HYDRA, side: 'Greek' },
    { ship: HAMIDIYE, side: 'Ottoman' },
  ]);
  battle.play({ act: 'fire', ship: 's2' }).play(hit('s1', 5)).play(hit('s1', 6), cardOf(13, 'hearts'));
  return battle.play('end turn').play('end turn').play(hit('s2', 6), JOKER);
}

test('it has each ship’s course, what sank her and the story', () => {
  const report = reportOf(skirmish().battle);
  expect(report.ships.map(({ course }) => course.points.join(' '))).toEqual(['0,13 1,11', '0,10 3,0']);
  expect(report.ships[1].end).toMatchObject({ fate: 'sunk', turn: 3, cause: { fact: hit('s2', 6) } });
  expect(lossWords(report, report.ships[1])).toBe('Hit 6. Magazine: she blows up.');
  expect(storyOf(report)).toEqual([
    {
      turn: 1,
      sentences: ['Hamidiye fired.', 'Hydra took 2 hits and lost 2 flotation (11 left). Damage report: No signals.'],
    },
    { turn: 3, sentences: ['Hamidiye took a hit, lost the last of her flotation and was sunk.'] },
  ]);
  expect(outcome(report)).toEqual([
    'Greek: 1 ship, none lost. Flotation 84%.',
    'Ottoman: 1 ship, 1 sunk. Flotation 0%.',
  ]);
  expect(reportText(report, 'Chromium')).toContain('10 at the start, 0 after turn 3. Sunk in turn 3. Hit 6.');
});

test('finishing after “End turn” adds no turn to the story, and a battle resumed was never broken off', () => {
  const battle = skirmish()
    .play('end turn')
    .play({ act: 'finish', args: { over: true } });
  const report = reportOf(battle.battle);
  const [story, { lastTurn }] = [storyOf(report), report];
  expect([lastTurn, story.at(-1).turn, story.at(-1).sentences.at(-1)]).toEqual([3, 3, 'The action was broken off.']);
  battle.play({ act: 'finish', args: { over: false } });
  expect(storyOf(reportOf(battle.battle))).toEqual(storyOf(reportOf(skirmish().battle)));
});

test('a battle fought to its end was not broken off', () => {
  const { battle } = skirmish().play({ act: 'finish', args: { over: true } });
  const story = storyOf({ ...reportOf(battle), verdict: verdictOf(chromium, battle.state) });
  expect(story.at(-1).sentences).toEqual(['Hamidiye took a hit, lost the last of her flotation and was sunk.']);
});

test('hits on a ship that is burnt out are told if they go on to sink her', () => {
  const battle = table(combined, [{ ship: HYDRA, side: 'Greek' }]).play('moved');
  for (let hits = 0; hits < 15; hits++) battle.play(hit('s1', 5));
  expect(storyOf(reportOf(battle.battle))[0].sentences[0]).toMatch(/^Hydra took 13 hits, lost the last of her flot/);
});

describe('who sank whom', () => {
  const fleets = [
    { ship: HYDRA, side: 'Greek' },
    { ship: HAMIDIYE, side: 'Ottoman' },
    { ship: AETOS, side: 'Greek' },
  ];
  const fire = (ship) => add({ act: 'fire', ship, args: { range: 1, ownDice: true, target: 's2' } });

  test('is known from the fire that came with the hits', () => {
    const battle = table(chromium, fleets);
    battle.tap([fire('s3'), add(hit('s2', 5))]);
    battle.tap([fire('s1'), add(hit('s2', 6))], JOKER);
    const report = reportOf(battle.battle);
    expect(lossWords(report, report.ships[1])).toBe('Fell to Hydra. Hit 6. Magazine: she blows up. Also hit by Aetos.');
    expect(storyOf(report)[0].sentences.at(-1)).toMatch(/was sunk. She fell to Hydra.$/);
  });

  test('is known from the fire that led to the hits, though another ship fired in the same tap', () => {
    const battle = table(chromium, fleets, { seed: 1 });
    const salvo = (ship) => add({ act: 'fire', ship, args: { range: 1, target: 's2' } });
    for (let turn = 0; turn < 3; turn++) {
      battle.tap([salvo('s1'), fire('s3')]);
      battle.play('end turn');
    }
    expect(reportOf(battle.battle).ships[1].hitBy).toEqual(['Hydra']);
  });

  test('is not guessed for a hit entered by itself', () => {
    const battle = table(chromium, fleets);
    battle.tap([fire('s3'), add(hit('s2', 5))]);
    battle.play(hit('s2', 6), JOKER);
    expect(lossOf(battle, 1)).toBe('Hit 6. Magazine: she blows up. She had been hit by Aetos.');
  });

  test.each([
    ['torpedo', { act: 'crossing', ship: 's1', args: { torpedo: 'e1.0', hit: true } }],
    ['ram', { act: 'ram', ship: 's1', args: { part: 'rammed', other: 's3', knots: 9 } }],
  ])('is known from a %s', (_, blow) => {
    const battle = table(warpigs, fleets, { seed: 1 }).play({ act: 'launch', ship: 's3' }).play('end turn');
    battle.play(byHand('hull', battle.unit().rated.hullBoxes - 1)).play(blow);
    expect(reportOf(battle.battle).ships[0].end).toMatchObject({ fate: 'sunk', by: 'Aetos' });
  });
});

test('a struck hit never happened', () => {
  const battle = skirmish();
  battle.tap([{ do: 'strike', target: battle.lastId }]);
  const report = reportOf(battle.battle);
  expect(report.ships[1].end).toBeUndefined();
  expect(storyOf(report)).toHaveLength(1);
});

test('a ship that founders with hull to spare was sunk by flooding', () => {
  const battle = table(warpigs, [HYDRA]).play(byHand('rate', 20)).play('moved', 1);
  const [ship] = reportOf(battle.battle).ships;
  expect(lossOf(battle, 0)).toMatch(/^Flooding\. Rolled 1/);
  expect(totalCourse([ship]).points.at(-1)).toEqual([1, 0]);
});

test('the story follows fire and water', () => {
  const battle = table(combined, [HYDRA]).play(hit('s1', 5)).play(hit('s1', 6), cardOf(3, 'hearts'));
  battle.play('end turn').play('moved', 2).play('end turn').play('moved', 6);
  expect(storyOf(reportOf(battle.battle)).map(({ sentences }) => sentences[0].replace(/ Damage report.*/, ''))).toEqual(
    [
      'Hydra took 2 hits, lost 3 flotation (10 left) and caught fire.',
      'Hydra lost 1 flotation (9 left), put out her fire and began to flood.',
      'Hydra regained 1 flotation (10 left) and was pumped dry.',
    ],
  );
});

test('a refloated ship is no loss', () => {
  const battle = table(chromium, [HYDRA]).play(byHand('damage', 13)).play('end turn').play(byHand('damage', 3));
  const report = reportOf(battle.battle);
  expect(report.ships[0].end).toBeUndefined();
  expect(storyOf(report)[1].sentences[0]).toContain('back in action');
});

test('ships that join or leave are charted only while they are there', () => {
  const battle = table(chromium, [HYDRA], { from: { turn: 5, phase: 'fire' } }).play('end turn');
  battle.play({ act: 'join', ship: 'late', args: { ship: AETOS } }).play({ act: 'leave', ship: 's1' });
  battle.play('end turn').play('end turn').play('end turn');
  const report = reportOf(battle.battle);
  expect(storyOf(report)).toEqual([{ turn: 6, sentences: ['Aetos joined the action.', 'Hydra left the battle.'] }]);
  const [{ plots }] = plotsOf(report);
  expect(plots.map(({ line }) => line.map(({ x }) => x).join())).toEqual(['0,0.5', '0.25,1']);
});

test('a large fleet has a total, and a chart only for ships that were touched', () => {
  const fleet = Array.from({ length: 249 }, (_, index) => ({ ...HYDRA, name: `Ship ${index}` }));
  const [{ plots, rest }] = plotsOf(reportOf(table(chromium, fleet).play(hit('s8', 5)).battle));
  expect(plots.map(({ name, note }) => `${name}: ${note}`)).toEqual([
    'All 249 ships: 3236 of 3237',
    'Ship 7: 12 of 13',
  ]);
  expect(rest).toBe('248 ships ended as they began.');
});

test('every course agrees with the ship’s card as each turn ended, until she is lost', () => {
  const turn = fc.array(fc.tuple(fc.constantFrom('s1', 's2', 's3', 's4'), fc.constantFrom(5, 6)), { maxLength: 6 });
  fc.assert(
    fc.property(fc.nat(), fc.array(turn, { minLength: 1, maxLength: 8 }), (seed, turns) => {
      const battle = table(combined, GREEK, { seed });
      const cards = turns.map((hits) => {
        battle.play('moved');
        for (const [ship, face] of hits) battle.play(hit(ship, face));
        battle.play('end turn');
        const { fleet, book } = battle.state;
        return fleet.map((unit) => (combined.fate(unit, book) ? 'lost' : combined.tracks(unit, book)[0].value));
      });
      const { ships } = reportOf(battle.battle);
      const reported = cards.map((ofTurn, index) =>
        ships.map(({ course }, place) => (ofTurn[place] === 'lost' ? 'lost' : leftAt(course, index + 1))),
      );
      expect(reported).toEqual(cards);
    }),
    { numRuns: 40 },
  );
});
