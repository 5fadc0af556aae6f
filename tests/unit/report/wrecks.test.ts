import { expect, test } from 'vitest';
import { add } from '../../../src/journal/entry';
import { reportOf } from '../../../src/rules/battle/report';
import { game as chromium } from '../../../src/rules/games/chromium';
import { game as combined } from '../../../src/rules/games/combined';
import { game as jutland } from '../../../src/rules/games/jutland';
import { game as sheets } from '../../../src/rules/games/sheets';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { JOKER } from '../../../src/rules/tables/cards';
import { HAMIDIYE, HYDRA } from '../../../src/ships/samples';
import { storyOf } from '../../../src/ui/battle/report/story';
import { table } from '../table';

const byHand = (figure, amount) => ({ act: 'by hand', ship: 's1', args: { figure, how: 'set', amount } });
const hit = (ship, face) => ({ act: 'hit', ship, args: { face } });
const fire = (ship, target) => ({ act: 'fire', ship, args: { range: 1, ownDice: true, target } });
const told = ({ battle }) => storyOf(reportOf(battle));

test.each([
  ['Combined', combined, 'damage'],
  ['Chromium', chromium, 'damage'],
  ['WarPigs', warpigs, 'hull'],
  ['Jutland', jutland, 'sheet hull'],
  ['a club’s sheet', sheets, 'sheet hull'],
])('in %s, nothing marked on a wreck reaches the report', (_, game, hull) => {
  const sunk = () => table(game, [HYDRA], { seed: 1 }).play(byHand(hull, 999));
  const { ships } = reportOf(sunk().battle);
  expect(ships[0].end).toMatchObject({ fate: 'sunk', turn: 1 });
  const others = game.fields(sunk().unit(), sunk().state.book).filter(({ id }) => id !== hull);
  for (const { id } of others) {
    const battle = sunk();
    for (const fact of [byHand(id, 1), { act: 'end turn' }, byHand(id, 0), byHand(id, 2)]) battle.tap([add(fact)]);
    expect(reportOf(battle.battle), id).toMatchObject({ ships });
    expect(told(battle), id).toEqual(told(sunk()));
  }
});

test('a ship fires back in the turn that she sinks, and is not heard of again', () => {
  const battle = table(chromium, [HYDRA, HAMIDIYE], { seed: 1 }).play(hit('s2', 6), JOKER);
  battle.play(fire('s2', 's1')).play('end turn');
  for (const fact of [fire('s1', 's2'), hit('s2', 6), fire('s2', 's1'), { act: 'leave', ship: 's2' }])
    battle.tap([add(fact)]);
  const [first, ...later] = told(battle);
  expect(first.sentences).toEqual([
    'Hamidiye engaged Hydra.',
    'Hamidiye took a hit, lost the last of her flotation and was sunk.',
  ]);
  expect(JSON.stringify(later)).not.toContain('Hamidiye');
});

test('an abandoned ship’s chart stops where she was lost, unless she then sinks', () => {
  const battle = table(combined, [HYDRA], { seed: 1 }).play(byHand('fire', 999));
  battle.play('end turn').play(byHand('damage', 5));
  expect(reportOf(battle.battle).ships[0]).toMatchObject({ end: { fate: 'abandoned' }, course: { points: [[0, 13]] } });
  expect(told(battle)).toHaveLength(1);
  expect(reportOf(battle.play(byHand('damage', 13)).battle).ships[0].end).toMatchObject({ fate: 'sunk', turn: 2 });
});
