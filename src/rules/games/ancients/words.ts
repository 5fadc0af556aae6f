import { sayWith, type NoteOf } from '../../../journal/note';
import { markWords } from '../../tables/table';
import { capital, plural } from '../../words';
import type { Factor } from './combat';
import { CRAFT_WORDS, kindOf, type Element, type Grade } from './element';
import type { Morale } from './squadrons';

/** An element's name, or what it is if it is on another phone. */
export type Who = string | Element | undefined;

export const named = (who: Who = 'an enemy'): string =>
  typeof who === 'string' ? who : `the enemy ${kindOf(who)}${who.role === 'flagship' ? ' flagship' : ''}`;
const subject = (who: Who): string => capital(named(who));

const GRADES: Record<Grade, string> = { O: 'ordinary', S: 'superior', F: 'fast', I: 'inferior', X: 'exceptional' };

/** "irregular superior galley". */
export const elementWords = ({ regular, craft, grade }: Element): string =>
  `${regular ? 'regular' : 'irregular'} ${GRADES[grade]} ${CRAFT_WORDS[craft]}`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const factorWords = ({ cause, count }: Factor): string =>
  ({
    ...CRAFT_WORDS,
    flagship: 'flagship',
    boarding: 'boarding',
    diekplus: `diekplus by ${plural(count, 'galley')}`,
    overlap: plural(count, 'overlap'),
    supported: 'ignores overlaps',
  })[cause];

interface Score {
  who: Who;
  factors: Factor[];
  die: number;
  score: number;
  grade: Grade;
  graded: number;
}

/** The pips that a move costs, by cause. */
export interface MoveCost {
  move: number;
  unhandy: number;
  further: number;
  difficult: number;
  earlierMoves: number;
}

const losses = ({ lost, elements }: Morale): string => `${lost} of ${elements} elements lost`;
const commanders = (allies?: boolean): [string, string] =>
  allies ? ['ally', 'allies'] : ['subordinate', 'subordinates'];

const MOVING = {
  'pip die': ({ squadron }: { squadron: string }) => `Pips for ${squadron}`,
  pips: ({ pips }: { pips: number }) => `Has ${plural(pips, 'pip')}.`,
  'pips rolled': ({ squadron }: { squadron: string }) => `${squadron} already has its pips for this bound.`,
  'squadron flees': () => 'The squadron is demoralised, and flees.',
  'cannot row': () => 'Ships cannot row.',
  'cannot sail': () => 'Bt (I) cannot sail.',
  'sail and oars': () => 'No sail and oars in one bound.',
  'cannot break off': () => 'A grappled element cannot break off.',
  'still beached': () => 'Beached baggage cannot move.',
  'cannot go back': () => 'Regulars under sail cannot go straight back as a group.',
  'mixed group': () => 'The group is from more than one squadron.',
  'no pips': () => 'The squadron has not rolled its pips.',
  'too few pips': ({ pips, left }: { pips: number; left: number }) =>
    `It costs ${plural(pips, 'pip')}, with ${left} left.`,
  group: ({ names }: { names: string[] }) => `The group: ${names.join(', ')}.`,
  cost({ cost, oars }: { cost: MoveCost; oars: boolean }) {
    const parts = [
      cost.move && `${cost.move} for the move`,
      cost.unhandy && `${cost.unhandy} for ${oars ? 'irregular, (I) or (X)' : 'sail'}`,
      cost.further && `${cost.further} for ${plural(cost.earlierMoves, 'earlier move')}`,
      cost.difficult && `${cost.difficult} for difficult going`,
    ];
    return `Pips: ${parts.filter(Boolean).join(' + ') || 'none'}.`;
  },
  spent({ pips, left }: { pips: number; left?: number }) {
    const spent = `${plural(pips, 'pip')} spent`;
    if (left === undefined) return `${spent}.`;
    return left < 0 ? `${spent}: the squadron is ${plural(-left, 'pip')} over.` : `${spent}, ${left} left.`;
  },
  'difficult going': () => 'So near the wind, it is difficult going.',
};

