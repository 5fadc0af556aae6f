import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { serve } from '../src/cli/serve';
import { Phone } from '../tests/browser/support/phone';
import { timeTap } from './measure';

/** Builds the floor page, and gives its folder. */
async function buildFloor(): Promise<string> {
  const outDir = mkdtempSync(join(tmpdir(), 'plimsoll-floor-'));
  await build({
    configFile: false,
    root: 'bench/floor',
    base: './',
    logLevel: 'error',
    build: { outDir, target: 'es2022' },
    plugins: [VitePWA({ injectRegister: false, manifest: false, workbox: { inlineWorkboxRuntime: true } })],
  });
  return outDir;
}

/** A phone, switched off, that has the floor page ready for offline use. Discard it when done. */
export async function floorPhone(): Promise<Phone> {
  const root = await buildFloor();
  const site = await serve({ root, port: 0, host: '127.0.0.1' });
  const phone = new Phone(site.url);
  await (await phone.open()).evaluate(() => navigator.serviceWorker.ready);
  await phone.context.close();
  await site.close();
  rmSync(root, { recursive: true });
  return phone;
}

export const tapFloor = ({ page }: Phone): Promise<number> => timeTap(page, page.getByRole('button'), 'main');
