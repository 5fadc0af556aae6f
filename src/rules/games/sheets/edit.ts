import { rowsOf, type RuleBook } from '../../tables/book';
import { cardsOf, DECK, isRed, JOKER, RANKS, suitOf, SUITS } from '../../tables/cards';
import type { Effect, EffectSpec, Row } from '../../tables/table';
import { isDrawn, keyOf, type Definition, type Kind, type Part, type PartOf, type Question } from './definition';
import { questionsAt, standsAlone } from './formula/names';
import { asks, mapEffects, mapRow } from './formula/places';
import { replacing } from './formula/rename';
import { isPlain } from './full-faults';
import { definitionIn, layoutOf } from './layout';
import { IN_PROPORTION, ONE_DIE } from './ready/parts';
import { SUNK, TEN_BOXES } from './starters';
import { deedsOf, effectId } from './verbs';

const partsOf = (book: RuleBook): Part[] => layoutOf(book).definition.parts;

/** Any change to its parts makes the sheet the club's. */
function redefined(book: RuleBook, changes: Partial<Definition>, tables = book.tables): RuleBook {
  const definition: Definition = { ...layoutOf(book).definition, ...changes, mark: 'club' };
  const format = isPlain({ ...book, tables, definition }) ? 1 : 2;
  return { ...book, tables, definition: { ...definition, format } };
}

export const asClubs = (book: RuleBook): RuleBook => redefined(book, {});

/** Under another name, a stand-in's figures are still ours. */
export const renamed = (book: RuleBook, name: string): RuleBook => ({
  ...book,
  name,
  definition: { ...(definitionIn(book) as object), name },
});

/** Formulas follow a part or a question that is renamed. */
export function withPart(book: RuleBook, part: Part): RuleBook {
  const { parts, tables } = replacing(book, part);
  return redefined(book, { parts }, tables);
}

/** `cost` is the id of a number or a track. */
export const withCost = (book: RuleBook, cost?: string): RuleBook => redefined(book, { cost });

export const withRows = (book: RuleBook, part: Part, rows: Row[]): RuleBook =>
  redefined(book, {}, { ...book.tables, [keyOf(part)]: rows });

/** What a part can do. Once it has a target, that is where an effect starts, but for a roll that is the firer's to make. */
export function effectsAt(book: RuleBook, part: Part): (EffectSpec & Pick<Effect, 'onTarget'>)[] {
  const aims = questionsAt(book, { part }).some(({ ask }) => ask === 'target');
  return [...layoutOf(book).deeds.values()].map((deed) => ({
    ...deed,
    onTarget: aims && (deed.verb !== 'roll' || (deed.part.kind !== 'test' && standsAlone(book, deed.part))),
  }));
}

/** Its effects go over to the target as it first asks for one, and come back if it no longer does. */
export function withAsks(book: RuleBook, was: PartOf<'button' | 'test' | 'table'>, questions: Question[]): RuleBook {
  const part = { ...was, asks: questions.length > 0 ? questions : undefined };
  const asking = withPart(book, part);
  if (asks(part, 'target') === asks(was, 'target')) return asking;
  const offered = effectsAt(asking, part);
  const aim = (effects: Effect[]): Effect[] =>
    effects.map((effect) => ({
      ...effect,
      onTarget: offered.find((each) => each.do === effect.do)?.onTarget || undefined,
    }));
  const aimed = withPart(asking, mapEffects(part, aim));
  return isDrawn(part)
    ? withRows(
        aimed,
        part,
        rowsOf(book, keyOf(part)).map((row) => mapRow(row, aim)),
      )
    : aimed;
}

const oneBox = (book: RuleBook): Effect[] =>
  layoutOf(book)
    .kinds.track.slice(0, 1)
    .map((track) => ({ do: effectId('add', track), by: 1 }));

