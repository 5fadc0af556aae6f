import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  /** The hidden input's name. */
  label: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles(files: [File, ...File[]]): void;
  children: ComponentChildren;
}

/** It has no `accept`, with which iPhones grey out the app's own files. The content decides the type. */
export function FileButton({ label, multiple, disabled, onFiles, children }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class="btn" disabled={disabled} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const [first, ...rest] = currentTarget.files ?? [];
          // So that the same file can be chosen again.
          currentTarget.value = '';
          if (first) onFiles([first, ...rest]);
        }}
      />
    </>
  );
}
