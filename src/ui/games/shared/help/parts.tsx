import type { ComponentChildren, VNode } from 'preact';

export function Topic({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="stack gap-2">
      <h3 class="title border-b border-edge pb-0.5 text-lg">{title}</h3>
      {children}
    </section>
  );
}

export function Steps({ children }: { children: ComponentChildren }): VNode {
  return <ol class="list-decimal space-y-1.5 pl-[1.4em] marker:font-bold">{children}</ol>;
}

/** One of the game's words, and what it means. */
export function Term({ word, children }: { word: string; children: ComponentChildren }): VNode {
  return (
    <p>
      <b>{word}.</b> {children}
    </p>
  );
}
