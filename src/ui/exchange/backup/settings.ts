import type { Merged } from '../../../exchange/backup/plan';
import type { Backup } from '../../../exchange/backup/read';
import { SETTINGS } from '../../../exchange/backup/settings';
import { chosenSettings, knownSettings, type Settings } from '../../../platform/settings';
import { capital } from '../../../rules/words';

/** What a backup adds. A restore loses nothing, so a choice made on this phone stands. */
export const newSettings = ({ settings }: Pick<Backup, 'settings'>): Partial<Settings> =>
  knownSettings((name) => (name in chosenSettings.value ? undefined : settings[name]));

export const asMerged = (settings: Partial<Settings>): Merged[] =>
  Object.keys(settings).map((id) => ({ kind: SETTINGS, name: capital(id), outcome: 'new', id, binned: false }));
