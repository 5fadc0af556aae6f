import type { VNode } from 'preact';
import { isOwn, unitOf, type Unit } from '../../../rules/battle/state';
import { constant } from '../../../rules/games/ancients/book';
import { elementOf } from '../../../rules/games/ancients/element';
import { grappledTo, whoIs } from '../../../rules/games/ancients/grapples';
import { isGrappled, isLost, read } from '../../../rules/games/ancients/sheet';
import { pipsLeft, type Squadron } from '../../../rules/games/ancients/squadrons';
import { named } from '../../../rules/games/ancients/words';
import { plural } from '../../../rules/words';
import { DieFace } from '../../parts/DieFace';
import { Meter } from '../../parts/Meter';
import { go, link } from '../../parts/navigation';
import { openFight } from './FightDialog';
import type { AncientsProps } from './props';
import { Tile, TILES } from './Tile';

interface Props extends AncientsProps {
  squadron: Squadron;
  picked: readonly Unit[];
  onPick(units: readonly Unit[]): void;
}

function Pips({ controller, state, squadron }: Omit<Props, 'picked' | 'onPick'>): VNode {
  const left = pipsLeft(squadron);
  if (left === undefined && !isOwn(state, squadron.flagship)) return <p class="hint py-3">No pips yet</p>;
  if (left === undefined)
    return (
      <button class="btn px-2" onClick={() => controller.record({ act: 'pips', ship: squadron.flagship.id })}>
        Roll pips
      </button>
    );
  return (
    <p class={`flex min-h-[44px] items-center gap-1.5 font-bold ${left < 0 ? 'text-signal' : ''}`}>
      <DieFace face={read(squadron.flagship, 'pips')} sides={constant(state.book, 'pip die')} />
      {left < 0 ? `${plural(-left, 'pip')} over` : `${plural(left, 'pip')} left`}
    </p>
  );
}

/** A squadron's pips, losses, elements and grappled pairs. */
export function SquadronPanel({ controller, state, squadron, picked, onPick }: Props): VNode {
  const { name, units, morale } = squadron;
  const own = picked.filter((unit) => units.includes(unit));
  const free = units.filter(
    (unit) => isOwn(state, unit) && !isLost(unit) && !isGrappled(unit) && elementOf(unit.ship).role !== 'baggage',
  );
  const toggle = (unit: Unit): void => {
    if (!isOwn(state, unit)) return go(link('battle', controller.id, 'ship', unit.id));
    if (own.includes(unit)) return onPick(own.filter((other) => other !== unit));
    onPick(isLost(unit) ? [unit] : [...own.filter((other) => !isLost(other)), unit]);
  };
  const losses = `${morale.lost} of ${morale.elements} lost`;
  return (
    <section
      role="group"
      aria-label={name}
      class={`panel stack gap-1.5 p-[6px] ${morale.broken ? 'border-signal' : ''}`}
    >
      <div class="flex flex-wrap items-center justify-between gap-x-2 pl-1">
        <h2 class="title min-w-32 flex-1 text-[1.0625rem] leading-5">{name}</h2>
        <Pips controller={controller} state={state} squadron={squadron} />
      </div>
      <div class="flex min-h-6 flex-wrap items-center gap-x-2 px-1 text-sm">
        <Meter
          label="Losses"
          value={morale.lost}
          max={morale.elements}
          runs={[[morale.lost, 'damage']]}
          text={losses}
        />
        <span>{losses}</span>
        {morale.broken ? (
          <strong class="chip text-signal">Demoralised</strong>
        ) : (
          <span class="text-soft">breaks at {morale.breaksAt}</span>
        )}
      </div>
      <div class={TILES}>
        {units.map((unit) => (
          <Tile key={unit.id} unit={unit} picked={own.includes(unit)} onClick={() => toggle(unit)} />
        ))}
        <button
          class="btn btn-quiet text-sm underline"
          hidden={!units.some((unit) => isOwn(state, unit))}
          onClick={() => onPick(own.length > 0 ? [] : free)}
        >
          {own.length > 0 ? 'Choose none' : 'Choose all'}
        </button>
      </div>
      {units.flatMap((unit) =>
        grappledTo(state, unit.id).map((foe) => (
          <div class="flex items-center gap-2 border-t pt-1.5 pl-1 text-sm">
            <p class="flex-1">
              <b>{unit.ship.name}</b> is grappled to <b>{named(whoIs(state, foe))}</b>
              {typeof foe === 'string' && `, ${unitOf(state, foe)?.ship.className}`}
            </p>
            <button
              class="btn"
              hidden={!isOwn(state, unit)}
              aria-label={`Fight on: ${unit.ship.name}`}
              onClick={() => openFight(controller, unit, foe)}
            >
              Fight on
            </button>
          </div>
        )),
      )}
    </section>
  );
}
