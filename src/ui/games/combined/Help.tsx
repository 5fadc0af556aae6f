import type { VNode } from 'preact';
import type { BattleProps } from '../../battle/screens';
import { FloodingTerms } from '../shared/help/flooding';
import { FlotationTerms, Gunfire, RecordHits } from '../shared/help/flotation';
import { Steps, Topic } from '../shared/help/parts';

export function Help({ controller, state: { book } }: BattleProps<never>): VNode {
  return (
    <>
      <Topic title="The turn">
        <Steps>
          <li>Move the ships on the table, each up to her speed in hexes.</li>
          <li>
            Tap <b>Moved</b>. Damaged ships roll for damage control, and then the water comes in.
          </li>
          <li>Fire the guns that are ready, and call your hits across the table.</li>
          <RecordHits book={book} />
          <li>
            Tap <b>End turn</b>.
          </li>
        </Steps>
        <p>To put a mistake right, tap Undo, or tap the entry in the Log.</p>
      </Topic>
      <Topic title="Guns and torpedoes">
        <Gunfire book={book} effects={controller.game.spec(book).effects} />
        <p>Slow guns hit harder: their dice are multiplied by their reload + 1.</p>
      </Topic>
      <Topic title="Words">
        <FlotationTerms book={book} />
      </Topic>
      <Topic title="Water and fire">
        <p>
          Damage and water both use up FP, but only water can be got rid of. Lost guns, magazines and funnels stay lost.
        </p>
        <FloodingTerms book={book} />
      </Topic>
    </>
  );
}
