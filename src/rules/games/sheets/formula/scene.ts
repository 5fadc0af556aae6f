// What a formula sees in play.
import { atOpening, type BattleState, type Unit } from '../../../battle/state';
import { startOf } from '../figures';
import { fate, limitOf, valueOf } from '../reading';
import { positionOf, stepNow } from '../standing';
import type { Found, World } from './evaluate';
import { FormulaFault, keyFor, type NameNode } from './read';
import { isStarting, meaningOf, unknown, vocabularyOf, WEAPON_NAMES, type Meaning } from './vocabulary';

export interface Scene {
  state: BattleState;
  unit: Unit;
  /** By the key of the question's label. The score of a roll is here too. */
  answers: Map<string, number>;
  weapon?: Record<(typeof WEAPON_NAMES)[number], number>;
  /** A target with no sheet here has only the figures that the player has `given`. */
  target?: { unit?: Unit; given?: Record<string, number> };
}

function read({ state, target }: Scene, unit: Unit, meaning: Meaning): Found {
  const { book } = state;
  if (isStarting(meaning)) {
    const start = startOf(book, unit.ship);
    return start.given(start.find(meaning));
  }
  if (meaning.is !== 'part') return { value: meaning.is === 'turn' ? state.turn : Number(Boolean(fate(unit, book))) };
  const { part, suffix } = meaning;
  if (part.kind === 'setting') return { value: positionOf(unit, part)?.value ?? 0 };
  // Fire is simultaneous, so it goes by the steps on which the turn found her.
  if (part.kind === 'steps') return { value: stepNow(target ? atOpening(state, unit) : unit, book, part) };
  const isLeft = part.kind === 'track' && (suffix || part.counts) === 'left';
  return { value: isLeft ? limitOf(unit, part) - valueOf(unit, part) : valueOf(unit, part) };
}

function find(scene: Scene, node: NameNode): Found {
  const { state, unit, answers, weapon, target } = scene;
  const { owner, key, name } = node;
  const answer = owner ? undefined : answers.get(key);
  if (answer !== undefined) return { value: answer };
  if (owner === 'weapon') {
    const what = WEAPON_NAMES.find((each) => each === key);
    if (what && weapon) return { value: weapon[what] };
    if (what) throw new FormulaFault('No weapon was chosen.');
  }
  const meaning = meaningOf(state.book, node);
  if (!meaning) throw unknown(state.book, node);
  if (owner !== 'target') return read(scene, unit, meaning);
  if (target?.unit) {
    const { value, missing } = read(scene, target.unit, meaning);
    return { value, missing: missing?.map((each) => `the target’s ${each}`) };
  }
  const given = Object.entries(target?.given ?? {}).find(([label]) => keyFor(label) === key);
  if (!given) throw new FormulaFault(`The target’s ${name} is not known.`);
  return { value: given[1] };
}

export const worldOf = (scene: Scene, roll: World['roll']): World => ({
  find: (node) => find(scene, node),
  lookup: (key) => vocabularyOf(scene.state.book).lookups.get(key),
  mounts: scene.unit.ship.mounts,
  roll,
});
