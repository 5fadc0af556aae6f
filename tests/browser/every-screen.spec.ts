// Tours every screen and dialog; `every-screen/inspect.ts` has the checks. Set PICTURES to a folder to see each stop.
import { GREEK } from '../../src/ships/samples';
import { Tour } from './every-screen/tour';
import { control, tryBattle, useRealDice } from './support/battle';
import { begin, pasteCode } from './support/campaign';
import { stock, visit } from './support/fleet';
import { expect, test } from './support/phone';
import { onThePlot } from './support/plot';
import { choose, saved } from './support/share';
import { fillDisk } from './support/stored';
import { bothSides, read, shownCode, signalOf } from './support/table';

function tour(title: string, walk: (tour: Tour, page: Tour['page']) => Promise<void>) {
  test(title, async ({ page }) => {
    test.slow();
    await walk(new Tour(page), page);
  });
}

/** Lines of the menus that look the same in every game, and so are toured in Combined alone. */
const COMMON = [
  'Notes',
  'The admiral',
  'Is it fair',
  'Add ships',
  'Name the enemy',
  'Save as squadron',
  'Hand over',
  'Share battle',
  'Her log',
  'Rename',
  'Finish',
];
const LONG_NAME = 'Imperator Aleksandr III of the Second Pacific Squadron';

tour('empty phone', async (on) => {
  await on.look('home');
  await on.peek('Try a battle');
  for (const address of ['battles', 'squadrons', 'receive', 'backup', 'settings', 'about', 'battle/gone'])
    await on.visit(address);
});

tour('Combined', async (on, page) => {
  await tryBattle(page, 'Combined');
  await on.look('start');
  await on.tap('Moved', 'Hit 6', 'Torpedo', 'Fire all');
  await on.look('damaged');
  await on.peek('This turn’s results', 'Aim', 'Division fire');
  await on.menu('More');
  await on.tap('Aim', 'Fire and roll');
  await on.look('the call');
  await on.tap('End turn');
  await on.look('the turn’s summary');
  await on.through('Open Lemnos', 'Help', 'Tables');
});

tour('the admiral', async (on, page) => {
  await on.visit('fight');
  await on.tap('Start');
  await page.getByRole('region', { name: 'Lesson' }).waitFor();
  await on.look('the lesson');
  await on.tap('Menu', 'Finish the battle');
  await page.getByRole('heading', { name: 'Battle report' }).waitFor();
  await on.tap('Back');
  await on.look('a verdict on the plot');
  await on.visit('fight/coronel');
  await on.tap('Is it fair', 'Stop');
  await on.look('Is it fair');
  await on.tap('Done', 'With models', 'Start');
  await on.through('Its move', 'Give its move');
  await on.tap('Done', 'Menu', 'The admiral');
  await on.look('The admiral');
});

tour('Combined menu', async (on, page) => {
  await tryBattle(page, 'Combined');
  await on.tap('Moved', 'Hit 6', 'Torpedo', 'End turn', 'Moved');
  await on.menu('Menu');
  await on.visit('', 'home');
  await on.visit('battles');
});

tour('a tap that is not saved, the survivors and the bin', async (on, page) => {
  await tryBattle(page, 'Chromium');
  const makeRoom = await fillDisk(page);
  await on.tap('Hit 6');
  await on.look('not saved');
  await makeRoom();
  await on.tap('Retry', 'Menu', 'Finish the battle');
  await on.peek('Save the survivors');
  await visit(page, 'battles');
  await on.tap('Delete', 'Bin');
  await page.getByRole('link', { name: /Chromium/ }).click();
  await page.getByRole('dialog', { name: 'In the bin' }).waitFor();
  await on.look('in the bin');
});

tour('corrections and real dice', async (on, page) => {
  await tryBattle(page, 'Chromium');
  await on.tap('Hit 6');
  await on.look('Chromium');
  await on.through('Log', 'Georgios Averof Hit 6', 'Move to ship');
  for (const correction of ['Move to turn', 'Amend']) {
    await on.close();
    await on.tap('Log', 'Georgios Averof Hit 6');
    await on.through(correction);
  }
  await on.close();
  await useRealDice(page);
  await on.tap('More', 'Set by hand');
  await on.peek('Keypad');
  await on.peek('Hit 6');
  await on.look('missing roll');
  await on.through('Help');
});