/** A part that works as it stands, so that the preview has something to show. */
function newPart(book: RuleBook, kind: Kind, id: string): Part {
  const { track: tracks, mounts } = layoutOf(book).kinds;
  const [first] = tracks;
  switch (kind) {
    case 'track':
      return {
        kind,
        id,
        label: first ? 'Track' : 'Hull',
        size: TEN_BOXES,
        own: false,
        counts: 'left',
        onCard: true,
        thresholds: first ? [] : [SUNK],
      };
    case 'counter':
      return { kind, id, label: 'Counter', max: 9, knotsEach: 0 };
    case 'rate':
      return { kind, id, label: 'Flooding', max: 9, feeds: first?.id ?? '', eases: 0 };
    case 'timer':
      return { kind, id, label: 'Timer', turns: 2, atOnce: false, effects: [] };
    case 'state':
      return { kind, id, label: 'State', effects: [] };
    case 'mounts':
      return mounts.some((part) => part.battery === 'main')
        ? { kind, id, label: 'Secondary guns', battery: 'secondary', reload: 0 }
        : { kind, id, label: 'Main guns', battery: 'main', reload: 0 };
    case 'table':
      return { kind, id, label: 'Critical', count: 1, sides: 6, onCard: true };
    case 'deck':
      return { kind, id, label: 'Damage card', runsDown: false, onCard: true };
    case 'button':
      return { kind, id, label: 'Hit', effects: oneBox(book) };
    case 'number':
      return { kind, id, label: 'Armour', usual: '4', onCard: true };
    case 'test':
      return { ...ONE_DIE, kind, id, label: 'Test', against: '4', pass: oneBox(book) };
    case 'lookup':
      return { kind, id, label: 'Look up', rows: [0, 6, 12], columns: [], cells: [[1], [2], [3]] };
    case 'steps':
      return { ...IN_PROPORTION, kind, id, label: 'Knots', track: first?.id ?? '', sets: 'speed' };
    case 'setting':
      return {
        kind,
        id,
        label: 'Setting',
        onCard: true,
        positions: ['Low', 'Middle', 'High'].map((label, place) => ({ label, value: place + 1 })),
      };
    case 'phase':
      return { kind, id, label: 'Phase', effects: [] };
  }
}

export function withNewPart(book: RuleBook, kind: Kind, id: string): RuleBook {
  const part = newPart(book, kind, id);
  const stem = part.label;
  for (let nth = 2; partsOf(book).some(({ label }) => label === part.label); nth++) part.label = `${stem} ${nth}`;
  const added = redefined(book, { parts: [...partsOf(book), part] });
  if (!isDrawn(part)) return added;
  const key = kind === 'deck' ? { cards: [...DECK] } : { from: 1, to: 6 };
  return withRows(added, part, [{ ...key, cells: { result: 'Hit', effects: oneBox(book) }, mark: 'club' }]);
}

/** Takes with it its rows, and every effect on it. */
export function withoutPart(book: RuleBook, gone: Part): RuleBook {
  const dead = new Set(deedsOf(gone).map((deed) => deed.do));
  const alive = (effects: Effect[]): Effect[] => effects.filter((effect) => !dead.has(effect.do));
  const parts = partsOf(book)
    .filter((part) => part.id !== gone.id)
    .map((part) => mapEffects(part, alive));
  const cleaned = (row: Row): Row => mapRow(row, alive);
  const drawn = new Set<string>(parts.filter(isDrawn).map(keyOf));
  const tables = Object.entries(book.tables)
    .filter(([id]) => id !== keyOf(gone))
    .map(([id, rows]) => [id, drawn.has(id) ? rows.map(cleaned) : rows]);
  const wasCost = layoutOf(book).definition.cost === gone.id;
  return redefined(book, { parts, ...(wasCost && { cost: undefined }) }, Object.fromEntries(tables));
}

export function withPartMoved(book: RuleBook, part: Part, by: -1 | 1): RuleBook {
  const place = partsOf(book).findIndex(({ id }) => id === part.id);
  const parts = partsOf(book).filter(({ id }) => id !== part.id);
  parts.splice(Math.max(0, place + by), 0, part);
  return redefined(book, { parts });
}

/** Other dice. The first and last rows stretch or shrink to the new ends, and no row is thrown away. */
export function withDice(book: RuleBook, table: PartOf<'table'>, count: number, sides: number): RuleBook {
  const [lowest, highest] = [count, count * sides];
  const rows = rowsOf(book, keyOf(table)).map((row) => {
    const from = row.from === table.count ? lowest : (row.from ?? lowest);
    const to = row.to === table.count * table.sides ? highest : (row.to ?? highest);
    return from <= to ? { ...row, from, to } : row;
  });
  return withRows(withPart(book, { ...table, count, sides }), table, rows);
}

export const SPLITS = {
  rank: RANKS.map((_, index) => cardsOf([index + 1])),
  suit: SUITS.map((suit) => DECK.filter((card) => suitOf(card) === suit)),
  colour: [true, false].map((red) => DECK.filter((card) => card !== JOKER && isRed(card) === red)),
};

/** One row as several, each with its effects. The Joker stands alone. */
export const splitRow = (row: Row, by: keyof typeof SPLITS): Row[] =>
  [...SPLITS[by], [JOKER]]
    .map((cards) => ({ ...row, cards: cards.filter((card) => row.cards?.includes(card)) }))
    .filter(({ cards }) => cards.length > 0);
