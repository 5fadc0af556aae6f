import type { VNode } from 'preact';
import { constant } from '../../../rules/games/ancients/book';
import {
  EMPTY_SQUADRON,
  fleetName,
  MAX_FLEET_NAME,
  MAX_SQUADRONS,
  newFleet,
  type Fleet,
} from '../../../rules/games/ancients/fleet';
import { shortOfLimit } from '../../../rules/games/ancients/legality';
import { nationOf, NATIONS } from '../../../rules/games/ancients/lists';
import { say } from '../../../rules/games/ancients/words';
import type { RuleBook } from '../../../rules/tables/book';
import { same } from '../../../store/three-way';
import { Select, Stepper, TextField, Toggle } from '../../parts/controls';
import { Icon } from '../../parts/icons';
import { Notice } from '../../parts/Notice';
import { removingSquadron, replacing, type Change, type Loss } from './draft';
import { SquadronForm } from './SquadronForm';

interface Props {
  book: RuleBook;
  fleet: Fleet;
  onChange(change: Change<Fleet>): void;
  onLoss(loss: Loss<Fleet>): void;
}

export function FleetForm({ book, fleet, onChange, onLoss }: Props): VNode {
  const { squadrons } = fleet;
  const change = (changes: Partial<Fleet>): void => onChange((now) => ({ ...now, ...changes }));
  const short = shortOfLimit(book, nationOf(fleet.nation));
  const changeNation = (id: string): void => {
    const fresh = newFleet(id, fleet.points);
    if (same(fleet, newFleet(fleet.nation, fleet.points))) onChange(() => fresh);
    else onLoss(replacing(fleet, fresh, `${fleetName(fleet)} cleared.`));
  };
  return (
    <>
      <div class="columns items-end">
        <Select
          label="Nation"
          options={NATIONS.map(({ id, name }) => [id, name] as const)}
          value={fleet.nation}
          onChange={changeNation}
        />
        <Stepper
          label="Points agreed"
          hint={`${constant(book, 'usual points')} is recommended`}
          value={fleet.points}
          min={50}
          max={constant(book, 'most points')}
          step={25}
          onChange={(points) => change({ points })}
        />
      </div>
      {short && <Notice>{say(short)}</Notice>}
      <div class="columns">
        {squadrons.map((plan, place) => (
          <SquadronForm
            book={book}
            fleet={fleet}
            place={place}
            plan={plan}
            onChange={(changed) => change({ squadrons: squadrons.with(place, changed) })}
            onRemove={() => onLoss(removingSquadron(fleet, place))}
          />
        ))}
        {squadrons.length < MAX_SQUADRONS && (
          <button class="btn" onClick={() => change({ squadrons: [...squadrons, EMPTY_SQUADRON] })}>
            <Icon name="plus" /> Add a squadron
          </button>
        )}
      </div>
      <div class="columns items-end">
        <div class="panel">
          <Toggle
            label="Baggage starts beached"
            hint="It cannot move until launched"
            on={fleet.beached}
            onChange={(beached) => change({ beached })}
          />
        </div>
        <TextField
          label="Name of the fleet"
          value={fleet.name}
          placeholder={fleetName(fleet)}
          maxLength={MAX_FLEET_NAME}
          onInput={(name) => change({ name })}
        />
      </div>
    </>
  );
}
