import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from '../parts/icons';
import { BATTLESHIP } from './silhouettes';

const RIGGING = 'M217-14 152-76 76-72 2-11';
const SMOKE = 'M101-49q-8-13-34-13t-52-9M127-49q-8-17-38-19t-60-12';

/** It is `brief` above a battle in progress, which is then the picture. */
export function Masthead({ brief }: { brief: boolean }): VNode {
  useEffect(() => void (document.title = 'Plimsoll'), []);
  if (brief)
    return (
      <header>
        <h1 class="title flex items-center justify-center gap-2 py-[6px] text-2xl">
          <Icon name="mark" class="size-[1.2em] text-signal" />
          Plimsoll
        </h1>
        <div class="neatline" />
      </header>
    );
  return (
    <header class="flex max-h-[26rem] grow-[9] flex-col">
      <div class="m-auto px-[12px] pt-4 text-center">
        <h1 class="title flex flex-wrap items-center justify-center gap-x-3 text-[min(2.5rem,15vw)] leading-tight">
          <Icon name="mark" class="size-[1.2em] text-signal" />
          Plimsoll
        </h1>
        <p class="text-soft">Record sheets for naval wargames</p>
      </div>
      <svg
        viewBox="-200 -92 400 116"
        preserveAspectRatio="xMidYMax meet"
        aria-hidden="true"
        class="mt-[1vh] block h-[clamp(84px,17vh,190px)] w-full overflow-visible"
      >
        {[
          ['translate(-196) scale(.36)', 'opacity-35'],
          ['translate(128) scale(.3)', 'opacity-25'],
          ['translate(-106)', ''],
        ].map(([transform, faint]) => (
          <g transform={transform} class={faint}>
            <path d={SMOKE} class="fill-none stroke-ink/12" stroke-width="13" stroke-linecap="round" />
            <path d={RIGGING} class="fill-none stroke-ink" stroke-width=".5" />
            <path d={BATTLESHIP} class="fill-ink" />
            <path d="M76-74v-9h-15l3 4.5-3 4.5z" class="fill-signal" />
          </g>
        ))}
        <path d="M-2000 0h4000v24h-4000z" class="fill-shoal" />
        <path d="M-2000 0h4000M-2000 5h4000" class="stroke-sea" stroke-width=".8" />
        <path d="M-2000 11h4000M-1970 18h4000" class="stroke-sea/60" stroke-width=".6" stroke-dasharray="46 9 14 7" />
      </svg>
      <div class="neatline" />
    </header>
  );
}
