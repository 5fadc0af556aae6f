import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from './icons';
import { goBack } from './navigation';
import { ScreenToast } from './toast';

interface Props {
  title: string;
  /** A second line, under the title. */
  subtitle?: ComponentChildren;
  /** Where Back leads when the app opened on this screen. Home unless given. */
  back?: string;
  /** In place of the Back button. */
  lead?: ComponentChildren;
  /** Icon buttons, at the right of the title. */
  actions?: ComponentChildren;
  /** Stays under the thumb while the rest scrolls. */
  footer?: ComponentChildren;
  /** Without margins or a limit on width. */
  bare?: boolean;
  /** For a screen that restyles its frame. */
  class?: string;
  children: ComponentChildren;
}

/** The frame of every screen. */
export function Screen(props: Props): VNode {
  const { title, subtitle, back = '#/', lead, actions, footer, bare, class: extra = '', children } = props;
  const foot = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = title === 'Plimsoll' ? title : `${title} · Plimsoll`;
  }, [title]);
  return (
    <div class={`safe-area @container flex h-dvh flex-col print:block print:h-auto ${footer ? 'pb-0' : ''} ${extra}`}>
      <header class="print:hidden">
        <div class="flex min-h-[46px] items-center px-1 cramped:px-0 cramped:text-sm">
          {lead ?? (
            <button class="btn btn-quiet" aria-label="Back" onClick={() => goBack(back)}>
              <Icon name="back" />
            </button>
          )}
          <div class="screen-title relative flex min-w-0 flex-1 flex-col justify-center self-stretch px-1">
            <h1 class="title truncate text-lg leading-6 cramped:line-clamp-2 cramped:text-sm cramped:leading-4.5 cramped:whitespace-normal">
              {title}
            </h1>
            {subtitle && <p class="hint truncate leading-4.5 cramped:sr-only">{subtitle}</p>}
            <ScreenToast place="toast-title" />
          </div>
          {footer && (
            <button
              class="btn btn-primary absolute top-0 left-[48px] z-10 not-focus:pointer-events-none not-focus:opacity-0"
              onClick={() => [...(foot.current?.querySelectorAll<HTMLElement>('a, :enabled') ?? [])].at(-1)?.focus()}
            >
              Skip to the last button
            </button>
          )}
          {actions}
        </div>
        <div class="neatline" />
      </header>
      <main
        tabIndex={0}
        class="chart -outline-offset-3 relative min-h-0 flex-1 overflow-y-auto print:overflow-visible print:bg-none"
      >
        {bare ? children : <div class="stack mx-auto max-w-5xl p-[12px] pb-6 print:p-0">{children}</div>}
      </main>
      <ScreenToast place="toast-row" />
      {footer && (
        <footer
          ref={foot}
          class="border-t border-edge bg-paper p-[6px] pb-[max(6px,env(safe-area-inset-bottom))] print:hidden"
        >
          <div class="mx-auto max-w-5xl cramped:text-sm">{footer}</div>
        </footer>
      )}
    </div>
  );
}
