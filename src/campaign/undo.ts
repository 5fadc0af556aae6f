import { drawsIn } from '../journal/entry';
import { undoable } from '../journal/ledger';
import { logOf } from '../journal/log';
import { argsIn } from './facts';
import type { Campaign } from './rules';
import type { CampaignNote } from './words';

/** The real die that was the last thing tapped in, if one was. */
function lastDie(campaign: Campaign): { purpose: string; note: CampaignNote } | undefined {
  const { ledger, steps } = campaign;
  const entry = undoable(ledger);
  const [draw] = entry ? drawsIn(entry) : [];
  if (draw?.by !== 'table') return undefined;
  const rolled = logOf(campaign, steps.length - 1)
    .flatMap(({ step }) => step.working.filter((item) => 'roll' in item))
    .find(({ roll }) => roll.purpose === draw.purpose);
  return (
    rolled && { purpose: draw.purpose, note: { code: 'die entered', face: draw.faces[0], roll: rolled.roll.label } }
  );
}

/** What undo would take back. Nothing once it has been revealed or sent. */
export function undoIn(campaign: Campaign): CampaignNote | undefined {
  const { state, ledger, steps } = campaign;
  const onCards = state.terms.way === 'cards';
  const rolling = steps.at(-1)?.status === 'waiting';
  const die = lastDie(campaign);
  const last = ledger.lines.at(-1)?.fact;
  // These rolls show nobody a secret, even once they are finished.
  const open = argsIn('weather', last) ?? argsIn('time', last);
  if (die && (onCards || rolling || open))
    // What a search asks for next has already told the mover that this was no dummy.
    return onCards || die.purpose !== 'search' ? die.note : undefined;
  if (rolling) return { code: 'roll begun' };
  const corrects = undoable(ledger)?.changes.some((change) => change.do === 'amend' || change.do === 'retime');
  return corrects ? { code: 'payment changed' } : state.undo;
}
