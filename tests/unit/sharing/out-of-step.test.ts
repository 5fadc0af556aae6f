// What players meet when they are in different turns, or use different dice.
import { expect, it } from 'vitest';
import { isDue } from '../../../src/admiral/duty';
import { missingIn } from '../../../src/journal/log';
import { viewOf } from '../../../src/journal/view';
import { ordersOpenUntil } from '../../../src/rules/battle/secrets';
import { game as ancients } from '../../../src/rules/games/ancients';
import { asShip, element } from '../../../src/rules/games/ancients/element';
import { game as combined } from '../../../src/rules/games/combined';
import { game as jutland } from '../../../src/rules/games/jutland';
import { hasRolled, squadronsOf } from '../../../src/rules/games/jutland/squadrons';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { PLOTTED } from '../../../src/rules/plot/game';
import { AVEROF, HAMIDIYE, HYDRA } from '../../../src/ships/samples';
import { arrivals } from '../../../src/ui/battle/players/arrivals';
import { resultsOf } from '../../../src/ui/battle/results';
import { summaryOf } from '../../../src/ui/battle/turn-summary';
import { Phone, seated, trade } from './order-phones';

const SHIPS = [
  { ship: AVEROF, side: 'Greece' },
  { ship: HAMIDIYE, side: 'Turkey' },
  { ship: HYDRA, side: 'Greece' },
];
const two = (game = combined, setup = {}) => seated(game, SHIPS, [[], ['s2']], setup);
const withScoreboard = (game = combined) => seated(game, SHIPS, [[], ['s2'], []]);
const at = ({ state }) => `${state.turn} ${state.phase}`;
const view = ({ battle, id }) => viewOf(battle, id);
const endTurns = (phone, count) => Array.from({ length: 2 * count }, () => phone.next());

function news(reader, sender) {
  const before = view(reader);
  reader.read(sender.signal());
  return arrivals(before, view(reader));
}

/** Averof scores one hit of this face on Hamidiye. */
const score = (phone, face, ...faces) =>
  phone.play(
    'fire',
    's1',
    { mounts: [AVEROF.mounts[0].name], range: 1, target: 's2', ownDice: true, scored: { [`main 9.2 ${face}`]: 1 } },
    ...faces,
  );

it('a salvo that is undone and redone keeps the card that its target drew, and a correction', () => {
  const [a, b] = two();
  b.play('dice', undefined, { dice: 'table', cards: 'table' });
  trade(a, b);
  const salvo = score(a, 6);
  trade(a, b);
  b.tap('roll the rest', 3);
  const holed = b.sheet('s2');
  expect(holed).toMatchObject({ damage: 2, rate: 1 });
  for (const way of ['undo', 'redo']) {
    a.tap(way);
    trade(a, b);
    expect(b.sheet('s2')).toEqual(way === 'undo' ? {} : holed);
  }
  b.tap([{ do: 'strike', target: salvo }]);
  trade(a, b);
  for (const way of ['undo', 'redo']) a.tap(way);
  trade(a, b);
  expect(a.sheet('s2')).toEqual({});
  b.tap('undo');
  trade(a, b);
  expect([a.sheet('s2'), b.sheet('s2')]).toEqual([holed, holed]);
});

it.each(['b', 'd'])('a side and one of its squadrons are taken apart, and each keeps their own (%s)', (id) => {
  const [a] = seated(combined, SHIPS, [[]]);
  const [side, squadron] = [id, 'c'].map((each) => new Phone(each, a.battle.rules, a.entries, 1));
  side.take(['s1', 's3'], true);
  squadron.take(['s3']);
  trade(a, side, squadron);
  expect(a.state.fleet.map(({ owner }) => owner)).toEqual([id, 'a', 'c']);
});

it('a signal tells first of ships taken and ships lost', () => {
  const [a, b] = two();
  score(a, 6, 53);
  a.take(['s2']);
  expect(news(b, a).slice(0, 4)).toEqual([
    'A has taken Hamidiye.',
    'You have no ships now. To take some, tap Menu, then Players.',
    'Hamidiye is sunk.',
    'Hamidiye: one hit from Georgios Averof.',
  ]);
});

it('a player who is behind can fight on and rewrite notes, and stays in their own phase', () => {
  const [a, b] = two();
  b.next();
  for (const ahead of [0, 1]) {
    endTurns(b, ahead);
    b.play('notes', undefined, { text: 'Theirs' });
    b.play('finish', undefined, { over: true });
    trade(a, b);
    a.play('finish', undefined, { over: false });
    a.play('notes', undefined, { text: 'Ours' });
    trade(a, b);
    expect([at(a), a.state.over, b.state.over, b.state.notes]).toEqual(['1 move', false, false, 'Ours']);
  }
});

it.each([
  ['is handed a ship', (a, c) => a.play('claim', undefined, { ships: ['s3'], to: c.id })],
  ['adds a ship', (_, c) => c.play('join', 's4', { ship: HYDRA, side: 'Greece' })],
])('a scoreboard that %s takes up in that turn', (_, getShip) => {
  const [a, b, c] = withScoreboard();
  for (const phone of [a, b]) endTurns(phone, 2);
  trade(a, b, c);
  getShip(a, c);
  trade(a, b, c);
  expect(at(c)).toBe('3 move');
});

