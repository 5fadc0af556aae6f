import { render } from 'preact';
import { keepOffline } from '../../platform/offline';
import { applySettings } from '../../platform/settings';
import { preference } from '../../platform/storage';
import { loadGame } from '../../rules/list';
import { journalToResume } from '../../store/journals';
import { loadScreens } from '../games/load';
import { keepFocus } from '../parts/keep-focus';
import { go, link, onLeave, path } from '../parts/navigation';
import { watchForBlank } from '../parts/Stalled';
import { guardTaps } from '../parts/tap-guard';
import { leaveToastsBehind } from '../parts/toast';
import { App } from './App';
import './first.css';

/** Opening the app lands in the game in progress. */
async function resume(): Promise<void> {
  // Home says so if the store cannot be read.
  const playing = await journalToResume().catch(() => undefined);
  if (!location.hash) go(playing ? link(playing.kind, playing.id) : link(), 'replace');
}

async function start(root: HTMLElement): Promise<void> {
  applySettings();
  // Most likely the same game as last time, so it loads while the store opens.
  const game = preference('last game');
  if (game) Promise.all([loadGame(game), loadScreens(game)]).catch(() => undefined);
  guardTaps();
  keepFocus(root);
  leaveToastsBehind(onLeave);
  watchForBlank(root);
  if (!location.hash) await resume();
  render(<App />, root);
  // The cards come first. A first visit has none, and must be made ready at once.
  setTimeout(keepOffline, navigator.serviceWorker?.controller && path.value.length > 0 ? 1000 : 0);
}

// In a browser that is too old, public/browser-check.js has put a message in its place.
const root = document.getElementById('app');
// Called from the top level, its first fetch can make the engine parse the whole bundle again for a stack trace.
if (root) queueMicrotask(() => void start(root));
