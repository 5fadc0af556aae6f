// The least that any app on these libraries can do: open the store, show one button, and write one row when it is tapped.
import { signal } from '@preact/signals';
import Dexie from 'dexie';
import { h, render } from 'preact';

Dexie.debug = false;
const db = new Dexie('floor', { chromeTransactionDurability: 'strict' });
db.version(1).stores({ rows: '++id' });

const count = signal(await db.rows.count());
const write = async () => (count.value = await db.rows.add({ at: Date.now() }));
const Page = () => h('main', null, h('button', { onClick: write }, `Rows: ${count.value}`));
render(h(Page), document.body);

const { Workbox } = await import('workbox-window');
await new Workbox('./sw.js').register();
