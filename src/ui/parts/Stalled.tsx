import { render, type VNode } from 'preact';
import { ReloadButton } from './Trouble';

const PATIENCE_MS = 3000;

const Stalled = (): VNode => (
  <div class="chart safe-area fixed inset-0 flex overflow-y-auto">
    <div role="status" class="panel stack m-auto max-w-[min(24rem,90%)] p-4">
      <p class="title text-xl">Still opening…</p>
      <p>If nothing happens, reload. Nothing that was saved will be lost.</p>
      <ReloadButton />
    </div>
  </div>
);

/** Offers Reload whenever `root` stays without a screen, as it does if the store or the network never answers. */
export function watchForBlank(root: HTMLElement): void {
  const spare = document.body.appendChild(document.createElement('div'));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const look = (): void => {
    clearTimeout(timer);
    if (root.querySelector('main')) render(null, spare);
    else timer = setTimeout(() => render(<Stalled />, spare), PATIENCE_MS);
  };
  new MutationObserver(look).observe(root, { childList: true });
  look();
}
