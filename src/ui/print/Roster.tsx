import type { VNode } from 'preact';
import { lasting } from './layout';
import { FieldMarks } from './marks';
import type { Printed } from './RecordSheet';

interface Props {
  title: string;
  rows: readonly Printed[];
  source: string;
}

/** A squadron whose records are short, with a row for each. */
export function Roster({ title, rows, source }: Props): VNode {
  return (
    <article class="paper" aria-label={title}>
      <h2 class="title text-lg">{title}</h2>
      <ul>
        {rows.map(({ unit, record, troubles }) => (
          <li key={unit.id} class="paper-row">
            <b class="w-[14em] max-w-full">{unit.ship.name}</b> <span class="min-w-[6em]">{unit.ship.className}</span>
            {record.ratings.map(({ label, value }) => (
              <span>
                {label} <b>{value}</b>
              </span>
            ))}
            {lasting(record).map((field) => (
              <span class="inline-flex flex-wrap items-center gap-x-1.5">
                {field.label} <FieldMarks field={field} />
              </span>
            ))}
            {troubles.length > 0 && <i>{troubles.join('; ')}</i>}
          </li>
        ))}
      </ul>
      <p class="paper-foot">{source}</p>
    </article>
  );
}
