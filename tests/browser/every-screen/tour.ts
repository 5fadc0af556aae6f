import { expect, type Page } from '@playwright/test';
import { control } from '../support/battle';
import { visit } from '../support/fleet';
import { inspect, settle } from './inspect';

/** Walks through the app, and inspects each stop. Each tap is on the first match in the topmost dialog or the screen. */
export class Tour {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  private get dialogs() {
    return this.page.locator('dialog[open]');
  }

  look = (stop: string) => inspect(this.page, stop);

  /** Taps each in turn, without stopping. */
  async tap(...names: string[]) {
    for (const name of names) {
      await settle(this.page);
      const within = (await this.dialogs.count()) ? this.dialogs.last() : this.page;
      await control(within, name).first().click();
    }
  }

  /** Taps each in turn, and stops after each. */
  async through(...names: string[]) {
    for (const name of names) {
      await this.tap(name);
      await this.look(name);
    }
  }

  /** Stops in the dialog that each opens, and closes it again. */
  async peek(...names: string[]) {
    for (const name of names) {
      await this.tap(name);
      await expect(this.dialogs.last()).toBeVisible();
      await this.look(name);
      await this.close();
    }
  }

  async close() {
    while (await this.dialogs.count()) {
      await this.page.keyboard.press('Escape');
      await settle(this.page);
    }
  }

  async visit(address: string, stop = address) {
    await this.close();
    await visit(this.page, address);
    await this.look(stop);
  }

  /** Stops at a menu and at each of its lines, so that a new line is toured without being listed here. */
  async menu(opener: string, except: readonly string[] = []) {
    const address = this.page.url();
    await this.peek(opener);
    await this.tap(opener);
    const labels = this.dialogs.locator('.row:not([role=switch]) .font-bold');
    await expect(labels.first()).toBeVisible();
    // Inviting makes it a shared battle, which has a tour of its own. Leaving opens nothing.
    const skipped = [...except, 'Invite a player', 'Leave the battle'];
    const lines = (await labels.allTextContents()).filter((line) => !skipped.some((words) => line.startsWith(words)));
    await this.close();
    for (const line of lines) {
      await this.tap(opener, line);
      await this.look(`${opener} ${line}`);
      await this.close();
      if (this.page.url() !== address) await this.tap('Back');
    }
  }
}
