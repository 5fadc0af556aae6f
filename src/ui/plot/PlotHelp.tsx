import type { VNode } from 'preact';
import { plotFigure } from '../../rules/mechanics/flotation/tables';
import { hexWords } from '../../rules/plot/words';
import type { BattleProps } from '../battle/screens';

export const PlotHelp = ({ state: { book } }: BattleProps): VNode => (
  <section class="stack gap-2">
    <h3 class="title border-b border-edge pb-0.5 text-lg">The plot</h3>
    <p>
      The plot takes the place of the table. Tap a ship, and then a blue hex to steer there. Tap it again, or{' '}
      <b>Port</b> or <b>Stbd</b>, to turn her. At <b>Moved</b>, the rest hold their course or follow their leader.
    </p>
    <p>
      The tint round her shows where her guns bear: the deeper, the more dice. Tap a ringed enemy to fire. At{' '}
      <b>End turn</b>, the rest fire at their best targets. Tap a ship’s order, under the sea, to list all her choices.
    </p>
    <p>
      She moves up to her speed, and may turn one side after every{' '}
      {hexWords(plotFigure(book, 'hexes a turn')).replace(/^1 /, '')}, or one side if she does not move. The loser of
      the initiative moves first. No two ships end in one hex, and none enters land or a shoal. A ship that leaves the
      sea has withdrawn.
    </p>
    <p>
      Ahead and astern are arcs of 60°, and the beams 120°. Torpedoes reach{' '}
      {hexWords(plotFigure(book, 'torpedo reach'))}. All this is Plimsoll’s own, and its figures can be changed under
      House rules.
    </p>
  </section>
);