const FIGHTING = {
  'fights itself': () => 'An element cannot fight itself.',
  'same side': () => 'These two are on the same side.',
  'no such enemy': () => 'That enemy was not in the battle then.',
  'no diekplus': ({ who }: { who: Who }) =>
    `No diekplus for ${named(who)}: it needs a regular galley in frontal contact that is not grappled.`,
  'short column': ({ who, column }: { who: Who; column: number }) =>
    `${subject(who)} has ${column ? `diekplus support from only ${column}` : 'no diekplus support'}: ` +
    'it must come from regular galleys that are not grappled.',
  'combat die': ({ who }: { who: Who }) => `Combat die for ${named(who)}`,
  score({ who, factors, die, score, grade, graded }: Score) {
    const parts = factors.map((each) => `${factorWords(each)} ${signed(each.value)} (${markWords(each.mark)})`);
    const then = graded === score ? '' : `, then ${signed(graded - score)} as (${grade}) = ${graded}`;
    return `${subject(who)}: ${parts.join(', ')}, die ${die} = ${score}${then}.`;
  },
  scores: ({ ours, theirs, loss }: { ours: number; theirs: number; loss: boolean }) =>
    `${ours} against ${theirs}${loss ? `: ${ours > theirs ? 'enemy ' : ''}destroyed` : ''}.`,
  'loser holds': () => 'The loser is grappled, and so ignores the recoil.',
  'should hold': ({ who }: { who: Who }) => `${subject(who)} is grappled, and should ignore a recoil.`,
  'beaten back': ({ who }: { who: Who }) => `${subject(who)} recoils.`,
  'neither gives way': () => 'Neither gives way.',
  locked: ({ name, foe, again }: { name: string; foe: Who; again: boolean }) =>
    `${name} and ${named(foe)} ${again ? 'stay' : 'are'} grappled.`,
  pursues: ({ who, followers }: { who: Who; followers: number }) =>
    `${subject(who)} pursues one base depth${followers ? `, with the ${plural(followers, 'galley')} behind` : ''}.`,
  destroyed: ({ who }: { who: Who }) => `${subject(who)} is destroyed.`,
};

const RESULTS = {
  'already lost': ({ name }: { name: string }) => `${name} was already lost.`,
  freed: ({ name }: { name: string }) => `${name} is no longer grappled.`,
  launched: ({ name }: { name: string }) => `${name} is afloat and may move.`,
  holds: ({ name }: { name: string }) => `${name} is grappled, and ignores the recoil.`,
  recoils: ({ name }: { name: string }) => `${name} recoils.`,
  flees: ({ name }: { name: string }) => `${name} recoils one base depth and faces away.`,
  'shoots as': ({ name, as }: { name: string; as: string }) => `${name} shoots as ${as} this bound.`,
  'no choice of shot': () => 'Only a Gal (X) chooses how it shoots.',
  'squadron breaks': ({ side, squadron, morale }: { side: string; squadron: string; morale: Morale }) =>
    `${side || 'The fleet'}: ${squadron || 'the squadron'} is demoralised, with ${losses(morale)}.`,
  'fleet breaks': ({ side, morale }: { side: string; morale: Morale }) =>
    `${side || 'The fleet'} is beaten, with ${losses(morale)}.`,
  'pips stay': () => 'Pips, unless the flagship goes. Each phone counts only its own elements and losses for morale.',
};

const TROUBLES = {
  demoralised: () => 'demoralised',
  grappled: ({ foes }: { foes: Who[] }) =>
    foes.length > 0 ? `grappled to ${foes.map(named).join(' and ')}` : 'grappled',
  beached: () => 'beached',
  recoiled: () => 'recoiled',
  fled: () => 'fled',
};

const BUILDING = {
  'short of limit': ({ nation, largest, limit }: { nation: string; largest: number; limit: number }) =>
    `The largest legal ${nation} fleet costs ${largest} points, so it cannot reach ${limit}.`,
  'over limit': ({ cost, limit }: { cost: number; limit: number }) =>
    `It costs ${cost} points, and a battle is ${limit} at most.`,
  'over agreed': ({ cost, agreed }: { cost: number; agreed: number }) =>
    `It is ${plural(cost - agreed, 'point')} over the ${agreed} agreed.`,
  'admiral alone': ({ allies }: { allies?: boolean }) =>
    `The admiral needs at least one ${commanders(allies)[0]}. Add a squadron.`,
  'too many commanders': ({ allies, count, most }: { allies?: boolean; count: number; most: number }) =>
    `It has ${plural(count, ...commanders(allies))}, and the list allows ${most}.`,
  'small ally': ({ squadron, share, all, size }: { squadron: string; share: number; all: number; size: number }) =>
    `${squadron}: an ally must command ${share} of the ${all} elements, and has ${size}.`,
  'too many': ({ kind, count, most }: { kind: string; count: number; most: number }) =>
    `It has ${count} ${kind}, and the list allows ${most}.`,
  'too many superior': ({ ships, count, most }: { ships: number; count: number; most: number }) =>
    `Of its ${ships} Shp, flagships included, ${most} may be (S). It has ${count}.`,
};

export const WORDS = { ...MOVING, ...FIGHTING, ...RESULTS, ...TROUBLES, ...BUILDING };
export type AncientsNote = NoteOf<typeof WORDS>;

export const say: (note: AncientsNote) => string = sayWith(WORDS);
