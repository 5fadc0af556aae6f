import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from '../../parts/icons';
import { Screen } from '../../parts/Screen';
import type { Source } from './messages';
import { Review } from './Review';

const EXAMPLE = 'Name, Tons, Speed, Guns, Belt\nMikasa, 15140, 18, 4 x 12", 9"';

export function ImportScreen(): VNode {
  const [source, setSource] = useState<Source>();
  const [pasted, setPasted] = useState('');
  const picker = useRef<HTMLInputElement>(null);

  if (source !== undefined) return <Review source={source} onAnother={() => setSource(undefined)} />;
  return (
    <Screen title="Import a list" back="#/squadrons">
      <div class="grid items-start gap-3 md:grid-cols-2">
        <section class="panel stack p-3">
          <h2 class="title text-lg">From a file</h2>
          <p>An Excel workbook (.xlsx), CSV or TSV, with a row for each ship or class.</p>
          <button class="btn btn-primary" onClick={() => picker.current?.click()}>
            <Icon name="save" /> Choose a file
          </button>
          {/* No `accept`: phones grey out files whose type they have guessed wrongly. */}
          <input ref={picker} type="file" hidden onChange={(event) => setSource(event.currentTarget.files?.[0])} />
        </section>
        <section class="panel stack p-3">
          <h2 class="title text-lg">
            <label for="pasted-cells">Paste cells</label>
          </h2>
          <textarea
            id="pasted-cells"
            class="field font-mono text-sm"
            rows={5}
            wrap="off"
            spellcheck={false}
            placeholder={EXAMPLE}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
            onPaste={(event) => {
              // Laying out thousands of lines in the box would hold up the screen.
              const text = event.clipboardData?.getData('text/plain') ?? '';
              if (text.length < 20_000) return;
              event.preventDefault();
              setSource(text);
            }}
          />
          <button class="btn" disabled={!pasted.trim()} onClick={() => setSource(pasted)}>
            <Icon name="copy" /> Read pasted cells
          </button>
        </section>
      </div>
      <p class="hint">
        Include the headings, and keep your own columns and units. You see the ships before anything is saved. A list
        can hold 5,000 ships, in up to 5 MB.
      </p>
    </Screen>
  );
}
