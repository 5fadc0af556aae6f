import type { ComponentChildren, VNode } from 'preact';
import { freshUnit, ratingWords } from '../../../rules/battle/game';
import type { Ship } from '../../../ships/ship';
import { Meter } from '../../parts/Meter';
import type { SheetMaker } from './games';
import { boxTracks } from './tracks';

interface Props {
  maker: SheetMaker;
  ship: Ship;
  /** In place of the plain list of ratings. */
  children?: ComponentChildren;
}

/** The clean sheet that one game makes for a ship. */
export function GameSheet({ maker: { name, game, book }, ship, children }: Props): VNode {
  const unit = freshUnit(game, ship, book);
  return (
    <section class="panel stack gap-2 p-3" aria-label={`${name} sheet`}>
      <h3 class="title">{name}</h3>
      {boxTracks(game, unit, book).map(({ label, value, max }) => (
        <div class="flex flex-wrap items-center gap-x-2">
          <span class="hint w-20 font-bold">{label}</span>
          <Meter label={label} value={value} max={max} runs={[[value, 'sound']]} />
          <span class="min-w-7 text-right font-bold tabular-nums">{max}</span>
        </div>
      ))}
      {children ?? (
        <dl class="divide-y border-t">
          {game.ratings(book).map((rating) => (
            <div class="flex justify-between gap-3 py-1">
              <dt>{rating.label}</dt>
              <dd class="shrink-0 font-bold tabular-nums">{ratingWords(rating, unit.rated)}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
