import { useState } from 'preact/hooks';
import { prefer, preference } from '../../../platform/storage';
import { sidesOf, unitOf, type BattleState } from '../../../rules/battle/state';
import type { Bridge } from '../../battle/bridge';

const SHOWN = 'fleet shown';

/** The side that last rolled for pips, whose bound it therefore is or was. */
function sideInPlay({ battle }: Bridge): string | undefined {
  const { ledger, state } = battle.value;
  const rolled = ledger.lines.findLast(({ fact, struck }) => fact.act === 'pips' && !struck);
  return unitOf(state, rolled?.fact.ship)?.side;
}

/** The fleet on the screen. A battle reopens on the one that was left there, or failing that on the one in play. */
export function useSideShown(bridge: Bridge, state: BattleState): [string | undefined, (side: string) => void] {
  const sides = sidesOf(state);
  const noted = (side: string): string => `${bridge.id} ${side}`;
  const [chosen, setChosen] = useState(
    () => sides.find((side) => noted(side) === preference(SHOWN)) ?? sideInPlay(bridge),
  );
  const show = (side: string): void => {
    prefer(SHOWN, noted(side));
    setChosen(side);
  };
  return [sides.find((side) => side === chosen) ?? sides[0], show];
}
