import type { VNode } from 'preact';
import { QrFrames } from '../../exchange/codes/QrFrames';
import { Notice } from '../../parts/Notice';
import { appAddress } from './address';

/** The app's own address, for the player opposite to scan. */
export function NextPlayer(): VNode {
  const { url, reach, secure } = appAddress(location.href);
  const shared = reach !== 'device';
  return (
    <section aria-labelledby="next-player" class="stack">
      <h2 id="next-player" class="heading">
        For the next player
      </h2>
      {!shared && (
        <Notice tone="warning">
          <p>
            Another phone cannot open this address: it works only on this device. Put Plimsoll on an HTTPS site, and
            show the code from there.
          </p>
        </Notice>
      )}
      {shared && !secure && (
        <Notice tone="warning">
          <p>This address is not HTTPS. Another phone can play from it, but cannot keep Plimsoll offline.</p>
        </Notice>
      )}
      <div class="panel stack gap-2 p-3">
        <div class="mx-auto w-full max-w-[240px]">
          <QrFrames frames={[url]} title="Plimsoll’s address" />
        </div>
        <p class="text-center font-bold wrap-anywhere select-all">{url}</p>
        {shared && (
          <p class="hint text-center">
            Scan it with the phone’s own camera.{' '}
            {reach === 'network' ? 'That phone must be on the same wifi.' : 'That phone needs a signal the first time.'}
          </p>
        )}
      </div>
    </section>
  );
}
