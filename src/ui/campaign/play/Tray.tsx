import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { sayUndo } from '../../../campaign/words';
import { Icon, type IconName } from '../../parts/icons';
import { Notice } from '../../parts/Notice';
import { COUNTS_TAPS } from '../../parts/tap-guard';
import type { CampaignProps } from '../controller';
import { More } from './More';
import './tray.css';

interface ToolProps {
  icon: IconName;
  label: string;
  /** Said after the label. */
  more?: string;
  disabled?: boolean;
  pressed?: boolean;
  /** It steps through something, so two fast taps are two steps. */
  steps?: boolean;
  onClick(): void;
}

export function Tool({ icon, label, more, disabled, pressed, steps, onClick }: ToolProps): VNode {
  return (
    <button
      class="btn min-w-[54px] flex-none flex-col gap-0 px-1 py-0.5 text-sm"
      aria-label={more ? `${label}: ${more}` : undefined}
      aria-pressed={pressed}
      {...(steps && COUNTS_TAPS)}
      title={more}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} class="size-[18px]" />
      {label}
    </button>
  );
}

export const UndoTool = ({ controller, view }: CampaignProps): VNode => (
  <Tool
    icon="undo"
    label="Undo"
    more={view.undo && sayUndo(view.undo)}
    disabled={!view.undo}
    onClick={() => controller.ask('undo')}
  />
);

/** The next step. It stays down until the step is done, which also spares a frame between the tap and its saving. */
export function Primary({
  label,
  disabled,
  onClick,
}: {
  label: string;
  disabled?: boolean;
  onClick(): unknown;
}): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const hold = (down: boolean): void => void button.current?.toggleAttribute('data-down', down);
  const step = async (): Promise<void> => {
    try {
      await onClick();
    } finally {
      hold(false);
    }
  };
  return (
    <button
      ref={button}
      class="btn btn-primary order-last flex-1 basis-20 px-2 text-lg data-down:bg-shoal data-down:text-ink"
      disabled={disabled}
      onMouseDown={(event) => hold(event.button === 0)}
      onMouseLeave={() => hold(false)}
      onClick={step}
    >
      {label}
    </button>
  );
}

/** The chart, with its tray below it or, where the screen is wide, beside it. */
export const CHART_AND_TRAY = 'flex h-full flex-col landscape:flex-row';

interface Props {
  refusal?: string;
  /** When this changes, the tray scrolls back to its top. */
  topic?: string;
  /** For a step that has more to say than the chart has to show. */
  tall?: boolean;
  buttons: ComponentChildren;
  /** Comes last, for those who scroll on. */
  extra?: ComponentChildren;
  children: ComponentChildren;
}

/** What is going on, and what can be done about it. Its height is fixed, so the chart never jumps. */
export function Tray({ refusal, topic, tall, buttons, extra, children }: Props): VNode {
  const words = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLSpanElement>(null);
  useEffect(() => words.current?.scrollTo(0, 0), [topic, refusal]);
  return (
    <section aria-label="Orders" class={tall ? 'tray tall' : 'tray'}>
      <div
        ref={words}
        tabIndex={0}
        class="stack min-h-0 flex-1 gap-1.5 overflow-y-auto px-[10px] py-[6px] -outline-offset-3 *:shrink-0"
      >
        {refusal && <Notice tone="error">{refusal}</Notice>}
        <div aria-live="polite" class="contents *:shrink-0">
          {children}
        </div>
        <span ref={end} class="-mt-1.5" />
        {extra}
      </div>
      <div class="flex flex-wrap gap-[4px] border-t p-[6px]">
        {buttons}
        <More end={end} />
      </div>
    </section>
  );
}
