import * as v from 'valibot';
import type { Umpire } from '../journal/umpire';
import { flawIn } from '../rules/flaws';
import { COLOURS, enemyOf, placeName, SIDES, type Side } from './chart';
import { dutyIn, type Task } from './duty';
import { isInside, unitsOf } from './fleet';
import type { Known } from './routes';
import { moverIn, type Action, type CampaignState, type Knowledge, type Note, type Unit } from './state';

const MOMENTS_KEPT = 10;

/** One fact being applied, on its own copy of the state. */
export class Draft {
  state: CampaignState;
  readonly umpire: Umpire;
  /** Who is acting. */
  readonly side: Side;
  private shown = 0;

  constructor(state: CampaignState, umpire: Umpire) {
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
  unit(id: string): Unit {
    const unit = this.state.units.find((each) => each.id === id && (this.onCards || each.side === this.side));
    return unit ?? this.umpire.refuse('You have no such squadron.');
  }

  unitsAt(side: Side, at: number): Unit[] {
    return this.state.units.filter((unit) => unit.side === side && unit.at === at);
  }

  /** Those that an enemy can run into. */
  exposedAt(side: Side, at: number): Unit[] {
    return this.unitsAt(side, at).filter((unit) => !isInside(this.state.chart, unit));
  }

  edit({ id }: Pick<Unit, 'id'>, changes: Partial<Unit>): void {
    const { units } = this.state;
    const place = units.findIndex((unit) => unit.id === id);
    const unit = units[place];
    if (unit) this.state.units = units.with(place, { ...unit, ...changes });
  }

  remove(units: readonly Unit[]): void {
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

  /** Any dice rolled since the last note go with this one, and so only to those who are told. */
  tell(whom: Side | 'both', text: string, tone?: Note['tone']): void {
    const { working } = this.umpire.step;
    const common = whom === 'both' || this.onCards;
    const note: Note = { move: this.state.move, text, tone, common, working: working.slice(this.shown) };
    this.shown = working.length;
    for (const side of SIDES)
      if (common || side === whom) this.learn(side, { log: [...this.state.knowledge[side].log, note] });
  }

  /** Logs something that showed nobody anything new, and so can be undone. */
  record(text: string): void {
    this.tell(this.side, `${text}.`);
    this.state.undo = text;
  }

  /** The table decides: the act goes ahead, flagged. */
  flag(objection: string | undefined): void {
    if (objection) this.tell(this.side, `Against the rules: ${objection}`, 'warning');
  }

  /** For a breach that gains knowledge. The enemy hears that there was one, and nothing more. */
  overrule(objection: string): void {
    this.flag(objection);
    this.tell(enemyOf(this.side), `${COLOURS[this.side]} overruled the umpire.`, 'warning');
  }

  /** Marks a moment to which both sides may agree to go back. */
  keepMoment(label: string): void {
    if (this.onCards) return;
    const number = ++this.state.momentsKept;
    const moment = { number, label, state: { ...this.state, moments: [], undo: undefined } };
    this.state.moments = [...this.state.moments, moment].slice(-MOMENTS_KEPT);
  }

  /** Saves a tap where the side has nothing new to read before it gives up the phone. */
  thenHandOver(): void {
    const { side } = dutyIn(this.state);
    if (side !== this.side) this.umpire.enterNext({ act: 'hand over', args: { to: side } });
  }
}

export type CampaignAct = (draft: Draft, args: unknown) => void;

/** `when` lists the tasks that the act belongs to, with `cards` for play beside a real map. */
export function act<Args>(
  when: readonly (Task | 'cards')[] | 'any time',
  schema: v.GenericSchema<unknown, Args>,
  apply: (draft: Draft, args: Args) => void,
): CampaignAct {
  return (draft, args) => {
    const { side, task } = dutyIn(draft.state);
    if (when !== 'any time') {
      if (!draft.onCards && side !== draft.side) draft.umpire.refuse(`It is ${COLOURS[side]}’s turn to act.`);
      if (!when.includes(draft.onCards ? 'cards' : task)) draft.umpire.refuse('That cannot be done at this point.');
    }
    const parsed = v.safeParse(schema, args ?? {}, { abortEarly: true });
    if (parsed.success) return apply(draft, parsed.output);
    const what = draft.state.name ? 'That cannot be recorded.' : 'This campaign cannot be played.';
    draft.umpire.refuse(`${what} ${flawIn(parsed.issues[0]).cause}`);
  };
}

export const NOTHING = v.object({});
export const Id = v.pipe(v.string(), v.maxLength(40));
export const Ids = v.pipe(v.array(Id), v.nonEmpty(), v.maxLength(500));
