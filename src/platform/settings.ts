import { computed, signal } from '@preact/signals';
import { prefer, preference } from './storage';

/** What each setting can be, its default first. These words are stored, and public/first-paint.js reads two of them. */
const CHOICES = {
  theme: ['auto', 'light', 'dark'],
  'text size': ['normal', 'large', 'largest'],
  sound: ['off', 'on'],
  'bore unit': ['in', 'mm'],
  'length unit': ['ft', 'm'],
} as const;

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

const DEFAULTS = Object.fromEntries(Object.entries(CHOICES).map(([name, [first]]) => [name, first])) as Settings;

/** Passes over any setting or choice that this version lacks. */
export const knownSettings = (valueOf: (name: string) => unknown): Partial<Settings> =>
  Object.fromEntries(
    Object.entries(CHOICES).flatMap(([name, choices]) =>
      choices.filter((choice) => choice === valueOf(name)).map((choice) => [name, choice]),
    ),
  );

/** Only those that the player has set. */
export const chosenSettings = signal(knownSettings(preference));

export const settings = computed((): Settings => ({ ...DEFAULTS, ...chosenSettings.value }));

/** Whether hits are heard. */
export const sound = computed(() => settings.value.sound === 'on');

export function chooseSettings(change: Partial<Settings>): void {
  chosenSettings.value = { ...chosenSettings.value, ...change };
  for (const [name, choice] of Object.entries(change)) prefer(name, choice);
}

/** Keeps the page in step with the settings, whichever tab changes them. */
export function applySettings(): void {
  addEventListener('storage', () => (chosenSettings.value = knownSettings(preference)));
  settings.subscribe(({ theme, 'text size': textSize }) => {
    Object.assign(document.documentElement.dataset, { theme, textSize });
    // The colour of the phone's own bars.
    for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[data-for]')) {
      const scheme = meta.dataset.for;
      meta.media = theme === 'auto' ? `(prefers-color-scheme: ${scheme})` : theme === scheme ? 'all' : 'not all';
    }
  });
}
