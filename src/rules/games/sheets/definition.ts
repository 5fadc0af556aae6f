import * as v from 'valibot';
import { BATTERIES, between, text, whole } from '../../../ships/ship';
import { EffectSchema, MAX_AMOUNT } from '../../tables/table';
import { remembered } from './remembered';

export const MAX_TRACKS = 50;
export const MAX_PARTS = 200;
export const MAX_THRESHOLDS = 10;
const MAX_EFFECTS = 20;
export const MAX_BOXES = MAX_AMOUNT;
export const MAX_LABEL = 40;

export const PARTICULARS = ['tonnes', 'length', 'speed', 'belt', 'main guns', 'secondary guns', 'tubes'] as const;
export const FATES = ['sunk', 'out of action', 'abandoned', 'captured'] as const;

const Id = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,20}$/, 'An id is up to 20 small letters and digits'));
const Effects = v.pipe(v.array(EffectSchema), v.maxLength(MAX_EFFECTS));
const named = { id: Id, label: text(MAX_LABEL) };

/** What holds for as long as a threshold is passed, a state is on or a timer runs. */
const lasting = {
  /** The share of her speed that is left, per cent. */
  speed: v.optional(whole(0, 100)),
  fate: v.optional(v.picklist(FATES)),
};

const SizeSchema = v.object({
  from: v.picklist(['fixed', ...PARTICULARS]),
  /** The boxes of a fixed track. Otherwise the fewest that any ship gets. */
  boxes: whole(0, MAX_BOXES),
  /** One box for this much of the particular. */
  per: between(0.01, 1e6),
  /** Take the particular's square root first. */
  root: v.boolean(),
  round: v.picklist(['nearest', 'up', 'down']),
});

const ThresholdSchema = v.object({
  label: text(MAX_LABEL),
  when: v.picklist(['full', 'per cent', 'marked', 'left']),
  at: whole(0, MAX_BOXES),
  ...lasting,
  /** Once, as it is passed. */
  effects: Effects,
});

const PartSchema = v.variant('kind', [
  v.object({
    kind: v.literal('track'),
    ...named,
    size: SizeSchema,
    /** A ship's own figure of the same name, such as her flotation points, wins over `size`. */
    own: v.boolean(),
    counts: v.picklist(['left', 'marked']),
    onCard: v.boolean(),
    thresholds: v.pipe(v.array(ThresholdSchema), v.maxLength(MAX_THRESHOLDS)),
  }),
  v.object({ kind: v.literal('counter'), ...named, max: whole(1, 999), knotsEach: between(0, 99) }),
  v.object({ kind: v.literal('rate'), ...named, max: whole(1, 999), feeds: text(20), eases: whole(0, 999) }),
  v.object({
    kind: v.literal('timer'),
    ...named,
    turns: whole(1, 99),
    atOnce: v.boolean(),
    ...lasting,
    effects: Effects,
  }),
  v.object({ kind: v.literal('state'), ...named, ...lasting, effects: Effects }),
  v.object({ kind: v.literal('mounts'), ...named, battery: v.picklist(BATTERIES), reload: whole(0, 20) }),
  v.object({ kind: v.literal('table'), ...named, count: whole(1, 6), sides: whole(2, 100), onCard: v.boolean() }),
  v.object({ kind: v.literal('deck'), ...named, runsDown: v.boolean(), onCard: v.boolean() }),
  v.object({ kind: v.literal('button'), ...named, effects: Effects }),
]);

/** A record sheet, as data. The rows of its tables and decks are in the rule book's `tables`. */
export const DefinitionSchema = v.object({
  format: v.literal(1),
  name: text(60),
  /** Whose sheet it is: ours until a club changes it. */
  mark: v.picklist(['ours', 'club']),
  parts: v.array(PartSchema),
});

export type Definition = v.InferOutput<typeof DefinitionSchema>;
export type Part = v.InferOutput<typeof PartSchema>;
export type Kind = Part['kind'];
export type PartOf<K extends Kind> = Extract<Part, { kind: K }>;
export type Size = v.InferOutput<typeof SizeSchema>;
export type Threshold = v.InferOutput<typeof ThresholdSchema>;
export type Lasting = Pick<Threshold, 'label' | 'speed' | 'fate'>;
export type Particular = (typeof PARTICULARS)[number];
/** A part that has rows. */
export type Drawn = PartOf<'table' | 'deck'>;

export const isDrawn = (part: Part): part is Drawn => part.kind === 'table' || part.kind === 'deck';

/** A part's name on a ship's sheet, or among the book's tables. */
export type PartKey = `sheet ${string}`;
export const keyOf = remembered((part: Pick<Part, 'id'>): PartKey => `sheet ${part.id}`);
