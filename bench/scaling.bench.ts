// Ten times the work may cost at most twelve times as much. This is the rules alone, with no browser.
import { test } from '@playwright/test';
import { add } from '../src/journal/entry';
import { battleRules } from '../src/rules/battle/battle';
import { reportOf } from '../src/rules/battle/report';
import { game } from '../src/rules/games/combined';
import { GREEK } from '../src/ships/samples';
import { workOut } from '../src/store/pages';
import { entry, seededDie, table } from '../tests/unit/table';
import { median } from './measure';
import { ms, print, times, type Row } from './report';

const ROUNDS = 9;
const rules = battleRules(game);
const stout = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ ...GREEK[at % 4], ratings: { flotation: 90_000 } }));
const hit = (ship: number) => add({ act: 'hit', ship: `s${ship}`, args: { face: 5 } });
const stored = (entries: object[]): string[] => entries.map((each) => JSON.stringify(each));

/** In each turn every ship fires at the next, with the app's dice. */
function fought(ships: number, turns: number): string[] {
  const played = table(game, stout(ships), { seed: 1, switches: { joker: false } });
  for (let turn = 0; turn < turns; turn++) {
    played.play('moved');
    for (let ship = 1; ship <= ships; ship++)
      played.tap([add({ act: 'fire', ship: `s${ship}`, args: { range: 3, target: `s${1 + (ship % ships)}` } })]);
    played.play('end turn');
  }
  return stored(played.entries);
}

/** As many corrections as hits, each to a hit taken at random. */
function corrected(count: number, kinds: string[]): string[] {
  const die = seededDie(count);
  const hits = Array.from({ length: count }, (_, at) => entry(`h${at}`, [hit(die(4))]));
  const any = (): string => `h${die(count) - 1}.0`;
  const more = { move: () => ({ ship: 's1' }), retime: () => ({ before: any() }) };
  const corrections = hits.map((_, at) => {
    const kind = kinds[at % kinds.length];
    return entry(`c${at}`, [{ do: kind, target: any(), ...more[kind]?.() }]);
  });
  return stored([...table(game, stout(4)).entries, ...hits, ...corrections]);
}

const opened = (lines: string[]) => workOut(rules, lines).replay;
const EVERY_KIND = ['strike', 'restore', 'move', 'redraw', 'retime'];

const CASES = {
  'Setting up 50; 500 ships': [(size) => fought(50 * size, 0), opened],
  'Five turns of 50; 500 ships': [(size) => fought(50 * size, 5), opened],
  'The report of those': [(size) => opened(fought(50 * size, 5)), reportOf],
  'Twelve ships for 15; 150 turns': [(size) => fought(12, 15 * size), opened],
  '2,000; 20,000 corrections': [(size) => corrected(2000 * size, EVERY_KIND), opened],
};

test('ten times the ships, entries or corrections', () => {
  const rows = Object.entries(CASES).map(([what, [make, work]]): Row => {
    const inputs = [make(1), make(10)];
    const taken = [[], []];
    for (let round = 0; round < ROUNDS; round++)
      inputs.forEach((input, at) => {
        // The small case runs ten times over, so that it too pays for its garbage.
        const [start, repeats] = [performance.now(), at ? 1 : 10];
        for (let repeat = 0; repeat < repeats; repeat++) work(input);
        taken[at].push((performance.now() - start) / repeats);
      });
    const [small, large] = taken.map(median);
    return [what, `${ms(small)}; ${ms(large)}, ${times(large, small)}`, '12x', large <= 12 * small];
  });
  print(`median of ${ROUNDS}`, rows);
});
