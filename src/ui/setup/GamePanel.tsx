import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES, type GameInfo } from '../../rules/list';
import { Tick } from '../fleets/shared/ShipLabel';
import { Toggle } from '../parts/controls';
import { Dialog } from '../parts/Dialog';
import type { IconName } from '../parts/icons';
import { MenuRow } from '../parts/MenuRow';
import type { KeptSet } from '../rules/sheets/kept';
import { OlderVersion } from '../rules/sheets/OlderVersion';
import type { Draft } from './draft';

interface Option {
  id: string;
  name: string;
  blurb?: ComponentChildren;
}

interface ChooserProps {
  label: string;
  icon: IconName;
  options: readonly Option[];
  value: string;
  onChange(id: string): void;
}

/** A line that shows what is chosen, and keeps the other choices out of sight until it is tapped. */
function Chooser({ label, icon, options, value, onChange }: ChooserProps): VNode {
  const [open, setOpen] = useState(false);
  const chosen = options.find(({ id }) => id === value);
  const choose = (id: string): void => {
    setOpen(false);
    if (id !== value) onChange(id);
  };
  return (
    <div>
      <MenuRow icon={icon} label={`${label}: ${chosen?.name}`} hint={chosen?.blurb} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <div class="panel divide-y">
            {options.map(({ id, name, blurb }) => (
              <button key={id} class="row" aria-pressed={id === value} onClick={() => choose(id)}>
                <span class="min-w-0 flex-1">
                  <span class="title block">{name}</span> <span class="hint block">{blurb}</span>
                </span>
                <Tick round on={id === value} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}

interface Props {
  draft: Draft;
  info: GameInfo;
  /** Those saved for this game. */
  ruleSets: readonly KeptSet[];
  rulesId: string;
  onChange(draft: Draft): void;
}

export function GamePanel({ draft, info, ruleSets, rulesId, onChange }: Props): VNode {
  const books = [
    ...(info.noSample ? [] : [{ id: '', name: 'Standard' }]),
    ...ruleSets.map(({ id, book, unfinished }) => ({
      id,
      name: book.name || 'Unnamed',
      blurb: unfinished && <OlderVersion />,
    })),
  ];
  return (
    <div class="panel divide-y">
      <Chooser
        label="Game"
        icon="mark"
        options={GAMES}
        value={info.id}
        onChange={(game) => onChange({ ...draft, game, rules: '' })}
      />
      {ruleSets.length > 0 && (
        <Chooser
          label="Rules"
          icon="book"
          options={books}
          value={rulesId}
          onChange={(rules) => onChange({ ...draft, rules })}
        />
      )}
      <Toggle
        label="Real dice and cards"
        hint={draft.realDice ? 'You tap in what you roll.' : 'Off: the app rolls and draws.'}
        on={draft.realDice}
        onChange={(realDice) => onChange({ ...draft, realDice })}
      />
      {!info.ownFleets && (
        <Toggle label="Both sides on this phone" on={draft.both} onChange={(both) => onChange({ ...draft, both })} />
      )}
      {info.plots && (
        <Toggle
          label="On the plot"
          hint="A hex sea on the phone, in place of models."
          on={draft.plot && draft.both}
          onChange={(plot) => onChange({ ...draft, plot, both: plot || draft.both })}
        />
      )}
    </div>
  );
}