tour('the plot', async (on, page) => {
  await onThePlot(page);
  await on.look('moving');
  await on.tap('Lemnos', 'Port', 'Log', 'Lemnos Ahead');
  await on.peek('Amend');
  await on.tap('Moved', 'Fire');
  await on.look('firing');
  await on.tap('Cards', 'More');
  await on.peek('Place on the plot');
  await on.visit(`${page.url().split('#/')[1]}/report`, 'track chart');
});

tour('WarPigs', async (on, page) => {
  await tryBattle(page, 'WarPigs');
  await on.look('start');
  await on.peek('Hit', 'Aim', 'Division order');
  await on.menu('More', COMMON);
  await useRealDice(page);
  await on.peek('Torpedo');
});

tour('WarPigs menu', async (on, page) => {
  await tryBattle(page, 'WarPigs');
  await on.menu('Menu', COMMON);
  await on.through('Open Lemnos', 'Help', 'Tables');
});

tour('Jutland', async (on, page) => {
  await tryBattle(page, 'Jutland');
  await on.look('start');
  await on.menu('Menu', COMMON);
  await on.peek('Division fire');
  await on.through('Orders', '1st Battlecruiser Squadron');
  await on.close();
  await on.through('Open Lion', 'Help');
});

tour('Ancient fleets', async (on, page) => {
  await tryBattle(page, 'Ancient fleets');
  await on.tap('Roll all pips');
  await on.through('Roman galley 1,');
  await on.peek('More');
  await on.through('Fight', 'Carthaginian galley 4,');
  await on.close();
  await on.menu('Menu', COMMON);
  await page.evaluate(() => void (location.hash += '/ship/s1'));
  await on.look('element');
  await on.through('Help');
  await visit(page, 'new');
  await on.tap('Game');
  await on.through('Ancient fleets');
  await on.tap('Keep this fleet', 'More: Irr Gal (S)');
  await on.peek('Keep this fleet');
});

tour('own sheet', async (on, page) => {
  await on.visit('sheets');
  await on.through('Hits and criticals');
  await on.peek('Add a part');
  for (const part of ['Hull', 'Critical']) {
    await page.getByRole('link', { name: new RegExp(`^${part}`) }).click();
    await on.look(part);
    await on.tap('Done');
  }
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await on.tap('Greek');
  await on.through('Start with', 'Open Lemnos');
  await on.peek('Pick result');
  await on.through('Help');
  await on.tap('Back', 'Back', 'Menu', 'Record sheet');
  await on.through('Dreadnought boxes');
});

tour('a sheet with formulas', async (on, page) => {
  const edit = async (part: string, ...taps: string[]) => {
    await page.getByRole('link', { name: new RegExp(`^${part} ·`) }).click();
    await on.tap(...taps);
    await on.look(part);
    await on.tap('Done');
  };
  await visit(page, 'sheets');
  await on.tap('Penetration and criticals');
  await edit('Fire', 'Names');
  await edit('Penetration');
  await visit(page, 'sheets');
  await on.tap('Fletcher Pratt');
  await edit('Knots', 'By box');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await on.tap('Greek');
  await on.peek('Ships’ numbers');
  await on.tap('Start with');
  await on.through('Open Lemnos');
});

tour('house rules', async (on) => {
  await on.visit('rules');
  await on.through('New set for Combined', 'Damage control', '4 ');
  await on.tap('Back');
  await on.through('Damage deck');
  await on.tap('Add a row');
  await on.through('Pick cards');
});

tour('new battle', async (on, page) => {
  await on.visit('new');
  await on.peek('Game', 'Add ships');
  await on.through('Scenario', 'Jutland');
  await on.tap('Both sides: 249');
  await on.look('249 chosen');
  await on.tap('Start with');
  await page.getByRole('searchbox', { name: 'Find a ship' }).waitFor();
  await on.look('249 in battle');
  await page.getByRole('group').getByRole('button').first().click();
  await on.look('an open row');
});

tour('library and designer', async (on, page) => {
  await on.visit('library');
  await page.getByRole('searchbox').fill('spetsai');
  await on.through('Hydra class');
  await on.peek('Add to squadron');
  await on.tap('Back');
  await page.getByRole('searchbox').fill('togo');
  await on.through('Scenarios', 'Tsushima');
  await on.visit('design');
  await on.through('Start blank', 'Guns');
  await on.peek('Lay out all');
  await on.through('Sheets');
});

