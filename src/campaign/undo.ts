import { drawsIn } from '../journal/entry';
import { undoable } from '../journal/ledger';
import { logOf } from '../journal/log';
import type { Campaign } from './rules';

/** The acts whose rolls show nobody a secret, even once they are finished. */
const OPEN_ROLLS = ['weather', 'time'];

/** The real die that was the last thing tapped in, if one was, with the words for its roll. */
function lastDie(campaign: Campaign): { purpose: string; words: string } | undefined {
  const { ledger, steps, rules } = campaign;
  const entry = undoable(ledger);
  const [draw] = entry ? drawsIn(entry) : [];
  if (draw?.by !== 'table') return undefined;
  const rolled = logOf(campaign, steps.length - 1)
    .flatMap(({ step }) => step.working.filter((item) => 'roll' in item))
    .find(({ roll }) => roll.purpose === draw.purpose);
  return rolled && { purpose: draw.purpose, words: `The ${draw.faces[0]} for “${rules.say(rolled.roll.label)}”` };
}

/** What undo would take back. Nothing once it has been revealed or sent. */
export function undoIn(campaign: Campaign): string | undefined {
  const { state, ledger, steps } = campaign;
  const onCards = state.terms.way === 'cards';
  const rolling = steps.at(-1)?.status === 'waiting';
  const die = lastDie(campaign);
  if (die && (onCards || rolling || OPEN_ROLLS.includes(ledger.lines.at(-1)?.fact.act ?? '')))
    // What a search asks for next has already told the mover that this was no dummy.
    return onCards || die.purpose !== 'search' ? die.words : undefined;
  if (rolling) return 'The roll';
  const corrects = undoable(ledger)?.changes.some((change) => change.do === 'amend' || change.do === 'retime');
  return corrects ? 'The payment put right' : state.undo;
}
