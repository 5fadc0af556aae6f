import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test as base, chromium, expect, type BrowserContext, type Page } from '@playwright/test';
import { findChromium, findLightChromium, QUIET } from '../../../scripts/chromium.mjs';
import { serve } from '../../../src/cli/serve';
import { seedDice } from './dice';

export { expect };

/** A real Chromium with its own profile on disk, which outlives the browser. */
export class Phone {
  readonly profile = mkdtempSync(join(tmpdir(), 'plimsoll-'));
  /** Uncaught errors and policy violations. A test fails if any are left. */
  readonly errors: string[] = [];
  context!: BrowserContext;
  page!: Page;
  readonly url: string;
  /** Read at each `open`. */
  options;

  constructor(url: string, options = {}) {
    this.url = url;
    this.options = options;
  }

  /** Before the first `open`. Only the whole browser reads a profile's preferences. */
  denyStorage() {
    this.options = { ...this.options, executablePath: findChromium() };
    const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
    mkdirSync(join(this.profile, 'Default'));
    writeFileSync(join(this.profile, 'Default', 'Preferences'), JSON.stringify(blocked));
  }

  /** Starts the browser and opens the app. */
  async open(hash = '') {
    await (await this.launch()).goto(this.url + hash);
    return this.page;
  }

  /** Starts the browser, on a blank page. */
  async launch() {
    const { args = [], ...options } = this.options;
    this.context = await chromium.launchPersistentContext(this.profile, {
      executablePath: findLightChromium(),
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      reducedMotion: 'reduce',
      args: [...QUIET, ...args],
      ...options,
    });
    this.context.setDefaultTimeout(20_000);
    await seedDice(this.context);
    this.context.on('weberror', (error) => this.errors.push(String(error.error())));
    this.context.on('console', (line) => /Content Security Policy/.test(line.text()) && this.errors.push(line.text()));
    this.page = this.context.pages()[0] ?? (await this.context.newPage());
    return this.page;
  }

  /** From the home screen. */
  async readyOffline() {
    await expect(this.page.getByText('Ready to play offline')).toBeVisible({ timeout: 60_000 });
  }

  /** SIGKILL, to each process of this browser: nothing is flushed or closed. */
  async kill() {
    const session = await this.context.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const closed = new Promise((done) => this.context.once('close', done));
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch (error) {
        if (error.code !== 'ESRCH') throw error;
      }
    }
    await closed;
  }

  async discard() {
    await this.context?.close();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const test = base.extend<{
  /** The built app, on loopback. `site.close()` takes the network away. */
  site: { url: string; close(): Promise<void> };
  /** Another phone, not yet opened. Takes Playwright's launch options. */
  newPhone: (options?: object) => Phone;
  /** A phone with the app open at home. */
  phone: Phone;
  page: Page;
}>({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const server = await serve({ root: resolve('dist'), port: 0, host: '127.0.0.1' });
    let closing: Promise<void> | undefined;
    const close = () => (closing ??= server.close());
    await use({ url: server.url, close });
    await close();
  },
  newPhone: async ({ site }, use) => {
    const phones: Phone[] = [];
    await use((options) => phones[phones.push(new Phone(site.url, options)) - 1]);
    for (const phone of phones) await phone.discard();
    expect(phones.flatMap((phone) => phone.errors)).toEqual([]);
  },
  phone: async ({ newPhone }, use) => {
    const phone = newPhone();
    await phone.open();
    await use(phone);
  },
  page: ({ phone }, use) => use(phone.page),
});
