import type { VNode } from 'preact';
import type { Part } from '../../../../rules/games/sheets/definition';
import { withoutPart, withPart, withPartMoved } from '../../../../rules/games/sheets/edit';
import { sheetFaults } from '../../../../rules/games/sheets/full-faults';
import { badgeOf } from '../../../../rules/games/sheets/glance';
import { layoutOf } from '../../../../rules/games/sheets/layout';
import type { Battery } from '../../../../ships/ship';
import { Choice, Select, Toggle } from '../../../parts/controls';
import { Icon } from '../../../parts/icons';
import { Notice } from '../../../parts/Notice';
import { toast } from '../../../parts/toast';
import { DrawnEditor } from './DrawnEditor';
import type { Undo } from './editing';
import { Effects } from './Effects';
import { Amount, Group, LastingFields, NameField, TrackField } from './fields';
import { NumberEditor, SettingEditor, StepsEditor } from './figure-editors';
import { KINDS } from './kinds';
import { LookupEditor } from './LookupEditor';
import { Questions } from './Questions';
import { useScope, type FieldsProps } from './scope';
import { TestEditor } from './TestEditor';
import { TrackEditor } from './TrackEditor';

const BADGES = [
  ['', 'Other damage'],
  ['fire', 'Fire'],
  ['leak', 'A leak'],
  ['stuck', 'Cannot steer'],
] as const;

function PartFields({ part, change }: FieldsProps<Part>): VNode {
  const effects = (label: string): VNode | false =>
    'effects' in part && <Effects label={label} value={part.effects} onChange={(next) => change({ effects: next })} />;
  const most = 'max' in part && (
    <Amount label="Goes up to" value={part.max} min={1} max={999} onChange={(max) => change({ max })} />
  );
  const badge = (
    <Select
      label="Shows in her row as"
      options={BADGES}
      value={badgeOf(part) ?? ''}
      onChange={(chosen) => change({ badge: chosen || undefined })}
    />
  );
  switch (part.kind) {
    case 'counter':
      return (
        <Group>
          {most}
          {badge}
          <Amount
            label="Knots lost for each"
            value={part.knotsEach}
            min={0}
            max={99}
            decimal
            onChange={(knotsEach) => change({ knotsEach })}
          />
        </Group>
      );
    case 'rate':
      return (
        <Group>
          <TrackField label="At each turn’s end it marks" value={part.feeds} onChange={(feeds) => change({ feeds })} />
          <Amount
            label="Then falls by"
            hint="0 if it lasts until repaired"
            value={part.eases}
            min={0}
            max={999}
            onChange={(eases) => change({ eases })}
          />
          {most}
          {badge}
        </Group>
      );
    case 'timer':
      return (
        <Group>
          <Amount label="Turns" value={part.turns} min={1} max={99} onChange={(turns) => change({ turns })} />
          <Toggle
            label="The turn it starts in counts"
            hint="Otherwise the count begins next turn."
            on={part.atOnce}
            onChange={(atOnce) => change({ atOnce })}
          />
          <LastingFields value={part} onChange={change} />
          {badge}
          {effects('When it runs out')}
        </Group>
      );
    case 'state':
      return (
        <Group>
          <LastingFields value={part} onChange={change} />
          {badge}
          {effects('At each turn’s end, while it is on')}
        </Group>
      );
    case 'mounts':
      return (
        <Group>
          <Choice<Battery>
            label="Battery"
            options={[
              ['main', 'Main'],
              ['secondary', 'Secondary'],
            ]}
            value={part.battery}
            onChange={(battery) => change({ battery })}
          />
          <Amount
            label="Turns spent loading"
            hint="0 to fire every turn"
            value={part.reload}
            min={0}
            max={20}
            onChange={(reload) => change({ reload })}
          />
        </Group>
      );
    case 'button':
      return (
        <>
          <Group>{effects('It does all this')}</Group>
          <Questions part={part} />
        </>
      );
    case 'phase':
      return <Group>{effects('As it ends, for every ship')}</Group>;
    case 'track':
      return <TrackEditor part={part} change={change} />;
    case 'table':
    case 'deck':
      return <DrawnEditor part={part} change={change} />;
    case 'test':
      return <TestEditor part={part} change={change} />;
    case 'lookup':
      return <LookupEditor part={part} change={change} />;
    case 'number':
      return <NumberEditor part={part} change={change} />;
    case 'steps':
      return <StepsEditor part={part} change={change} />;
    case 'setting':
      return <SettingEditor part={part} change={change} />;
  }
}

export function PartEditor({ onGone }: { onGone(): void }): VNode {
  const { book, part, onChange } = useScope();
  const { parts } = layoutOf(book).definition;
  const change = (changes: Partial<Part>): Undo => onChange(withPart(book, { ...part, ...changes } as Part));
  const remove = (): void => {
    onGone();
    toast(`“${part.label}” removed, with any effects on it.`, onChange(withoutPart(book, part)));
  };
  const place = parts.indexOf(part);
  const noun = KINDS[part.kind].name.toLowerCase();
  const fault = sheetFaults(book).find((each) => each.part === part.id && !each.inRows);
  return (
    <div class="stack">
      <NameField
        label="Name"
        hint={`${KINDS[part.kind].about}.`}
        value={part.label}
        renamed={(label) => ({ ...part, label })}
      />
      <PartFields part={part} change={change} />
      {fault && (
        <div class="sticky bottom-1 shadow-md">
          <Notice tone="error">{fault.text}</Notice>
        </div>
      )}
      <h2 class="heading">
        Part {place + 1} of {parts.length}
      </h2>
      <div class="buttons gap-1">
        <button class="btn px-2" disabled={place === 0} onClick={() => onChange(withPartMoved(book, part, -1))}>
          <Icon name="up" /> Earlier
        </button>
        <button
          class="btn px-2"
          disabled={place === parts.length - 1}
          onClick={() => onChange(withPartMoved(book, part, 1))}
        >
          <Icon name="down" /> Later
        </button>
        <button
          class="btn px-2"
          aria-label={`Remove ${noun.endsWith('s') ? 'these' : 'this'} ${noun}`}
          onClick={remove}
        >
          <Icon name="bin" /> Remove
        </button>
      </div>
    </div>
  );
}
