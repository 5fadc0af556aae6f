import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { openBattle } from '../../../src/store/battles';
import { prepareBattle } from '../../../src/ui/campaign/play/fight';
import { cruiser, MapTable, planOf } from './table';

test('a civil war’s battle has two sides', async () => {
  const plan = planOf([['C3', cruiser('A')]], [['D3', cruiser('X')]]);
  plan.red.name = plan.black.name = 'Chile';
  const view = new MapTable(plan).move('red1', 'D3').idle().do('time').do('search', {}, [6]).view('red');
  const journal = await openBattle(await prepareBattle('civil war', view, view.battle));
  journal.close();
  expect(journal.replay.state.fleet.map(({ side }) => side)).toEqual(['Red: Chile', 'Black: Chile']);
});
