import { add } from '../../journal/entry';
import type { CommonFact } from '../../rules/battle/common-acts';
import type { Game } from '../../rules/battle/game';
import { changesTo, type RuleChanges } from '../../rules/battle/rule-changes';
import type { BattleState } from '../../rules/battle/state';
import type { RuleBook } from '../../rules/tables/book';
import type { Intent } from '../../store/open-journal';
import { same } from '../../store/three-way';

const MOVED_ON = 'The battle has just changed, so nothing was applied. Read the list of changes again.';

/** The tap that changes a battle's rules, but only if it would do just what the player was `shown`. */
export const applying =
  (game: Game, book: RuleBook, shown: RuleChanges): Intent<BattleState, CommonFact> =>
  ({ state }) =>
    same(changesTo(game, state, book), shown) ? [add({ act: 'house rules', args: { book } })] : { refused: MOVED_ON };
