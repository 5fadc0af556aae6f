import { card, dialog } from '../support/battle';
import { onceAndTwice } from '../support/presses';

onceAndTwice('Combined', async ({ page, press, record, recordOnce }) => {
  await press(page, 'Try a battle');
  await press(dialog(page), 'Combined');
  await record(page, 'Moved', 'moved');
  await press(card(page, 'Hydra'), 'Aim');
  await record(dialog(page), 'Fire and roll', 'fire');
  await recordOnce(card(page, 'Hydra'), 'Hit 5', 'hit');
  await press(card(page, 'Hydra'), 'More');
  await press(dialog(page), 'Rename');
  await dialog(page).getByLabel('Name').fill('Spetsai');
  await record(dialog(page), 'Save', 'rename ship');
});
