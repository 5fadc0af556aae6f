import type { VNode } from 'preact';
import { Aloud, type AloudActions } from './Aloud';
import type { Sentence } from '../results';
import { Sentences } from '../Sentences';
import { headlines, type TurnSummary } from '../turn-summary';

interface Props extends AloudActions {
  summary: TurnSummary;
  /** What ending the turn itself did. */
  latest: readonly Sentence[];
}

/** Hardly taller than the result line, since the next turn begins under it. A tap gives the rest. */
export function SummaryPlate({ summary, latest, ...actions }: Props): VNode {
  const [headline, ...rest] = headlines(summary);
  const sentences = (texts: readonly string[]): Sentence[] => texts.map((text) => ({ text }));
  const details = [...sentences(rest.map((text) => `${text}.`)), ...latest, ...sentences(summary.changes)];
  return (
    <Aloud {...actions} label={`Summary of turn ${summary.turn}`} look="bg-shoal">
      <p class="pt-[2px] text-sm leading-4 font-bold tracking-widest uppercase">End of turn {summary.turn}</p>
      {headline && <p class="aloud">{headline}</p>}
      <p class="line-clamp-2 pr-[8px] text-sm leading-[1.125rem] cramped:line-clamp-1">
        <Sentences items={details.slice(0, 6)} runOn />
      </p>
    </Aloud>
  );
}
