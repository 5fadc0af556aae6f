import { describe, expect, test } from 'vitest';
import type { Side } from '../../../src/campaign/chart';
import { screenOf } from '../../../src/campaign/fleet';
import { bothLogs, headlines, reckoning } from '../../../src/campaign/news';
import { findingFaces } from '../../../src/campaign/rolls';
import { courseTo } from '../../../src/campaign/routes';
import { STANDARD_TERMS } from '../../../src/campaign/rules';
import { lightAt, TIMES, VISIBILITIES } from '../../../src/campaign/tables';
import { say } from '../../../src/campaign/words';
import { timeWords } from '../../../src/campaign/words/phrases';
import { verbatim } from '../../../src/journal/note';
import { cruiser, destroyer, sq, table, type MapTable, said, textOf } from './table';

const meeting = () =>
  table(
    [
      ['C3', cruiser('A')],
      ['A3', cruiser('Late')],
    ],
    [['D3', cruiser('X'), cruiser('Y')]],
  );
const battle = () => meeting().move('red1', 'D3').idle().do('time').do('search', {}, [6]);

test.each([
  ['day', '3/2/1, 4/3/2, 6/5/4, 6/6/5'],
  ['twilight', '1/1/1, 2/1/1, 3/2/1, 4/3/2'],
  ['night', '1/1/1, 1/1/1, 2/1/1, 3/2/1'],
] as const)('faces that find by %s', (light, faces) => {
  const row = (screen: number) =>
    VISIBILITIES.map((visibility) => findingFaces(STANDARD_TERMS.book, { screen, light, visibility }).length).join('/');
  expect([0, 1, 2, 3].map(row).join(', ')).toBe(faces);
  expect(row(7)).toBe(row(3));
});

test('sunrise and sunset are day; dusk and dawn are neither day nor night', () => {
  expect(TIMES.summer.PM.map(lightAt)).toEqual(['day', 'twilight', 'night', 'night', 'twilight', 'day']);
  expect(TIMES.winter.AM.map(lightAt)).toEqual(['twilight', 'day', 'day', 'day', 'day', 'twilight']);
});

test('two spread squadrons with a cruiser each are a screen of 3, and in close order they count as one', () => {
  const t = table(
    [
      ['C3', cruiser('A'), cruiser('B')],
      ['C3', cruiser('C'), destroyer('D')],
    ],
    [['L5', cruiser('X')]],
  );
  expect(screenOf(t.view('red').units)).toBe(0);
  for (const unit of ['red1', 'red2']) t.do('card', { unit, spread: true, detached: 1 });
  expect(screenOf(t.view('red').units)).toBe(3);
});

test('in the second square of a double move the time is +2, and 7 or 8 is rolled again', () => {
  const t = table([['B3', cruiser('A')]], [['D3', cruiser('X')]])
    .move('red1', 'D3')
    .idle();
  expect(t.do('time', {}, [5, 6, 1]).view('red').encounters[0].time).toEqual({ from: 'sunrise', hours: 5 });
  expect(t.view('black').log.at(-1)?.working).toEqual([]);
});

test('a double mover that finds nothing goes on to its second square', () => {
  const t = meeting().move('red1', 'E3');
  expect(t.where('red1')).toBe('D3');
  expect(t.idle().do('time').do('search', {}, [3]).where('red1')).toBe('E3');
});

test('otherwise both stay, known to both, and next move either may search again or leave on any heading', () => {
  const t = meeting().move('red1', 'D3').idle().do('time').do('search', {}, [3]).pass();
  expect([t.view('red').shared, t.view('black').shared]).toEqual([[sq('D3')], [sq('D3')]]);
  expect(said(courseTo(t.view('black'), [t.unit('black1')], sq('C3')).objection)).toBeUndefined();
  t.do('search again', { at: sq('D3') })
    .idle()
    .do('time')
    .do('search', {}, [4]);
  expect(t.view('red').battle?.finder).toBe('black');
});

test('a dummy that is found is gone for good', () => {
  const t = meeting().idle().move('black1', 'F3').idle().move('red1', 'D3').idle().do('time').do('search', {}, [6]);
  expect(t.view('black').units.map((unit) => unit.id)).toEqual(['black1']);
  expect(t.log('red')).toContain('was a dummy');
});

