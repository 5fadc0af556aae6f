import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import encodeQR from 'qr';
import { stayAwake } from '../../../platform/wake-lock';
import { Icon } from '../../parts/icons';
import { COUNTS_TAPS } from '../../parts/tap-guard';

/** Under three changes a second, which is the limit for flashing. */
const FRAME_MS = 350;

function QrCode({ text, label }: { text: string; label: string }): VNode {
  const modules = useMemo(() => encodeQR(text, 'raw', { ecc: 'medium', border: 4 }), [text]);
  const dark = modules.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  // Black on white in either theme, because that is what scanners expect.
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${modules.length} ${modules.length}`}
      shape-rendering="crispEdges"
      class="mx-auto aspect-square w-full max-w-[clamp(240px,48dvh,420px)] rounded-md border border-edge bg-[#fff]"
    >
      <path d={dark} fill="#000" />
    </svg>
  );
}

/** One QR code, or a run of them that goes round and can be stopped for a photo. */
export function QrFrames({ frames, title }: { frames: readonly string[]; title: string }): VNode {
  const [shown, setShown] = useState(0);
  const [running, setRunning] = useState(true);
  const many = frames.length > 1;
  const place = shown % frames.length;
  useEffect(stayAwake, []);
  useEffect(() => {
    if (!running || !many) return;
    const timer = setInterval(() => setShown((count) => count + 1), FRAME_MS);
    return () => clearInterval(timer);
  }, [running, many]);
  const step = (by: number): void => {
    setRunning(false);
    setShown((count) => count + frames.length + by);
  };
  return (
    <div class="stack gap-1">
      <QrCode text={frames[place] ?? ''} label={`QR code: ${title}`} />
      {many && (
        <div class="flex flex-wrap items-center justify-center gap-1">
          <button class="btn btn-quiet" aria-label="Previous part" {...COUNTS_TAPS} onClick={() => step(-1)}>
            <Icon name="back" />
          </button>
          <span class="min-w-24 text-center font-bold tabular-nums">
            Part {place + 1} of {frames.length}
          </span>
          <button class="btn btn-quiet" aria-label="Next part" {...COUNTS_TAPS} onClick={() => step(1)}>
            <Icon name="next" />
          </button>
          <button class="btn min-w-18" onClick={() => setRunning(!running)}>
            {running ? 'Pause' : 'Play'}
          </button>
        </div>
      )}
    </div>
  );
}
