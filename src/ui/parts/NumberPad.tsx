import { createPortal, type VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Dialog } from './Dialog';
import { afterKey, faultIn, hasFractions, rangeWords, type Limits } from './keyed-number';
import { COUNTS_TAPS } from './tap-guard';

interface Props extends Limits {
  label: string;
  value: number;
  onChange(value: number): void;
  /** Called on setting too. */
  onClose(): void;
}

/** Sets a number without the phone's keyboard. */
export function NumberPad({ label, value, onChange, onClose, ...limits }: Props): VNode {
  const [keyed, setKeyed] = useState('');
  const fault = faultIn(keyed, limits);
  const ready = /\d/.test(keyed) && !fault;
  const press = (key: string): void => setKeyed((before) => afterKey(before, key, limits));
  const set = (): void => {
    onClose();
    // Adding 0 turns -0 into 0.
    if (Number(keyed) !== value) onChange(Number(keyed) + 0);
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter') return press(event.key);
      if (!ready || event.target instanceof HTMLButtonElement) return;
      event.preventDefault();
      set();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  const key = (name: string, face: VNode | string = name, spoken?: string): VNode => (
    <button class="btn min-h-[52px] px-0 text-2xl" aria-label={spoken} {...COUNTS_TAPS} onClick={() => press(name)}>
      {face}
    </button>
  );
  const footer = (
    <button class="btn btn-primary min-h-[52px] text-lg" disabled={!ready} onClick={set}>
      Set
    </button>
  );
  // Apart from the stepper, whose form would take these buttons for its own.
  return createPortal(
    <Dialog title={label} onClose={onClose} footer={footer}>
      <div class="panel px-3 py-1 text-right">
        <output aria-label="Keyed" class={`block text-4xl font-bold tabular-nums ${keyed ? '' : 'text-soft'}`}>
          {keyed.replace('-', '−') || value}
        </output>
        <p aria-live="polite" class={`hint ${fault ? 'font-bold text-signal' : ''}`}>
          {fault ?? `Now ${value}. Key ${rangeWords(limits)}.`}
        </p>
      </div>
      <div role="group" aria-label="Keypad" class="grid grid-cols-3 gap-1">
        {[...'123456789'].map((digit) => key(digit))}
        <div class="flex gap-1 *:flex-1">
          {limits.min < 0 && key('-', '±', 'Change sign')}
          {hasFractions(limits.step) && key('.', '.', 'Point')}
        </div>
        {key('0')}
        {key('Backspace', <span class="text-base">Rub out</span>)}
      </div>
    </Dialog>,
    document.body,
  );
}
