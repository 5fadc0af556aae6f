import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Facing } from '../../../platform/camera';
import { prefer, preference } from '../../../platform/storage';
import { explain } from '../../../store/failure';
import { Viewfinder } from '../../exchange/codes/Viewfinder';
import { Icon } from '../../parts/icons';

interface Props {
  facing: Facing | undefined;
  onText(text: string): void;
  /** Beside the picture, and on below it. */
  children: ComponentChildren;
}

/** The camera that this phone last read signals with, or none. */
export function useFacing(): [Facing | undefined, (facing: Facing | undefined) => void] {
  const [chosen, choose] = useState(preference('signal camera'));
  return [
    chosen === 'off' ? undefined : chosen === 'user' ? chosen : 'environment',
    (facing) => {
      prefer('signal camera', facing ?? 'off');
      choose(facing ?? 'off');
    },
  ];
}

/** A small viewfinder, which leaves the screen to this phone's own code. */
export function Lookout({ facing, onText, children }: Props): VNode {
  const [failure, setFailure] = useState<string>();
  return (
    <div class="panel flow-root p-2">
      <div class="float-left mr-2.5">
        {facing && !failure ? (
          <Viewfinder small facing={facing} onText={onText} onFail={(error) => setFailure(explain(error))} />
        ) : (
          <div class="grid size-[88px] place-items-center rounded-md border border-dashed border-edge text-soft cramped:hidden">
            <Icon name="scan" class="size-[36px]" />
          </div>
        )}
      </div>
      <div class="space-y-1">
        {children}
        {failure && <p class="hint">{failure}</p>}
      </div>
    </div>
  );
}
