import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { stateBefore } from '../../../journal/log';
import { argsOf } from '../../../rules/battle/act';
import { divisionName } from '../../../rules/battle/divisions';
import { atOpening, unitOf, type BattleState, type Unit } from '../../../rules/battle/state';
import { game } from '../../../rules/games/sheets';
import type { Part, PartOf } from '../../../rules/games/sheets/definition';
import { FULL_ACTS, type FullFact } from '../../../rules/games/sheets/full-acts';
import { layoutOf } from '../../../rules/games/sheets/layout';
import { divisionParts, asksOf, divisionPresses, type Press } from '../../../rules/games/sheets/questions';
import { valueOf } from '../../../rules/games/sheets/reading';
import { effectId } from '../../../rules/games/sheets/verbs';
import type { AmendProps, DivisionProps } from '../../battle/screens';
import { Choice } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { useDivisionTargets } from '../shared/division-targets';
import { AskDialog, useAnswers } from './Ask';
import type { SheetProps } from './props';

interface PartProps {
  state: BattleState;
  unit: Unit;
  part: Part;
  record(fact: FullFact): unknown;
}

export function Positions({ unit, part, record }: SheetProps & { part: PartOf<'setting'> }): VNode {
  return (
    <Choice
      label={part.label}
      options={part.positions.map(({ label }, place) => [place, label])}
      value={valueOf(unit, part)}
      onChange={(place) => record({ act: 'mark', ship: unit.id, args: { do: effectId('set', part), by: place + 1 } })}
    />
  );
}

/** What a button on a card asks: its questions, or a setting's position. `record` closes it. */
export function PartDialog({ onClose, ...props }: PartProps & { onClose(): void }): VNode {
  const { unit, part, record } = props;
  if (part.kind === 'setting')
    return (
      <Dialog title={unit.ship.name} onClose={onClose}>
        <Positions {...props} part={part} />
      </Dialog>
    );
  return <AskDialog {...props} onClose={onClose} onPress={(args) => record({ act: 'press', ship: unit.id, args })} />;
}

function Answers({
  onSave,
  ...asking
}: Omit<PartProps, 'record'> & { first: Press; onSave(press: Press): void }): VNode {
  const { press, fields } = useAnswers({ ...asking, onEnter: onSave });
  return (
    <>
      {fields}
      <button class="btn btn-primary" disabled={!press} onClick={() => press && onSave(press)}>
        Save
      </button>
    </>
  );
}

export function AmendPress({ controller, fact, at, onAmend }: AmendProps<FullFact>): VNode | null {
  // Its questions are those of the sheet that was in play when it was made.
  const state = stateBefore(controller.battle.value, at);
  const args = argsOf(FULL_ACTS, 'press', fact);
  const [unit, part] = [unitOf(state, fact.ship), layoutOf(state.book).parts.get(args?.part ?? '')];
  if (!args || !unit || !part) return <p>That button was not on the sheet then.</p>;
  if (asksOf(part).length === 0)
    return <p class="hint">“{part.label}” asks nothing, so it has no answers to change.</p>;
  return <Answers {...{ state, unit, part }} first={args} onSave={(now) => onAmend({ act: 'press', args: now })} />;
}

interface FireProps extends DivisionProps<FullFact> {
  part: Part;
  flagship: Unit;
  ships: Unit[];
  /** The choice of button, where the sheet has several that aim. */
  which?: VNode | false;
}

function Fire({ part, flagship, ships, which, ...props }: FireProps): VNode {
  const { controller, state, division } = props;
  const aimed = useDivisionTargets(props, ships);
  const factsFor = (press: Press): FullFact[] => divisionPresses(state, ships, press, aimed.targets);
  const fire = (press: Press): void => void (factsFor(press).length > 0 && controller.submit(...factsFor(press)));
  const { press, fields } = useAnswers({ state, unit: flagship, part, targets: aimed.targets, onEnter: fire });
  const firing = press && factsFor(press).map(({ ship }) => ship);
  const footer = (
    <button
      class="btn btn-primary min-h-[52px] text-lg"
      disabled={!firing?.length}
      onClick={() => press && fire(press)}
    >
      Fire and roll
    </button>
  );
  return (
    <Dialog title={`${part.label}: ${divisionName(division)}`} onClose={controller.close} footer={footer} tall>
      {which}
      {fields}
      {aimed.forAll}
      <ul aria-label="Ships firing" class="panel divide-y">
        {ships.map(({ id, ship }, place) => (
          <li key={id} class="flex flex-wrap items-center gap-x-2 px-2.5 py-1.5">
            <p class="min-w-36 flex-1">
              <span class="ship-name">{ship.name}</span>{' '}
              {firing?.includes(id) === false && <span class="hint block">Cannot fire that now</span>}
            </p>
            {aimed.forOne(place)}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** One set of answers for a whole division, and a target for each ship. */
export function DivisionFire(props: DivisionProps<FullFact>): VNode {
  const { controller, state, division } = props;
  const parts = divisionParts(state);
  const [chosen, setChosen] = useState<string>();
  const part = parts.find(({ id }) => id === chosen) ?? parts[0];
  const ships = division.ships.filter((unit) => !game.fate(atOpening(state, unit), state.book));
  const [flagship] = ships;
  if (!part || !flagship)
    return (
      <Dialog title={divisionName(division)} onClose={controller.close}>
        <p>No ship can fire.</p>
      </Dialog>
    );
  const which = parts.length > 1 && (
    <Choice label="With" options={parts.map(({ id, label }) => [id, label])} value={part.id} onChange={setChosen} />
  );
  return <Fire key={part.id} {...props} {...{ part, flagship, ships, which }} />;
}