test('the side that did not move picks the order, once the mover has finished', () => {
  const t = table(
    [
      ['C3', cruiser('A')],
      ['C5', cruiser('B')],
    ],
    [
      ['D3', cruiser('X')],
      ['D5', cruiser('Y')],
    ],
  );
  expect(t.move('red1', 'D3').move('red2', 'D5').view('black').encounters).toEqual([]);
  expect(t.idle().view('black').task).toBe('ordering');
  t.do('order encounters', { squares: [sq('D5'), sq('D3')] });
  expect(t.view('red')).toMatchObject({ task: 'encounters', encounters: [{ at: sq('D5') }, { at: sq('D3') }] });
});

describe('boats on patrol', () => {
  const boats = (side: string) => [1, 2, 3, 4, 5, 6].map((number) => destroyer(`${side}${number}`));
  const met = (time: number) =>
    table([['C3', ...boats('R')]], [['D3', ...boats('B')]])
      .do('card', { unit: 'red1', patrol: true })
      .idle()
      .do('card', { unit: 'black1', patrol: true })
      .idle()
      .move('red1', 'D3')
      .idle()
      .do('time', {}, [time])
      .do('search', {}, [6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6]);

  test('do nothing at dusk', () => {
    expect(
      met(2)
        .view('red')
        .battle?.ships.filter((ship) => ship.post),
    ).toEqual([]);
  });

  test('at night miss the action, keep their place or ambush, and each group is placed by a die', () => {
    const t = met(3);
    expect(t.state.actions[0].ships.map((ship) => ship.post?.[0]).join('')).toBe('mmnnaa' + 'mnnaaa');
    expect(t.ask({ act: 'ambush', args: { groups: [['red1-5']] } })).toMatch(/each ambushing boat/);
    t.do('ambush', { groups: [['red1-5'], ['red1-6']] }, [2, 3]).pass();
    t.do('ambush', { groups: [['black1-4', 'black1-5', 'black1-6']] }, [5]);
    const { task, battle } = t.view('black');
    expect(task).toBe('battle');
    expect(battle?.ambushes.map(({ place }) => place)).toEqual(['bow arc', 'port', 'stern arc']);
  });
});

test('damage and losses come back, and a side leaves on its last battle heading', () => {
  const t = battle();
  expect(t.view('black').battle).toMatchObject({ time: { from: 'sunrise', hours: 1 }, headings: { red: 'east' } });
  const ships = [
    { id: 'black1-1', lost: true, sheet: {}, damage: '' },
    { id: 'black1-2', lost: false, sheet: { lost: 3 }, damage: 'holed' },
  ];
  t.do('result', { ships, paused: false, headings: { black: 'east' } }).pass();
  expect(t.unit('black1').ships).toMatchObject([{ id: 'black1-2', sheet: { lost: 3 } }]);
  const objection = (to: string) => said(courseTo(t.view('black'), [t.unit('black1')], sq(to)).objection);
  expect([objection('E3'), objection('C3')]).toEqual([undefined, 'It must leave on its last battle heading, east.']);
});

