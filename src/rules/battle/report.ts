import { entryOf, type Fact } from '../../journal/entry';
import { history, type Logged } from '../../journal/log';
import { tableOf } from '../../journal/view';
import { among, type Note } from '../../journal/note';
import type { Applied } from '../../journal/replay';
import type { Verdict } from '../scenario/score';
import { isCounted, argsOf, tellingOf, type Telling } from './act';
import type { Battle, BattleRules } from './battle';
import { COMMON_ACTS, isAct } from './common-acts';
import { wasDouble } from './doubles';
import type { Game, Track } from './game';
import { everyShip } from './namesakes';
import { unitOf, type BattleState, type Fate, type Unit } from './state';
import type { BattleNote } from './words';

/** What was left as a turn ended. Turn 0 is the start of the battle. */
export type Point = [turn: number, left: number];

/** A line on a chart: a ship's first track, or the sum of a side's. */
export interface Course extends Pick<Track, 'id' | 'label' | 'max'> {
  /** Where it began, then each turn in which it moved. */
  points: Point[];
}

/** A fact, with the state by which the log titles it. */
export interface Cited {
  fact: Fact;
  state: BattleState;
}

/** She was lost before she arrived; or by a fact, which may have filled a track, and of which the log said `told`. */
export type Cause = 'joined so' | 'came back so' | (Cited & { filled?: Track; told: Note[] });

/** All that befell one ship in one turn. */
export interface ShipTurn {
  name: string;
  before: Track[];
  after: Track[];
  deeds: (NonNullable<Telling['deed']> | 'joined')[];
  blows: Exclude<Telling['blow'], 'extra' | undefined>[];
  targets: string[];
  /** The facts that moved her first track, other than blows. */
  causes: Cited[];
  /** New this turn, and still with her at its end. A wreck has none. */
  troubles: Note[];
  fate?: Fate | 'recovered';
  /** The ship that brought it about. */
  lostTo?: string;
  went?: 'left' | 'handed over';
  cameBack?: boolean;
}

export interface ShipReport {
  id: string;
  name: string;
  side: string;
  /** Absent if her sheet has no track. */
  course?: Course;
  /** How she was lost, or that she left. */
  end?: { fate: Fate | 'left'; turn: number; cause?: Cause; by?: string };
  /** The ships on this phone that are known to have hit her. */
  hitBy: string[];
}

export interface Report {
  /** To put its facts and notes into words. */
  rules: BattleRules;
  name: string;
  over: boolean;
  verdict?: Verdict;
  firstTurn: number;
  /** The last in which anything happened. */
  lastTurn: number;
  ships: ShipReport[];
  /** `books` are the names of the rules taken up in that turn. */
  turns: { turn: number; ships: ShipTurn[]; books: string[] }[];
  /** Entries that still lack a roll, and so count only in part. */
  waiting: number;
}

const NEW_FATE: BattleNote['code'] = 'new fate';

const leftOf = (track: Track): number => (track.counts === 'left' ? track.value : track.max - track.value);

export const leftAt = ({ points }: Course, turn: number): number | undefined =>
  points.findLast(([when]) => when <= turn)?.[1];

type Moment = Applied<BattleState> & Logged;

/** Reads a battle from end to end, a fact at a time. */
class Chronicler {
  readonly ships = new Map<string, ShipReport>();
  readonly turns: Report['turns'] = [];
  private readonly game: Game;
  private thisTurn = new Map<string, ShipTurn>();
  private books: string[] = [];
  /** By tap, who attacked where her hits are facts of their own, as in format 1. */
  private readonly attackers = new Map<string, Unit>();
  /** Each ship that is lost, as she was at that moment. Whatever is marked on her later is no part of the story. */
  private readonly wrecks = new Map<string, Unit>();
  /** This turn's, which are told after all if they go on to sink her. */
  private readonly blowsOnWrecks = new Map<string, ShipTurn['blows']>();

  constructor(game: Game) {
    this.game = game;
  }

  note(moment: Moment, begun: boolean): void {
    const { line, before, after } = moment;
    const { fact } = line;
    if (isAct(fact, 'house rules')) this.books.push(after.book.name);
    const [actor, target] = [unitOf(before, fact.ship), this.shipNamed('at', moment)];
    if (actor && target) {
      if (this.inAction(actor, before)) this.turnOf(actor, before).targets.push(target.ship.name);
      if (moment.step.consequences.length === 0) this.attackers.set(entryOf(line.id), actor);
    }
    if (actor && moment.cause && wasDouble(moment.step)) this.noteSignalled(actor, moment);
    if (after.fleet === before.fleet) return;
    after.fleet.forEach((unit, place) => {
      const was = before.fleet[place];
      if (!was) this.join(unit, after, begun);
      else if (was !== unit) this.change(was, unit, moment);
    });
  }

