import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isDrawn, type Drawn, type Part, type PartOf } from '../../../rules/games/sheets/definition';
import { layoutOf } from '../../../rules/games/sheets/layout';
import { limitOf, passed, trackReading, valueOf } from '../../../rules/games/sheets/reading';
import { boxesTo } from '../../../rules/games/sheets/size';
import { effectId, type Verb } from '../../../rules/games/sheets/verbs';
import { plural } from '../../../rules/words';
import { Stepper, Toggle } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { ShipPlan } from '../../parts/ShipPlan';
import { COUNTS_TAPS } from '../../parts/tap-guard';
import { Mounts } from './Mounts';
import type { SheetProps } from './props';
import { Results } from './Results';

function TrackRow({
  unit,
  track,
  onMark,
}: Pick<SheetProps, 'unit'> & { track: PartOf<'track'>; onMark(verb: Verb): void }): VNode {
  const { value, max, counts } = trackReading(unit, track);
  const marked = valueOf(unit, track);
  const [next] = track.thresholds
    .map((threshold) => ({ label: threshold.label, more: boxesTo(threshold, max) - marked }))
    .filter(({ more }) => more > 0 && more <= max - marked)
    .sort((a, b) => a.more - b.more);
  return (
    <div class="row flex-wrap justify-end gap-x-1 gap-y-0">
      <span class="min-w-24 flex-1">
        <b>{track.label}</b>{' '}
        <span class="hint">
          {value} of {max} {counts}
        </span>{' '}
        {track.thresholds.length > 0 && (
          <span class="hint block">
            <b class="text-signal">{passed(unit, track).map(({ label }) => `${label}. `)}</b>
            {next && `${next.label} in ${next.more} more`}
          </span>
        )}
      </span>
      <button
        class="btn"
        aria-label={`Repair ${track.label}`}
        disabled={marked === 0}
        {...COUNTS_TAPS}
        onClick={() => onMark('take')}
      >
        Repair
      </button>
      <button
        class="btn btn-hit"
        aria-label={`Mark ${track.label}`}
        disabled={marked === max}
        {...COUNTS_TAPS}
        onClick={() => onMark('add')}
      >
        Mark
      </button>
    </div>
  );
}

function DrawnRow({ unit, state, record, part }: SheetProps & { part: Drawn }): VNode {
  const [looking, setLooking] = useState(false);
  const enter = (row: number): void => {
    setLooking(false);
    record({ act: 'result', ship: unit.id, args: { part: part.id, row } });
  };
  const verb = part.kind === 'deck' ? 'Draw' : 'Roll';
  return (
    <div class="row flex-wrap justify-end gap-x-1 gap-y-0">
      <b class="min-w-24 flex-1">{part.label}</b>
      <button class="btn" aria-label={`Pick result: ${part.label}`} onClick={() => setLooking(true)}>
        Pick result
      </button>
      <button
        class="btn"
        aria-label={`${verb}: ${part.label}`}
        {...COUNTS_TAPS}
        onClick={() => record({ act: 'press', ship: unit.id, args: { part: part.id } })}
      >
        {verb}
      </button>
      {looking && (
        <Dialog title={`${part.label}: which result?`} onClose={() => setLooking(false)}>
          <Results book={state.book} part={part} onPick={enter} />
        </Dialog>
      )}
    </div>
  );
}

function PartRow({ part, ...props }: SheetProps & { part: Part }): VNode | null {
  const { unit, state, record } = props;
  const value = valueOf(unit, part);
  const mark = (verb: Verb, by = 1): void =>
    void record({ act: 'mark', ship: unit.id, args: { do: effectId(verb, part), by } });
  if (isDrawn(part)) return <DrawnRow {...props} part={part} />;
  switch (part.kind) {
    case 'track':
      return limitOf(unit, part) > 0 ? <TrackRow unit={unit} track={part} onMark={mark} /> : null;
    case 'state':
      return <Toggle label={part.label} on={value > 0} onChange={(on) => mark(on ? 'fill' : 'clear')} />;
    case 'timer': {
      const hint = value ? `${plural(value, 'turn')} left` : `Runs for ${plural(part.turns, 'turn')}`;
      return <Toggle label={part.label} hint={hint} on={value > 0} onChange={(on) => mark(on ? 'fill' : 'clear')} />;
    }
    case 'counter':
    case 'rate':
      return (
        <div class="row font-bold [&_.hint]:font-normal">
          <Stepper
            label={part.label}
            hint={part.kind === 'rate' && `Marks ${layoutOf(state.book).parts.get(part.feeds)?.label} each turn`}
            value={value}
            max={part.max}
            onChange={(next) => mark(next > value ? 'add' : 'take', Math.abs(next - value))}
          />
        </div>
      );
    default:
      return null;
  }
}

/** Every part of one ship's sheet, ready to be marked. A game’s own additions come before the guns. */
export function ShipSheet({ children, ...props }: SheetProps & { children?: ComponentChildren }): VNode {
  const { definition, kinds } = layoutOf(props.state.book);
  return (
    <div class="stack gap-[6px]">
      <div class="panel">
        <ShipPlan ship={props.unit.ship} sheet={props.unit.sheet} />
      </div>
      <section aria-label={definition.name} class="panel divide-y empty:hidden">
        {definition.parts.map((part) => (
          <PartRow key={part.id} {...props} part={part} />
        ))}
        {kinds.deck.some((deck) => deck.runsDown) && (
          <div class="row">
            <button class="btn flex-1" onClick={() => props.record({ act: 'shuffle' })}>
              Shuffle the cards back
            </button>
          </div>
        )}
      </section>
      {children}
      {kinds.mounts.map((part) => (
        <Mounts key={part.id} {...props} part={part} />
      ))}
    </div>
  );
}
