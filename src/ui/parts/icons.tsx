import type { VNode } from 'preact';

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  mark: 'M1 12h22M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14',
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6 6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  tick: 'M4 13l5 5L20 7',
  menu: 'M4 6h16M4 12h16M4 18h16',
  more: 'M4.5 12h1M11.5 12h1M18.5 12h1',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  log: 'M5 3h14v18H5zM9 8h6M9 12h6M9 16h4',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.8-2 1.5-2 3M12 19v.1',
  warning: 'M12 3 2 20h20zM12 10v4M12 17v.1',
  flame: 'M13 1c-1 5 3 7 3 11 2-1 3-3 3-5 5 8 1 16-7 16S1 16 5 9c0 2 1 3 3 4 0-5 1-9 5-12',
  water: 'M2 9q2.5-3 5 0t5 0 5 0 5 0M2 16q2.5-3 5 0t5 0 5 0 5 0',
  wheel: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 .5v23M.5 12h23M4 4l16 16M20 4 4 20',
  gun: 'M2 19v-5l3-4h7l3 4v5zM14 12l8-5',
  port: 'M18 22v-7q0-7-7-7H4M9 3 4 8l5 5',
  ahead: 'M12 22V3M6 9l6-6 6 6',
  starboard: 'M6 22v-7q0-7 7-7h7M15 3l5 5-5 5',
  aim: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 2v6M12 16v6M2 12h6M16 12h6',
  dice: 'M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  book: 'M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14',
  ship: 'M2 14h20l-3 6H5zM7 14v-4h10v4M12 10V4',
  flag: 'M5 22V3h14l-3 5 3 5H5',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  chart: 'M4 3v17h17M8 8l4 2 3 5 5 1',
  share: 'M12 15V3M8 7l4-4 4 4M5 11v10h14V11',
  save: 'M12 3v12M8 11l4 4 4-4M5 17v4h14v-4',
  scan: 'M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M7 12h10',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  search: 'M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l6 6',
  bin: 'M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15',
  compass: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M16 8l-2.5 5.5L8 16l2.5-5.5z',
  sliders: 'M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5',
  home: 'M3 11l9-8 9 8M6 9v12h12V9',
} as const;

export type IconName = keyof typeof ICONS;

const drawn: Record<string, VNode> = {};

/** Each is drawn once, and Preact passes over what it has seen. */
export function Icon({ name, class: extra = 'size-[22px]' }: { name: IconName; class?: string }): VNode {
  return (drawn[name + extra] ??= (
    <svg
      viewBox="0 0 24 24"
      aria-hidden="true"
      class={`shrink-0 fill-none stroke-current stroke-2 ${extra}`}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d={ICONS[name]} />
    </svg>
  ));
}
