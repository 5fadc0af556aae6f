import { AETOS, HYDRA, LEMNOS } from '../../../src/ships/samples';
import { expectSquadrons, squadronOf } from '../fleet-support';
import { control, dialog } from '../support/battle';
import { stock, visit } from '../support/fleet';
import { expect } from '../support/phone';
import { doubleTap, onceAndTwice } from '../support/presses';
import { shelved, storedRows } from '../support/stored';

const exactly = (within, name) => within.getByRole('button', { name, exact: true });

onceAndTwice('Squadrons', async ({ page, press }) => {
  const inDialog = async (...controls) => {
    for (const words of controls) await press(dialog(page), words);
  };
  const name = async (words) => {
    await dialog(page).getByLabel('Name').fill(words);
    await inDialog('Save');
  };
  const sheet = async () => (await shelved(page, 'squadrons'))[0].ships[0].sheet;
  await stock(page, 'squadrons', { a: { name: 'Van', ships: [{ ship: HYDRA, sheet: { damage: 5, fire: 1 } }] } });
  await visit(page, 'squadrons/a');

  await press(page, 'Hydra');
  await doubleTap(control(dialog(page), 'Repair one: Flotation'));
  await expect.poll(sheet).toEqual({ damage: 3, fire: 1 });
  await inDialog('Repair: Flotation');
  await expect.poll(sheet).toEqual({ fire: 1 });
  await inDialog('Undo the repairs');
  await expect.poll(sheet).toEqual({ damage: 5, fire: 1 });
  await inDialog('Add sisters', 'Add all 2');
  await press(page, 'Psara');
  await inDialog('Add sisters', 'Add Psara 1 to Psara 4');
  await press(page, 'Squadron menu');
  await inDialog('Repair every ship');
  await expect.poll(sheet).toBeUndefined();

  await press(page, 'Choose ships');
  for (const ship of ['Psara 1', 'Psara 2']) await press(page, ship);
  await press(page, 'Remove');
  for (const ship of ['Psara 3', 'Psara 4']) await press(page, ship);
  await press(page, 'Move to');
  await inDialog('A new squadron');
  await name('Rear');
  await expectSquadrons(page, { Van: ['Hydra', 'Spetsai', 'Psara'], Rear: ['Psara 3', 'Psara 4'] });
  await press(page, 'Done');
  await press(page, 'Spetsai');
  await inDialog('Move to another', 'Rear');
  await press(page, 'Psara');
  await inDialog('Put at the head');
  await press(page, 'Hydra');
  await inDialog('Rename');
  await name('Ydra');
  await press(page, 'Add ships');
  await dialog(page).getByRole('searchbox').fill('luetzow');
  await press(exactly(dialog(page), 'Lützow'));
  await inDialog('Add 1 ship');
  await press(page, 'Psara');
  await inDialog('Remove');
  await press(page, 'Squadron menu');
  await inDialog('Rename');
  await name('Centre');
  const [centre, rear] = [
    ['Ydra', 'Lützow'],
    ['Psara 3', 'Psara 4', 'Spetsai'],
  ];
  await expectSquadrons(page, { Centre: centre, Rear: rear });
  await press(page, 'Squadron menu');
  await inDialog('Duplicate');
  await expectSquadrons(page, { Centre: centre, 'Centre (copy)': centre, Rear: rear });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Centre (copy)');
  await press(page, 'Squadron menu');
  await inDialog('Delete');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Centre');

  await visit(page, 'squadrons');
  await press(page, 'Reorder');
  await press(page, 'Move down: Rear');
  await expect(page.getByRole('main').locator('.title')).toHaveText(['Centre', 'Rear']);
  await press(page, 'New squadron');
  await name('Reserve');
  await expect(page.getByText('No ships yet')).toBeVisible();
  await visit(page, 'library/class/japan%2Ffuji');
  await press(page, 'Add to squadron');
  await inDialog('Reserve');
  await visit(page, 'library/scenario/elli');
  await press(page.getByRole('region', { name: 'Greece', exact: true }).getByText('Destroyers', { exact: true }));
  await press(page, 'Save as squadron');
  await expectSquadrons(page, {
    Centre: centre,
    Rear: rear,
    Reserve: ['Fuji'],
    'Destroyers, Elli': ['Aetos', 'Ierax', 'Leon', 'Panthir'],
  });

  await visit(page, 'print/squadrons');
  await press(page, 'Choose squadrons');
  await inDialog('Rear', 'Done');
  await page.evaluate(() => (window.print = () => void (window.printed = (window.printed ?? 0) + 1)));
  await press(page, 'Print 7 ships');
  expect(await page.evaluate(() => window.printed)).toBe(1);
});

