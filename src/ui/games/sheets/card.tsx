import type { VNode } from 'preact';
import type { Unit } from '../../../rules/battle/state';
import { isDrawn, type PartOf } from '../../../rules/games/sheets/definition';
import { layoutOf } from '../../../rules/games/sheets/layout';
import { limitOf, trackReading, tracksOf, valueOf } from '../../../rules/games/sheets/reading';
import { boxesTo } from '../../../rules/games/sheets/size';
import { effectId } from '../../../rules/games/sheets/verbs';
import { Meter } from '../../parts/Meter';
import { COUNTS_TAPS } from '../../parts/tap-guard';
import type { SheetProps } from './props';

/** The boxes, with a notch where each threshold falls. */
function Boxes({ unit, track }: { unit: Unit; track: PartOf<'track'> }): VNode {
  const { label, value, max, counts } = trackReading(unit, track);
  const marked = valueOf(unit, track);
  const notches = track.thresholds.map((threshold) => boxesTo(threshold, max)).filter((boxes) => boxes < max);
  return (
    <div class="relative flex">
      <Meter
        label={label}
        value={value}
        max={max}
        text={`${value} of ${max} ${counts}`}
        runs={
          counts === 'left'
            ? [
                [value, 'sound'],
                [marked, 'damage'],
              ]
            : [[marked, 'damage']]
        }
      />
      {notches.map((boxes) => (
        <span
          class="absolute -inset-y-[3px] -ml-[2px] w-[2px] bg-flame"
          style={{ left: `${(100 * (counts === 'left' ? max - boxes : boxes)) / max}%` }}
        />
      ))}
    </div>
  );
}

function TrackLines({ unit, tracks }: { unit: Unit; tracks: readonly PartOf<'track'>[] }): VNode {
  return (
    <div class="grid w-full grid-cols-[fit-content(35%)_1fr_auto] items-center gap-x-1.5">
      {tracks.map((track) => (
        <>
          <span aria-hidden="true" class="hint truncate">
            {track.label}
          </span>
          <Boxes unit={unit} track={track} />
          <span
            aria-hidden="true"
            class="min-w-11 text-right text-[1.0625rem] leading-[1.1875rem] font-bold whitespace-nowrap tabular-nums"
          >
            {trackReading(unit, track).value}
            <span class="hint font-normal">/{limitOf(unit, track)}</span>
          </span>
        </>
      ))}
    </div>
  );
}

export const CardTracks = ({ unit, state }: Omit<SheetProps, 'record'>): VNode => (
  <TrackLines unit={unit} tracks={tracksOf(unit, state.book).filter((track) => track.onCard)} />
);

/** As wide as the player's own words need. */
const BUTTON = 'btn btn-hit max-w-full !basis-auto !px-2 !whitespace-normal';

export function CardButtons({ unit, state, record }: SheetProps): VNode {
  const { definition, kinds } = layoutOf(state.book);
  const buttons = definition.parts.filter((part) => part.kind === 'button' || (isDrawn(part) && part.onCard));
  const [first] = kinds.track;
  // A sheet of one track and nothing else can still take a hit in one tap.
  if (buttons.length === 0 && first)
    return (
      <button
        class={BUTTON}
        {...COUNTS_TAPS}
        onClick={() => record({ act: 'mark', ship: unit.id, args: { do: effectId('add', first), by: 1 } })}
      >
        Mark {first.label}
      </button>
    );
  return (
    <>
      {buttons.map(({ id, label }) => (
        <button
          key={id}
          class={BUTTON}
          {...COUNTS_TAPS}
          onClick={() => record({ act: 'press', ship: unit.id, args: { part: id } })}
        >
          {label}
        </button>
      ))}
    </>
  );
}
