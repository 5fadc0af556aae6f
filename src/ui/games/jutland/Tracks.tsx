import type { VNode } from 'preact';
import { cmOfMiles, cmPerTurn, spotting } from '../../../rules/games/jutland/conditions';
import { knotsOf, modifiers } from '../../../rules/games/jutland/modifiers';
import { modifierWords } from '../../../rules/games/jutland/words';
import { plural } from '../../../rules/words';
import { CardTracks } from '../sheets/card';
import type { JutlandUnitProps } from './props';

/** Her tracks, then how far she moves and sees, and only those modifiers that fall on her. */
export function Tracks({ unit, state }: JutlandUnitProps): VNode {
  const { conditions } = state.shared;
  const knots = knotsOf(unit, state);
  const { miles } = spotting(conditions, state.book);
  return (
    <div class="w-full min-w-0">
      <CardTracks unit={unit} state={state} />
      <p class="flex flex-wrap justify-between gap-x-3 text-sm leading-4.5">
        <span>
          {plural(knots, 'knot')}, <b>{cmPerTurn(knots, conditions)} cm</b>
        </span>{' '}
        <span>
          Spots {plural(miles, 'mile')}, <b>{cmOfMiles(miles, conditions)} cm</b>
        </span>
      </p>
      <p class="text-sm leading-4.5 font-bold text-sea">{modifierWords(modifiers(unit, state)).join(' · ')}</p>
    </div>
  );
}
