import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icons';
import { closeOnBack } from './navigation';
import { toastHosts, Toasts } from './toast';

interface Props {
  title: string;
  onClose(): void;
  /** Stays in view while the rest scrolls. */
  footer?: ComponentChildren;
  /** A stray tap outside does not close it. */
  insistent?: boolean;
  /** Keeps its full height, so that its buttons stay put while what it shows changes. */
  tall?: boolean;
  children: ComponentChildren;
}

/** A sheet that rises from the bottom. It is open for as long as it is rendered. */
export function Dialog({ title, onClose, footer, insistent, tall, children }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  const id = useId();
  close.current = onClose;
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // The keyboard starts in the content, and not on Close.
    if (!body.current?.contains(document.activeElement)) body.current?.focus({ preventScroll: true });
    const forget = closeOnBack(() => close.current());
    toastHosts.value = [...toastHosts.value, id];
    return () => {
      toastHosts.value = toastHosts.value.filter((host) => host !== id);
      forget();
      dialog?.close();
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={`dialog ${tall ? 'h-[92dvh]' : ''}`}
      aria-labelledby={id}
      onCancel={(event) => {
        // A dismissed file picker sends a `cancel` of its own.
        if (event.target !== element.current) return;
        event.preventDefault();
        onClose();
      }}
      onClick={(event) => event.target === element.current && !insistent && onClose()}
    >
      <div class="flex items-center gap-2 border-b py-1 pr-1 pl-[12px]">
        <h2 id={id} class="title min-w-0 flex-1 text-lg cramped:text-sm">
          {title}
        </h2>
        <button class="btn btn-quiet" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div
        ref={body}
        tabIndex={0}
        class={`stack relative grow -outline-offset-3 overflow-y-auto p-[12px] *:shrink-0 ${footer ? '' : 'pb-[max(12px,env(safe-area-inset-bottom))]'}`}
      >
        {children}
      </div>
      {footer && (
        <div class="buttons border-t p-[8px] cramped:text-sm cramped:*:px-[6px] pb-[max(8px,env(safe-area-inset-bottom))]">
          {footer}
        </div>
      )}
      <Toasts host={id} />
    </dialog>
  );
}
