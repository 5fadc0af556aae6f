import type { VNode } from 'preact';
import { lasting } from './layout';
import { FieldMarks } from './marks';
import type { PrintedSquadron } from './RecordSheet';

/** A squadron whose records are short, with a row for each. */
export function ShortRecords({ title, notes, ships, source }: PrintedSquadron & { source: string }): VNode {
  return (
    <article class="paper" aria-label={title}>
      <h2 class="title text-lg">{title}</h2>
      {notes && <p class="whitespace-pre-wrap">{notes}</p>}
      <ul>
        {ships.map(({ unit, record, troubles }) => (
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
            {unit.ship.notes && <span class="whitespace-pre-wrap">{unit.ship.notes}</span>}
          </li>
        ))}
      </ul>
      <p class="paper-foot">{source}</p>
    </article>
  );
}
