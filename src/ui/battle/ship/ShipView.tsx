import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { troubleWords } from '../../../rules/battle/battle';
import { isOwn, present, unitOf } from '../../../rules/battle/state';
import { Icon } from '../../parts/icons';
import { go, link } from '../../parts/navigation';
import { NotesRow } from '../../parts/NotesRow';
import { Notice } from '../../parts/Notice';
import { ShipPlan } from '../../parts/ShipPlan';
import { BattleScreen } from '../BattleScreen';
import type { ViewProps } from '../screens';
import { ShipCard, waitingShips } from '../ShipCard';
import { ShipNotes } from './ShipNotes';

/** A ship's own screen: her plan, her guns and her card. */
export function ShipView({ controller, state, params: [id] }: ViewProps): VNode {
  const unit = unitOf(state, id);
  const top = useRef<HTMLElement>(null);
  // The heading names the turn, as on the squadron's screen, so this is what says whose screen has opened.
  useLayoutEffect(() => top.current?.focus(), [id]);
  if (!unit)
    return (
      <BattleScreen controller={controller} state={state} subtitle="No such ship">
        <Notice>She is not in this battle. Go back to the squadron, or redo to bring her in again.</Notice>
      </BattleScreen>
    );
  // A game's own part has her orders and her guns' buttons.
  const Ship = isOwn(state, unit) && controller.screens.Ship;
  const { className } = unit.ship;
  const sort = controller.screens.kind ? className : className && `${className} class`;
  const troubles = controller.game.fate(unit, state.book) === 'sunk' ? [] : troubleWords(controller.game, unit, state);
  const sisters = present(state).filter(({ side }) => side === unit.side);
  const at = sisters.indexOf(unit);
  const neighbour = (by: number): VNode | undefined => {
    const other = at >= 0 ? sisters[at + by] : undefined;
    return (
      other && (
        <button class="btn min-w-0 px-2" onClick={() => go(link('battle', controller.id, 'ship', other.id), 'replace')}>
          {by < 0 && <Icon name="back" class="size-4" />}
          <span class="ship-name truncate px-0.5">{other.ship.name}</span>
          {by > 0 && <Icon name="next" class="size-4" />}
        </button>
      )
    );
  };
  return (
    <BattleScreen
      controller={controller}
      state={state}
      subtitle={[sort, unit.ship.nation, unit.ship.year].filter(Boolean).join(', ')}
    >
      <section
        ref={top}
        tabIndex={-1}
        aria-label={`Record of ${unit.ship.name}`}
        class="grid items-start gap-[6px] md:grid-cols-[2fr_3fr] md:*:first:sticky md:*:first:top-[6px]"
      >
        <ShipCard
          key={unit.id}
          controller={controller}
          state={state}
          unit={unit}
          provisional={waitingShips(controller).has(unit.id)}
        />
        <div class="stack gap-[6px]">
          {Ship ? (
            <Ship key={unit.id} controller={controller} state={state} unit={unit} />
          ) : (
            <div class="panel">
              <ShipPlan ship={unit.ship} sheet={unit.sheet} />
            </div>
          )}
        </div>
      </section>
      {troubles.length > 0 && (
        <>
          <h2 class="heading px-1 pt-1">What is wrong</h2>
          <p class="panel p-2.5 font-bold text-signal">{troubles.join(' · ')}</p>
        </>
      )}
      <div class="panel">
        <NotesRow notes={unit.ship.notes} onClick={() => controller.openFor(unit.id, ShipNotes)} />
      </div>
      <div class="buttons gap-[6px]">
        {neighbour(-1)}
        {neighbour(1)}
      </div>
    </BattleScreen>
  );
}
