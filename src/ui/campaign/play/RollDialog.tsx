import type { VNode } from 'preact';
import { sayUndo } from '../../../campaign/words';
import type { Roll } from '../../../journal/step';
import { RollPad } from '../../battle/rolls/RollPad';
import { Dialog } from '../../parts/Dialog';
import { goBack, link } from '../../parts/navigation';
import type { CampaignProps } from '../controller';
import { UndoTool } from './Tray';

/** Nothing else can be done until the die is in, so on the map closing this leaves the campaign. */
export function RollDialog({ controller, view, roll }: CampaignProps & { roll: Roll<string> }): VNode {
  const onCards = view.terms.way === 'cards';
  return (
    <Dialog
      insistent
      title={roll.label}
      onClose={() => (onCards ? controller.cancelRoll() : goBack(link('campaign')))}
      footer={
        <>
          <UndoTool controller={controller} view={view} />
          <button class="btn basis-40" onClick={() => controller.ask('roll the rest')}>
            Roll the rest
          </button>
        </>
      }
    >
      <p class="hint">
        Tap the face that you rolled, or the result that you looked up.{' '}
        {roll.kind === 'patrol' && !onCards && 'Roll for both sides’ boats, and keep the phone. '}
        {onCards ? 'Closing this takes the whole roll back.' : 'Closing this leaves the campaign, and the roll waits.'}
      </p>
      <p role="status" class="text-sm">
        {view.undo ? (
          <>
            Undo takes back: <b>{sayUndo(view.undo)}</b>
          </>
        ) : (
          'The search has found the enemy, so its die stands.'
        )}
      </p>
      <RollPad key={roll.purpose} roll={roll} onEnter={([face = 1]) => controller.ask({ face })} />
    </Dialog>
  );
}
