import { batch } from '@preact/signals';
import { SharedBattle, type BattleJournal, type Heard } from '../../../exchange/shared/shared-battle';
import type { Signal } from '../../../exchange/shared/signal';
import { missingIn } from '../../../journal/log';
import { viewOf } from '../../../journal/view';
import { playerOf } from '../../../rules/battle/players';
import { openBattle } from '../../../store/battles';
import type { JournalRow } from '../../../store/database';
import { binJournal } from '../../../store/journals';
import { toast } from '../../parts/toast';
import { arrivals } from '../players/arrivals';
import type { BattleProps } from '../screens';

export const nameOf = (journal: BattleJournal, player: string): string =>
  playerOf(journal.replay.state, player)?.name || 'the other phone';

export const gapWords = (from: string): string =>
  `An earlier signal is missing. Let ${from} read your code, then read theirs again.`;

/** Puts what a signal has changed on the result line, and gives the sentences. */
export function announce(controller: BattleProps['controller'], heard: Pick<Heard, 'before' | 'after'>): string[] {
  const [before, after] = [viewOf(heard.before, controller.player), viewOf(heard.after, controller.player)];
  const news = arrivals(before, after);
  batch(() => {
    // A tap made since is the fresher news.
    if (news.length > 0 && after === controller.battle.value) controller.news.value = { arrivals: news, before, after };
    if (missingIn(after).length > missingIn(before).length) controller.rollsAside.value = false;
  });
  return news;
}

/** For a signal read outside its battle. Says what came of it, and gives the battle's id. */
export async function takeSignal({ id, deleted }: JournalRow, signal: Signal): Promise<string> {
  const journal = await openBattle(id);
  const heard = await new SharedBattle(journal).take(signal).finally(() => journal.close());
  const from = nameOf(journal, heard.from);
  const news = arrivals(viewOf(heard.before, journal.player), viewOf(heard.after, journal.player));
  toast([...news, heard.gap ? gapWords(from) : `Up to date with ${from}.`].join(' '));
  if (deleted) await binJournal(id, false);
  return id;
}