  /** A signalled hit is told in place of whatever was entered for it by hand, so their order makes no difference. */
  private noteSignalled(unit: Unit, moment: Moment): void {
    const { before, after } = moment;
    const [{ blow }, turn, ship] = [this.tellingOf(moment), this.thisTurn.get(unit.id), this.ships.get(unit.id)];
    if (!isCounted(blow) || !turn || !ship) return;
    const byHand = ({ sightings = [] }: BattleState): number => sightings.filter(({ firer }) => !firer).length;
    let matched = byHand(before) - byHand(after);
    turn.blows = turn.blows.filter((each) => each !== blow || matched-- <= 0);
    // One that has boxes left to mark is told as any other change is.
    if (unitOf(after, unit.id) === unit) turn.blows.push(blow);
    const by = this.attackerOf(unit, moment);
    if (by && !ship.hitBy.includes(by)) ship.hitBy.push(by);
  }

  private tellingOf({ line: { fact }, before }: Pick<Moment, 'line' | 'before'>): Telling {
    return tellingOf(this.game.acts[fact.act], fact, before);
  }

  /** Fire is simultaneous, so a ship still fights, and is fought, in the turn that she is lost. */
  private inAction({ id }: Unit, state: BattleState): boolean {
    return !this.wrecks.has(id) || this.ships.get(id)?.end?.turn === state.turn;
  }

  private shipNamed(role: 'at' | 'by', { line, before }: Moment): Unit | undefined {
    const id = this.tellingOf({ line, before })[role]?.(line.fact.args ?? {}, before);
    const unit = typeof id === 'string' ? unitOf(before, id) : undefined;
    return unit && (role === 'by' || this.inAction(unit, before)) ? unit : undefined;
  }

  /** The ship that did to her what this fact did, if the log knows. */
  private attackerOf(unit: Unit, moment: Moment): string | undefined {
    const { line, cause, before } = moment;
    let attacker: Unit | undefined;
    if (line.fact.ship !== unit.id) {
      if (this.shipNamed('at', moment)?.id === unit.id) attacker = unitOf(before, line.fact.ship);
    } else {
      attacker = this.shipNamed('by', moment);
      if (this.tellingOf(moment).blow)
        attacker ??= cause ? unitOf(before, cause.fact.ship) : this.attackers.get(entryOf(line.id));
    }
    return attacker && attacker.id !== unit.id ? attacker.ship.name : undefined;
  }

