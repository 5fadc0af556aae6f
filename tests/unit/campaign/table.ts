import { squareName, type Chart, type Side } from '../../../src/campaign/chart';
import type { Plan, Terms } from '../../../src/campaign/plan';
import { squareIn } from '../../../src/campaign/ready/sketch';
import { campaignRules, STANDARD_TERMS } from '../../../src/campaign/rules';
import type { LogItem } from '../../../src/campaign/state';
import { tapFor, type CampaignRequest } from '../../../src/campaign/taps';
import { viewFor } from '../../../src/campaign/view';
import { say, type CampaignNote } from '../../../src/campaign/words';
import { add, type Entry } from '../../../src/journal/entry';
import { emptyReplay } from '../../../src/journal/replay';
import { resolve, type Tap } from '../../../src/journal/tap';
import { HAMIDIYE } from '../../../src/ships/samples';
import type { Ship, ShipType } from '../../../src/ships/ship';

/** A note in words, if there is one. */
export const said = (note: CampaignNote | undefined) => note && say(note);
export const textOf = ({ note }: LogItem) => say(note);

export const sq = (name: string) => squareIn(12, name);

/** Twelve by six. Row 1 is coast, with Red's port at A1, a neutral one at F1 and Black's at L1. C6 is land. */
export const CHART: Chart = {
  shape: 'hexes',
  miles: 120,
  columns: 12,
  rows: 6,
  ground: 'c'.repeat(12) + '.'.repeat(48) + '..#.........',
  waters: '0'.repeat(72),
  seas: [{ name: 'Narrow Sea' }],
  ports: [
    { at: sq('A1'), name: 'Redport', owner: 'red' },
    { at: sq('F1'), name: 'Freeport', owner: 'neutral' },
    { at: sq('L1'), name: 'Blackport', owner: 'black' },
  ],
};

export const ship = (name: string, type: ShipType, speedKnots: number, more: Partial<Ship> = {}): Ship => ({
  ...HAMIDIYE,
  name,
  type,
  speedKnots,
  ...more,
});
export const cruiser = (name: string) => ship(name, 'protected cruiser', 22);
export const battleship = (name: string) => ship(name, 'battleship', 17);
export const destroyer = (name: string) => ship(name, 'destroyer', 30, { tonnes: 400 });

export type Force = [square: string, ...ships: Ship[]][];

export function planOf(red: Force, black: Force): Plan {
  const force = (name: string, squadrons: Force) => ({
    name,
    squadrons: squadrons.map(([at, ...ships], index) => ({ name: `${name} ${index + 1}`, at: sq(at), ships })),
  });
  return { name: 'Test', season: 'summer', chart: CHART, red: force('Red', red), black: force('Black', black) };
}

/** A campaign in memory. The app's dice come from `dice`, and are 1 when it runs out. */
export class MapTable {
  replay = emptyReplay(campaignRules);
  entries: Entry[] = [];
  dice: number[];

  constructor(plan: Plan, terms: Partial<Terms> = {}, dice: number[] = []) {
    this.dice = dice;
    const refused = this.write([add({ act: 'start', args: { plan, terms: { ...STANDARD_TERMS, ...terms } } })]);
    if (refused) throw new Error(refused);
  }

  get state() {
    return this.replay.state;
  }

  private write(tap: Tap) {
    const stamp = { id: `e${this.entries.length}`, at: 0 };
    const outcome = resolve(this.replay, tap, stamp, (sides) => Math.min(sides, this.dice.shift() ?? 1));
    if ('refused' in outcome) return say(outcome.refused);
    this.replay = outcome.replay;
    this.entries.push(outcome.entry);
  }

  /** The refusal, if there is one. */
  ask(request: CampaignRequest, side = this.state.holder) {
    const tap = tapFor(this.replay, side, request);
    return typeof tap === 'object' && 'refused' in tap ? say(tap.refused) : this.write(tap);
  }

  do(act: string, args?: Record<string, unknown>, dice: number[] = []) {
    this.dice.push(...dice);
    const refused = this.ask({ act, args });
    if (refused) throw new Error(`${act}: ${refused}`);
    return this;
  }

  move(units: string, to: string, more = {}) {
    return this.do('order', { units: units.split(' '), to: sq(to), ...more }).do('sail');
  }

  pass() {
    return this.do('hand over', { to: this.state.holder === 'red' ? 'black' : 'red', read: true });
  }

  /** Ends so many moves with nothing more done. */
  idle(moves = 1) {
    for (let move = 0; move < moves; move++) this.do('end move');
    return this;
  }

  view = (side: Side) => viewFor(this.replay, side);
  log = (side: Side) => this.view(side).log.map(textOf).join('\n');
  unit = (id: string) => this.state.units.find((unit) => unit.id === id)!;
  where = (id: string) => squareName(this.state.chart, this.unit(id).at);
  coal = (id: string) => this.unit(id).ships.map((vessel) => vessel.coal);
}

export const table = (red: Force, black: Force, terms: Partial<Terms> = {}, dice: number[] = []) =>
  new MapTable(planOf(red, black), terms, dice);
