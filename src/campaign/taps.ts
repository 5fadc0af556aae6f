import { add, type Fact } from '../journal/entry';
import { answer, type Tap } from '../journal/tap';
import { COLOURS, type Side } from './chart';
import { paymentFor, whyNotTransfer } from './payments';
import { lapsedOrders } from './routes';
import type { Campaign } from './rules';
import { viewFor, type View } from './view';

type Deed = Pick<Fact, 'act' | 'args'>;

/** What a player can ask of a campaign. There is no striking or amending: that is for a correction agreed by both. */
export type Request = Deed | { face: number } | 'undo' | 'roll the rest';

/** These checks are made on the tap and not by the act, so that whatever is already in a journal still replays. */
function deedFor(head: Campaign, view: View, deed: Deed): Tap | { refused: string } {
  const { act, args = {} } = deed;
  const onCards = view.terms.way === 'cards';
  if (onCards && act === 'pay') return paymentFor(head, args);
  let refused: string | undefined;
  if (onCards && act === 'transfer') refused = whyNotTransfer(head.state, args);
  if (act === 'sail' || act === 'end move') refused = lapsedOrders(view)[0]?.words;
  return refused ? { refused } : [add(deed)];
}

/** Turns a side's request into a tap on the journal, unless it would take back what has been revealed or sent. */
export function tapFor(head: Campaign, side: Side, request: Request): Tap | { refused: string } {
  const view = viewFor(head, side);
  const { holder, terms, roll, undo } = view;
  if (holder !== side && terms.way !== 'cards') return { refused: `It is ${COLOURS[holder]}’s turn to act.` };
  if (request === 'undo')
    return undo ? request : { refused: 'What has been revealed or sent needs a correction that both sides accept.' };
  if (request === 'roll the rest') return request;
  if ('act' in request)
    return roll ? { refused: `Finish the roll first: ${roll.label}.` } : deedFor(head, view, request);
  const line = head.ledger.lines.at(-1);
  if (!roll || !line) return { refused: 'No roll is missing.' };
  return [answer(line.id, roll, [request.face], head.rules.moment(head.state).turn)];
}
