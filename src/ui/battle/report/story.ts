import type { BattleRules } from '../../../rules/battle/battle';
import type { Track } from '../../../rules/battle/game';
import type { Report, ShipTurn } from '../../../rules/battle/report';
import { fateWords } from '../../../rules/battle/words';
import { groupBy } from '../../../rules/group-by';
import { listOf, plural } from '../../../rules/words';

const DEEDS = { joined: 'joined the action', fired: 'fired', 'launched torpedoes': 'launched torpedoes' };
const BLOWS = { hit: ['hit', 'hits'], torpedo: ['torpedo', 'torpedoes'] } as const;
const GOINGS = { left: 'left the battle', 'handed over': 'was handed over' };

const MOST_NAMED = 5;

const names = (turns: readonly ShipTurn[]): string =>
  turns.length > MOST_NAMED ? plural(turns.length, 'ship') : listOf(turns.map(({ name }) => name));

/** What several ships did alike, and who engaged whom. */
function fleetSentences(turns: readonly ShipTurn[]): string[] {
  const alike = [...new Set(turns.flatMap(({ deeds }) => deeds))]
    .sort((a, b) => Number(b === 'joined') - Number(a === 'joined'))
    .map((deed) => `${names(turns.filter(({ deeds }) => deeds.includes(deed)))} ${DEEDS[deed]}.`);
  return [
    ...alike,
    ...turns.flatMap(({ name, targets }) => (targets[0] ? `${name} engaged ${listOf([...new Set(targets)])}.` : [])),
  ];
}

function blowsWords(taken: ShipTurn['blows']): string[] {
  const blows = [...groupBy(taken, (blow) => blow)].map(([blow, { length }]) => {
    const [one, many] = BLOWS[blow];
    return length === 1 ? `a ${one}` : plural(length, one, many);
  });
  return blows.length > 0 ? [`took ${listOf(blows)}`] : [];
}

/** How the commonest tracks begin, get worse and end, by id. Any other is told in figures. */
const IDIOMS = new Map([
  ['fire', ['caught fire', 'burned more fiercely', 'put out her fire']],
  ['flooding', ['began to flood', 'took in more water', 'was pumped dry']],
]);

function trackWords(now: Track, was: Track | undefined, first: boolean): string[] {
  // A track of one box says no more than her fate does.
  if (!was || now.value === was.value || now.max <= 1) return [];
  const [label, by, rose] = [now.label.toLowerCase(), Math.abs(now.value - was.value), now.value > was.value];
  if (now.counts === 'left') {
    if (now.value === 0) return [`lost the last of her ${label}`];
    return [`${rose ? 'regained' : 'lost'} ${by} ${label} (${now.value} left)`];
  }
  const [begins, worsens, ends] = (!first && IDIOMS.get(now.id)) || [];
  if (!begins || !worsens || !ends)
    return [`${rose ? 'marked' : 'cleared'} ${by} ${label} (now ${now.value} of ${now.max})`];
  if (rose) return [was.value === 0 ? begins : worsens];
  return now.value === 0 ? [ends] : [];
}

/** "Hydra took 2 hits, lost 3 flotation (10 left) and caught fire." */
function shipSentences(turn: ShipTurn, rules: BattleRules): string[] {
  const { name, before, after, blows, causes, troubles, fate, lostTo, went, cameBack } = turn;
  const tracks = after.flatMap((track, index) => {
    // Nobody cares that a sinking ship has put out her fire.
    const beside = fate && index > 0 && track.value < track.max;
    return beside
      ? []
      : trackWords(
          track,
          before.find(({ id }) => id === track.id),
          index === 0,
        );
  });
  const events = [...blowsWords(blows), ...tracks];
  if (fate) events.push(`was ${fateWords(fate === 'recovered' ? undefined : fate)}`);
  if (went) events.push(`${GOINGS[went]}${cameBack ? ' and came back' : ''}`);
  else if (cameBack) events.push('came back');
  const titles = new Set(causes.map(({ state, fact }) => `“${rules.title(state, fact)}”`));
  const told = [
    events.length > 0 && `${name} ${listOf(events)}.`,
    fate && lostTo && `She fell to ${lostTo}.`,
    events.length > 0 && causes.length > 0 && `The log has ${listOf([...titles])}.`,
    troubles.length > 0 &&
      `Damage report${events.length > 0 ? '' : ` from ${name}`}: ${troubles.map(rules.say).join('; ')}.`,
  ].filter(Boolean);
  return told.length > 0 ? [told.join(' ')] : [];
}

/** Each turn that has something to tell. */
export function storyOf({ rules, turns, over, verdict, lastTurn }: Report): { turn: number; sentences: string[] }[] {
  const story = turns
    .map(({ turn, ships, books }) => ({
      turn,
      sentences: [
        ...fleetSentences(ships),
        ...ships.flatMap((ship) => shipSentences(ship, rules)),
        ...books.map((name) => `The rules changed to “${name}”.`),
      ],
    }))
    .filter(({ sentences }) => sentences.length > 0);
  if (!over || (verdict && verdict.ending !== 'finished')) return story;
  // Told in the last turn that was played, since players mostly finish just after “End turn”.
  if (story.at(-1)?.turn !== lastTurn) story.push({ turn: lastTurn, sentences: [] });
  story.at(-1)?.sentences.push('The action was broken off.');
  return story;
}
