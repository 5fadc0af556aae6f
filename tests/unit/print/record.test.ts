import { expect, test } from 'vitest';
import { game as combined } from '../../../src/rules/games/combined';
import { GAMES, loadGame } from '../../../src/rules/list';
import { AVEROF } from '../../../src/ships/samples';
import { recordOf } from '../../../src/ui/print/record';
import { table } from '../table';

const figuresOn = ({ sections }) =>
  sections.flatMap((section) => section.fields ?? section.grid.rows.flatMap(({ cells }) => cells)).filter(Boolean);

test.each(GAMES.filter((info) => !info.ownFleets).map(({ id }) => id))(
  'in %s, marking any figure changes the printed sheet',
  async (id) => {
    const game = await loadGame(id);
    const { state } = table(game, [AVEROF], { seed: 1 });
    const [unit] = state.fleet;
    const clean = recordOf(game, state, unit);
    const fields = game.fields(unit, state.book).filter(({ onPlan, max }) => max > 0 && !onPlan);
    for (const figure of fields)
      expect(recordOf(game, state, { ...unit, sheet: { [figure.id]: 1 } }), figure.label).not.toEqual(clean);
  },
);

test('a track is printed once, and mounts make a table', () => {
  const { state } = table(combined, [AVEROF]);
  const record = recordOf(combined, state, state.fleet[0]);
  const ids = figuresOn(record).map(({ id }) => id);
  expect(ids.filter((id) => ['damage', 'fire', 'water', 'rate'].includes(id))).toEqual(['rate']);
  expect(record.tracks[1].thresholds).toEqual([`At ${record.tracks[1].max}: abandoned.`]);
  const { grid } = record.sections.find(({ title }) => title === 'Main guns');
  expect(grid.columns).toEqual(['Guns lost', 'Turns until ready', 'Magazine']);
  expect(grid.rows).toHaveLength(AVEROF.mounts.filter(({ battery }) => battery === 'main').length);
});

test('in Combined, water takes flotation, and has no track of its own to sink her', () => {
  const { state } = table(combined, [{ ship: AVEROF, sheet: { damage: 5, water: 2 } }]);
  const { tracks } = recordOf(combined, state, state.fleet[0]);
  expect(tracks.map(({ label }) => label)).toEqual(['Flotation', 'Fire']);
  expect(tracks[0]).toMatchObject({
    value: 11,
    max: 18,
    thresholds: ['At 0 left: sunk.'],
    fields: [
      { id: 'damage', value: 5 },
      { id: 'water', value: 2 },
    ],
  });
});

test('in WarPigs, flooding is a track of its own', async () => {
  const game = await loadGame('warpigs');
  const { state } = table(game, [AVEROF]);
  const [, , flooding] = recordOf(game, state, state.fleet[0]).tracks;
  expect(flooding).toMatchObject({ label: 'Flooding', thresholds: [`At ${flooding.max}: sunk.`] });
});
