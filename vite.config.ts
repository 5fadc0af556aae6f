import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import preact from '@preact/preset-vite';
import tailwind from '@tailwindcss/vite';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/**
 * An installed app is known by its `id`, which must stay the address that it opens at. A browser reads an `id` from the top
 * of the site, not from the app's folder, so only a host can name it. Left empty, it stands for that address wherever it is.
 */
function manifest(): string {
  const written = JSON.parse(readFileSync('manifest.webmanifest', 'utf8')) as object;
  const folder = process.env.PLIMSOLL_FOLDER;
  return JSON.stringify(folder ? { ...written, id: posix.join('/', folder, '/') } : written, null, 2);
}

/** Ships the top-level manifest, and adds the policy, which the dev server could not run under. */
const manifestAndPolicy: Plugin = {
  name: 'manifest-and-policy',
  apply: 'build',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source: manifest() });
  },
  transformIndexHtml: (html) =>
    html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

/** The way to a first battle in few files, which compress better and start sooner. All else splits as it is imported. */
const FIRST_BATTLE = [
  {
    name: 'app',
    test: /index\.html|mechanics.(gun-screens|FireButtons|ControlTracks|blow|gunnery|damage-control|helm|phases|reloads)\.ts/,
  },
  { name: 'flotation', test: /games.(combined|chromium).index/ },
  { name: 'warpigs', test: /games.warpigs.index/ },
];

const CAMPAIGN_MOVE = /campaign.(acts.orders|routes|play.Plot|chart.ChartPane)\./;

const isHurried = ({ isEntry, name, moduleIds }: { isEntry: boolean; name: string; moduleIds: string[] }): boolean =>
  isEntry || FIRST_BATTLE.some((group) => group.name === name) || moduleIds.some((id) => CAMPAIGN_MOVE.test(id));

/** With this as its first line, Chromium compiles a file off the main thread as it arrives, not at each first call. */
const compileEarly: Plugin = {
  name: 'compile-early',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && isHurried(file)) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };

export default defineConfig({
  base: './',
  define: { APP_VERSION: JSON.stringify(process.env.PLIMSOLL_VERSION ?? version) },
  // Dexie's default build is for older browsers than Plimsoll runs in, and is larger.
  resolve: { alias: [{ find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.min.mjs' }] },
  build: {
    // The same as public/browser-check.js lets in.
    target: ['safari16.4', 'chrome111', 'firefox128'],
    assetsInlineLimit: 0,
    // Lists of what to preload cost bytes in the first load, so only a first battle gets them.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (file, needs) => (/(flotation|warpigs)-/.test(file) ? needs : []),
    },
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: FIRST_BATTLE } } },
  },
  worker: { format: 'es' },
  plugins: [
    preact({ reactAliasesEnabled: false }),
    tailwind(),
    manifestAndPolicy,
    compileEarly,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      manifest: false,
      strategies: 'injectManifest',
      integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
      srcDir: 'src/platform',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['**/*.{js,wasm,css,html,svg,png,woff2,txt,webmanifest}'],
        // Only a browser's offer to install shows these.
        globIgnores: ['screenshots/*'],
        rollupFormat: 'iife',
      },
    }),
  ],
});
