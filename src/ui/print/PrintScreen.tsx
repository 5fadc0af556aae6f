import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameInfo } from '../../rules/list';
import { plural } from '../../rules/words';
import { Choice, Select, Toggle } from '../parts/controls';
import { Icon } from '../parts/icons';
import { Screen } from '../parts/Screen';
import { Papers, squadronOf, type Fleet } from './Papers';
import './paper.css';

/** A phone cannot lay out many more at once. */
const BATCH = 100;

interface Props {
  name: string;
  back: string;
  /** Absent while it loads. */
  fleet?: Fleet;
  /** For a battle, when the damage was taken: "turn 4". */
  asAt?: string;
  /** Choices of the caller's own. */
  children?: ComponentChildren;
}

/** Record sheets as they will print, under the choices that shape them. */
export function PrintScreen({ name, back, fleet, asAt, children }: Props): VNode {
  const [blank, setBlank] = useState(false);
  const [apart, setApart] = useState(false);
  const [roster, setRoster] = useState(true);
  const [from, setFrom] = useState(0);
  const units = fleet?.units ?? [];
  const first = from < units.length ? from : 0;
  const shown = units.slice(first, first + BATCH);
  const batches = Array.from({ length: Math.ceil(units.length / BATCH) }, (_, batch) => batch * BATCH);
  // Galleys print a row each, which is a roster already.
  const listable = units.length > 1 && !gameInfo(fleet?.game.id ?? '')?.ownFleets;
  const marked = units.some(({ sheet }) => Object.values(sheet).some(Boolean));
  const source = [
    asAt && name,
    !blank && asAt,
    fleet && `${gameInfo(fleet.game.id)?.name}, ${fleet.state.book.name} rules`,
    'Plimsoll',
  ];
  const footer = (
    <button class="btn btn-primary w-full" disabled={shown.length === 0} onClick={() => print()}>
      <Icon name="print" /> Print {plural(shown.length, 'ship')}
      {batches.length > 1 && ` of ${units.length.toLocaleString('en-GB')}`}
    </button>
  );
  return (
    <Screen title="Record sheets" subtitle={name} back={back} footer={footer}>
      <div class="columns print:hidden">
        {children}
        {marked && (
          <Choice
            label="Print them"
            options={[
              [false, 'As they stand'],
              [true, 'Blank'],
            ]}
            value={blank}
            onChange={setBlank}
          />
        )}
        {listable && (
          <div class="panel self-end">
            <Toggle label="A roster page first" on={roster} onChange={setRoster} />
          </div>
        )}
        {new Set(shown.map(squadronOf)).size > 1 && (
          <div class="panel self-end">
            <Toggle label="A new page for each squadron" on={apart} onChange={setApart} />
          </div>
        )}
        {batches.length > 1 && (
          <Select
            label="Ships"
            options={batches.map((at) => [String(at), `${at + 1} to ${Math.min(at + BATCH, units.length)}`])}
            value={String(first)}
            onChange={(at) => setFrom(Number(at))}
          />
        )}
      </div>
      <p class="hint print:hidden">They fit A4 and Letter. Choose the paper, or a PDF, when you print.</p>
      {fleet && (
        <Papers
          {...fleet}
          {...{ name, blank, apart }}
          units={shown}
          roster={roster && listable}
          source={source.filter(Boolean).join(' · ')}
        />
      )}
    </Screen>
  );
}
