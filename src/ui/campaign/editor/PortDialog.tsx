import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PORTS, type Chart, type Port } from '../../../campaign/chart';
import { withoutPort, withPort } from '../../../campaign/redraw';
import { distinctNames } from '../../../ships/naming';
import { MAX_NAME } from '../../../ships/ship';
import { Choice, TextField } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { Notice } from '../../parts/Notice';

const OWNERS: [Port['owner'], string][] = [
  ['red', 'Red'],
  ['black', 'Black'],
  ['neutral', 'Neutral'],
];

interface Props {
  chart: Chart;
  /** As it stands, or as it is offered for a square that has none. */
  port: Port;
  redraw(make: (now: Chart) => Chart): void;
  onClose(): void;
}

export function PortDialog({ chart, port, redraw, onClose }: Props): VNode {
  const [typed, setTyped] = useState(port.name);
  const [owner, setOwner] = useState(port.owner);
  const others = withoutPort(chart, port.at).ports.map((other) => other.name);
  const wanted = typed.trim() || port.name;
  const [name = wanted] = distinctNames([wanted], others);
  const full = others.length >= MAX_PORTS;
  const finish = (make: (now: Chart) => Chart): void => {
    redraw(make);
    onClose();
  };
  return (
    <Dialog
      title="Port"
      onClose={onClose}
      footer={
        <>
          <button class="btn" onClick={() => finish((now) => withoutPort(now, port.at))}>
            No port here
          </button>
          <button
            class="btn btn-primary"
            disabled={full}
            onClick={() => finish((now) => withPort(now, { at: port.at, name, owner }))}
          >
            Done
          </button>
        </>
      }
    >
      {full && <Notice tone="warning">A map has room for {MAX_PORTS} ports. Remove one to add another.</Notice>}
      <TextField
        label="Name"
        value={typed}
        maxLength={MAX_NAME}
        hint={name === wanted ? undefined : `Another port has that name, so this one will be “${name}”.`}
        onInput={setTyped}
      />
      <Choice label="Whose" options={OWNERS} value={owner} onChange={setOwner} />
    </Dialog>
  );
}
