import type { ComponentChildren, VNode } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { checkTextSize, looksLikeBackup } from '../../../exchange/codes/envelope';
import { framesOf, Gatherer } from '../../../exchange/codes/frames';
import { textOf } from '../../../exchange/decode';
import { readPhoto } from '../../../platform/camera';
import { explain } from '../../../store/failure';
import { Icon } from '../../parts/icons';
import { Meter } from '../../parts/Meter';
import { Notice } from '../../parts/Notice';
import { FileButton } from './FileButton';
import { Viewfinder } from './Viewfinder';

export interface Gathering {
  /** Takes a frame, or any text with a code in it. True once a code is whole. */
  take(text: string): boolean;
  /** The same, for a camera that stays on: a code that it has just read is passed over. */
  takeNew(text: string): void;
  /** Which frames have been read, of a code that is not yet whole. */
  seen?: boolean[];
  /** Empty while another try is under way. */
  error?: string;
  setError(error: string): void;
}

/** `onCode` gets the code alone, whole and with its checksum right. */
export function useGathering(onCode: (code: string) => unknown): Gathering {
  const gatherer = useMemo(() => new Gatherer(), []);
  const lastRead = useRef<string[]>([]);
  const [seen, setSeen] = useState<boolean[]>();
  const [error, setError] = useState<string>();
  const take = (text: string): boolean => {
    try {
      const gathered = gatherer.take(text);
      setError('seen' in gathered ? '' : undefined);
      setSeen('seen' in gathered ? gathered.seen : undefined);
      if ('seen' in gathered) return false;
      lastRead.current = framesOf(gathered.code);
      onCode(gathered.code);
      return true;
    } catch (failure) {
      setError(explain(failure));
      return false;
    }
  };
  return { take, takeNew: (text) => void (lastRead.current.includes(text) || take(text)), seen, error, setError };
}

export function Progress({ seen }: { seen: readonly boolean[] }): VNode {
  const missing = seen.flatMap((got, index) => (got ? [] : [index + 1]));
  const got = seen.length - missing.length;
  return (
    <div class="stack gap-1">
      <p role="status">
        <b>
          {got} of {seen.length} parts read.
        </b>{' '}
        {missing.length <= 6 ? `Still to come: ${missing.join(', ')}.` : 'Any order will do.'}
      </p>
      <Meter label="Parts read" value={got} max={seen.length} runs={[[got, 'sound']]} class="h-3.5" />
    </div>
  );
}

interface WaysProps {
  gathering: Gathering;
  /** Without this, a backup is turned away. */
  onBackup?(file: File): void;
  /** Buttons to go before the one for files. */
  children?: ComponentChildren;
}

/** The ways to read a code besides the camera: a photo, a file or pasted text. */
export function OtherWays({ gathering: { take, setError }, onBackup, children }: WaysProps): VNode {
  const id = useId();
  const [pasted, setPasted] = useState('');
  // Left in the box, a code would be read again in place of the next one pasted after it.
  const takePasted = (): void => void (take(pasted) && setPasted(''));
  const takeFiles = async (files: File[]): Promise<void> => {
    for (const file of files) {
      try {
        const start = textOf(new Uint8Array(await file.slice(0, 200).arrayBuffer()));
        if (onBackup && looksLikeBackup(start)) return onBackup(file);
        const photographed = await readPhoto(file);
        if (photographed === undefined) checkTextSize(file.size);
        if (take(photographed ?? textOf(new Uint8Array(await file.arrayBuffer())))) return;
      } catch (failure) {
        setError(explain(failure));
      }
    }
  };
  return (
    <>
      <div class="buttons">
        {children}
        <FileButton label="Photo or file of a code" multiple onFiles={takeFiles}>
          Photo or file
        </FileButton>
      </div>
      <div>
        <label for={id} class="hint mb-1 block font-bold">
          Or paste a code or link
        </label>
        <textarea
          id={id}
          class="field block"
          rows={2}
          spellcheck={false}
          autocomplete="off"
          placeholder="The whole message will do"
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </div>
      <button class="btn" disabled={!pasted.trim()} onClick={takePasted}>
        Read the code
      </button>
    </>
  );
}

interface Props extends Pick<WaysProps, 'onBackup'> {
  onCode(text: string): void;
  /** Why the last code that it got was turned away. It is shown until the next try. */
  refusal?: string;
}

/** Reads a code by camera, or from a photo, a file or pasted text. */
export function CodeReader({ onCode, refusal, onBackup }: Props): VNode {
  const [scanning, setScanning] = useState(false);
  const gathering = useGathering((code) => {
    setScanning(false);
    onCode(code);
  });
  const { take, seen, error, setError } = gathering;
  const cameraFailed = (failure: unknown): void => {
    setScanning(false);
    setError(explain(failure));
  };
  const toggleCamera = (): void => {
    setError('');
    setScanning(!scanning);
  };
  const trouble = error ?? refusal;

  return (
    <div class="stack">
      {scanning && <Viewfinder onText={take} onFail={cameraFailed} />}
      {seen && (
        <div class="panel p-2.5">
          <Progress seen={seen} />
        </div>
      )}
      {trouble && <Notice tone="error">{trouble}</Notice>}
      <OtherWays gathering={gathering} onBackup={onBackup}>
        <button class={scanning ? 'btn' : 'btn btn-primary min-h-24 basis-full text-xl'} onClick={toggleCamera}>
          <Icon name={scanning ? 'close' : 'scan'} class={scanning ? undefined : 'size-[36px]'} />{' '}
          {scanning ? 'Stop the camera' : 'Scan a code'}
        </button>
      </OtherWays>
    </div>
  );
}
