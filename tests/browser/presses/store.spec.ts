import { packCode } from '../../../src/exchange/codes/code';
import { handOver } from '../../../src/exchange/codes/hand-over';
import { replayOf } from '../../../src/journal/replay';
import { battleRules, opening } from '../../../src/rules/battle/battle';
import { game } from '../../../src/rules/games/chromium';
import { AVEROF, GREEK } from '../../../src/ships/samples';
import { expectHits, notSaved } from '../faults/support';
import { card, control, dialog } from '../support/battle';
import { visit } from '../support/fleet';
import { expect } from '../support/phone';
import { onceAndTwice } from '../support/presses';
import { fillDisk, shelved, storedEntries, storedRows } from '../support/stored';

const journals = (page) => async () =>
  (await storedRows(page, 'journals')).map(({ deleted }) => (deleted ? 'binned' : 'kept'));

onceAndTwice('Past battles, the bin and a tap that was not saved', async ({ page, press }) => {
  await press(page, 'Try a battle');
  await press(dialog(page), 'Chromium');
  await expectHits(page, 0);
  for (const answer of ['Retry', 'Leave it out']) {
    const makeRoom = await fillDisk(page);
    await control(card(page, 'Hydra'), 'Hit 5').click();
    await expect(notSaved(page)).toBeVisible();
    await makeRoom();
    await press(notSaved(page), answer);
    await expect(notSaved(page)).toBeHidden();
    await expectHits(page, 1);
  }

  await visit(page, 'battles');
  await press(page, 'Delete');
  await expect.poll(journals(page)).toEqual(['binned']);
  await press(page, 'Bin');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['In the bin']);
  await press(page.getByRole('link', { name: /Chromium · turn/ }));
  await press(dialog(page), 'Bring it back');
  await expect.poll(journals(page)).toEqual(['kept']);
  expect(await storedEntries(page)).toHaveLength(2);

  await visit(page, 'battles');
  await press(page, 'Kept');
  await press(page, 'Delete');
  await press(page, 'Bin');
  await press(page, 'Empty the bin');
  await press(dialog(page), 'Delete 1 game for good');
  await expect.poll(journals(page)).toEqual([]);
  expect(await storedEntries(page)).toEqual([]);
});

onceAndTwice('Taking in each kind of code', async ({ page, press }) => {
  const take = async (parcel, offer, lands) => {
    await visit(page, `receive/${packCode(parcel)}`);
    await press(page, offer);
    await expect(page).toHaveURL(lands);
  };
  const start = { id: 'e', at: 1, kind: 'act', changes: opening(game, { name: 'Elli', ships: [{ ship: AVEROF }] }) };
  const { state } = replayOf(battleRules(game), [start]);
  const squadron = { name: 'Aegean', ships: GREEK.map((ship) => ({ ship })) };
  const ruleSet = { game: game.id, book: { ...state.book, name: 'Club' } };
  const battle = { id: 'elli', game: game.id, title: 'Elli', format: 1, created: 1, updated: 1 };
  const shipsFrom = (id) => handOver(game, state, state.fleet, { battle: id, entry: 'e' });

  await take({ kind: 'squadron', squadron }, 'Save squadron', /squadrons\//);
  await take({ kind: 'rules', ruleSet }, 'Save rule set', /rules\//);
  await take({ kind: 'battle', ...battle, lines: [JSON.stringify(start)] }, 'Save battle', /battle\/elli/);
  await take(shipsFrom('another'), 'Add to', /battle\/elli/);
  await take({ ...shipsFrom('a third'), name: 'Lemnos' }, 'Start a new battle', /battle\/ships/);
  expect([await shelved(page, 'squadrons'), await shelved(page, 'rule sets')]).toEqual([[squadron], [ruleSet]]);
  expect(await storedRows(page, 'journals')).toMatchObject([
    { title: 'Elli', length: 2 },
    { title: 'Lemnos', length: 1 },
  ]);

  await visit(page, `receive/${packCode({ kind: 'squadron', squadron })}`);
  await expect(page.getByText('You have this squadron already')).toBeVisible();
});
