import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Merged } from '../../../exchange/backup/plan';
import { link } from '../../parts/navigation';
import { Notice } from '../../parts/Notice';
import { Screen } from '../../parts/Screen';
import { FileButton } from '../codes/FileButton';
import { RestoreDialog } from './RestoreDialog';
import { Safekeeping } from './Safekeeping';
import { SavePanel } from './SavePanel';
import { tally } from './words';

/** A backup that was chosen on the Receive screen, on its way to be previewed. */
export const handedFile = signal<File | undefined>(undefined);

function RestorePanel(): VNode {
  const [file, setFile] = useState(handedFile.peek());
  const [restored, setRestored] = useState<Merged[]>();
  useEffect(() => void (handedFile.value = undefined), []);
  const choose = ([chosen]: File[]): void => {
    setRestored(undefined);
    setFile(chosen);
  };
  const finish = (changed: Merged[]): void => {
    setFile(undefined);
    setRestored(changed);
  };
  return (
    <section class="stack gap-2" aria-label="Restore">
      <h2 class="heading">Restore</h2>
      <div role="status" class="empty:hidden">
        {restored && (
          <Notice tone="good">
            <p>
              <b>Restored:</b> {tally(restored.map(({ kind }) => kind)) || 'nothing was missing'}.
            </p>
            <a class="btn" href={link()}>
              Home
            </a>
          </Notice>
        )}
      </div>
      <div class="panel stack p-3">
        <p class="hint">
          A backup is merged with what is here, and nothing is deleted. You see what will change first.
        </p>
        <FileButton label="Backup file" onFiles={choose}>
          Choose a backup
        </FileButton>
      </div>
      {file && <RestoreDialog file={file} onClose={() => setFile(undefined)} onRestored={finish} />}
    </section>
  );
}

/** It reads nothing from the store until asked, so that it opens when other screens will not. */
export function BackupScreen(): VNode {
  return (
    <Screen title="Backup">
      <div class="grid items-start gap-4 sm:grid-cols-2">
        <div class="stack gap-4">
          <SavePanel />
          <RestorePanel />
        </div>
        <Safekeeping />
      </div>
    </Screen>
  );
}
