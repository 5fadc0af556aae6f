import type { VNode } from 'preact';
import { COLOURS, enemyOf, placeName } from '../../../campaign/chart';
import type { Action, ShipResult } from '../../../campaign/state';
import type { CampaignProps } from '../controller';
import { Caution } from './Caution';
import type { Correction } from './fight';

const resultWords = (fate: ShipResult | undefined): string => (fate?.lost ? 'lost' : fate?.damage || 'undamaged');

/** Each ship as she is to be, and as she was reported. */
export function FateList({ action, fates }: { action: Action; fates: readonly ShipResult[] }): VNode {
  return (
    <ul class="text-sm">
      {fates.map((fate) => {
        const hers = ({ id }: { id: string }): boolean => id === fate.id;
        return (
          <li>
            <span class="ship-name">{action.ships.find(hers)?.name}</span>: <b>{resultWords(fate)}</b>, was{' '}
            {resultWords(action.reported?.find(hers))}.
          </li>
        );
      })}
    </ul>
  );
}

/** A battle whose record sheets no longer match the map. */
export function CorrectedBattle({
  controller,
  view,
  action,
  fates,
  basis,
  partial,
  tooLate,
}: CampaignProps & Correction): VNode | null {
  const place = placeName(view.chart, action.at);
  if (view.over)
    return (
      <Caution>{`The sheets of the battle at ${place} have changed, but the campaign had ended. It stands as reported.`}</Caution>
    );
  if (tooLate)
    return (
      <Caution>{`A ship that you corrected at ${place} has fought since. To change the map, correct her later battle too.`}</Caution>
    );
  if (view.proposal?.result?.battle === action.number) return null;
  if (partial)
    return (
      <Caution>{`The phones’ sheets differ for the battle at ${place}. Open it from Past battles and trade signals.`}</Caution>
    );
  const ask = (): unknown =>
    controller.ask({ act: 'amend result', args: { battle: action.number, ships: fates, basis } });
  return (
    <>
      <Caution>{`The battle at ${place} has been corrected.`}</Caution>
      {view.task === 'moving' || view.task === 'morning' ? (
        <button class="btn" onClick={ask}>
          Ask {COLOURS[enemyOf(view.side)]} to accept it
        </button>
      ) : (
        <p class="hint">This phone offers to bring it to the map in its next move.</p>
      )}
      <FateList action={action} fates={fates} />
    </>
  );
}
