import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SETTINGS, withSettings } from '../../../exchange/backup/settings';
import { takeSnapshot, type Snapshot } from '../../../exchange/backup/snapshot';
import { isRecord } from '../../../exchange/backup/values';
import { writeBackup, type Written } from '../../../exchange/backup/write';
import { chosenSettings } from '../../../platform/settings';
import { saveFile, savesBySheet, shareFile, sharesApart } from '../../../platform/share';
import { askToPersist } from '../../../platform/storage';
import { listOf } from '../../../rules/words';
import { explain } from '../../../store/failure';
import { Icon } from '../../parts/icons';
import { Notice } from '../../parts/Notice';
import { trying } from '../../parts/toast';
import { backupAge, lastBackup, noteBackup } from './last-backup';
import { moment, sizeWords, tally } from './words';

interface Ready extends Written {
  made: number;
  holds: string;
  /** The places of the files that have been saved. */
  saved: number[];
}

const kindsIn = ({ tables: { journals = [], shelves = [] } }: Snapshot): string[] =>
  [...journals, ...shelves].map((row) => (isRecord(row) ? String(row.kind ?? row.shelf) : ''));

function nameOf({ made, files }: Ready, place: number): string {
  const local = new Date(made - new Date(made).getTimezoneOffset() * 60_000).toISOString();
  const part = files.length > 1 ? ` part ${place + 1} of ${files.length}` : '';
  return `Plimsoll backup ${local.slice(0, 10)} ${local.slice(11, 13)}${local.slice(14, 16)}${part}.txt`;
}

const partName = ({ files }: Ready, place: number): string => (files.length > 1 ? `part ${place + 1}` : 'the file');

export function SavePanel(): VNode {
  const [busy, setBusy] = useState(false);
  const [ready, setReady] = useState<Ready>();
  const [error, setError] = useState<string>();
  const last = lastBackup();

  const save = async (backup: Ready, file: Blob, place: number): Promise<void> => {
    setError(undefined);
    try {
      if ((await saveFile(nameOf(backup, place), file)) === 'cancelled') return;
    } catch (failure) {
      return setError(`The backup has not been saved. ${explain(failure)}`);
    }
    const saved = [...new Set([...backup.saved, place])];
    if (saved.length === backup.files.length) noteBackup(backup.made);
    setReady({ ...backup, saved });
  };
  const share = (backup: Ready, file: Blob, place: number): Promise<unknown> =>
    trying('share the backup', () => shareFile(nameOf(backup, place), file));
  const make = async (): Promise<void> => {
    setBusy(true);
    setError(undefined);
    setReady(undefined);
    try {
      const [snapshot, made] = [await takeSnapshot(), Date.now()];
      const chosen = chosenSettings.value;
      const holds = tally([...kindsIn(snapshot), ...Object.keys(chosen).map(() => SETTINGS)]);
      const backup = { ...(await writeBackup(withSettings(snapshot, chosen), made)), made, holds, saved: [] };
      const [only, second] = backup.files;
      // A share sheet opens only just after a tap, so a slow backup waits for another.
      const late = savesBySheet() && !navigator.userActivation.isActive;
      if (only && !second && !late) await save(backup, only, 0);
      setReady((saved) => saved ?? backup);
      void askToPersist();
    } catch (failure) {
      setError(`No backup was made. ${explain(failure)}`);
    }
    setBusy(false);
  };

  const done = ready?.saved.length === ready?.files.length;
  return (
    <section class="stack gap-2" aria-label="Back up">
      <h2 class="heading">Back up</h2>
      <div class="panel stack p-3">
        <div>
          <p class="title text-xl">{backupAge(last)}</p>
          <p class="hint">
            {last && `${moment(last)}. `}One file holds every battle, campaign, squadron, design, rule set and setting.
            Keep it somewhere other than this phone.
          </p>
        </div>
        <button class="btn btn-primary min-h-[52px]" disabled={busy} onClick={make}>
          <Icon name="save" /> {busy ? 'Making and checking it…' : 'Save a backup'}
        </button>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      <div role="status" class="stack gap-2 empty:hidden">
        {ready && (
          <Notice tone={done ? 'good' : 'plain'}>
            <p>
              <b>{done ? 'Backed up and checked' : 'Checked, and ready to save'}:</b> {ready.holds || 'nothing yet'}.
              {ready.files.length > 1 && ' A file holds 50 MB at most, so it is in parts. Save them all.'}
            </p>
            {ready.files.map((file, place) =>
              ready.saved.includes(place) ? (
                <>
                  <p class="hint">
                    {!savesBySheet() && 'Look in your downloads for '}
                    {nameOf(ready, place)}, {sizeWords(file.size)}
                  </p>
                  {sharesApart() && (
                    <button class="btn" onClick={() => share(ready, file, place)}>
                      <Icon name="share" /> Share {partName(ready, place)}
                    </button>
                  )}
                </>
              ) : (
                <button class="btn" onClick={() => save(ready, file, place)}>
                  Save {partName(ready, place)}, {sizeWords(file.size)}
                </button>
              ),
            )}
          </Notice>
        )}
        {ready?.newer && (
          <Notice tone="warning">A newer Plimsoll saved these records. Update the app before you restore them.</Notice>
        )}
        {ready && ready.leftOut.length > 0 && (
          <Notice tone="warning">
            Left out, as too big or too damaged for any backup: {listOf(ready.leftOut.slice(0, 20))}. The phone still
            has them.
          </Notice>
        )}
      </div>
    </section>
  );
}
