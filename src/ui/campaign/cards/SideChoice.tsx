import type { VNode } from 'preact';
import { SIDES } from '../../../campaign/chart';
import { Choice } from '../../parts/controls';
import type { CampaignProps } from '../controller';
import { sideName } from '../play/Roster';

/** Whose record cards are shown. Beside a real map, the phone keeps no secrets. */
export const SideChoice = ({ controller, view }: CampaignProps): VNode => (
  <Choice
    unlabelled
    label="Side"
    options={SIDES.map((side) => [side, sideName({ navies: view.navies, side })])}
    value={view.side}
    onChange={(side) => controller.show(side)}
  />
);
