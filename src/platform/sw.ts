// Built on its own, as sw.js. It answers only for the app's files, so the rest of a club's site is left alone.
import { cacheNames, copyResponse } from 'workbox-core';
import { cleanupOutdatedCaches, getCacheKeyForURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** What a page may ask. The last two are answered with whether every file is in the cache. */
export type Order = 'SKIP_WAITING' | 'CHECK' | 'REFILL';

interface OrderEvent extends MessageEvent<{ type?: Order } | null> {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript cannot hold a worker's own types beside a page's. */
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'message', listener: (event: OrderEvent) => void): void;
};

const files = self.__WB_MANIFEST;

// A link from a newsletter may add anything after a question mark.
precacheAndRoute(files, { ignoreURLParametersMatching: [/^/], cleanURLs: false });
cleanupOutdatedCaches();

async function missing(): Promise<{ url: string; key: string }[]> {
  const cache = await caches.open(cacheNames.precache);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  return files.map(({ url }) => ({ url, key: getCacheKeyForURL(url) ?? url })).filter(({ key }) => !held.has(key));
}

/** Workbox fills the cache only on installing, and a browser may clear it and leave the worker. */
async function refill(): Promise<void> {
  // If the site has moved on, its files are another build's, which the update brings whole.
  await self.registration.update();
  if (self.registration.installing || self.registration.waiting) return;
  const cache = await caches.open(cacheNames.precache);
  for (const { url, key } of await missing()) {
    const response = await fetch(url, { cache: 'reload' });
    if (!response.ok) return;
    // A page cannot be opened from a response that was redirected.
    await cache.put(key, response.redirected ? await copyResponse(response) : response);
  }
}

async function isWhole(order: Order): Promise<boolean> {
  // A full cache is no use to a page that is not yet served from it, as on a first visit or after a hard reload.
  await self.clients.claim();
  if (order === 'REFILL') await refill();
  return (await missing()).length === 0;
}

self.addEventListener('message', (event) => {
  const order = event.data?.type;
  if (order === 'SKIP_WAITING') void self.skipWaiting();
  else if (order)
    event.waitUntil(
      isWhole(order)
        .catch(() => false)
        .then((whole) => event.ports[0]?.postMessage(whole)),
    );
});
