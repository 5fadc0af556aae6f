import { listOf, plural } from '../words';
import type { Telling, Track } from './game';

/** All that befell one ship in one turn. */
export interface ShipTurn {
  name: string;
  before: Track[];
  after: Track[];
  /** One for each fact that named her and changed her sheet. */
  tellings: Told[];
  targets: string[];
  /** The titles of facts that moved her first track, other than the blows that are counted. */
  causes: string[];
  /** New this turn, and still with her at its end. A wreck has none. */
  troubles: string[];
  fate?: string;
  /** The ship that brought it about. */
  lostTo?: string;
  /** How she went, if she did: "left the battle". */
  went?: string;
}

type Told = Pick<Telling, 'blow'> & { deed?: Telling['deed'] | 'joined the action' };

const BLOWS = { hit: 'hits', torpedo: 'torpedoes' };

export const JOINED: Told = { deed: 'joined the action' };

const MOST_NAMED = 5;

const names = (turns: readonly ShipTurn[]): string =>
  turns.length > MOST_NAMED ? plural(turns.length, 'ship') : listOf(turns.map(({ name }) => name));

/** What several ships did alike, and who engaged whom. */
export function fleetSentences(turns: readonly ShipTurn[]): string[] {
  const deeds = new Set(turns.flatMap(({ tellings }) => tellings.flatMap(({ deed }) => deed ?? [])));
  const alike = [...deeds]
    .sort((a, b) => Number(b === JOINED.deed) - Number(a === JOINED.deed))
    .map((deed) => `${names(turns.filter(({ tellings }) => tellings.some((one) => one.deed === deed)))} ${deed}.`);
  return [
    ...alike,
    ...turns.flatMap(({ name, targets }) => (targets[0] ? `${name} engaged ${listOf([...new Set(targets)])}.` : [])),
  ];
}

function blowsWords(tellings: readonly Told[]): string[] {
  const taken = tellings.flatMap(({ blow }) => (blow ? [blow] : []));
  const blows = [...new Set(taken)].map((one) => {
    const times = taken.filter((other) => other === one).length;
    return times === 1 ? `a ${one}` : plural(times, one, BLOWS[one]);
  });
  return blows.length > 0 ? [`took ${listOf(blows)}`] : [];
}

/** How the commonest tracks begin, get worse and end. Any other is told in figures. */
const IDIOMS = new Map([
  ['Fire', ['caught fire', 'burned more fiercely', 'put out her fire']],
  ['Flooding', ['began to flood', 'took in more water', 'was pumped dry']],
]);

function trackWords(now: Track, was: Track | undefined, first: boolean): string[] {
  // A track of one box says no more than her fate does.
  if (!was || now.value === was.value || now.max <= 1) return [];
  const [label, by, rose] = [now.label.toLowerCase(), Math.abs(now.value - was.value), now.value > was.value];
  if (now.counts === 'left') {
    if (now.value === 0) return [`lost the last of her ${label}`];
    return [`${rose ? 'regained' : 'lost'} ${by} ${label} (${now.value} left)`];
  }
  const [begins, worsens, ends] = (!first && IDIOMS.get(now.label)) || [];
  if (!begins || !worsens || !ends)
    return [`${rose ? 'marked' : 'cleared'} ${by} ${label} (now ${now.value} of ${now.max})`];
  if (rose) return [was.value === 0 ? begins : worsens];
  return now.value === 0 ? [ends] : [];
}

/** "Hydra took 2 hits, lost 3 flotation (10 left) and caught fire." */
export function shipSentences(turn: ShipTurn): string[] {
  const { name, before, after, tellings, causes, troubles, fate, lostTo, went } = turn;
  const tracks = after.flatMap((track, index) => {
    // Nobody cares that a sinking ship has put out her fire.
    const beside = fate && index > 0 && track.value < track.max;
    return beside ? [] : trackWords(track, before[index], index === 0);
  });
  const events = [...blowsWords(tellings), ...tracks, ...(fate ? [`was ${fate}`] : [])];
  if (went) events.push(went);
  const quoted = (words: readonly string[]): string => listOf([...new Set(words)].map((one) => `“${one}”`));
  const told = [
    events.length > 0 && `${name} ${listOf(events)}.`,
    fate && lostTo && `She fell to ${lostTo}.`,
    events.length > 0 && causes.length > 0 && `The log has ${quoted(causes)}.`,
    troubles.length > 0 && `Damage report${events.length > 0 ? '' : ` from ${name}`}: ${troubles.join('; ')}.`,
  ].filter(Boolean);
  return told.length > 0 ? [told.join(' ')] : [];
}
