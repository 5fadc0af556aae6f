import type { VNode } from 'preact';
import { RANGES } from '../../../rules/games/warpigs/state';
import { constant, isOn, listed } from '../../../rules/games/warpigs/tables';
import { numberIn, textIn } from '../../../rules/tables/table';
import { listOf, plural } from '../../../rules/words';
import type { BattleProps } from '../../battle/screens';
import { FloodingTerms } from '../shared/help/flooding';
import { Steps, Term, Topic } from '../shared/help/parts';

export function Help({ state: { book } }: BattleProps<never>): VNode {
  const value = (id: Parameters<typeof constant>[1]): number => constant(book, id);
  const circle = (size: 'ship' | 'boat'): string =>
    `${value(`${size} circle`)} in, with ${value(`${size} segments`)} segments`;
  const toHit = RANGES.map((band) => {
    const row = listed(book, 'ranges', band);
    return `${numberIn(row, 'hits')}+ at ${band} range (to ${numberIn(row, 'reach')} in)`;
  });
  const beyondQuick = RANGES.filter((band) => textIn(listed(book, 'ranges', band), 'quick') === 'no');
  return (
    <>
      <Topic title="The turn">
        <Steps>
          <li>Write orders, show them together, and move ships and torpedoes. Rams and torpedoes strike at once.</li>
          <li>
            Tap <b>Moved</b>. Damaged ships roll for damage control, and then the water comes in.
          </li>
          <li>Fire what is loaded. Call each hit’s calibre, round and range: “two hits, 12 inch, shell, medium”.</li>
          <li>
            Enter the hits on your own ships, and tap <b>End turn</b>.
          </li>
        </Steps>
        <p>She sinks when her Hull is gone or her Flooding boxes are full.</p>
      </Topic>
      <Topic title="Easily forgotten">
        <Term word="No firing over ships">
          Only a capital ship may, at another, and only over destroyers or smaller.
        </Term>
        <Term word="Turning circles">
          A ship’s is {circle('ship')}. For destroyers and torpedo boats it is {circle('boat')}.
        </Term>
        <Term word="Ramming angle">
          Within 45° of square, or the ships only scrape. A ram stops both dead, but a capital ship that meets a
          destroyer or smaller only halves her speed.
        </Term>
      </Topic>
      <Topic title="Moving">
        <p>
          A knot is an inch, and a segment of turn costs {plural(value('segment'), 'knot')}. The order <b>4,P2,1,S2</b>{' '}
          means 4 ahead, two segments to port, 1 ahead and two to starboard. Speed changes by at most{' '}
          {plural(value('speed change'), 'knot')} a turn, and astern she makes {Math.round(value('astern share') * 100)}
          % of her best. Two half-speed hits {isOn(book, 'two halves') ? 'stop her' : 'leave her a quarter'}. Boats that
          touch may share an order.
        </p>
        <p>
          A torpedo runs {value('torpedo knots')} inches a turn for {plural(value('torpedo turns'), 'turn')}, and rolls
          for drift each time{isOn(book, 'two to port') && ', turning to port on a 2'}. Where tracks cross, move both by
          quarters: if they meet in the same one, it hits on {value('torpedo hits')}+, even if the ship is its own. A
          tube {isOn(book, 'torpedo reload') ? `reloads in ${plural(value('torpedo reload'), 'turn')}` : 'fires once'}.
        </p>
      </Topic>
      <Topic title="Guns">
        <p>Roll a die for each gun: {listOf(toHit)}. A gun or ship lost this turn still gets its shot.</p>
        <p>
          A hit does nothing unless it penetrates the armour where it strikes. Then 2d6 give the damage, and a double is
          a critical hit.
        </p>
        <Term word="Shot and shell">
          Shell has {Math.round(value('shell share') * 100)}% of shot’s penetration, and starts the fires that the Guns
          table gives. Choose {isOn(book, 'choose on firing') ? 'as you fire' : 'the next round as you fire this one'}.
        </Term>
        <Term word="QF">
          A quick-firer: any gun under {value('quick under')} in. It scores no critical hits
          {beyondQuick.length > 0 && `, and does not reach at ${listOf(beyondQuick)} range`}.
        </Term>
      </Topic>
      <Topic title="Water and fire">
        <FloodingTerms
          book={book}
          hulks={
            isOn(book, 'hulks explode') &&
            ` Each turn she rolls a die, and blows up on ${value('hulk explodes')} or more.`
          }
        />
      </Topic>
    </>
  );
}
