// Phones at one table, in memory. They pass entries to one another, with no code or link between.
import { add } from '../../../src/journal/entry';
import { logOf } from '../../../src/journal/log';
import { extend, replayOf } from '../../../src/journal/replay';
import { inWords } from '../../../src/journal/step';
import { drawsOwed, resolve } from '../../../src/journal/tap';
import { seenBy } from '../../../src/rules/battle/players';
import { taking } from '../../../src/rules/battle/taking';
import { withheld } from '../../../src/rules/battle/withheld';
import { unitOf } from '../../../src/rules/battle/state';
import { seededDie, table } from '../table';

export class Phone {
  script = [];

  constructor(id, rules, entries, seed) {
    Object.assign(this, { id, entries: [...entries], battle: replayOf(rules, entries), seeded: seededDie(seed) });
  }

  die = (sides) => this.script.shift() ?? this.seeded(sides);

  get stamp() {
    return { id: `${this.id}${this.entries.length}`, at: 0, author: this.id };
  }

  /** At this player's own turn and phase. */
  get state() {
    return seenBy(this.battle.state, this.id);
  }

  get log() {
    return logOf(this.battle).map((each) => ({ ...each, step: inWords(each.step, this.battle.rules.say) }));
  }

  get warnings() {
    return this.log.flatMap(({ step }) => step.warnings);
  }

  sheet(ship) {
    return { ...unitOf(this.battle.state, ship).sheet };
  }

  keep({ entry, replay }) {
    this.entries.push(entry);
    this.battle = replay;
  }

  /** Gives the reason if it is refused. */
  tap(tap, ...faces) {
    this.script = faces;
    const outcome = resolve(this.battle, tap, this.stamp, this.die);
    if ('refused' in outcome) return this.battle.rules.say(outcome.refused);
    this.keep(outcome);
  }

  /** Records a fact, which must apply, and gives its id. */
  play(act, ship?, args?, ...faces) {
    const refused = this.tap([add({ act, ship, args })], ...faces);
    if (refused) throw new Error(refused);
    return `${this.entries.at(-1).id}.0`;
  }

  next(...faces) {
    return this.play(this.state.phase === 'move' ? 'moved' : 'end turn', undefined, undefined, ...faces);
  }

  take(ships, rest?) {
    return this.tap(
      taking(this.battle.rules.game, this.battle.state, this.id, { name: this.id.toUpperCase(), ships, rest }),
    );
  }

  signal() {
    const held = withheld(this.battle, this.entries, this.id);
    return JSON.parse(JSON.stringify(this.entries.filter(({ id }) => !held.has(id))));
  }

  read(signal, ...faces) {
    const known = new Set(this.entries.map(({ id }) => id));
    this.battle = extend(this.battle, signal);
    this.entries.push(...signal.filter(({ id }) => !known.has(id)));
    this.script = faces;
    const owed = drawsOwed(this.battle, this.stamp, this.die);
    if (owed) this.keep(owed);
  }
}

/** Until nobody has anything new. */
export function trade(...phones) {
  const total = () => phones.reduce((sum, { entries }) => sum + entries.length, 0);
  for (let before = -1; before !== total();) {
    before = total();
    for (const from of phones) for (const to of phones) if (to !== from) to.read(from.signal());
  }
}

/** Phones `a`, `b` and so on, each with the ships listed for it. The first has set the battle up. */
export function seated(game, ships, shares, { seed = 1, ...setup } = {}) {
  const { battle, entries } = table(game, ships, { seed, ...setup });
  const host = new Phone('a', battle.rules, entries, seed);
  host.take(battle.state.fleet.map(({ id }) => id));
  const guests = shares.slice(1).map((share, at) => {
    const guest = new Phone('bcdefghi'[at], battle.rules, host.entries, seed + at + 1);
    guest.take(share);
    return guest;
  });
  trade(host, ...guests);
  return [host, ...guests];
}
