import { MINUTES_A_TURN } from '../../../rules/games/jutland/conditions';
import { gapsIn } from '../../../rules/games/jutland/gaps';
import { constant, isOn } from '../../../rules/games/jutland/tables';
import { layoutOf } from '../../../rules/games/sheets/layout';
import type { RuleBook } from '../../../rules/tables/book';

/** How the game goes under this book, a paragraph at a time. */
export function helpWords(book: RuleBook): string[] {
  const { name, mark } = layoutOf(book).definition;
  const penalties = isOn(book, 'worstOnly')
    ? 'Only the worse of the wind and sea penalties counts.'
    : 'Wind and sea penalties add up.';
  const owners = gapsIn(book).some(({ value }) => value === null)
    ? '−? is a penalty whose size only the book gives: fill it in under “From your book”, where you also mark the small guns.'
    : 'Your own penalties, and the small guns, are under “From your book”.';
  const sheet =
    mark === 'ours'
      ? `The record sheet, “${name}”, is our stand-in. Set a ship’s boxes by hand to match your book, or build the book’s own sheet and choose it under “Record sheet”.`
      : `This battle is played on the sheet “${name}”. Choose another under “Record sheet”.`;
  return [
    `Tap the weather above the cards to roll or set it, in any turn. Each card then shows how far that ship moves and spots, and her own penalties. ${penalties} ${owners}`,
    `A turn is ${MINUTES_A_TURN} minutes. Under Orders, write each squadron’s orders, which stand until they are changed, or roll a d${constant(book, 'initiative')} for initiative and move from the lowest die up. All fire is simultaneous, and each gun fires once a turn at most.`,
    sheet,
  ];
}
