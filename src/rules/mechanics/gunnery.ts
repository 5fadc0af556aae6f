import * as v from 'valibot';
import type { Fact } from '../../journal/entry';
import type { Note } from '../../journal/note';
import { inches } from '../../ships/guns';
import { BEARINGS, MAX_MOUNTS, NameSchema, text, whole, type Mount } from '../../ships/ship';
import { act, type Act, type FactOf } from '../battle/act';
import type { Play } from '../battle/play';
import type { Unit } from '../battle/state';
import type { Called } from '../battle/words';
import type { RuleBook } from '../tables/book';
import { takeAim } from './aim';
import type { GunNote } from './gun-words';
import { discharge, mountsToFire, namesOf, type GunRules, type MountState } from './mounts';
import { duringFiring, type PhaseRules } from './phases';

export const ROUNDS = ['shot', 'shell'] as const;
export type Round = (typeof ROUNDS)[number];

/** A kind of hit that a die can score. `Hit` is what it is on the target's sheet. */
export interface Score<Hit extends Fact = Fact> {
  faces: number[];
  /** For a count of them: "5s", "Hits". */
  label: Note;
  fact: Hit;
}

/** The guns of one battery and calibre, firing together. */
export interface Volley<Hit extends Fact = Fact> {
  id: string;
  /** "4 × 12 in". */
  label: GunNote;
  mounts: MountState[];
  /** None when out of range. */
  dice: number;
  scores: Score<Hit>[];
  working: Note;
}

/** What the firing side needs to know of a game. */
export interface Gunnery<Hit extends Fact = Fact, N extends Note = Note> extends GunRules, PhaseRules {
  /** The first is range 1. */
  ranges(book: RuleBook): N[];
  rangeLabel: N;
  /** Where a game has ammunition: what a mount would fire, given the player's choice on firing. */
  round?(unit: Unit, mount: Mount, book: RuleBook, chosen?: Round): Round;
  /** Whether the choice is of the round fired, and not of the next. */
  choosesOnFiring?(book: RuleBook): boolean;
  aim(
    book: RuleBook,
    mount: Mount,
    guns: number,
    range: number,
    round?: Round,
  ): { dice: number; scores: (Score<Hit> & { label: N })[]; working: N };
  /** So many hits of one kind, as they are called across the table. */
  called(hit: Hit, count: number): N & Called;
  /** For the log: the hits that a volley made, of each kind that it made any. */
  call(volley: GunNote, made: { fact: Hit; count: number }[]): N;
  /** Runs as mounts fire, before their reloads begin. */
  onFire?(play: Play<unknown, N>, unit: Unit, mounts: readonly MountState[], chosen?: Round): void;
}

export function volleys<Hit extends Fact>(
  gunnery: Gunnery<Hit>,
  book: RuleBook,
  unit: Unit,
  mounts: readonly MountState[],
  range: number,
  chosen?: Round,
): Volley<Hit>[] {
  const groups = new Map<string, { first: Mount; round?: Round; mounts: MountState[] }>();
  for (const state of mounts) {
    const round = gunnery.round?.(unit, state.mount, book, chosen);
    const id = [state.mount.battery, inches(state.mount.calibreMm), round].join(' ').trim();
    const group = groups.get(id) ?? { first: state.mount, round, mounts: [] };
    groups.set(id, { ...group, mounts: [...group.mounts, state] });
  }
  return [...groups].map(([id, { first, round, mounts: together }]) => {
    const guns = together.reduce((sum, { firing }) => sum + firing, 0);
    const label: GunNote = { code: 'volley', guns, calibre: inches(first.calibreMm), round };
    const aimed = gunnery.aim(book, first, guns, range, round);
    return { id, label, mounts: together, ...aimed, dice: guns > 0 ? Math.min(aimed.dice, 1000) : 0 };
  });
}

export const toHit = ({ dice, scores }: Volley): { count: number; hitOn: number[] } => ({
  count: dice,
  hitOn: scores.flatMap(({ faces }) => faces),
});

/** The chance of each number of hits, from none up, when `faces` of a d6 hit. */
export function chances(dice: number, faces: number): number[] {
  const hit = faces / 6;
  let odds = [1];
  for (let die = 0; die < dice; die++)
    odds = [...odds, 0].map((chance, hits, before) => chance * (1 - hit) + (before[hits - 1] ?? 0) * hit);
  return odds;
}

