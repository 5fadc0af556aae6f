import { Fragment, type VNode } from 'preact';
import { present, sidesOf } from '../../rules/battle/state';
import { BattleScreen } from './BattleScreen';
import { BigFleet } from './BigFleet';
import { JumpStrip } from './JumpStrip';
import { Notices } from './Notices';
import type { BattleProps } from './screens';
import { ShipCards } from './ShipCard';

/** Beyond this, ships are grouped and can be searched. */
const BIG_FLEET = 24;
/** Beyond this, they no longer fit a phone's screen or nearly so. */
const HANDFUL = 5;

function Cards({ controller, state }: BattleProps): VNode {
  const units = present(state);
  if (units.length > BIG_FLEET) return <BigFleet controller={controller} state={state} />;
  const sides = sidesOf(state);
  const bySide = sides.map((side) => units.filter((unit) => unit.side === side));
  return (
    <>
      {units.length === 0 && <p class="p-3">There are no ships here. Add some from the menu, or undo.</p>}
      {units.length > HANDFUL && <JumpStrip controller={controller} state={state} sides={bySide} />}
      {sides.map((side, index) => (
        <Fragment key={side}>
          {sides.length > 1 && <h2 class="heading px-1">{side || 'No side'}</h2>}
          <ShipCards controller={controller} state={state} units={bySide[index] ?? []} />
        </Fragment>
      ))}
    </>
  );
}

export function Squadron({ controller, state }: BattleProps): VNode {
  const { Banner, Squadron: Ships = Cards } = controller.screens;
  const { row, unreadable } = controller.journal;
  const news = unreadable > 0 || state.over || row.summary?.revision !== controller.game.revision;
  return (
    <BattleScreen controller={controller} state={state}>
      {news && <Notices controller={controller} state={state} />}
      {Banner && <Banner controller={controller} state={state} />}
      <Ships controller={controller} state={state} />
    </BattleScreen>
  );
}