onceAndTwice('The designer', async ({ page, press }) => {
  await visit(page, 'design');
  await press(page, 'Copy a class');
  await dialog(page).getByRole('searchbox').fill('mikasa');
  await press(dialog(page), 'Mikasa');
  await page.getByLabel('Name').fill('Thunder');
  await page.getByLabel('Displacement').fill('15,500');
  await doubleTap(control(page, 'More: Funnels'));
  await press(page, 'Guns');
  const main = page.getByRole('region', { name: 'Main guns' });
  await press(main, 'Lay out all');
  await doubleTap(control(dialog(page), 'More: Guns in all'));
  await press(dialog(page), 'Use this layout');
  await press(main, 'Add a mount');
  await press(page, 'Save');
  await expect(page.getByRole('region', { name: 'Your designs' })).toContainText('Thunder');
  const [design, ...others] = await shelved(page, 'designs');
  expect(others).toEqual([]);
  expect(design).toMatchObject({ name: 'Thunder', tonnes: 15_500, funnels: 4 });
  expect(design.mounts.filter(({ battery }) => battery === 'main').map(({ guns }) => guns)).toEqual([2, 2, 2, 2]);

  await stock(page, 'squadrons', { a: squadronOf('Van', design) });
  for (const [answer, knots, inSquadron] of [
    ['Update 1 ship', 20, 20],
    ['Leave them', 21, 20],
  ]) {
    await press(page, 'Thunder');
    await page.getByLabel('Speed').fill(String(knots));
    await press(page, 'Save');
    await press(dialog(page), answer);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Designer');
    await expect
      .poll(() => shelved(page, 'squadrons'))
      .toMatchObject([{ ships: [{ ship: { speedKnots: inSquadron } }] }]);
    expect(await shelved(page, 'designs')).toMatchObject([{ speedKnots: knots }]);
  }
  await press(page, 'Delete Thunder');
  await expect.poll(() => shelved(page, 'designs')).toEqual([]);
  expect(await shelved(page, 'ship drafts')).toEqual([]);
});

onceAndTwice('A new battle, its reinforcements and its survivors', async ({ page, press, record }) => {
  await stock(page, 'squadrons', {
    a: { name: 'Van', ships: [{ ship: LEMNOS, sheet: { hull: 3 } }, { ship: AETOS }] },
  });
  await press(page, 'New battle');
  await press(page, 'Game:');
  await press(dialog(page), 'Chromium');
  await press(page, 'Scenario');
  await press(dialog(page), 'Elli');
  await press(dialog(page), 'Destroyers');
  await press(dialog(page), 'Take 4 ships');
  await press(page, 'Add ships');
  await dialog(page).getByRole('searchbox').fill('mikasa');
  await press(exactly(dialog(page), 'Mikasa'));
  await press(dialog(page), 'Add 1 ship');
  await press(page, 'Start with 5 ships');

  await press(page, 'Menu');
  expect(await storedRows(page, 'journals')).toMatchObject([{ game: 'chromium' }]);
  await press(dialog(page), 'Add ships');
  await press(dialog(page), 'Squadrons');
  await press(dialog(page), 'Van');
  await press(dialog(page), 'Choose all 2');
  await expect(dialog(page)).toContainText('no place for some of the damage to Lemnos');
  await record(dialog(page), 'Add 2 ships', 'join', 'join');
  await press(page, 'Menu');
  await press(dialog(page), 'Save as squadron');
  await dialog(page).getByLabel('Squadron’s name').fill('Van');
  await press(dialog(page), 'Save 7 ships');
  await expectSquadrons(page, {
    Van: ['Lemnos', 'Aetos'],
    'Van 2': ['Aetos', 'Ierax', 'Leon', 'Panthir', 'Mikasa', 'Lemnos', 'Aetos (2)'],
  });
});
