import type { VNode } from 'preact';
import type { BattleProps } from '../../battle/screens';
import { FlotationTerms, Gunfire, RecordHits } from '../shared/help/flotation';
import { Steps, Topic } from '../shared/help/parts';

export function Help({ controller, state: { book } }: BattleProps<never>): VNode {
  return (
    <>
      <Topic title="The turn">
        <Steps>
          <li>Move the ships on the table, each up to her speed in hexes.</li>
          <li>Fire, and call your hits across the table.</li>
          <RecordHits book={book} />
          <li>
            Tap <b>End turn</b>.
          </li>
        </Steps>
        <p>There is no armour and no repair. To put a mistake right, tap Undo, or tap the entry in the Log.</p>
      </Topic>
      <Topic title="Guns and torpedoes">
        <Gunfire book={book} effects={controller.game.spec(book).effects} />
      </Topic>
      <Topic title="Words">
        <FlotationTerms book={book} />
      </Topic>
    </>
  );
}