describe('the news', () => {
  const over = () => battle().do('result', { ships: [], paused: false, headings: {} });
  const lines = (t: MapTable, side: Side) => headlines(t.view(side).news).map(textOf);

  test('of a battle is told in the order that it happened', () => {
    expect(lines(over().pass(), 'black')).toEqual([
      'Narrow Sea: calm, clear.',
      'Red declared an encounter at D3.',
      'The time at D3: day, sunrise + 1 h.',
      'Red’s search at D3 found you.',
      'Battle at D3: day, sunrise + 1 h; calm, clear. Red’s Red 1 made contact.',
      'The battle at D3 is over.',
    ]);
  });

  test('is not told again to a side that read it before handing over', () => {
    const t = over();
    expect(lines(t, 'red')).toEqual(['The battle at D3 is over.']);
    expect(lines(t.pass().idle(), 'red')).toEqual([]);
  });

  test('tells a side what it lost, what is damaged and which way it must leave', () => {
    const t = battle();
    const [x, y] = t.unit('black1').ships;
    const ships = [
      { id: x.id, lost: true, sheet: {}, damage: '' },
      { id: y.id, lost: false, sheet: { damage: 2 }, damage: 'flotation 8 of 10' },
    ];
    t.do('result', { ships, paused: false, headings: { black: 'east' } });
    expect(lines(t, 'black').slice(-4)).toEqual([
      'Black lost X.',
      'Damaged: Y. See Cards.',
      'The battle at D3 is over.',
      'While the enemy stays, you can leave D3 only on your last heading, east.',
    ]);
    expect(say(reckoning(t.state.actions))).toBe('1 battle. Red lost no ship. Black lost X.');
  });

  test('is replayed from both logs in order, with nothing said twice', () => {
    const { red, black } = over().state.knowledge;
    expect(bothLogs({ red: red.log, black: black.log }, 0).map(textOf).slice(-6)).toEqual([
      'To Red: The time at D3: day, sunrise + 1 h.',
      'To Red: Your search at D3 found the enemy.',
      'To Black: Red declared an encounter at D3.',
      'To Black: Red’s search at D3 found you.',
      'Battle at D3: day, sunrise + 1 h; calm, clear. Red’s Red 1 made contact.',
      'The battle at D3 is over.',
    ]);
  });

  test('leaves to the log routine lines that would push a weighty one out of sight', () => {
    const items = [...'abcDe'].map((text) => ({
      move: 0,
      note: verbatim(text),
      tone: text === 'D' ? 'alarm' : undefined,
    }));
    expect(headlines(items).map(textOf)).toEqual(['D', 'e']);
  });

  test.each([
    [8, 8],
    [9, 3],
  ])('of %i routine lines shows %i', (count, shown) => {
    const items = Array.from({ length: count }, (_, line) => ({ move: 0, note: verbatim(`${line}`) }));
    expect(headlines(items)).toEqual(items.slice(0, shown));
  });
});

test('a paused battle goes on at the start of the next half day, in that day’s weather', () => {
  const pause = { ships: [], paused: true, headings: {} };
  const t = battle().do('result', pause).pass().idle(2);
  expect(t.view('red').battle).toMatchObject({ time: { from: 'sunset', hours: 0 }, weather: { sea: 'calm' } });
  t.do('result', pause).pass().do('end move', {}, [6, 6]).idle();
  expect(t.view('red').battle).toMatchObject({
    time: { from: 'sunrise', hours: 0 },
    weather: { sea: 'rough', visibility: 'fog' },
  });
});

test('a paused battle waits a move for each side, and whoever arrives joins it', () => {
  const t = battle().do('result', { ships: [], paused: true, headings: {} }).pass();
  expect(said(courseTo(t.view('black'), [t.unit('black1')], sq('E3')).objection)).toMatch(/paused/);
  t.idle().move('red2', 'D3', { anyway: true }).idle();
  expect(t.view('red').task).toBe('battle');
  expect(t.view('red').battle?.fighters.map(({ ship }) => ship.name)).toEqual(['A', 'X', 'Y', 'Late']);
});

test('real dice are asked for one at a time, and nothing else can be done meanwhile', () => {
  const t = table([['C3', cruiser('A')]], [['D3', cruiser('X')]], { dice: 'table' }).do('weather');
  expect(t.view('red').roll?.label).toBe('Narrow Sea: sea state');
  expect(t.view('black').roll).toBeUndefined();
  expect(t.ask({ act: 'end move' })).toMatch(/Finish the roll/);
  t.ask({ face: 6 });
  t.ask({ face: 5 });
  expect(t.view('red')).toMatchObject({ task: 'moving', weather: [{ sea: 'rough', visibility: 'mist' }] });
});

describe('a real die that was tapped in wrongly', () => {
  const rolling = () =>
    table([['C3', cruiser('A'), destroyer('B')]], [['D3', cruiser('X')]], { dice: 'table' }).do('weather');
  const ask = (t: MapTable, ...requests) => requests.map((face) => t.ask(face > 0 ? { face } : face)).at(-1);

  test('is taken back, in the middle of a roll or at its end', () => {
    const t = rolling();
    ask(t, 6, 'undo');
    expect(t.view('red').roll?.label).toBe('Narrow Sea: sea state');
    ask(t, 4, 6, 'undo', 5);
    expect(t.view('red').weather).toEqual([{ sea: 'moderate', visibility: 'mist' }]);
    ask(t.move('red1', 'D3').idle().do('time'), 1, 'undo', 2);
    expect(timeWords(t.view('red').encounters[0].time)).toBe('day, sunrise + 3 h');
  });

  test('stands once it has shown what a search found, or if the app rolled it', () => {
    const t = rolling();
    expect(ask(t, 'roll the rest', 'undo')).toMatch(/both sides accept/);
    t.do('card', { unit: 'red1', spread: true }).do('transfer', { unit: 'red1', ship: 'red1-2' });
    ask(t.move('red1 red3', 'D3').idle().do('time'), 1);
    expect(ask(t.do('search'), 6, 'undo')).toMatch(/both sides accept/);
    expect(t.view('red').roll?.purpose).toBe('contact');
  });
});