const FireSchema = v.object({
  /** All that are ready and bear, unless named. */
  mounts: v.optional(v.pipe(v.array(NameSchema), v.maxLength(MAX_MOUNTS))),
  round: v.optional(v.picklist(ROUNDS)),
  /** Given when she was aimed. The app then rolls to hit, unless the player has. */
  range: v.optional(whole(1, 99)),
  bearing: v.optional(v.picklist(BEARINGS)),
  ownDice: v.optional(v.boolean()),
  scored: v.optional(v.record(text(80), whole(0, 1000))),
  target: v.optional(text(200)),
});

/** How many of each score the player's own dice made, by `scoreKey`. */
export type Scored = Record<string, number>;
type Made<Hit extends Fact> = Score<Hit> & { count: number };

export const scoreKey = ({ id }: Volley, { faces }: Score): string => `${id} ${faces.at(-1)}`;

/** Never more hits than the volley has dice, as when a correction has taken guns away. The best are kept. */
export function scoredBy<Hit extends Fact>(volley: Volley<Hit>, scored: Scored): Made<Hit>[] {
  let left = volley.dice;
  const made = volley.scores.toReversed().map((score) => {
    const count = Math.min(left, scored[scoreKey(volley, score)] ?? 0);
    left -= count;
    return { ...score, count };
  });
  return made.reverse();
}

/** Rolls to hit, unless the player has said what was `scored`. */
function hitWith<Hit extends Fact, N extends Note>(
  gunnery: Gunnery<Hit, N>,
  play: Play<unknown, N | GunNote>,
  volley: Volley<Hit>,
  { target, scored }: { target?: string; scored?: Scored },
): void {
  const { umpire } = play;
  const { id, label, dice, scores, working } = volley;
  umpire.show({ code: 'volley aimed', volley: label, working });
  if (dice === 0) return umpire.warn({ code: 'volley fell short', volley: label });
  const faces = scored ? [] : umpire.dice({ purpose: `to hit ${id}`, kind: 'to hit', label, count: dice, byApp: true });
  const rolled = scores.map((score) => ({
    ...score,
    count: faces.filter((face) => score.faces.includes(face)).length,
  }));
  const made = (scored ? scoredBy(volley, scored) : rolled).filter(({ count }) => count > 0);
  const told: N | GunNote = made.length > 0 ? gunnery.call(label, made) : { code: 'volley missed', volley: label };
  const hits = made.map(({ fact, count }) => gunnery.called(fact, count));
  umpire.tell({ code: 'thrown', target, faces, hitOn: toHit(volley).hitOn, hits, told });
  for (const score of made)
    for (let hit = 1; hit <= score.count; hit++) play.hit(target, `${scoreKey(volley, score)} ${hit}`, score.fact);
}

export const fireAct = <Hit extends Fact, N extends Note>(
  gunnery: Gunnery<Hit, N>,
): Act<unknown, N | GunNote, typeof FireSchema> =>
  act(
    FireSchema,
    (play: Play<unknown, N | GunNote>, { mounts: names, round, range, bearing, ownDice, scored, target }) => {
      const unit = play.ship();
      play.attack(target);
      const mounts = mountsToFire(gunnery, play, unit, names, bearing);
      const aimed = range ? volleys(gunnery, play.book, unit, mounts, range, round) : [];
      if (!range) play.umpire.tell({ code: 'fired unaimed', mounts: namesOf(mounts), bearing });
      else if (bearing) takeAim(play, { range, bearing, target });
      duringFiring(gunnery, play);
      gunnery.onFire?.(play, unit, mounts, round);
      // If the firing phase has just opened, `unit` is now her sheet as it began, and must stay so.
      discharge(gunnery, play, play.ship(), mounts);
      for (const volley of aimed) {
        if (ownDice && !scored) play.umpire.tell({ code: 'roll to hit', volley: volley.label, ...toHit(volley) });
        else play.umpire.attempt(() => hitWith(gunnery, play, volley, { target, scored }));
      }
    },
    { deed: 'fired', at: ({ target }) => target },
  );

/** For `argsOf`, in what serves any game with guns. */
export const FIRE_ACTS = { fire: { schema: FireSchema } };
export type FireFact = FactOf<typeof FIRE_ACTS>;
