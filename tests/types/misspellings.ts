// Never run: `npm run typecheck` fails if a line marked as an error compiles. The right spelling stands above each.
import { add, type Fact } from '../../src/journal/entry';
import { argsOf } from '../../src/rules/battle/act';
import { isAct } from '../../src/rules/battle/common-acts';
import { ACTS } from '../../src/rules/games/combined';
import type { WarPigsFact } from '../../src/rules/games/warpigs/acts';
import type { FlotationFact, FlotationPlay } from '../../src/rules/mechanics/flotation/acts';
import type { DeckState } from '../../src/rules/mechanics/flotation/deck';
import { rating, read } from '../../src/rules/mechanics/flotation/sheet';
import { constant, isOn, rowsOf } from '../../src/rules/mechanics/flotation/tables';
import type { AmendProps, BattleProps, UnitProps } from '../../src/ui/battle/screens';

declare const {
  controller,
  state,
  unit,
  onAmend,
}: UnitProps<FlotationFact, DeckState> & AmendProps<FlotationFact, DeckState>;
declare const common: BattleProps;
declare const stored: Fact;
declare const play: FlotationPlay;

// An act.
controller.submit({ act: 'hit', args: { face: 6 } }, { act: 'end turn' });
// @ts-expect-error -- misspelt
controller.submit({ act: 'hti', args: { face: 6 } });
controller.closeAndTap(add({ act: 'torpedo' }));
// @ts-expect-error -- misspelt
controller.closeAndTap(add({ act: 'torpdeo' }));
argsOf(ACTS, 'fire', stored);
// @ts-expect-error -- misspelt
argsOf(ACTS, 'frie', stored);
isAct(stored, 'end turn');
// @ts-expect-error -- misspelt
isAct(stored, 'end trun');
common.controller.submit({ act: 'end turn' });
// @ts-expect-error -- not every game has it
common.controller.submit({ act: 'torpedo' });
controller.submit({} as FlotationFact);
// @ts-expect-error -- another game's
controller.submit({} as WarPigsFact);

// An argument.
onAmend({ act: 'hit', args: { face: 6 } });
// @ts-expect-error -- misspelt
onAmend({ act: 'hit', args: { fcae: 6 } });
void controller.record({ act: 'fire', args: { target: 's2' } });
// @ts-expect-error -- misspelt, though optional
void controller.record({ act: 'fire', args: { range: 1, traget: 's2' } });

// A sheet key.
read(unit, 'damage');
// @ts-expect-error -- misspelt
read(unit, 'damgae');
rating(unit, 'flotation');
// @ts-expect-error -- misspelt
rating(unit, 'floatation');

// A book key.
constant(state.book, 'critical point');
// @ts-expect-error -- misspelt
constant(state.book, 'critical piont');
isOn(state.book, 'run down');
// @ts-expect-error -- misspelt
isOn(state.book, 'run dwon');
rowsOf(state.book, 'deck');
// @ts-expect-error -- misspelt
rowsOf(state.book, 'dcek');

// A note.
play.umpire.warn({ code: 'had left' });
// @ts-expect-error -- misspelt
play.umpire.warn({ code: 'had lfet' });
// @ts-expect-error -- words in place of a note
play.umpire.warn('She had left the battle.');
