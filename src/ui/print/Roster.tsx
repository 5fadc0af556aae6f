import type { VNode } from 'preact';
import { fateWords } from '../../rules/battle/words';
import { capital } from '../../rules/words';
import { shipCount } from '../fleets/shared/words';
import { ShipProfile } from '../parts/ShipProfile';
import type { Printed, PrintedSquadron } from './RecordSheet';

function Line({ unit: { ship }, record, fate, troubles }: Printed): VNode {
  const [track, ...others] = record.tracks;
  const marked = others.flatMap(({ label, value, counts }) =>
    counts === 'marked' && value > 0 ? `${label} ${value}` : [],
  );
  return (
    <li class="paper-row">
      <ShipProfile ship={ship} class="h-[2em] w-[7.3em]" />
      <span class="w-[14em] max-w-full">
        <b class="ship-name block">{ship.name}</b> {capital(ship.type)}
      </span>
      <span class="w-[10em]">{record.mainGuns}</span>
      <span class="w-[10em]">
        {track?.label} <b>{track && `${track.value} of ${track.max}`}</b>
      </span>
      <span class="min-h-[1.2em] flex-[1_1_12em] border-b border-dotted whitespace-pre-wrap">
        <i class="block">{fate ? capital(fateWords(fate)) : [...marked, ...troubles].join('; ')}</i>
        {ship.notes}
      </span>
    </li>
  );
}

interface Props {
  name: string;
  notes: string | undefined;
  squadrons: readonly PrintedSquadron[];
  source: string;
}

/** The page before the record sheets: every ship on a line, under her squadron. */
export function Roster({ name, notes, squadrons, source }: Props): VNode {
  return (
    <section class="paper paper-roster" aria-label="Roster">
      <h2 class="title text-[24px] leading-[28px]">Roster: {name}</h2>
      {notes && <p class="whitespace-pre-wrap">{notes}</p>}
      {squadrons.map(({ title, notes, ships }) => (
        <div key={title} class="mt-[0.6em]">
          <h3 class="flex break-after-avoid flex-wrap items-baseline justify-between gap-x-2">
            <span class="title text-[1.25em]">{title}</span> {shipCount(ships.length)}
          </h3>
          {notes && <p class="break-after-avoid whitespace-pre-wrap">{notes}</p>}
          <ul class="mt-[0.3em]">
            {ships.map((each) => (
              <Line key={each.unit.id} {...each} />
            ))}
          </ul>
        </div>
      ))}
      <p class="paper-foot">{source}</p>
    </section>
  );
}
