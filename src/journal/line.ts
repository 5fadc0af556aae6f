import { consequenceId, sameDraw, type Change, type Fact } from './entry';

/** How the log marks a line that has been put right. */
export type CorrectionTag = 'amended' | 'moved' | 'retimed' | 'redrawn' | 'restored';

/** A fact as it stands after every correction. */
export interface Line {
  id: string;
  fact: Fact;
  struck?: boolean;
  corrections?: readonly CorrectionTag[];
  /** What has been drawn for its consequences, or put right in them, by their ids. */
  consequences?: ReadonlyMap<string, Line>;
}

const noting = (line: Line, correction: CorrectionTag): Line =>
  line.corrections?.includes(correction) ? line : { ...line, corrections: [...(line.corrections ?? []), correction] };

export function corrected(line: Line, change: Exclude<Change, { do: 'add' }>): Line {
  const { fact, consequences } = line;
  if (change.target !== line.id) {
    const own = consequences?.get(change.target) ?? { id: change.target, fact: { act: fact.act } };
    return { ...line, consequences: new Map(consequences).set(own.id, corrected(own, change)) };
  }
  switch (change.do) {
    case 'strike':
      return { ...line, struck: true };
    case 'restore':
      return noting({ ...line, struck: false }, 'restored');
    case 'amend':
      return noting({ ...line, fact: { ...fact, act: change.act, args: change.args } }, 'amended');
    case 'move':
      return noting({ ...line, fact: { ...fact, ship: change.ship } }, 'moved');
    case 'retime':
      return noting(line, 'retimed');
    case 'redraw':
      // New dice make new hits, which owe nothing to what was struck or moved among the old.
      return noting({ ...line, fact: { ...fact, draws: [] }, consequences: undefined }, 'redrawn');
    case 'answer': {
      const [old, given] = [fact.draws ?? [], change.draws ?? []];
      const kept = old.filter((draw) => !given.some((other) => sameDraw(draw, other)));
      const choices = change.choices ? { ...fact.choices, ...change.choices } : fact.choices;
      const answered = { ...line, fact: { ...fact, draws: [...kept, ...given], choices } };
      return kept.length < old.length ? noting(answered, 'amended') : answered;
    }
  }
}

/** What a consequence is comes from its cause. Only its ship, draws and choices, and whether it is struck, are its own. */
export function consequenceLine(cause: Line, key: string, fact: Fact): Line {
  const id = consequenceId(cause.id, key);
  const own = cause.consequences?.get(id);
  if (!own) return { id, fact };
  const { ship = fact.ship, draws, choices } = own.fact;
  return { ...own, fact: { ...fact, ship, draws, choices } };
}
