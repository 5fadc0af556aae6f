import { COLOURS, enemyOf, SIDES, type Side } from '../../../campaign/chart';
import { seatIn } from '../../../exchange/campaign/receive';
import { Refusal } from '../../../exchange/codes/refusal';
import type { Invitation } from '../../../exchange/shared/invitation';
import { playersOf } from '../../../rules/battle/players';
import { present } from '../../../rules/battle/state';
import { campaignOf, listCampaigns } from '../../../store/campaigns';
import { originalOf } from '../../../store/ids';
import { signalOnOpening } from '../../battle/signal-on-opening';

const FOREIGN = 'That code is for a battle that is not of this campaign. Go home and tap “Scan a code”.';

export interface Seat {
  side: Side;
  /** This phone's copy of the campaign. A battle in the first move comes before the first code, and so finds none. */
  parent?: string;
}

/** The side that this phone takes, if it is invited to a battle of a campaign on two phones. */
export async function seatFor({ id, battle }: Invitation, open?: string): Promise<Seat | undefined> {
  const campaign = campaignOf(id);
  const copies = open ? [open] : (await listCampaigns()).map((row) => row.id);
  const parent = copies.find((copy) => originalOf(copy) === campaign);
  const side = parent && (await seatIn(parent));
  if (side) return { side, parent };
  const [host, guest] = playersOf(battle.state);
  const hosts = SIDES.find((each) => COLOURS[each] === host?.name);
  return campaign && hosts && !guest ? { side: enemyOf(hosts) } : undefined;
}

/** Stores the battle with this phone in command of its side, and gives its id. */
export async function takeSeat(invitation: Invitation, { side, parent }: Seat): Promise<string> {
  const { join } = await import('../../../exchange/shared/invitation');
  const { state } = invitation.battle;
  // A campaign's ships have ids that begin with their side.
  const navy = state.fleet.find(({ id }) => id.startsWith(side))?.side;
  const ships = present(state).flatMap((unit) => (unit.side === navy ? unit.id : []));
  const id = await join(invitation, { name: COLOURS[side], ships }, parent);
  signalOnOpening(id);
  return id;
}

/** Takes in an invitation or a signal that was read from the map, and gives its battle's id. Throws a `Refusal`. */
export async function enterBattle(campaign: string, payload: Uint8Array): Promise<string> {
  const found = await (await import('../../../exchange/shared/invitation')).examine(payload);
  if (campaignOf('row' in found ? found.row.id : found.id) !== originalOf(campaign)) throw new Refusal(FOREIGN);
  if ('row' in found) return (await import('../../battle/sharing/news')).takeSignal(found.row, found.signal);
  const seat = await seatFor(found, campaign);
  if (!seat) throw new Refusal(FOREIGN);
  return takeSeat(found, seat);
}
