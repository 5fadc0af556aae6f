import type { Roll } from '../../../journal/step';
import type { Play } from '../../battle/play';
import { read, write, type Unit } from '../../battle/state';
import { gunsLeft, mountKey } from '../../mechanics/mounts';
import { rowsOf } from '../../tables/book';
import { cardName, JOKER } from '../../tables/cards';
import { effectsIn, rowForCard, rowForRoll, textIn, type Effect, type Row } from '../../tables/table';
import { whose } from '../../tables/whose';
import { plural } from '../../words';
import { keyOf, type Drawn, type Part, type PartOf, type Threshold } from './definition';
import { effectWords, layoutOf } from './layout';
import { freshKey, limitOf, mountsOf, passed, spentKey, trackReading, valueOf } from './reading';
import type { Deed, Verb } from './verbs';

export interface SheetShared {
  /** The cards that are out of each deck that runs down, by the deck's key. */
  drawn: Record<string, readonly number[]>;
}

type Call = Pick<Roll<string>, 'purpose' | 'label' | 'kind' | 'ship'>;

/** Applies effects to one ship, within one fact. `chainFault` has made sure that every chain ends. */
export class Marker {
  private readonly play: Play<SheetShared>;
  private readonly unit: Unit;
  private readonly scope: string;
  private calls: Map<string, number> | undefined;

  /** `scope` keeps draws apart where one fact covers many ships or parts. */
  constructor(play: Play<SheetShared>, unit: Unit, scope = '') {
    this.play = play;
    this.unit = unit;
    this.scope = scope;
  }

  apply(effects: readonly Effect[]): void {
    const { deeds } = layoutOf(this.play.book);
    for (const effect of effects) {
      const deed = deeds.get(effect.do) ?? this.play.umpire.refuse('That is no longer on the sheet.');
      this.do(deed, deed.by ? Math.round(Math.max(deed.by.min, Math.min(deed.by.max, effect.by ?? 1))) : 1);
    }
  }

  /** The row has come up, or the player has looked it up. `how` is the dice or the card. */
  result(part: Drawn, row: Row, how: string): void {
    const effects = effectsIn(row);
    const words = textIn(row, 'result').replace(/[.\s]+$/, '') || (effects.length > 0 ? '' : 'No effect');
    const does = effectWords(effects, layoutOf(this.play.book)) || 'no effect';
    this.play.umpire.show(`${part.label}, ${how} (${whose(row, 'effects')}): ${does}.`);
    if (words) this.tell(/[!?]$/.test(words) ? words : `${words}.`);
    this.apply(effects);
  }

  private tell(text: string): void {
    this.play.umpire.tell(text, this.unit.id);
  }

  /** The same part may be rolled for more than once in a chain, so its draws are numbered. */
  private call(part: Part, label: string): Call {
    this.calls ??= new Map();
    const nth = (this.calls.get(part.id) ?? 0) + 1;
    this.calls.set(part.id, nth);
    return { purpose: `${this.scope}${part.id} ${nth}`, kind: keyOf(part), label, ship: this.unit.id };
  }

  private do({ verb, part }: Deed, by: number): void {
    if (part.kind === 'table') return this.roll(part);
    if (part.kind === 'deck') return this.draw(part);
    if (part.kind === 'mounts') return this.knock(part, verb);
    const was = valueOf(this.unit, part);
    const value = this.newValue(part, verb, was, by);
    if (part.kind === 'track') return this.markTrack(part, value);
    if (part.kind === 'timer') return this.setTimer(part, verb, value);
    write(this.unit, keyOf(part), value, limitOf(this.unit, part));
    const now = valueOf(this.unit, part);
    if (part.kind === 'state') this.tell(now ? `${part.label}.` : `${part.label}: over.`);
    else this.tell(`${part.label} ${now}${part.kind === 'rate' ? ' a turn' : ''}, was ${was}.`);
  }

  private newValue(part: Part, verb: Verb, was: number, by: number): number {
    if (verb === 'clear') return 0;
    if (verb === 'fill') return part.kind === 'timer' ? part.turns : limitOf(this.unit, part);
    if (verb !== 'die') return verb === 'take' ? was - by : was + by;
    const rolled = this.play.umpire.roll({ ...this.call(part, part.label), sides: by });
    return part.kind === 'timer' ? rolled : was + rolled;
  }

