import type { VNode } from 'preact';

/** For a browser that refuses the clipboard. */
export const CodeText = ({ code }: { code: string }): VNode => (
  <>
    <p role="alert" class="hint text-center font-bold">
      This browser would not copy it. Copy the text below.
    </p>
    <textarea
      class="field"
      rows={3}
      readOnly
      aria-label="The code as text"
      value={code}
      onFocus={(event) => event.currentTarget.select()}
    />
  </>
);
