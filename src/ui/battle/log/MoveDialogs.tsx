import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Correction, Moment } from '../../../journal/entry';
import type { Line } from '../../../journal/line';
import { compareMoments } from '../../../journal/order';
import { isAct } from '../../../rules/battle/common-acts';
import { present } from '../../../rules/battle/state';
import { Toggle } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { ShipProfile } from '../../parts/ShipProfile';
import { enteredWith, withOtherParts, type LineProps } from './correct';

export function MoveToShip(props: LineProps): VNode {
  const { controller, state, line, cause } = props;
  const entered = enteredWith(props);
  const ships = present(state);
  const salvo = entered.filter(
    ({ fact, struck }) => fact.act === line.fact.act && fact.ship === line.fact.ship && !struck,
  );
  const { at } = controller.game.acts[line.fact.act]?.telling ?? {};
  // A ship cannot be at both ends of a deed.
  const taken = [line.fact.ship, cause?.fact.ship, at?.(line.fact.args ?? {})];
  const [whole, setWhole] = useState(true);
  const move = (ship: string): void => {
    const moving = whole ? salvo : [line];
    // The fire that scored them was aimed at the wrong ship too.
    const firing = entered.filter(({ fact }) => moving.length === salvo.length && fact.args?.target === line.fact.ship);
    // A hit follows its fire. Moved by itself as well, it would stay behind if the fire were later aimed elsewhere.
    const follows = ({ corrections }: Line): boolean =>
      Boolean(cause) && firing.length > 0 && !corrections?.includes('moved');
    controller.closeAndTap(
      ...moving.filter((each) => !follows(each)).map(({ id }): Correction => ({ do: 'move', target: id, ship })),
      ...firing.map(({ id, fact }): Correction => ({
        do: 'amend',
        target: id,
        act: fact.act,
        args: { ...fact.args, target: ship },
      })),
    );
  };
  return (
    <Dialog title="Move to ship" onClose={controller.close}>
      <p class="hint">
        {controller.rules.describe(state, line.fact)}.{' '}
        {ships.length > 1 ? 'Its dice and cards go with it.' : 'There is no other ship in this battle.'}
      </p>
      {salvo.length > 1 && (
        <div class="panel">
          <Toggle label={`The whole salvo of ${salvo.length}`} on={whole} onChange={setWhole} />
        </div>
      )}
      <div class="panel divide-y">
        {ships.map((unit) => (
          <button class="row disabled:opacity-45" disabled={taken.includes(unit.id)} onClick={() => move(unit.id)}>
            <span class="ship-name flex-1 text-lg">{unit.ship.name}</span>
            {ships.length < 40 && <ShipProfile ship={unit.ship} class="h-[29px]" />}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** An entry goes to the end of a phase: just before the fact that closed it, or to the end of the log. */
export function MoveToTurn(props: LineProps): VNode {
  const { controller, state, line, step } = props;
  const move = (before: string | null): void =>
    controller.closeAndTap(...withOtherParts(props).map((target) => ({ do: 'retime', target, before }) as const));
  const { ledger, steps } = controller.battle.value;
  const phaseOf = (turn: number, moving: boolean): Moment => ({
    turn,
    phase: moving && controller.game.moves ? 'move' : 'fire',
  });
  const words = ({ turn, phase }: Moment): string =>
    `Turn ${turn}${controller.game.moves ? (phase === 'move' ? ', moving' : ', firing') : ''}`;
  const closed = ledger.lines.flatMap(({ id, fact }, at) => {
    const closing = steps[at];
    const closes = closing && ['applied', 'waiting'].includes(closing.status) && isAct(fact, 'moved', 'end turn');
    return closes ? [{ ...phaseOf(closing.turn, isAct(fact, 'moved')), before: id }] : [];
  });
  // In a shared battle each player closes each phase.
  const now = phaseOf(state.turn, state.phase === 'move');
  const places: { label: string; before: string | null }[] = closed
    .filter((each, at) => compareMoments(each, closed[at - 1] ?? now) !== 0 && compareMoments(each, now) !== 0)
    .map((each) => ({ label: words(each), before: each.before }));
  places.push({ label: `${words(now)} (now)`, before: null });
  return (
    <Dialog title="Move to turn" onClose={controller.close}>
      <p class="hint">
        {controller.rules.describe(state, line.fact)}, in turn {step.turn}.
      </p>
      <div class="panel divide-y">
        {places.reverse().map(({ label, before }) => (
          <button class="row font-bold" onClick={() => move(before)}>
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
