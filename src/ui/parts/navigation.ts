import { signal } from '@preact/signals';
import { scrolledTo, scrollWhenDrawn } from './scroll-memory';

const decoded = (part: string): string => {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
};
const current = (): string[] => location.hash.split('/').slice(1).filter(Boolean).map(decoded);

/** The parts of the address after `#/`. */
export const path = signal(current());

/** The parts of the address after the screen's own name. */
export interface RouteProps {
  params: string[];
}

export const link = (...parts: string[]): string => `#/${parts.map(encodeURIComponent).join('/')}`;

interface Place {
  /** How many of the app's own screens lie behind this one. */
  depth: number;
  /** The address that this one was opened from. */
  from?: string;
  /** An extra history entry that lets the back gesture close a dialog. */
  guard?: boolean;
}

const place = (): Place => (history.state as Place | null) ?? { depth: 0 };
const closers: (() => void)[] = [];
let guarded = place().guard === true;

/** One entry of the history, as the player left it. */
interface Visit {
  scrolled: number;
  kept: Map<string, unknown>;
}

const visits = new Map<string, Visit>();

function visitHere(fresh: boolean): Visit {
  const key = `${place().depth}${location.hash}`;
  const found = (!fresh && visits.get(key)) || { scrolled: 0, kept: new Map() };
  visits.set(key, found);
  return found;
}

let visit = visitHere(true);
let stopScrolling: (() => void) | undefined;

/** What this screen wants to find again when the player comes back. See `useKept`. */
export const keptForReturn = (): Visit['kept'] => visit.kept;

/** `browser` is the back gesture, or a typed address. */
export type Mover = 'app' | 'browser';
const leaveListeners: ((by: Mover) => unknown)[] = [];
/** `goBack` is waiting for the browser. */
let returning = false;

export const onLeave = (listener: (by: Mover) => unknown): void => void leaveListeners.push(listener);

/** Shows the screen at the browser's address, scrolled to where it was left unless it is `fresh`. */
function arrive(by: Mover, fresh: boolean): void {
  visit.scrolled = scrolledTo();
  visit = visitHere(fresh);
  stopScrolling?.();
  if (visit.scrolled > 0) stopScrolling = scrollWhenDrawn(visit.scrolled);
  for (const listener of leaveListeners) listener(by);
  path.value = current();
}

function guard(): void {
  if (!guarded) history.pushState({ ...place(), guard: true }, '');
  guarded = true;
}

export function go(href: string, how: 'push' | 'replace' = 'push'): void {
  const depth = place().depth + (how === 'push' || guarded ? 1 : 0);
  const from = depth > place().depth ? location.hash : place().from;
  history[how === 'replace' || guarded ? 'replaceState' : 'pushState']({ depth, from }, '', href);
  guarded = false;
  arrive('app', true);
}

/** To the last screen, or to `otherwise` when the app opened on this one. */
export function goBack(otherwise: string): void {
  if (place().depth === 0) return go(otherwise, 'replace');
  const steps = guarded ? -2 : -1;
  guarded = false;
  returning = true;
  history.go(steps);
}

/** To the screen that this one belongs to. If the player came from there, this one is not left for Back to find. */
export const goUp = (href: string): void => (place().from === href ? goBack : go)(href);

/** While a dialog is open, back closes it. Closing it any other way leaves the guard, for back to step over. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  guard();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}

addEventListener('popstate', () => {
  const leftGuard = guarded && current().join('/') === path.value.join('/');
  guarded = place().guard === true;
  const by = returning ? 'app' : 'browser';
  returning = false;
  if (!leftGuard) return arrive(by, false);
  const close = closers.pop();
  if (!close) return history.back();
  close();
  if (closers.length > 0) guard();
});

addEventListener('click', (event) => {
  const anchor = (event.target as Element).closest?.('a');
  const href = anchor?.getAttribute('href');
  if (!href?.startsWith('#/') || event.metaKey || event.ctrlKey || event.defaultPrevented) return;
  event.preventDefault();
  (anchor?.rel === 'up' ? goUp : go)(href);
});
