import { game } from '../../../src/rules/games/chromium';
import { dialog } from '../support/battle';
import { expectEveryAct, onceAndTwice } from '../support/presses';
import { playFlotationActs } from './flotation';

onceAndTwice('every act of Chromium', async (player) => {
  const { page, press, record } = player;
  await press(page, 'Try a battle');
  await press(dialog(page), 'Chromium');

  await playFlotationActs(player);
  await record(page, 'End turn', 'end turn');
  await expectEveryAct(page, Object.keys(game.acts));
});
