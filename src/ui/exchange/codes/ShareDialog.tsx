import type { ComponentChildren, VNode } from 'preact';
import { packCode } from '../../../exchange/codes/code';
import { titleOf, type Parcel } from '../../../exchange/codes/parcel';
import { Dialog } from '../../parts/Dialog';
import { Notice } from '../../parts/Notice';
import { useLoad } from '../../parts/useLoad';
import { CodeView } from './CodeView';

interface Props {
  /** Read once, as the dialog opens, so that the code holds still while it is scanned. */
  parcel: Parcel;
  onClose(): void;
  heading?: string;
  /** What to do next, once there is a code. It scrolls with the rest, so that it never covers the code. */
  next?: ComponentChildren;
}

export function ShareDialog({ parcel, onClose, heading, next }: Props): VNode {
  const { value: code, error } = useLoad(async () => packCode(parcel), []);
  const title = titleOf(parcel);
  return (
    <Dialog title={heading ?? `Share: ${title}`} onClose={onClose}>
      {error && <Notice tone="error">{error}</Notice>}
      {code && <CodeView code={code} title={title} />}
      {code && next && <div class="buttons border-t pt-2">{next}</div>}
      {!code && !error && <p role="status">Making the code…</p>}
    </Dialog>
  );
}
