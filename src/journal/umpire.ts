import { sameDraw, type Draw, type Fact } from './entry';
import type { Line } from './line';
import type { JournalNote, Note } from './note';
import { blankStep, type Question, type Roll, type Step } from './step';

/** Makes a draw that the fact lacks, if the app may. `begun` holds the faces already drawn for it. */
export type Supply = (roll: Roll, begun: readonly number[]) => Draw | undefined;

const WAITING = Symbol('waiting');
const REFUSED = Symbol('refused');

/** One of a rule's own notes `N`, or one that any rule may use. */
export type Sayable<N> = N | JournalNote;

export type Call<N> = Pick<Roll<Sayable<N>>, 'purpose' | 'label'> & Partial<Roll<Sayable<N>>>;

/** A rule's one way to get dice and to say what it did, in notes `N`. It reads the fact's draws, so replay never rolls. */
export class Umpire<in N extends Note = never> {
  readonly step: Step;
  /** The fact being applied. */
  readonly line: Line;
  /** The fact of which it is a consequence, if it is one. */
  readonly cause: Fact | undefined;
  private next = 0;
  private readonly supply: Supply | undefined;

  constructor(line: Line, turn: number, cause?: Fact, supply?: Supply) {
    this.line = line;
    this.cause = cause;
    this.supply = supply;
    this.step = blankStep('applied', turn);
  }

  /** Rules mostly ask in the order that they drew, which matters when a whole fleet rolls in one fact. */
  private made(roll: Roll): Draw | undefined {
    const draws = this.line.fact.draws ?? [];
    for (let tried = 0; tried < draws.length; tried++) {
      const draw = draws[this.next++ % draws.length];
      if (draw && sameDraw(draw, roll) && draw.faces.every((face) => face >= 1 && face <= roll.sides)) return draw;
    }
    return undefined;
  }

  /** One d6 unless told otherwise. With no draw to be had it stops the rule, up to the nearest `attempt`. */
  dice(call: Call<N>): number[] {
    const { purpose, label, card, among, names, byApp } = call;
    const { ship = this.line.fact.ship, count = 1, sides = 6, kind = purpose } = call;
    const roll: Roll = { purpose, label, ship, count, sides, kind, card, among, names, byApp };
    let draw = this.made(roll);
    if (!draw || draw.faces.length < count) draw = this.supply?.(roll, draw?.faces ?? []);
    if (!draw) {
      this.step.missing.push(roll);
      this.step.status = 'waiting';
      throw WAITING;
    }
    this.step.working.push({ roll, draw });
    return draw.faces.slice(0, roll.count);
  }

  /** The total of the dice. */
  roll(call: Call<N>): number {
    return this.dice(call).reduce((sum, face) => sum + face, 0);
  }

  /** One of several things, evenly. */
  pick<T>(call: Call<N>, from: readonly T[], name: (thing: T) => Sayable<N>): T | undefined {
    return from.length < 2 ? from[0] : from[this.roll({ ...call, sides: from.length, names: from.map(name) }) - 1];
  }

  ask(question: Question<Sayable<N>>): string | undefined {
    const { ship, choices } = this.line.fact;
    const chosen = choices?.[question.purpose];
    const answer = question.options.some((option) => option.id === chosen) ? chosen : undefined;
    this.step.questions.push({ ship, ...question, answer });
    return answer;
  }

  /** Runs a part that may stop for a draw, so that the other parts still run. */
  attempt(part: () => void): void {
    try {
      part();
    } catch (thrown) {
      if (thrown !== WAITING) throw thrown;
    }
  }

  tell(note: Sayable<N>, ship = this.line.fact.ship): void {
    this.step.told.push({ note, ship });
  }

  show(note: Sayable<N>): void {
    this.step.working.push({ note });
  }

  /** The table decides: the act goes ahead, flagged. */
  warn(note: Sayable<N>): void {
    this.step.warnings.push(note);
  }

  /**
   * A consequence for another ship, which the player can strike or move by itself. It keeps its draws and corrections for
   * as long as it keeps its `key`. It has no consequences of its own.
   */
  leadTo(key: string, fact: Fact): void {
    if (!this.line.fact.alone && !this.cause)
      this.step.consequences.push({ key, fact, step: blankStep('applied', this.step.turn) });
  }

  /** Saves the player a tap. Unlike a consequence it is stored, as a fact of its own. */
  enterNext(fact: Fact): void {
    this.step.next = fact;
  }

  /** For a fact that has no meaning here. It stays in the log, flagged, and changes nothing. */
  refuse(note: Sayable<N>): never {
    this.step.warnings = [note];
    throw REFUSED;
  }

  /** Applies a rule. Whatever it throws, one bad fact must not take the battle with it. */
  judge<S>(state: S, rule: () => S): S {
    try {
      return rule();
    } catch (thrown) {
      if (thrown === WAITING) return state;
      const failed: JournalNote = { code: 'rule failed', error: String(thrown) };
      const warnings = thrown === REFUSED ? this.step.warnings : [failed];
      Object.assign(this.step, blankStep('refused', this.step.turn), { warnings, next: undefined });
      return state;
    }
  }
}
