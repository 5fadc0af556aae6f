import { entryOf, type Fact } from '../../journal/entry';
import { history } from '../../journal/log';
import { inWords, type Step } from '../../journal/step';
import { troubleWords, type Battle, type BattleRules } from './battle';
import type { Game, Telling, Track } from './game';
import { everyShip } from './joining';
import { unitOf, type BattleState, type Unit } from './state';
import { fleetSentences, JOINED, shipSentences, type ShipTurn } from './story';

/** What was left as a turn ended. Turn 0 is the start of the battle. */
export type Point = [turn: number, left: number];

/** A line on a chart: a ship's first track, or the sum of a side's. */
export interface Course {
  label: string;
  max: number;
  /** Where it began, then each turn in which it moved. */
  points: Point[];
}

export interface ShipReport {
  id: string;
  name: string;
  side: string;
  /** Absent if her sheet has no track. */
  course?: Course;
  /** How she was lost, or that she left. */
  end?: { fate: string; turn: number; cause?: string; by?: string };
  /** The ships on this phone that are known to have hit her. */
  hitBy: string[];
}

export interface Report {
  name: string;
  firstTurn: number;
  /** The last in which anything happened. */
  lastTurn: number;
  ships: ShipReport[];
  story: { turn: number; sentences: string[] }[];
  /** Entries that still lack a roll, and so count only in part. */
  waiting: number;
}

export const LEFT = 'left the battle';

const leftOf = (track: Track): number => (track.counts === 'left' ? track.value : track.max - track.value);

export const leftAt = ({ points }: Course, turn: number): number | undefined =>
  points.findLast(([when]) => when <= turn)?.[1];

interface Moment {
  /** The tap that the fact came in. */
  entry: string;
  fact: Fact;
  step: Step;
  before: BattleState;
  after: BattleState;
}

/** Reads a battle from end to end, a fact at a time. */
class Chronicler {
  readonly ships = new Map<string, ShipReport>();
  readonly story: Report['story'] = [];
  private readonly rules: BattleRules;
  private readonly game: Game;
  private thisTurn = new Map<string, ShipTurn>();
  private notices: string[] = [];
  /** Who attacked in each tap. Hits on a target come in the same tap as the fire, and keep it when they are moved. */
  private readonly attackers = new Map<string, Unit>();
  /** Each ship that is lost, as she was at that moment. Whatever is marked on her later is no part of the story. */
  private readonly wrecks = new Map<string, Unit>();

  constructor(rules: BattleRules) {
    this.rules = rules;
    this.game = rules.game;
  }

  note(moment: Moment, begun: boolean): void {
    const { entry, fact, before, after } = moment;
    if (fact.act === 'house rules') this.notices.push(`The rules changed to “${after.book.name}”.`);
    const [actor, target] = [unitOf(before, fact.ship), this.shipNamed('at', moment)];
    if (actor && target) {
      if (this.inAction(actor, before)) this.turnOf(actor, before).targets.push(target.ship.name);
      this.attackers.set(entry, actor);
    }
    if (after.fleet === before.fleet) return;
    after.fleet.forEach((unit, place) => {
      const was = before.fleet[place];
      if (!was) this.join(unit, after, begun);
      else if (was !== unit) this.change(was, unit, moment);
    });
  }

  private tellingOf(fact: Fact): Telling {
    return this.game.acts[fact.act]?.telling ?? {};
  }

  /** Fire is simultaneous, so a ship still fights, and is fought, in the turn that she is lost. */
  private inAction({ id }: Unit, state: BattleState): boolean {
    return !this.wrecks.has(id) || this.ships.get(id)?.end?.turn === state.turn;
  }

  private shipNamed(role: 'at' | 'by', { fact, before }: Moment): Unit | undefined {
    const id = this.tellingOf(fact)[role]?.(fact.args ?? {}, before);
    const unit = typeof id === 'string' ? unitOf(before, id) : undefined;
    return unit && (role === 'by' || this.inAction(unit, before)) ? unit : undefined;
  }

