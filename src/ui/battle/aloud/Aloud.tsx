import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../parts/icons';
import { covered } from '../CallRoom';

export interface AloudActions {
  onExpand(): void;
  onClose(): void;
}

interface Props extends AloudActions {
  label: string;
  /** Its colours. */
  look: string;
  /** Under it, and always in view. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

/** What is to be said aloud. It lies over the result line, and over the foot of the list if it needs more room. */
export function Aloud({ label, look, onExpand, onClose, foot, children }: Props): VNode {
  const plate = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const over = (plate.current?.offsetHeight ?? 0) - (plate.current?.parentElement?.offsetHeight ?? 0);
    covered.value = Math.max(covered.peek(), over);
  });
  return (
    <div
      ref={plate}
      class="aloud-plate absolute inset-x-0 bottom-0 z-[5] flex max-h-[54dvh] min-h-full flex-col overflow-hidden rounded-md border border-accent bg-sheet shadow-lg"
    >
      <section aria-label={label} class={`grid grow overflow-y-auto ${look}`}>
        <div class="relative grid min-w-0 items-center pl-[8px]">
          <button
            class="absolute inset-0 size-full -outline-offset-3"
            aria-label="This turn’s results"
            onClick={onExpand}
          />
          <div class="pointer-events-none min-w-0">
            <button
              class="btn btn-quiet pointer-events-auto relative float-right -mt-px -mb-[21px] -ml-[8px] items-start -outline-offset-3"
              aria-label="Dismiss"
              onClick={onClose}
            >
              <Icon name="down" />
            </button>
            {children}
          </div>
        </div>
      </section>
      {foot}
    </div>
  );
}
