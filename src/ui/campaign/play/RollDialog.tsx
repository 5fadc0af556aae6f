import type { VNode } from 'preact';
import type { Roll } from '../../../journal/umpire';
import { goBack, link } from '../../navigation';
import { Dialog } from '../../parts/Dialog';
import { RollPad } from '../../rolls/RollPad';
import type { DeskProps } from '../desk';

/** Nothing else can be done until the die is in, so closing this leaves the campaign, where it cannot undo the roll. */
export function RollDialog({ desk, view, roll }: DeskProps & { roll: Roll }): VNode {
  return (
    <Dialog
      insistent
      title={roll.label}
      onClose={() => (view.undo ? desk.ask('undo') : goBack(link('campaign')))}
      footer={
        <button class="btn" onClick={() => desk.ask('roll the rest')}>
          Let the app roll the rest
        </button>
      }
    >
      <p class="hint">
        Tap the face that you rolled, or the result that you looked up.{' '}
        {roll.kind === 'patrol' && view.terms.way !== 'cards' && 'Roll for both sides’ boats, and keep the phone. '}
        {!view.undo && 'Closing this leaves the campaign, and the roll waits.'}
      </p>
      <RollPad key={roll.purpose} roll={roll} onEnter={([face = 1]) => desk.ask({ face })} />
    </Dialog>
  );
}