tour('a scenario', async (on, page) => {
  await visit(page, 'library/scenario/santiago');
  await on.through('Copy it');
  await on.peek('Cruisers', 'Sink Infanta', 'Cuba');
  await on.tap('Fight it', 'Start with', 'Menu', 'Finish the battle');
  await on.look('verdict');
  await on.tap('Back');
  await on.through('Score');
});

tour('saving a design', async (on, page) => {
  const ship = { ...GREEK[0], name: LONG_NAME };
  const stale = { address: ['own', 'b'], base: GREEK[1], ship: { ...GREEK[1], speedKnots: 12 } };
  await stock(page, 'designs', { a: ship, b: { ...GREEK[1], speedKnots: 25 } });
  await stock(page, 'ship drafts', { 'own/b': stale });
  await stock(page, 'squadrons', { a: { name: LONG_NAME, ships: [{ ship }] } });
  await visit(page, 'design/own/b');
  await on.peek('Save');
  await visit(page, 'design/own/a');
  await page.getByRole('heading', { name: LONG_NAME }).waitFor();
  await page.getByLabel('Speed').fill('30');
  await on.tap('Save');
  await page.getByRole('dialog', { name: 'Update her copies?' }).waitFor();
  await on.look('her copies');
});

tour('squadrons', async (on, page) => {
  const ships = [...GREEK, { ...GREEK[0], name: LONG_NAME }].map((ship) => ({ ship, sheet: { damage: 2, fire: 1 } }));
  await stock(page, 'squadrons', { a: { name: LONG_NAME, ships }, b: { name: 'Reserve', ships: [] } });
  await on.visit('squadrons');
  await on.peek('New squadron');
  await on.visit('squadrons/a');
  await on.peek('Hydra', 'Squadron menu', 'Numbers');
  await on.through('Choose ships');
  await on.visit('print/squadron/a');
  await visit(page, 'new/squadron/a');
  await on.through('Start');
});

tour('signals', async (on, page) => {
  await bothSides(page);
  await on.tap('Menu');
  await on.through('Invite a player');
  const invitation = await shownCode(page);
  await on.close();
  await on.tap('Georgios Averof', 'Hit 5');
  await on.look('shared battle');
  const signal = await signalOf(page);
  await on.visit(`receive/${invitation}`, 'a signal by link');
  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase('plimsoll').onsuccess = done)));
  await page.reload();
  await expect(control(page, 'Take Greece')).toBeVisible();
  await on.look('an invitation');
  await on.tap('Take no ships');
  await control(page, 'Signal').waitFor();
  await on.look('the scoreboard');
  await on.tap('Menu');
  await on.through('Players', 'Take over');
  await on.tap('Take', 'Georgios Averof', 'Hit 5', 'Signal');
  await read(page, signal);
  await on.look('Signal');
  await on.tap('Done');
  await on.peek('Same one?');
  await on.tap('Menu');
  await on.through('Hand over');
});

tour('coming in', async (on, page) => {
  await tryBattle(page, 'Combined');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await on.tap('Menu', 'Share battle', 'Copy text');
  await on.close();
  await visit(page, 'receive');
  await pasteCode(page, await page.evaluate(() => navigator.clipboard.readText()));
  await on.look('battle code');
  await visit(page, 'backup');
  await choose(page, 'Choose a backup', (await saved(page, 'Save a backup')).buffer);
  await on.look('restore');
  await on.visit('import');
  await choose(page, 'Choose a file', 'Ship;Tons;Speed;Guns;Calibre\nFuji;12320;18,5;4;12\nOryol;13516;2289;4;12\n');
  await page.getByRole('list', { name: 'Ships' }).waitFor();
  await on.look('fleet list');
  await on.through('Change columns');
});

tour('campaign', async (on, page) => {
  await begin(page, 'Yellow Sea');
  await on.look('chart');
  await on.through('Move to C4', 'Sail', 'Cards');
  await on.close();
  await on.peek('Log', 'Menu', 'Objectives');
  await on.through('End move');
});

tour('campaign cards and editor', async (on, page) => {
  await begin(page, 'Aegean', 'Record cards');
  await on.through('New day');
  await on.peek('Encounter');
  await on.visit('campaign');
  await on.through('Draw a new map', 'Fleets');
  await on.close();
  await visit(page, 'campaign');
  await on.tap('Copy the 1904');
  await on.peek('Aims');
});
