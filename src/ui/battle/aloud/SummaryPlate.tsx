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

/** More letters than this do not fit on a line in the largest type. */
const LONG_HEADLINE = 22;

/** Seldom taller than the result line, since the next turn begins under it. A tap gives the rest. */
export function SummaryPlate({ summary, latest, ...actions }: Props): VNode {
  const [headline, ...rest] = headlines(summary);
  const sentences = (texts: readonly string[]): Sentence[] => texts.map((text) => ({ text }));
  const details = [...sentences(rest.map((text) => `${text}.`)), ...latest, ...sentences(summary.changes)];
  return (
    <Aloud {...actions} label={`Summary of turn ${summary.turn}`} look="bg-shoal">
      {headline && (
        <p class={`aloud !leading-6 cramped:!leading-5 ${headline.length > LONG_HEADLINE ? '!text-lg' : ''}`}>
          {headline}
        </p>
      )}
      <p class="summary-details line-clamp-3 pr-[8px] text-sm leading-[1.0625rem] cramped:line-clamp-1">
        <b class="mr-1">End of turn {summary.turn}. </b>
        <Sentences items={details.slice(0, 6)} runOn />
      </p>
    </Aloud>
  );
}