it('a scoreboard shows orders without waiting for a player whose ships are all lost', () => {
  const [a, b, c] = withScoreboard(warpigs);
  b.play('by hand', 's2', { figure: 'hull', how: 'set', amount: 999 });
  a.next();
  trade(a, b, c);
  expect(ordersOpenUntil(warpigs, c.battle.state, 'c')).toBe(1);
});

it('real dice on the phone that invites are not forced on those that join', () => {
  expect(two(combined, { dice: 'table' }).map(({ state }) => [state.dice, state.cards])).toEqual([
    ['table', 'table'],
    ['app', 'app'],
  ]);
});

function torpedoRunning() {
  const [a, b] = two(warpigs);
  b.next();
  const torpedo = b.play('launch', 's2');
  b.next();
  endTurns(a, 1);
  trade(a, b);
  return { a, b, torpedo };
}

it('a torpedo’s roll to hit is the firer’s, whatever dice her target’s owner has', () => {
  const { a, b, torpedo } = torpedoRunning();
  b.play('dice', undefined, { dice: 'table', cards: 'table' });
  b.play('crossing', 's1', { torpedo });
  trade(a, b);
  expect(['a', 'b'].map((id) => missingIn(a.battle, id).map(({ roll }) => roll.purpose))).toEqual([
    [],
    ['torpedo hits'],
  ]);
});

it('a torpedo that her target also enters, as an enemy’s, counts once', () => {
  const { a, b, torpedo } = torpedoRunning();
  b.play('crossing', 's1', { torpedo, hit: true });
  a.play('crossing', 's1', { hit: true });
  trade(a, b);
  expect(resultsOf(view(a), undefined).questions.map(({ question }) => question.purpose)).toContain('same one');
});

it('each player rolls initiative for their own squadrons', () => {
  const [a, b] = two(jutland);
  a.play('initiative', undefined, {}, 5);
  trade(a, b);
  expect([a, b].map(({ state }) => hasRolled(state))).toEqual([true, false]);
  b.play('initiative', undefined, {}, 2);
  trade(a, b);
  expect(squadronsOf(a.state).map(({ name, initiative }) => `${name} ${initiative}`)).toEqual(['Turkey 2', 'Greece 5']);
  expect(a.warnings).toEqual([]);
});

it('a turn’s summary tells hits given from hits taken, counts a double once, and says if more may come', () => {
  const [a, b] = two();
  score(a, 5);
  a.next();
  expect(summaryOf(view(a), 1).hits).toBe('1 hit given so far');
  b.play('hit', 's2', { face: 5 });
  b.next();
  trade(a, b);
  expect(summaryOf(view(a), 1).hits).toBe('1 hit given, none taken');
  expect(summaryOf(view(b), 1)).toMatchObject({ hits: '1 hit taken', calls: [] });
});

it('a hit that comes in after End turn still asks which way her rudder is stuck', () => {
  const [a, b] = two();
  endTurns(b, 1);
  score(a, 6, 1, 4);
  trade(a, b);
  const asked = (phone) => resultsOf(view(phone), undefined).questions.map(({ question }) => question.purpose);
  expect([asked(a), asked(b)]).toEqual([[], ['helm']]);
});

it('a galley fight says whose die it waits for, and the signal that brings the die says how it went', () => {
  const galleys = ['Rome', 'Carthage'].map((side) => ({ ship: asShip(side, side, element('Reg Gal (O)')), side }));
  const [a, b] = seated(ancients, galleys, [[], ['s2']]);
  b.play('dice', undefined, { dice: 'table', cards: 'table' });
  trade(a, b);
  a.play('fight', 's1', { foe: 's2' }, 4);
  expect(resultsOf(view(a), undefined).latest[0].text).toBe('Signal B, who has 1 roll to make.');
  expect(news(b, a)).toEqual(['1 roll is yours to make.', 'Rome: Fights Carthage.']);
  b.tap('roll the rest', 3);
  expect(news(a, b).join(' ')).toContain('Carthage recoils');
});

it('the admiral holds its fire until it has heard the other player’s moves', () => {
  const game = PLOTTED.combined;
  const [a, b] = two(game, { facts: [{ act: 'plot', args: { columns: 20, rows: 20, places: {} } }] });
  const due = () => isDue(game, b.state, { side: 'Turkey', phase: 'fire' });
  b.next();
  expect(due()).toBe(false);
  a.next();
  trade(a, b);
  expect(due()).toBe(true);
});

it('in Jutland a signal tells which guns have fired at this player’s ships', () => {
  const [a, b] = two(jutland);
  a.play('broadside', 's1', { range: 1, bearing: 'port', target: 's2' });
  expect(news(b, a)[0]).toMatch(/^Hamidiye: under fire from .*4 × 9.2 in/);
});

it('a signal tells of new weather, of being behind, and of an entry that it has flagged', () => {
  const [a, b] = two(jutland);
  b.play('leave', 's1');
  b.play('roll conditions');
  b.next();
  a.play('initiative');
  a.play('notes', 's1', { text: 'Flagship' });
  expect(news(a, b)).toEqual(
    expect.arrayContaining([
      'B: Rolled for weather, wind and sea.',
      'You are still in turn 1.',
      '1 entry of yours is now flagged: see the log.',
    ]),
  );
});
