import * as v from 'valibot';
import type { Fact } from '../../journal/entry';
import { inches } from '../../ships/guns';
import { MAX_MOUNTS, NameSchema, text, whole, type Mount } from '../../ships/ship';
import { act, type Act } from '../battle/game';
import type { Play } from '../battle/play';
import { unitOf, type Unit } from '../battle/state';
import type { RuleBook } from '../tables/book';
import { plural } from '../words';
import { firedWords, type MountNote } from './mount-words';
import { discharge, mountsToFire, namesOf, type GunRules, type MountState } from './mounts';

export const ROUNDS = ['shot', 'shell'] as const;
export type Round = (typeof ROUNDS)[number];

/** A kind of hit that a die can score. */
export interface Score {
  faces: number[];
  /** For a count of them: "5s", "Hits". */
  label: string;
  /** What it is on the target's sheet. */
  fact: Fact;
}

/** The guns of one battery and calibre, firing together. */
export interface Volley {
  id: string;
  /** "4 × 12 in". */
  label: string;
  mounts: MountState[];
  /** None when out of range. */
  dice: number;
  scores: Score[];
  working: string;
}

/** What the firing side needs to know of a game. */
export interface Gunnery extends GunRules {
  /** The first is range 1. */
  ranges(book: RuleBook): string[];
  rangeLabel: string;
  /** Where a game has ammunition: what a mount would fire, given the player's choice on firing. */
  round?(unit: Unit, mount: Mount, book: RuleBook, chosen?: Round): Round;
  aim(
    book: RuleBook,
    mount: Mount,
    guns: number,
    range: number,
    round?: Round,
  ): Pick<Volley, 'dice' | 'scores' | 'working'>;
  /** What to call across the table, given how many of each score were made. */
  call(volley: Volley, counts: number[], range: string): string;
  /** Runs as mounts fire, before their reloads begin. */
  onFire(play: Play, unit: Unit, mounts: readonly MountState[], chosen?: Round): void;
}

export function volleys(
  gunnery: Gunnery,
  book: RuleBook,
  unit: Unit,
  mounts: readonly MountState[],
  range: number,
  chosen?: Round,
): Volley[] {
  const groups = new Map<string, { first: Mount; round?: Round; mounts: MountState[] }>();
  for (const state of mounts) {
    const round = gunnery.round?.(unit, state.mount, book, chosen);
    const id = [state.mount.battery, inches(state.mount.calibreMm), round].join(' ').trim();
    const group = groups.get(id) ?? { first: state.mount, round, mounts: [] };
    groups.set(id, { ...group, mounts: [...group.mounts, state] });
  }
  return [...groups].map(([id, { first, round, mounts: together }]) => {
    const guns = together.reduce((sum, { firing }) => sum + firing, 0);
    const label = `${guns} × ${inches(first.calibreMm)} in${round ? ` ${round}` : ''}`;
    const aimed = gunnery.aim(book, first, guns, range, round);
    return { id, label, mounts: together, ...aimed, dice: guns > 0 ? Math.min(aimed.dice, 1000) : 0 };
  });
}

/** The chance of each number of hits, from none up, when `faces` of a d6 hit. */
export function chances(dice: number, faces: number): number[] {
  const hit = faces / 6;
  let odds = [1];
  for (let die = 0; die < dice; die++)
    odds = [...odds, 0].map((chance, hits, before) => chance * (1 - hit) + (before[hits - 1] ?? 0) * hit);
  return odds;
}

export const FireSchema = v.object({
  /** All that are ready, unless named. */
  mounts: v.optional(v.pipe(v.array(NameSchema), v.maxLength(MAX_MOUNTS))),
  round: v.optional(v.picklist(ROUNDS)),
  /** Given when she was aimed. The app then rolls to hit, unless the player has. */
  range: v.optional(whole(1, 99)),
  ownDice: v.optional(v.boolean()),
  target: v.optional(text(200)),
});

function rollToHit(gunnery: Gunnery, play: Play, volley: Volley, range: number, target: string | undefined): void {
  const { umpire } = play;
  umpire.show(`${volley.label}: ${volley.working}`);
  if (volley.dice === 0) return umpire.warn(`${volley.label} could not reach.`);
  const faces = umpire.dice({
    purpose: `to hit ${volley.id}`,
    kind: 'to hit',
    label: volley.label,
    count: volley.dice,
    byApp: true,
  });
  const counts = volley.scores.map((score) => faces.filter((face) => score.faces.includes(face)).length);
  const missed = counts.every((count) => count === 0);
  const rangeName = gunnery.ranges(play.book)[range - 1] ?? '';
  umpire.tell(missed ? `${volley.label}: no hits.` : gunnery.call(volley, counts, rangeName));
  volley.scores.forEach(({ fact, faces }, index) => {
    for (let hit = 1; target && hit <= (counts[index] ?? 0); hit++)
      umpire.leadTo(`${volley.id} ${faces.at(-1)} ${hit}`, { ...fact, ship: target });
  });
}

export const fireAct = (gunnery: Gunnery): Act =>
  act(
    FireSchema,
    ({ mounts, target }, state) => {
      const at = unitOf(state, target)?.ship.name;
      return at ? `Fire at ${at}` : mounts?.length === 1 ? `Fire ${mounts[0]}` : mounts ? 'Fire' : 'Fire all';
    },
    (play: Play<unknown, MountNote>, { mounts: names, round, range, ownDice, target }) => {
      const unit = play.ship();
      play.attack(target);
      const mounts = mountsToFire(gunnery, play, unit, names);
      const aimed = range ? volleys(gunnery, play.book, unit, mounts, range, round) : [];
      if (!range) play.umpire.tell(`${firedWords(namesOf(mounts))} Aim gives the dice.`);
      gunnery.onFire(play, unit, mounts, round);
      // If that opened the firing phase, `unit` is now her sheet as it began, and must stay so.
      discharge(gunnery, play, play.ship(), mounts);
      for (const volley of aimed) {
        if (ownDice)
          play.umpire.tell(
            `Roll ${plural(volley.dice, 'die', 'dice')} for ${volley.label}, hitting on ${volley.scores.flatMap(({ faces }) => faces).join(', ')}.`,
          );
        else play.umpire.attempt(() => rollToHit(gunnery, play, volley, range ?? 1, target));
      }
    },
    { deed: 'fired', at: ({ target }) => target },
  );
