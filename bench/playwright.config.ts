import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/chromium.mjs';

// Times are taken in the whole browser, not the lighter one that tests use.
process.env.CHROMIUM = findChromium();

export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../test-results',
  timeout: 30 * 60_000,
  expect: { timeout: 60_000 },
  workers: 1,
  reporter: 'list',
});