  private turnOf(unit: Unit, state: BattleState): ShipTurn {
    const turn = this.thisTurn.get(unit.id) ?? {
      name: unit.ship.name,
      before: this.game.tracks(unit, state.book),
      after: [],
      deeds: [],
      blows: [],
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
    const end: ShipReport['end'] = fate && { fate, turn: state.turn, cause: 'joined so' };
    this.ships.set(unit.id, { id: unit.id, name: unit.ship.name, side: unit.side, course, end, hitBy: [] });
    if (fate) this.wrecks.set(unit.id, unit);
    else if (late) this.turnOf(unit, state).deeds.push('joined');
  }

  private change(was: Unit, unit: Unit, moment: Moment): void {
    const { step, before, after } = moment;
    const { fact } = moment.line;
    const ship = this.ships.get(unit.id);
    if (!ship) return;
    Object.assign(ship, { name: unit.ship.name, side: unit.side });
    if (was.left && !unit.left && ship.end?.fate === 'left') ship.end = undefined;
    const by = this.attackerOf(unit, moment);
    if (by && !ship.hitBy.includes(by) && (!ship.end || ship.end.turn === step.turn)) ship.hitBy.push(by);
    const [earlier, fate] = [this.game.fate(was, before.book), this.game.fate(unit, after.book)];
    if (fate && fate === earlier) return this.noteWreck(unit, moment);
    const turn = this.turnOf(was, before);
    turn.blows.push(...(this.blowsOnWrecks.get(unit.id) ?? []));
    this.blowsOnWrecks.delete(unit.id);
    if (fact.ship === unit.id) {
      const { deed, blow } = this.tellingOf(moment);
      // Fire at a ship on this phone is told as an engagement instead.
      if (deed && !this.shipNamed('at', moment)) turn.deeds.push(deed);
      const first = (her: Unit): number | undefined => this.game.tracks(her, after.book)[0]?.value;
      if (isCounted(blow)) turn.blows.push(blow);
      else if (!blow && !isAct(fact, 'join') && first(was) !== first(unit)) turn.causes.push({ fact, state: before });
    }
    // What changes at the turn of a phase is a count running down, which is no news.
    if (fact.ship) {
      const known = this.game.troubles(was, before);
      turn.troubles.push(...this.game.troubles(unit, after).filter((note) => !among(known, note)));
    }
    if (fate !== earlier) {
      if (fate) this.wrecks.set(unit.id, unit);
      else this.wrecks.delete(unit.id);
      ship.end = fate ? { fate, turn: step.turn, cause: this.causeOf(was, unit, moment), by } : undefined;
      turn.lostTo = fate && by;
      turn.fate = fate ?? (turn.fate ? undefined : 'recovered');
    }
    if (was.left && !unit.left) turn.cameBack = true;
    if (!unit.left || was.left) return;
    turn.went = argsOf(COMMON_ACTS, 'leave', fact)?.handed ? 'handed over' : 'left';
    turn.cameBack = false;
    ship.end ??= { fate: 'left', turn: step.turn };
  }

  private noteWreck(wreck: Unit, moment: Moment): void {
    const { deed, blow } = this.tellingOf(moment);
    if (isCounted(blow) && moment.line.fact.ship === wreck.id && this.thisTurn.has(wreck.id))
      this.blowsOnWrecks.set(wreck.id, [...(this.blowsOnWrecks.get(wreck.id) ?? []), blow]);
    if (
      deed &&
      moment.line.fact.ship === wreck.id &&
      this.inAction(wreck, moment.before) &&
      !this.shipNamed('at', moment)
    )
      this.turnOf(wreck, moment.before).deeds.push(deed);
  }

  private causeOf(was: Unit, unit: Unit, { line: { fact }, step, before, after }: Moment): Cause {
    if (isAct(fact, 'join')) return 'came back so';
    const earlier = new Map(this.game.tracks(was, before.book).map(({ id, value }) => [id, value]));
    const filled = this.game
      .tracks(unit, after.book)
      .find(({ id, counts, value }) => counts === 'marked' && value > (earlier.get(id) ?? 0));
    const told = step.told.flatMap(({ ship, note }) => (ship === unit.id && note.code !== NEW_FATE ? note : []));
    return { fact, state: before, filled, told };
  }

  closeTurn(number: number, state: BattleState): void {
    for (const [id, turn] of this.thisTurn) {
      const unit = unitOf(state, id);
      if (!unit) continue;
      const standing = this.wrecks.has(id) ? [] : this.game.troubles(unit, state);
      turn.name = unit.ship.name;
      turn.after = this.game.tracks(this.wrecks.get(id) ?? unit, state.book);
      turn.troubles = standing.filter((note) => among(turn.troubles, note));
      const [course, track] = [this.ships.get(id)?.course, turn.after[0]];
      if (!course || !track) continue;
      course.max = track.max;
      if (leftOf(track) !== leftAt(course, number)) course.points.push([number, leftOf(track)]);
    }
    const [ships, books] = [[...this.thisTurn.values()], this.books];
    if (ships.length + books.length > 0) this.turns.push({ turn: number, ships, books });
    this.thisTurn = new Map();
    this.books = [];
    this.blowsOnWrecks.clear();
  }
}

/** Any game's battle, as it stands after every correction. */
export function reportOf(view: Battle): Report {
  const battle = tableOf(view);
  const rules = battle.rules as BattleRules;
  const chronicler = new Chronicler(rules.game);
  let [firstTurn, lastTurn, waiting, begun] = [1, 1, 0, false];
  let last = rules.begin;
  for (const moment of history(battle)) {
    const { line, step, before, after } = moment;
    if (step.status === 'struck' || step.status === 'refused') continue;
    if (step.missing.length > 0) waiting += 1;
    // In a shared battle a player may go on to the next turn before the others have ended this one.
    if (before.turn !== last.turn) chronicler.closeTurn(last.turn, last);
    last = after;
    chronicler.note(moment, begun);
    begun ||= !isAct(line.fact, 'start', 'join');
    if (isAct(line.fact, 'start')) firstTurn = lastTurn = after.turn;
    // These are done off the table, and do not make a turn part of the battle.
    else if (!isAct(line.fact, 'finish', 'rename', 'dice', 'notes', 'claim')) lastTurn = step.turn;
    if (after.turn !== before.turn) chronicler.closeTurn(before.turn, after);
  }
  chronicler.closeTurn(battle.state.turn, battle.state);
  return {
    rules,
    name: battle.state.name,
    over: battle.state.over,
    firstTurn,
    lastTurn,
    ships: everyShip(battle.state).flatMap(({ id }) => chronicler.ships.get(id) ?? []),
    turns: chronicler.turns,
    waiting,
  };
}

/** The sum of the ships' courses, if they are all of one kind. A ship that is lost counts for nothing. */
export function totalCourse(ships: readonly ShipReport[]): Course | undefined {
  const courses = ships.flatMap(({ course }) => course ?? []);
  const [first] = courses;
  if (!first || courses.some(({ id }) => id !== first.id)) return undefined;
  const turns = [
    ...courses.flatMap(({ points }) => points.map(([turn]) => turn)),
    ...ships.flatMap(({ end }) => end?.turn ?? []),
  ];
  const worth = ({ course, end }: ShipReport, turn: number): number =>
    !course || (end && end.fate !== 'left' && end.turn <= turn) ? 0 : (leftAt(course, turn) ?? 0);
  return {
    id: first.id,
    label: first.label,
    max: courses.reduce((sum, { max }) => sum + max, 0),
    points: [...new Set(turns)]
      .sort((a, b) => a - b)
      .map((turn) => [turn, ships.reduce((sum, ship) => sum + worth(ship, turn), 0)]),
  };
}