  /** A timer that is started while it runs keeps the longer count. */
  private setTimer(timer: PartOf<'timer'>, verb: Verb, turns: number): void {
    const was = valueOf(this.unit, timer);
    const starts = verb === 'fill' || verb === 'die';
    if (!starts || turns >= was) {
      write(this.unit, keyOf(timer), turns, limitOf(this.unit, timer));
      if (starts || was === 0 || turns === 0) write(this.unit, freshKey(timer), turns > 0 && !timer.atOnce ? 1 : 0);
    }
    const now = valueOf(this.unit, timer);
    this.tell(now ? `${timer.label} for ${plural(now, 'turn')}.` : `${timer.label}: over.`);
  }

  private markTrack(track: PartOf<'track'>, value: number): void {
    const { unit } = this;
    const [was, before] = [valueOf(unit, track), passed(unit, track)];
    // She may have come to the battle past these, or been put past them by hand.
    this.spend(track, before);
    write(unit, keyOf(track), value, limitOf(unit, track));
    const change = valueOf(unit, track) - was;
    const reading = trackReading(unit, track);
    const now = `${reading.value} of ${reading.max} ${track.counts}`;
    if (change === 0) return this.tell(`${track.label}: still ${now}.`);
    const sign = change > 0 === (track.counts === 'marked') ? '+' : '−';
    this.tell(`${track.label} ${sign}${Math.abs(change)}: ${now}.`);
    const crossed = passed(unit, track).filter((threshold) => !before.includes(threshold));
    const due = crossed.filter((threshold) => !read(unit, spentKey(track, threshold)));
    this.spend(track, due);
    for (const threshold of crossed) {
      if (!threshold.fate) this.tell(`${threshold.label}.`);
      if (due.includes(threshold)) this.apply(threshold.effects);
      else this.play.umpire.show(`She had passed “${threshold.label}” before, and its effects come only once.`);
    }
  }

  private spend(track: PartOf<'track'>, thresholds: readonly Threshold[]): void {
    for (const each of thresholds) if (each.effects.length > 0) write(this.unit, spentKey(track, each), 1);
  }

  private knock(part: PartOf<'mounts'>, verb: Verb): void {
    const repair = verb === 'take';
    const open = mountsOf(this.unit, part).filter((mount) => gunsLeft(this.unit, mount) !== (repair ? mount.guns : 0));
    const call = this.call(part, `${part.label}: which mount`);
    const picked = verb === 'fill' ? undefined : this.play.umpire.pick(call, open, (mount) => mount.name);
    for (const mount of picked ? [picked] : open) write(this.unit, mountKey('lost', mount), repair ? 0 : mount.guns);
    if (picked) this.tell(`${picked.name} is ${repair ? 'back in action' : 'out'}.`);
    else this.tell(`${part.label}: ${repair ? 'nothing to repair' : 'none in action'}.`);
  }

  private roll(table: PartOf<'table'>): void {
    const { umpire, book } = this.play;
    const total = umpire.roll({ ...this.call(table, table.label), count: table.count, sides: table.sides });
    const row = rowForRoll(rowsOf(book, keyOf(table)), total);
    if (row) this.result(table, row, `a roll of ${total}`);
    else this.tell(`${table.label} has no row for ${total}.`);
  }

  private draw(deck: PartOf<'deck'>): void {
    const { umpire, book, state } = this.play;
    const rows = rowsOf(book, keyOf(deck));
    const all = [...new Set(rows.flatMap((row) => row.cards ?? []))].sort((a, b) => a - b);
    let out = deck.runsDown ? (state.shared.drawn[keyOf(deck)] ?? []) : [];
    if (out.length > 0 && all.every((card) => out.includes(card))) {
      out = [];
      umpire.show(`${deck.label} had run out, and was shuffled.`);
    }
    const among = all.filter((card) => !out.includes(card));
    const card = umpire.roll({ ...this.call(deck, deck.label), sides: JOKER, card: true, among });
    if (out.includes(card)) umpire.warn(`The ${cardName(card)} was already out of the deck.`);
    else if (deck.runsDown) this.play.share({ drawn: { ...state.shared.drawn, [keyOf(deck)]: [...out, card] } });
    const row = rowForCard(rows, card);
    if (row) this.result(deck, row, `the ${cardName(card)}`);
    else this.tell(`${deck.label} has no row for the ${cardName(card)}.`);
  }
}
