import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import preact from '@preact/preset-vite';
import tailwind from '@tailwindcss/vite';
import { defineConfig, normalizePath, type Plugin } from 'vite';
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

/**
 * The build has a file for each feature. Each takes the modules that it matches and whatever they import, unless an
 * earlier one has, so a file needs only those before it. These are the way to a first hit, which has a size budget.
 */
const FIRST_HIT = {
  app: /index\.html|src\/rules\/((?!column)[^/]+$|effects\/|mechanics\/(mount|gun-glance|aim)|tables\/declare|battle\/options)|src\/ships\/library\/(table|data\/beatty)|(Division|Header)Button|src\/ui\/parts\/(?!ShipPlan|plan|useAutosave|Notes|NumberPad|keyed|NameDialog|Bin|EmptyBin|Unsaved|MarkBadge|typed|memo|screens|controls|DieFace)/,
  controls: /src\/ui\/parts\/(controls|DieFace|MarkBadge)|column-letter/,
  guns: /src\/rules\/mechanics\/(?!division-fire)[^/]+$|src\/ui\/games\/shared\/(gun-screens|FireButtons|TorpedoButton|ControlTracks)/,
  flotation: /games\/(combined|chromium)\/index/,
  warpigs: /games\/warpigs\/index/,
  ancients: /games\/ancients\/index/,
  sheets: /games\/jutland\/index|src\/rules\/tables\/(check|wording)/,
};

const FEATURES = {
  ...FIRST_HIT,
  formulas: /games\/sheets\/index|rules\/games\/sheets\/(ready|formula)\//,
  // Apart from any screen, so that Backup, which checks scenarios, opens even when a battle's files do not.
  terms:
    /src\/(ships\/scenarios\/(terms|written)|rules\/tables\/code|rules\/scenario\/(lay-out|words)|rules\/battle\/target-list)/,
  turn: /src\/ui\/parts\/(?!ShipPlan|plan|useAutosave|screens)|src\/ui\/battle\/(BattleMenu|Notices|signal-on-opening|Found|aloud\/)|home\/BattleSketch/,
  battle: /src\/ui\/battle\/((log|rolls|ship|help)\/|sounds)/,
  'gun-dialogs': /src\/ui\/games\/(shared|combined|chromium|warpigs)\//,
  'sheet-dialogs': /src\/ui\/games\/(sheets|jutland)\/(?!builder|ChangeSheet)/,
  scenario: /src\/ui\/battle\/scenario\//,
  library: /src\/ships\/library\/classes/,
  shelves: /src\/store\/(shelves|order)|useAutosave/,
  'ancients-dialogs': /games\/ancients\//,
  setup: /src\/ui\/(setup|fleets\/(picker|shared))\/|src\/ships\//,
  plot: /src\/(rules|ui)\/(games\/\w+_)?plot\//,
  admiral: /src\/ui\/\w+\/admiral\//,
  codes: /src\/exchange\/codes\//,
  campaign: /src\/ui\/campaign\/CampaignRoute/,
  exchange: /src\/ui\/exchange\//,
  rules: /src\/ui\/rules\//,
  fleets: /src\/ui\/fleets\//,
  print: /src\/ui\/print\/|PrintBattle/,
  'battle-menu': /src\/ui\/battle\/(?!sharing)/,
  'sheet-builder': /games\/sheets\//,
  'campaign-dialogs': /src\/ui\/campaign\//,
  receive: /src\/ui\/receive\//,
  home: /src\/ui\/home\//,
  sharing: /src\/(store\/pen|exchange\/shared\/|ui\/battle\/sharing\/)/,
};

const groups = Object.entries(FEATURES).map(([name, modules]) => ({
  name,
  test: (id: string) => modules.test(normalizePath(id)),
}));

const isHurried = ({ isEntry, name }: { isEntry: boolean; name: string }): boolean =>
  isEntry || name in FIRST_HIT || name === 'campaign';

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
    // Lists of what to preload cost bytes in the first load, so only a game's own file gets one.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (file, needs) => (/(flotation|warpigs|ancients|sheets)-(?!dialogs)/.test(file) ? needs : []),
    },
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups } } },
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