  /** The ship that did to her what this fact did, if the log knows. */
  private attackerOf(unit: Unit, moment: Moment): string | undefined {
    const { entry, fact } = moment;
    const hers = fact.ship === unit.id;
    const struck = hers ? this.tellingOf(fact).blow : this.shipNamed('at', moment)?.id === unit.id;
    const attacker = (hers && this.shipNamed('by', moment)) || (struck && this.attackers.get(entry));
    return attacker && attacker.id !== unit.id ? attacker.ship.name : undefined;
  }

  private turnOf(unit: Unit, state: BattleState): ShipTurn {
    const turn = this.thisTurn.get(unit.id) ?? {
      name: unit.ship.name,
      before: this.game.tracks(unit, state.book),
      after: [],
      tellings: [],
      targets: [],
      causes: [],
      troubles: [],
    };
    this.thisTurn.set(unit.id, turn);
    return turn;
  }

  private join(unit: Unit, state: BattleState, late: boolean): void {
    const [track] = this.game.tracks(unit, state.book);
    const course: Course | undefined = track && { ...track, points: [[state.turn - 1, leftOf(track)]] };
    const fate = this.game.fate(unit, state.book);
    const end = fate ? { fate, turn: state.turn, cause: 'She was so when she joined.' } : undefined;
    this.ships.set(unit.id, { id: unit.id, name: unit.ship.name, side: unit.side, course, end, hitBy: [] });
    if (fate) this.wrecks.set(unit.id, unit);
    else if (late) this.turnOf(unit, state).tellings.push(JOINED);
  }

  private change(was: Unit, unit: Unit, moment: Moment): void {
    const { fact, step, before, after } = moment;
    const ship = this.ships.get(unit.id);
    if (!ship) return;
    Object.assign(ship, { name: unit.ship.name, side: unit.side });
    if (was.left && !unit.left && ship.end?.fate === LEFT) ship.end = undefined;
    const by = this.attackerOf(unit, moment);
    if (by && !ship.hitBy.includes(by) && (!ship.end || ship.end.turn === step.turn)) ship.hitBy.push(by);
    const [earlier, fate] = [this.game.fate(was, before.book), this.game.fate(unit, after.book)];
    if (fate && fate === earlier) return this.firesBack(unit, moment);
    const turn = this.turnOf(was, before);
    if (fact.ship === unit.id) {
      const telling = this.tellingOf(fact);
      // Fire at a ship on this phone is told as an engagement instead.
      if (!this.shipNamed('at', moment)) turn.tellings.push(telling);
      const first = (her: Unit): number | undefined => this.game.tracks(her, after.book)[0]?.value;
      if (!telling.blow && fact.act !== 'join' && first(was) !== first(unit))
        turn.causes.push(this.rules.title(before, fact));
    }
    // What changes at the turn of a phase is a count running down, which is no news.
    if (fact.ship) {
      const known = troubleWords(this.game, was, before);
      turn.troubles.push(...troubleWords(this.game, unit, after).filter((words) => !known.includes(words)));
    }
    if (fate !== earlier) {
      if (fate) this.wrecks.set(unit.id, unit);
      else this.wrecks.delete(unit.id);
      ship.end = fate ? { fate, turn: step.turn, cause: this.causeOf(was, unit, fate, moment), by } : undefined;
      turn.lostTo = fate && by;
      turn.fate = fate ?? (turn.fate ? undefined : 'back in action');
    }
    if (was.left && !unit.left) turn.went = turn.went ? `${turn.went} and came back` : 'came back';
    if (!unit.left || was.left) return;
    turn.went = fact.args?.handed ? 'was handed over' : LEFT;
    ship.end ??= { fate: LEFT, turn: step.turn };
  }

  private firesBack(wreck: Unit, moment: Moment): void {
    const { deed } = this.tellingOf(moment.fact);
    if (deed && moment.fact.ship === wreck.id && this.inAction(wreck, moment.before) && !this.shipNamed('at', moment))
      this.turnOf(wreck, moment.before).tellings.push({ deed });
  }

