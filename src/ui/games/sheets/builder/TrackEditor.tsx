import type { VNode } from 'preact';
import { freshUnit } from '../../../../rules/battle/game';
import { game } from '../../../../rules/games/sheets';
import {
  MAX_BOXES,
  MAX_LABEL,
  MAX_THRESHOLDS,
  PARTICULARS,
  type PartOf,
  type Size,
  type Threshold,
} from '../../../../rules/games/sheets/definition';
import { cutShort, limitOf } from '../../../../rules/games/sheets/reading';
import { MEASURES, sizeId, sizeWorking } from '../../../../rules/games/sheets/size';
import type { RuleBook } from '../../../../rules/tables/book';
import { capital } from '../../../../rules/words';
import { Choice, Select, TextField, Toggle } from '../../../parts/controls';
import { Icon } from '../../../parts/icons';
import { Notice } from '../../../parts/Notice';
import { toast } from '../../../parts/toast';
import type { Undo } from './editing';
import { Amount, Effects, Group, LastingFields } from './fields';
import { TRIAL_SHIPS } from './useTrial';

type Track = PartOf<'track'>;

interface Props {
  book: RuleBook;
  track: Track;
  onChange(changes: Partial<Track>): Undo;
}

function SizeFields({ book, track, onChange }: Props): VNode {
  const { size } = track;
  const resize = (changes: Partial<Size>): Undo => onChange({ size: { ...size, ...changes } });
  return (
    <Group label="Size">
      <Select<Size['from']>
        label="How many boxes"
        options={[
          ['fixed', 'The same for every ship'],
          ...PARTICULARS.map((each) => [each, `By her ${MEASURES[each].label.toLowerCase()}`] as const),
        ]}
        value={size.from}
        onChange={(from) =>
          resize(from === 'fixed' ? { from, boxes: 10 } : { from, boxes: 1, per: MEASURES[from].usual })
        }
      />
      {size.from !== 'fixed' && (
        <>
          <Amount
            key={size.from}
            label={size.root ? 'Divide by' : `${capital(MEASURES[size.from].unit)} to a box`}
            value={size.per}
            min={0.01}
            max={100_000}
            decimal
            onChange={(per) => resize({ per })}
          />
          <Toggle
            label="Square root first"
            hint="Narrows the gap between big ships and small."
            on={size.root}
            onChange={(root) => resize({ root })}
          />
          <Choice<Size['round']>
            label="Round"
            options={[
              ['down', 'Down'],
              ['nearest', 'To nearest'],
              ['up', 'Up'],
            ]}
            value={size.round}
            onChange={(round) => resize({ round })}
          />
        </>
      )}
      <Amount
        key={`boxes by ${size.from}`}
        label={size.from === 'fixed' ? 'Boxes' : 'At least'}
        value={size.boxes}
        min={0}
        max={MAX_BOXES}
        onChange={(boxes) => resize({ boxes })}
      />
      <Toggle
        label="Use a ship’s own figure"
        hint="Where she has one of this name from another game, such as Chromium’s Flotation."
        on={track.own}
        onChange={(own) => onChange({ own })}
      />
      <ul aria-label="Examples" class="rounded-md bg-shoal px-2 py-1 text-sm">
        {TRIAL_SHIPS.map((ship) => (
          <li class="flex items-baseline gap-x-2">
            <span class="ship-name min-w-12 flex-1 truncate">{ship.name}</span>
            {ship.ratings?.[sizeId(track)] !== undefined ? 'her own' : size.from !== 'fixed' && sizeWorking(size, ship)}
            <b class="min-w-6 shrink-0 text-right text-base tabular-nums">
              {limitOf(freshUnit(game, ship, book), track).toLocaleString('en-GB')}
            </b>
          </li>
        ))}
      </ul>
      {TRIAL_SHIPS.some((ship) => cutShort(freshUnit(game, ship, book), track).length > 0) && (
        <Notice tone="warning">
          A track holds {MAX_BOXES.toLocaleString('en-GB')} boxes at most, so big ships are cut short. Put more to a
          box.
        </Notice>
      )}
    </Group>
  );
}

const WHEN: [Threshold['when'], string][] = [
  ['full', 'Every box is marked'],
  ['per cent', 'A share is marked'],
  ['marked', 'So many are marked'],
  ['left', 'So many are left'],
];
const AT = { 'per cent': 'Per cent marked', marked: 'Boxes marked', left: 'Boxes left' };

function Thresholds({ book, track: { thresholds }, onChange }: Props): VNode {
  const half: Threshold = { label: 'Half speed', when: 'per cent', at: 50, speed: 50, effects: [] };
  return (
    <>
      <h2 class="heading">Thresholds</h2>
      <p class="hint">Points along the track where something happens, such as half speed or sinking.</p>
      {thresholds.map((threshold, place) => {
        const change = (changes: Partial<Threshold>): Undo =>
          onChange({ thresholds: thresholds.map((each, index) => (index === place ? { ...each, ...changes } : each)) });
        const remove = (): void =>
          toast('Threshold removed.', onChange({ thresholds: thresholds.filter((_, index) => index !== place) }));
        const { when } = threshold;
        return (
          // Made afresh when the list changes, so that a refused figure does not move to the next threshold.
          <Group key={`${place} of ${thresholds.length}`} label={`Threshold ${place + 1}`}>
            <div class="grid grid-cols-[1fr_auto] items-end gap-1">
              <TextField
                label="The card says"
                value={threshold.label}
                maxLength={MAX_LABEL}
                onInput={(label) => change({ label })}
              />
              <button class="btn" aria-label={`Remove threshold ${place + 1}`} onClick={remove}>
                <Icon name="bin" />
              </button>
            </div>
            <Select
              label="When"
              options={WHEN}
              value={when}
              onChange={(next) => change({ when: next, at: next === 'per cent' ? 50 : 3 })}
            />
            {when !== 'full' && (
              <Amount
                key={when}
                label={AT[when]}
                value={threshold.at}
                min={when === 'left' ? 0 : 1}
                max={when === 'per cent' ? 100 : MAX_BOXES}
                onChange={(at) => change({ at })}
              />
            )}
            <LastingFields value={threshold} onChange={change} />
            <Effects
              label="Also, once in a battle, as it is passed"
              book={book}
              value={threshold.effects}
              onChange={(effects) => change({ effects })}
            />
          </Group>
        );
      })}
      {thresholds.length < MAX_THRESHOLDS && (
        <button class="btn" onClick={() => onChange({ thresholds: [...thresholds, half] })}>
          <Icon name="plus" /> Add a threshold
        </button>
      )}
    </>
  );
}

export function TrackEditor(props: Props): VNode {
  const { track, onChange } = props;
  return (
    <>
      <SizeFields {...props} />
      <Group>
        <Choice<Track['counts']>
          label="The number shows"
          options={[
            ['left', 'Boxes left'],
            ['marked', 'Boxes marked'],
          ]}
          value={track.counts}
          onChange={(counts) => onChange({ counts })}
        />
        <Toggle
          label="On each ship’s card"
          hint="Otherwise only on her own screen."
          on={track.onCard}
          onChange={(onCard) => onChange({ onCard })}
        />
      </Group>
      <Thresholds {...props} />
    </>
  );
}
