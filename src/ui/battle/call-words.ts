import type { Say } from '../../journal/note';
import type { Call } from '../../rules/battle/call';
import { targetName } from '../../rules/battle/targets';
import type { Called } from '../../rules/battle/words';
import { groupBy } from '../../rules/group-by';
import { capital } from '../../rules/words';
import type { BattleProps } from './screens';

export const mannerOf = (say: Say, { manner }: Called): string => (manner ? say(manner) : '');

/** "five 5s," and "three 6s": parts that are each kept on one line. */
export function phrases(say: Say, hits: readonly Called[], withManner = true): string[] {
  const groups = [...groupBy(hits, (hit) => mannerOf(say, hit))];
  const parts = groups.flatMap(([manner, alike], at) => {
    const said = alike.map((hit, place) => say(hit) + (place < alike.length - 1 ? ',' : ''));
    return manner && withManner ? [...said, manner + (at < groups.length - 1 ? ';' : '')] : said;
  });
  return parts.length > 0 ? parts : ['no hits'];
}

/** "Suvorov: five 5s, three 6s". */
export function callWords({ controller, state }: BattleProps, { target, hits }: Call): string {
  const [name, words] = [targetName(state, target), phrases(controller.rules.say, hits).join(' ')];
  return name ? `${name}: ${words}` : capital(words);
}
