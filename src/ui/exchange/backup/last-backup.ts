import { prefer, preference } from '../../../platform/storage';

const NAME = 'last backup';
const DAY = 86_400_000;

/** When this phone last saved a backup, in milliseconds since 1970. */
export const lastBackup = (): number | undefined => Number(preference(NAME)) || undefined;

export const noteBackup = (made: number): void => prefer(NAME, String(made));

/** "Last backup 3 days ago". */
export function backupAge(made = lastBackup(), now = Date.now()): string {
  if (made === undefined) return 'No backup yet';
  const midnight = (time: number): number => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(now) - midnight(made)) / DAY);
  return `Last backup ${days < 1 ? 'today' : days === 1 ? 'yesterday' : `${days} days ago`}`;
}