  /** The act that did it, or for one that names no ship, the track that filled. Then what the log said of her. */
  private causeOf(was: Unit, unit: Unit, fate: string, { fact, step, before, after }: Moment): string {
    if (fact.act === 'join') return 'She was so when she came back.';
    const earlier = this.game.tracks(was, before.book);
    const filling = this.game
      .tracks(unit, after.book)
      .find((track, index) => track.counts === 'marked' && track.value > (earlier[index]?.value ?? 0));
    const act = fact.ship === unit.id ? this.rules.title(before, fact) : this.rules.describe(before, fact);
    const told = inWords(step, this.rules.say).told.filter(
      ({ ship, text }) => ship === unit.id && text !== `${unit.ship.name} is ${fate}.`,
    );
    return [`${(!fact.ship && filling?.label) || act}.`, ...told.map(({ text }) => text)].join(' ');
  }

  closeTurn(number: number, state: BattleState): void {
    for (const [id, turn] of this.thisTurn) {
      const unit = unitOf(state, id);
      if (!unit) continue;
      const standing = this.wrecks.has(id) ? [] : troubleWords(this.game, unit, state);
      turn.name = unit.ship.name;
      turn.after = this.game.tracks(this.wrecks.get(id) ?? unit, state.book);
      turn.troubles = standing.filter((words) => turn.troubles.includes(words));
      const [course, track] = [this.ships.get(id)?.course, turn.after[0]];
      if (!course || !track) continue;
      course.max = track.max;
      if (leftOf(track) !== leftAt(course, number)) course.points.push([number, leftOf(track)]);
    }
    const turns = [...this.thisTurn.values()];
    const sentences = [...fleetSentences(turns), ...turns.flatMap(shipSentences), ...this.notices];
    if (sentences.length > 0) this.story.push({ turn: number, sentences });
    this.thisTurn = new Map();
    this.notices = [];
  }

  /** Told in the last turn that was played, since players mostly finish just after “End turn”. */
  breakOff(turn: number): void {
    if (this.story.at(-1)?.turn !== turn) this.story.push({ turn, sentences: [] });
    this.story.at(-1)?.sentences.push('The action was broken off.');
  }
}

/** Acts that every game has, and that do not make a turn part of the battle. */
const OFF_THE_TABLE = ['finish', 'rename', 'dice'];

/** Any game's battle, as it stands after every correction. */
export function reportOf(battle: Battle): Report {
  const chronicler = new Chronicler(battle.rules as BattleRules);
  let [firstTurn, lastTurn, waiting, begun] = [1, 1, 0, false];
  for (const { line, step, before, after } of history(battle)) {
    if (step.status === 'struck' || step.status === 'refused') continue;
    if (step.missing.length > 0) waiting += 1;
    const entry = entryOf(line.id);
    chronicler.note({ entry, fact: line.fact, step, before, after }, begun);
    begun ||= line.fact.act !== 'start' && line.fact.act !== 'join';
    if (line.fact.act === 'start') firstTurn = lastTurn = after.turn;
    else if (!OFF_THE_TABLE.includes(line.fact.act)) lastTurn = step.turn;
    if (after.turn !== before.turn) chronicler.closeTurn(before.turn, after);
  }
  chronicler.closeTurn(battle.state.turn, battle.state);
  if (battle.state.over) chronicler.breakOff(lastTurn);
  return {
    name: battle.state.name,
    firstTurn,
    lastTurn,
    ships: everyShip(battle.state).flatMap(({ id }) => chronicler.ships.get(id) ?? []),
    story: chronicler.story,
    waiting,
  };
}

/** The sum of the ships' courses, if they are all of one kind. A ship that is lost counts for nothing. */
export function totalCourse(ships: readonly ShipReport[]): Course | undefined {
  const courses = ships.flatMap(({ course }) => course ?? []);
  const [first] = courses;
  if (!first || courses.some(({ label }) => label !== first.label)) return undefined;
  const turns = [
    ...courses.flatMap(({ points }) => points.map(([turn]) => turn)),
    ...ships.flatMap(({ end }) => end?.turn ?? []),
  ];
  const worth = ({ course, end }: ShipReport, turn: number): number =>
    !course || (end && end.fate !== LEFT && end.turn <= turn) ? 0 : (leftAt(course, turn) ?? 0);
  return {
    label: first.label,
    max: courses.reduce((sum, { max }) => sum + max, 0),
    points: [...new Set(turns)]
      .sort((a, b) => a - b)
      .map((turn) => [turn, ships.reduce((sum, ship) => sum + worth(ship, turn), 0)]),
  };
}
