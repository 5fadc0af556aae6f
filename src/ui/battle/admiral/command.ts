// How the admiral's orders get into the journal. Each lot is one tap, so a restart finds all of it or none.
import type { Reports } from '../../../admiral/beside-models';
import { dutiesOf, isDue, ordersGiven, type Duty } from '../../../admiral/duty';
import { add, type Fact } from '../../../journal/entry';
import { missingIn } from '../../../journal/log';
import { supposing } from '../../../journal/tap';
import { lastUndone } from '../../../journal/view';
import type { Battle } from '../../../rules/battle/battle';
import type { CommonFact } from '../../../rules/battle/common-acts';
import type { BattleState } from '../../../rules/battle/state';
import { trying } from '../../parts/toast';
import { inOneLine, resultsOf, type Results } from '../results';
import type { BattleProps } from '../screens';
import { ordersFrom } from './thinking';

export type Controller = BattleProps['controller'];

/** The battle moved on while the admiral was thinking. It will think again, so there is nothing to say. */
const OVERTAKEN = '';
/** About half of the result line. */
const SENTENCES_KEPT = 2;

/** The facts of one tap as they are gathered. Each lot is chosen in sight of the moves before it, and of no roll. */
export class Gathering {
  private readonly controller: Controller;
  private readonly battle: Battle;
  private readonly facts: Fact[] = [];

  constructor(controller: Controller) {
    this.controller = controller;
    this.battle = controller.battle.value;
  }

  get state(): BattleState {
    const { battle, facts } = this;
    if (facts.length === 0 || battle.state.phase === 'fire') return battle.state;
    return supposing(battle, facts.map(add)).state;
  }

  add(facts: readonly Fact[]): void {
    this.facts.push(...facts);
  }

  /** False if the admiral could not be asked, which the player has been told. */
  async ask(duties: readonly Duty[], reports?: Reports): Promise<boolean> {
    for (const duty of duties) {
      const request = { ...duty, game: this.controller.game.id, state: this.state, reports };
      const orders = await trying('get the admiral’s orders', () => ordersFrom(request));
      if (!orders) return false;
      this.add(orders);
    }
    return true;
  }

  /** False if another tap came first, and so nothing was recorded. */
  async record(): Promise<boolean> {
    const { controller, battle } = this;
    if (controller.battle.value !== battle) return false;
    const changes = (this.facts as CommonFact[]).map(add<CommonFact>);
    const result = await controller.tap(({ ledger }) =>
      ledger.entries.length === battle.ledger.entries.length ? changes : { refused: OVERTAKEN },
    );
    return !('refused' in result && result.refused === OVERTAKEN);
  }
}

/** The orders that need not wait for a player. */
export const dueNow = ({ game }: Controller, state: BattleState): Duty[] =>
  dutiesOf(game, state).filter((duty) => isDue(game, state, duty));

/** After an Undo it stands by, so as not to play over it. With a roll missing, no card is sure. */
export const standsBy = (battle: Battle): boolean => Boolean(lastUndone(battle)) || missingIn(battle).length > 0;

/** Records the orders for these duties, unless they are no longer `wanted` when it has thought. */
export async function giveOrders(
  controller: Controller,
  duties: readonly Duty[],
  { reports, wanted }: { reports?: Reports; wanted?: Promise<boolean> } = {},
): Promise<void> {
  const [gathering, before, news] = [new Gathering(controller), controller.battle.value, controller.news.value];
  if (!(await gathering.ask(duties, reports)) || (await wanted) === false || !(await gathering.record())) return;
  const [after, own] = [controller.battle.value, controller.news.value];
  if (own && 'refused' in own) return;
  const said = ordersGiven(after.state).flatMap(({ lines }) => lines);
  const linesOf = ({ latest }: Results): string[] => latest.filter(({ text }) => !said.includes(text)).map(inOneLine);
  const [players, admirals] = [resultsOf(before, news), resultsOf(after, own)];
  // When it acts unbidden, the player has had no time to read what their own tap did, so that stays in front.
  const unread = wanted ? linesOf(players) : [];
  // Its hits are damage taken, and nothing to call.
  const [first = '', ...rest] = linesOf(admirals);
  const fired = admirals.calls.length > 0;
  const kept = unread.length > 0 ? [unread.slice(0, SENTENCES_KEPT).join(' ')] : [];
  const arrivals = fired ? [...kept, `The admiral fires. ${first}`, ...rest] : unread;
  const ended = wanted && !fired ? players.ended : undefined;
  if (arrivals.length > 0 || ended) controller.news.value = { arrivals, ended, before: after, after };
}
