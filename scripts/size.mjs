// Checks the size budgets. The first load is measured, not listed: whatever a real browser fetches on its way from a
// first visit to a hit recorded in each game.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findChromium, QUIET } from './chromium.mjs';

const BUDGET = { firstLoad: 130, offline: 1500, scripts: 40 };

/** The buttons that lead from each game's sample battle to its first hit. */
const FIRST_HIT = {
  Combined: ['Torpedo'],
  Chromium: ['Torpedo'],
  WarPigs: ['Torpedo'],
  Jutland: ['1 box'],
  'Ancient fleets': ['Roman galley 1,', 'Fight', 'Carthaginian galley 4,', 'Enemy destroyed'],
};

const kilobytes = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join('dist', file))).length, 0) / 1000;

function report(what, files, budget) {
  const size = kilobytes(files);
  console.log(`${what}: ${size.toFixed(1)} KB gzipped, of ${budget}`);
  if (size > budget) process.exitCode = 1;
  if (size > budget || process.argv.includes('--list'))
    for (const file of files) console.log(`  ${kilobytes([file]).toFixed(1).padStart(5)} ${file}`);
}

const server = await preview({ preview: { host: '127.0.0.1', port: 0 }, logLevel: 'silent' });
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
try {
  for (const [game, buttons] of Object.entries(FIRST_HIT)) {
    const page = await browser.newPage();
    const fetched = new Set();
    page.on('request', (request) => fetched.add(new URL(request.url()).pathname));
    await page.goto(server.resolvedUrls.local[0]);
    for (const words of ['Try a battle', game, ...buttons])
      await page
        .getByRole('button', { name: new RegExp(`^${words}`) })
        .first()
        .click();
    await page.getByRole('button', { name: /^Undo/, disabled: false }).waitFor();
    report(
      `First load, ${game}`,
      [...fetched].filter((file) => /\.(js|css)$/.test(file)),
      BUDGET.firstLoad,
    );
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
const everything = readdirSync('dist', { recursive: true }).filter((file) => statSync(join('dist', file)).isFile());
const worker = readFileSync('dist/sw.js', 'utf8');
const cached = everything.filter((file) => file === 'sw.js' || worker.includes(`"${file.replaceAll(sep, '/')}"`));
report('Cached for offline use', cached, BUDGET.offline);
const scripts = everything.filter((file) => file.endsWith('.js'));
console.log(`JavaScript files: ${scripts.length}, of ${BUDGET.scripts}`);
if (scripts.length > BUDGET.scripts) {
  process.exitCode = 1;
  console.log(`Give each stray a place in FEATURES, in vite.config.ts:\n  ${scripts.join('\n  ')}`);
}
