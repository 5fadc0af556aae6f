import type { VNode } from 'preact';
import type { Say } from '../../../journal/note';
import { scoredBy, scoreKey, type Scored, type Volley } from '../../../rules/mechanics/gunnery';
import { Stepper } from '../../parts/controls';

interface Props {
  volley: Volley;
  scored: Scored;
  say: Say;
  onChange(scored: Scored): void;
}

/** How many of each kind of hit the player's own dice scored. Together they cannot be more than the dice. */
export function ScoreSteppers({ volley, scored, say, onChange }: Props): VNode {
  const made = scoredBy(volley, scored);
  const spare = made.reduce((left, { count }) => left - count, volley.dice);
  return (
    <>
      {made.map(({ count, ...score }) => (
        <Stepper
          label={`${say(score.label)} rolled`}
          value={count}
          max={count + spare}
          onChange={(now) => onChange({ ...scored, [scoreKey(volley, score)]: now })}
        />
      ))}
    </>
  );
}
