import type { VNode } from 'preact';
import { Dialog } from '../../parts/Dialog';
import { Notice } from '../../parts/Notice';
import { useLoad } from '../../parts/useLoad';

async function paragraphs(): Promise<string[]> {
  const response = await fetch('font-licence.txt');
  if (!response.ok) throw new Error('font-licence.txt is missing from this site.');
  return (await response.text()).replace(/^-+$/gm, '').split(/\n\s*\n/);
}

/** Shown here rather than linked, since an installed app has no Back button to return from a text file. */
export function FontLicence({ onClose }: { onClose(): void }): VNode {
  const { value, error } = useLoad(paragraphs, []);
  return (
    <Dialog title="Font licence" tall onClose={onClose}>
      {error && <Notice tone="error">{error}</Notice>}
      <div tabIndex={0} class="stack gap-2 text-sm wrap-anywhere">
        {value?.map((text) => (
          <p>{text}</p>
        ))}
      </div>
    </Dialog>
  );
}
