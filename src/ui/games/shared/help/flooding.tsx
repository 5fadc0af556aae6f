import type { VNode } from 'preact';
import { isOn, rowsOf } from '../../../../rules/mechanics/damage-control';
import type { RuleBook } from '../../../../rules/tables/book';
import { numberIn, textIn } from '../../../../rules/tables/table';
import { Term } from './parts';

/** For Combined and WarPigs. `hulks` is what else befalls an abandoned ship. */
export function FloodingTerms({ book, hulks }: { book: RuleBook; hulks?: string | false }): VNode {
  const control = rowsOf(book, 'control');
  return (
    <>
      <Term word="Rate">
        The size of the hole: how much water comes in each turn. A new hole lets in nothing until after next turn’s
        damage control.
      </Term>
      <Term word="Damage control">
        One die a turn for each damaged ship.
        {control.some((row) => numberIn(row, 'fire') > 0) && ' It can put out fire.'}
        {control.some((row) => textIn(row, 'critical') === 'yes') && ' It may clear one critical hit.'} Its flooding
        points lower the rate first, and pump water out only once the rate is 0
        {isOn(book, 'pump') ? '.' : ', and not with the roll that stops the leak.'}
      </Term>
      <Term word="Fire">
        It never spreads. When the boxes are full she is abandoned: she no longer moves, fires or repairs, and still
        floods.
        {hulks}
      </Term>
      <Term word="Reload">
        The turns a mount spends loading. With a reload of 2, fire in turn 1 and again in turn 4.
      </Term>
    </>
  );
}
