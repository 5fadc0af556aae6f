import * as v from 'valibot';
import type { Roll } from '../../journal/step';
import { act, type Act, type Telling } from '../battle/game';
import type { Play } from '../battle/play';
import { atOpening, type Unit } from '../battle/state';
import { EffectSchema, type Effect, type EffectSpec } from '../tables/table';
import { capital } from '../words';

/** One of the things that a table's row can do. */
export interface EffectRule extends EffectSpec {
  run(blow: Blow, by: number): void;
}

/** One hit on one ship. It gathers its effects into a single sentence. */
export class Blow {
  readonly play: Play;
  readonly unit: Unit;
  /** Where it struck, to head the sentence. */
  place = '';
  /** The card drawn, whose colour or suit may pick a gun. */
  card: number | undefined;
  /** Along the hull: 1 at the bow to 4 at the stern. */
  spot: number | undefined;
  private readonly rules: readonly EffectRule[];
  private readonly said: string[] = [];
  private readonly asked: string[] = [];

  constructor(play: Play, rules: readonly EffectRule[], ship?: string) {
    this.play = play;
    this.unit = play.ship(ship);
    this.rules = rules;
  }

  /** How often a roll has been called for in this blow. */
  times(kind: string): number {
    return this.asked.filter((other) => other === kind).length;
  }

  /** A row may call for the same roll twice, so the second gets a purpose of its own. */
  call(kind: string, label: string): Pick<Roll, 'purpose' | 'kind' | 'ship'> & { label: string } {
    const before = this.times(kind);
    this.asked.push(kind);
    return { purpose: before ? `${kind} ${before + 1}` : kind, kind, label, ship: this.unit.id };
  }

  say(words: string): void {
    this.said.push(words);
  }

  inflict(effects: readonly Effect[]): void {
    for (const effect of effects) this.rules.find((rule) => rule.do === effect.do)?.run(this, effect.by ?? 1);
  }

  /** Says what the rule did, even if it stops halfway for a draw. */
  land(rule: () => void): void {
    const { umpire } = this.play;
    umpire.attempt(rule);
    const results = this.said.join(', ') || (umpire.step.missing.length > 0 ? '' : 'no effect');
    const sentence = [this.place, results].filter(Boolean).join(': ');
    if (sentence) umpire.tell(`${capital(sentence)}.`, this.unit.id);
  }
}

/** Lands a blow on the fact's ship, or another. Fire is simultaneous, so more hits in the phase that sinks her are not flagged. */
export function landBlow(
  play: Play,
  rules: readonly EffectRule[],
  sunk: (unit: Unit) => boolean,
  rule: (blow: Blow) => void,
  ship?: string,
): void {
  const blow = new Blow(play, rules, ship);
  if (sunk(blow.unit) && sunk(atOpening(play.state, blow.unit))) play.umpire.warn('She had already sunk.');
  blow.land(() => rule(blow));
}

export const HIT: Telling = { blow: 'hit' };
export const TORPEDO: Telling = { blow: 'torpedo' };

/** A result that the player has already looked up in the book. */
export const resultAct = (rules: readonly EffectRule[]): Act =>
  act(
    v.object({ effects: v.pipe(v.array(EffectSchema), v.maxLength(40)) }),
    () => 'Result from the book',
    (play, { effects }) => {
      const blow = new Blow(play, rules);
      blow.land(() => blow.inflict(effects));
    },
  );

export const SPOTS = ['at the bow', 'forward', 'aft', 'at the stern'] as const;
