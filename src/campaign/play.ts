import type { Umpire } from '../journal/umpire';
import { moverIn } from './calendar';
import { enemyOf, placeName, SIDES, type Side } from './chart';
import { isInside, unitsOf } from './fleet';
import type { Known } from './routes';
import type { Action, CampaignState, Knowledge, LogItem, MapUnit } from './state';
import type { CampaignNote } from './words';

const RETURN_POINTS_KEPT = 10;

/** One fact being applied, on its own copy of the state. */
export class CampaignPlay {
  state: CampaignState;
  readonly umpire: Umpire<CampaignNote>;
  /** Who is acting. */
  readonly side: Side;
  private shown = 0;

  constructor(state: CampaignState, umpire: Umpire<CampaignNote>) {
    this.state = { ...state, undo: undefined };
    this.umpire = umpire;
    this.side = state.holder;
  }

  get mover(): Side {
    return moverIn(this.state.move);
  }

  get onCards(): boolean {
    return this.state.terms.way === 'cards';
  }

  get known(): Known {
    return { ...this.state, units: unitsOf(this.state.units, this.side) };
  }

  place(at: number): string {
    return placeName(this.state.chart, at);
  }

  /** An enemy's unit gets the same refusal as one that does not exist. */
  unit(id: string): MapUnit {
    const unit = this.state.units.find((each) => each.id === id && (this.onCards || each.side === this.side));
    return unit ?? this.umpire.refuse({ code: 'no such squadron' });
  }

  unitsAt(side: Side, at: number): MapUnit[] {
    return this.state.units.filter((unit) => unit.side === side && unit.at === at);
  }

  /** Those that an enemy can run into. */
  exposedAt(side: Side, at: number): MapUnit[] {
    return this.unitsAt(side, at).filter((unit) => !isInside(this.state.chart, unit));
  }

  edit({ id }: Pick<MapUnit, 'id'>, changes: Partial<MapUnit>): void {
    const { units } = this.state;
    const place = units.findIndex((unit) => unit.id === id);
    const unit = units[place];
    if (unit) this.state.units = units.with(place, { ...unit, ...changes });
  }

  remove(units: readonly MapUnit[]): void {
    this.state.units = this.state.units.filter((unit) => !units.some(({ id }) => id === unit.id));
  }

  newId(side: Side): string {
    const raised = this.state.knowledge[side].raised + 1;
    this.learn(side, { raised });
    return `${side}${raised}`;
  }

  editAction({ number }: Action, changes: Partial<Action>): void {
    this.state.actions = this.state.actions.map((each) => (each.number === number ? { ...each, ...changes } : each));
  }

  learn(side: Side, changes: Partial<Knowledge>): void {
    this.state.knowledge = { ...this.state.knowledge, [side]: { ...this.state.knowledge[side], ...changes } };
  }

  sight(side: Side, at: number, enemy: boolean): void {
    const others = this.state.knowledge[side].sightings.filter((sighting) => sighting.at !== at);
    this.learn(side, { sightings: [...others, { at, move: this.state.move, enemy }] });
  }

  /** Any dice rolled since the last line of a log go with this one, and so only to those who are told. */
  tell(whom: Side | 'both', note: CampaignNote, tone?: LogItem['tone']): void {
    const { working } = this.umpire.step;
    const common = whom === 'both' || this.onCards;
    const item: LogItem = { move: this.state.move, note, tone, common, working: working.slice(this.shown) };
    this.shown = working.length;
    for (const side of SIDES)
      if (common || side === whom) this.learn(side, { log: [...this.state.knowledge[side].log, item] });
  }

  /** Logs something that showed nobody anything new, and so can be undone. */
  record(note: CampaignNote): void {
    this.tell(this.side, note);
    this.state.undo = note;
  }

  /** The table decides: the act goes ahead, flagged. */
  flag(...objections: CampaignNote[]): void {
    this.tell(this.side, { code: 'against the rules', objections }, 'warning');
  }

  /** For a breach that gains knowledge. The enemy hears that there was one, and nothing more. */
  overrule(...objections: CampaignNote[]): void {
    this.flag(...objections);
    this.tell(enemyOf(this.side), { code: 'overruled', side: this.side }, 'warning');
  }

  /** Marks a moment to which both sides may agree to go back. */
  keepReturnPoint(label: CampaignNote): void {
    if (this.onCards) return;
    const number = ++this.state.returnPointsKept;
    const point = { number, label, state: { ...this.state, returnPoints: [], undo: undefined } };
    this.state.returnPoints = [...this.state.returnPoints, point].slice(-RETURN_POINTS_KEPT);
  }
}