describe('a result that is put right afterwards', () => {
  const fate = (id: string, damage: number) => ({
    id,
    lost: damage >= 10,
    sheet: { damage },
    damage: `flotation ${10 - damage} of 10`,
  });
  const fought = () =>
    battle()
      .do('result', { ships: [fate('black1-1', 10), fate('black1-2', 2)], paused: false, headings: {} })
      .pass();
  const amended = (t: MapTable, yes: boolean, ...ships) =>
    t.do('amend result', { battle: 1, ships }).do('answer', { yes });
  const black = (t: MapTable) =>
    t.view('black').units.flatMap(({ ships }) => ships.map(({ ship, sheet }) => [ship.name, sheet.damage]));

  test('changes damage and refloats a ship, if the other side accepts', () => {
    const ships = [fate('black1-1', 9), fate('black1-2', 5)];
    const t = amended(fought(), false, ...ships);
    expect(black(t)).toEqual([['Y', 2]]);
    amended(t, true, ...ships);
    expect(black(t)).toEqual([
      ['Y', 5],
      ['X', 9],
    ]);
    expect([t.view('black').task, say(reckoning(t.state.actions))]).toEqual([
      'moving',
      '1 battle. Red lost no ship. Black lost no ship.',
    ]);
  });

  test('sinks a squadron’s last ship, and can bring the squadron back', () => {
    const t = amended(fought(), true, fate('black1-2', 10));
    expect([black(t), say(reckoning(t.state.actions))]).toEqual([
      [],
      '1 battle. Red lost no ship. Black lost X and Y.',
    ]);
    amended(t, true, fate('black1-1', 9), fate('black1-2', 1));
    expect([t.where('black1'), t.unit('black1').ships.length]).toEqual(['D3', 2]);
  });

  test('leaves alone a ship that has fought again', () => {
    const t = fought().do('search again', { at: sq('D3') });
    t.idle().do('time', {}, [1]).do('search', {}, [6]);
    t.do('result', { ships: [fate('black1-2', 7)], paused: false, headings: {} }).pass();
    expect(t.ask({ act: 'amend result', args: { battle: 1, ships: [fate('black1-2', 1)] } })).toMatch(/fought again/);
  });
});

describe('corrections', () => {
  test('an order can be undone, but not a look, a sailing or a hand-over', () => {
    const t = meeting().do('order', { units: ['red1'], to: sq('D3') });
    expect(t.ask('undo')).toBeUndefined();
    expect(t.unit('red1').order).toBeUndefined();
    expect(t.do('look', { at: 0 }).ask('undo')).toMatch(/both sides accept/);
    expect(t.move('red1', 'B3').ask('undo')).toMatch(/both sides accept/);
    expect(t.idle().ask('undo')).toMatch(/both sides accept/);
    expect(t.ask('undo', 'red')).toBe('It is Black’s turn to act.');
  });

  test.each([
    [true, 'C3'],
    [false, 'D3'],
  ])('one goes through only if the other side accepts: %s', (yes, square) => {
    const t = battle();
    const back = t.view('red').returnPoints.find(({ label }) => label.code === 'at start of move')?.number;
    t.do('propose', { back });
    expect(t.ask({ act: 'answer', args: { yes } }, 'red')).toBe('It is Black’s turn to act.');
    expect(t.do('answer', { yes }).where('red1')).toBe(square);
    expect(t.view('red').task).toBe(yes ? 'moving' : 'battle');
  });

  test('everything is shown only when both agree to end', () => {
    const t = meeting().move('red1', 'B3').idle().do('propose');
    expect(t.view('red').everything).toBeUndefined();
    const [move] = t.do('answer', { yes: true }).view('black').everything!.tracks;
    expect(move.units[0]).toMatchObject({ side: 'red', squares: [sq('C3'), sq('B3')] });
  });
});
