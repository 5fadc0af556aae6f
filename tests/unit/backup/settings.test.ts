import { beforeEach, expect, test } from 'vitest';
import { emptyPhone, restoreFrom, stored } from './phone';
import { readBackupFile } from '../../../src/exchange/backup/read';
import { withSettings } from '../../../src/exchange/backup/settings';
import { takeSnapshot } from '../../../src/exchange/backup/snapshot';
import { writeBackup } from '../../../src/exchange/backup/write';
import { chooseSettings, chosenSettings, settings } from '../../../src/platform/settings';
import { newSettings } from '../../../src/ui/exchange/backup/settings';

const backupWith = async (chosen) => (await writeBackup(withSettings(await takeSnapshot(), chosen), 0)).files[0];

beforeEach(async () => {
  await emptyPhone();
  chosenSettings.value = {};
});

test('a restore brings the settings that this phone has not chosen, once, and stores no row', async () => {
  const file = await backupWith({ theme: 'dark', sound: 'on', 'bore unit': 'mm' });
  const backup = await readBackupFile(file);
  chooseSettings({ theme: 'light' });
  chooseSettings(newSettings(backup));
  expect(settings.value).toMatchObject({ theme: 'light', sound: 'on', 'bore unit': 'mm', 'length unit': 'ft' });
  expect(newSettings(backup)).toEqual({});
  expect(await restoreFrom(file)).toEqual([]);
  expect((await stored()).shelves).toEqual([]);
});

test('a setting or a choice that this version lacks is passed over', async () => {
  const backup = await readBackupFile(await backupWith({ theme: 'sepia', smell: 'on', 'text size': 'large' }));
  expect(newSettings(backup)).toEqual({ 'text size': 'large' });
});
