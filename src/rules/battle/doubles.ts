import * as v from 'valibot';
import type { Fact } from '../../journal/entry';
import type { Note } from '../../journal/note';
import type { Step } from '../../journal/step';
import { tellingOf, type Act } from './act';
import type { Play } from './play';
import { playerOf } from './players';
import { unitOf, type Sighting } from './state';

/** The purpose of the question, which is put to the owner of the ship that was hit. */
export const SAME_ONE = 'same one';
const COUNTED_ONCE = 'counted once';

/** For a blow to one ship, or a deed that two ships do to each other. */
function sightingOf({ state, fact, umpire }: Play, rule: Act): Sighting | undefined {
  const parsed = rule.telling && v.safeParse(rule.schema, fact.args ?? {});
  if (!parsed?.success || !fact.ship) return undefined;
  const telling = tellingOf(rule, fact, state);
  const args = parsed.output;
  const other = telling.at?.(args);
  const mutual = typeof other === 'string' && other === telling.by?.(args, state);
  if (!telling.blow && !mutual) return undefined;
  const deed = umpire.cause ?? fact;
  return {
    key: (mutual ? [fact.ship, other].sort() : [fact.ship, telling.blow]).join(' '),
    act: fact.act,
    like: mutual ? '' : JSON.stringify(telling.like ? telling.like(args) : args),
    by: state.player ?? '',
    caused: Boolean(umpire.cause),
    run: JSON.stringify([state.player, deed.act, deed.ship, deed.args]),
    total: telling.total,
    boxes: telling.boxes,
    firer: umpire.cause?.ship,
  };
}

/** A record that does not say which it was, such as of an enemy's torpedo, may be of any. */
const areAlike = (a: Sighting, b: Sighting): boolean => a.act !== b.act || !a.like || !b.like || a.like === b.like;

const mayBeOne = (a: Sighting, b: Sighting): boolean =>
  a.key === b.key && a.by !== b.by && !(a.caused && b.caused) && areAlike(a, b);

/** Whether a step was taken for a second record of something that had been counted. */
export const wasDouble = ({ questions, told }: Step): boolean =>
  questions.some(({ purpose, answer }) => purpose === SAME_ONE && answer !== 'another') ||
  told.some(({ note }) => note.code === COUNTED_ONCE);

/** A box marked by itself, which may be any one of those that a hit took. */
const isTap = ({ total, boxes }: Sighting): boolean => Boolean(total) && boxes === 1;

const pairOf = (a: Sighting, b: Sighting): string => [a.key, ...[a.run, b.run].sort()].join(' ');

/** Whether two records are of one thing. An amount typed or tapped in is asked about once for a whole salvo. */
function areOne({ state, umpire, fact }: Play, rule: Act, first: Sighting, second: Sighting): boolean {
  const pair = (isTap(second) || (second.caused && first.total)) && pairOf(first, second);
  if (pair && state.paired?.[pair]) {
    umpire.tell({ code: COUNTED_ONCE });
    return true;
  }
  const target = rule.telling?.at?.(fact.args ?? {});
  const answer = umpire.ask({
    purpose: SAME_ONE,
    label: { code: 'same one?' },
    ship: (typeof target === 'string' ? unitOf(state, target)?.id : undefined) ?? fact.ship,
    options: [true, false].map((same) => ({ id: same ? 'same' : 'another', label: { code: 'same one', same } })),
  });
  if (pair) state.paired = { ...state.paired, [pair]: answer !== 'another' };
  if (answer === 'another') return false;
  if (answer) umpire.tell({ code: COUNTED_ONCE });
  else umpire.warn({ code: 'recorded twice', other: playerOf(state, first.by)?.name });
  return true;
}

/**
 * As much of the fact as no other player has recorded in this turn: all, none, or the boxes of a hit that were not
 * tapped in. What is recorded twice counts once, unless said to be another.
 */
export function unrecorded(play: Play<unknown, Note>, rule: Act): Fact | undefined {
  const { state, fact }: Play = play;
  const sighting = sightingOf(play, rule);
  if (!sighting) return fact;
  const { firer, boxes } = sighting;
  const earlier = state.sightings ?? [];
  const alike = earlier.filter(
    (each) =>
      mayBeOne(each, sighting) &&
      (!each.total || !each.firer || each.firer === firer) &&
      state.paired?.[pairOf(each, sighting)] !== false,
  );
  const [first] = alike;
  if (!first || !areOne(play, rule, first, sighting)) {
    state.sightings = [...earlier, sighting];
    return fact;
  }
  if (firer && boxes && isTap(first)) {
    const taps = new Set(alike.filter(isTap).slice(0, Math.ceil(boxes)));
    const rest = boxes - taps.size;
    state.sightings = [
      ...earlier.filter((each) => !taps.has(each)),
      ...(rest > 0 ? [{ ...sighting, boxes: rest }] : []),
    ];
    return rest > 0 ? { ...fact, args: { ...fact.args, by: rest } } : undefined;
  }
  const untapped = isTap(sighting) && first.caused ? (first.boxes ?? 0) - 1 : 0;
  const kept = untapped > 0 ? { ...first, boxes: untapped } : first.total && firer ? { ...first, firer } : [];
  state.sightings = earlier.flatMap((each) => (each === first ? kept : each));
  return undefined;
}
