import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { add } from '../../../src/journal/entry';
import { missingIn } from '../../../src/journal/log';
import { extend } from '../../../src/journal/replay';
import { resolve } from '../../../src/journal/tap';
import { answer } from '../../../src/journal/answer';
import { reportOf } from '../../../src/rules/battle/report';
import { game as chromium } from '../../../src/rules/games/chromium';
import { game as combined } from '../../../src/rules/games/combined';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { PRATT } from '../../../src/rules/games/sheets/ready/pratt';
import { JOKER } from '../../../src/rules/tables/cards';
import { AVEROF, GREEK, HYDRA } from '../../../src/ships/samples';
import { searchLog } from '../../../src/ui/battle/log/search';
import { resultsOf } from '../../../src/ui/battle/results';
import { card, hit, STANDARD } from '../games/ships';
import { IRON_DUKE } from '../sheets/make';
import { EVERY_GAME, freshBattle } from '../store/junk';
import { entry, table } from '../table';

const damage = ({ state }) => state.fleet.map(({ sheet }) => sheet.damage ?? 0);
const AIMED = { mounts: ['A'], range: 2, target: 's2' };

/** A 5 and a 6 on the second ship, which cost her 1 and 2. */
function salvo(setup = {}) {
  const played = table(chromium, [STANDARD, HYDRA, { ...STANDARD, name: 'Sister' }], setup);
  const faces = setup.dice ? [5, 1, 6] : [5, 1, 6, card('2H')];
  played.play({ act: 'fire', ship: 's1', args: AIMED }, ...faces);
  const [fire, five, six] = played.log.slice(-3);
  const rolled = (...dice) => [answer(fire.line.id, fire.step.working.find(({ roll }) => roll).roll, dice, 1)];
  return { played, rolled, fire: fire.line.id, five: five.line.id, six: six.line.id };
}

describe('a salvo is one fact', () => {
  it('from which its hits are worked out', () => {
    const { played } = salvo();
    expect(played.entries.at(-1).changes.map((change) => change.do)).toEqual(['add', 'answer']);
    expect(damage(played)).toEqual([0, 3, 0]);
  });

  it('whose hits go when its dice are amended to misses, and come back with the card that they drew', () => {
    const { played, rolled } = salvo();
    played.tap(rolled(1, 1, 1));
    expect([played.step.told[0].text, damage(played)]).toEqual(['2 × 12 in: no hits.', [0, 0, 0]]);
    played.tap(rolled(6, 2, 2));
    expect(damage(played)).toEqual([0, 2, 0]);
  });

  it('which draws for a hit that amended dice add', () => {
    const { played, rolled } = salvo();
    played.tap(rolled(5, 6, 6), card('3H'));
    expect(damage(played)).toEqual([0, 5, 0]);
  });

  it('whose hits follow it to another target, and go when it is out of range or struck', () => {
    const { played, fire } = salvo();
    played.tap([{ do: 'amend', target: fire, act: 'fire', args: { ...AIMED, target: 's3' } }]);
    expect(damage(played)).toEqual([0, 0, 3]);
    played.tap([{ do: 'amend', target: fire, act: 'fire', args: { ...AIMED, range: 99 } }]);
    expect(damage(played)).toEqual([0, 0, 0]);
    played.tap('undo');
    played.tap([{ do: 'strike', target: fire }]);
    expect(damage(played)).toEqual([0, 0, 0]);
  });

  it('of which one hit can be struck, restored or moved', () => {
    const { played, five, six } = salvo();
    played.tap([{ do: 'strike', target: five }]);
    expect(damage(played)).toEqual([0, 2, 0]);
    played.tap([{ do: 'move', target: six, ship: 's3' }]);
    played.tap([{ do: 'restore', target: five }]);
    expect(damage(played)).toEqual([0, 1, 2]);
    expect(reportOf(played.battle).ships.map(({ hitBy }) => hitBy)).toEqual([[], [STANDARD.name], [STANDARD.name]]);
  });

  it('which cannot be moved to its target, nor a hit to its firer', () => {
    const { played, fire, six } = salvo();
    expect(played.tap([{ do: 'move', target: fire, ship: 's2' }])).toBe('A ship cannot attack herself.');
    expect(played.tap([{ do: 'move', target: six, ship: 's1' }])).toBe('A ship cannot attack herself.');
    expect(damage(played)).toEqual([0, 3, 0]);
  });

  it('whose hits wait for real cards, each by itself', () => {
    const { played, six } = salvo({ dice: 'table' });
    const [owed, ...others] = missingIn(played.battle);
    expect([owed.line.id, owed.roll.ship, others, damage(played)]).toEqual([six, 's2', [], [0, 1, 0]]);
    played.tap([answer(six, owed.roll, [card('2H')], 1)]);
    expect([missingIn(played.battle), damage(played)]).toEqual([[], [0, 3, 0]]);
  });

  it('with the player’s own dice too, which cannot score more than there were', () => {
    const args = { ...AIMED, ownDice: true, scored: { 'main 12 5': 2, 'main 12 6': 1 } };
    const played = table(chromium, [STANDARD, HYDRA]).play({ act: 'fire', ship: 's1', args }, card('2H'));
    expect([played.step.told[0].text, damage(played)]).toEqual(['2 × 12 in: two 5s and one 6.', [0, 4]]);
    played.tap([{ do: 'amend', target: played.lastId, act: 'fire', args: { ...args, range: 6 } }]);
    expect([played.step.told[0].text, damage(played)]).toEqual(['2 × 12 in: one 6.', [0, 2]]);
    played.tap([{ do: 'strike', target: played.lastId }]);
    expect(damage(played)).toEqual([0, 0]);
  });

  it('which is drawn again with all its hits', () => {
    const { played, fire } = salvo();
    played.tap([{ do: 'redraw', target: fire }], 6, 1, 1, JOKER);
    expect(played.unit('s2').sheet.damage).toBe(played.unit('s2').rated.flotation);
  });

  it('whose new hits, when it is drawn again, are not struck or moved as the old were', () => {
    const { played, fire, five, six } = salvo();
    played.tap([
      { do: 'strike', target: five },
      { do: 'move', target: six, ship: 's3' },
    ]);
    played.tap([{ do: 'redraw', target: fire }], 5, 6, 1, card('3H'));
    expect(damage(played)).toEqual([0, 3, 0]);
  });

  it('which the log lists whole, with its hits beneath it', () => {
    const { played, fire, five, six } = salvo();
    const end = played.play('end turn').lastId;
    const listed = (query) => {
      const { shown, earlier } = searchLog(played.battle, { filter: '', turn: 0, first: 3, limit: 2, ...query });
      return [shown.map(({ line }) => line.id), earlier];
    };
    expect(listed({})).toEqual([[end, fire, five, six], 1]);
    expect(listed({ limit: 1 })).toEqual([[end], 2]);
    expect(listed({ filter: 's2' })).toEqual([[fire, five, six], 0]);
    expect(listed({ filter: 's1' })).toEqual([[fire], 0]);
  });

  it.each([
    ['fire', { range: 2, target: 's2', ownDice: true, scored: { 'main 12 5': 1 } }],
    ['fire', { range: 2, target: 's2' }],
    ['fire', AIMED],
    ['launch', { roll: true, target: 's2' }],
  ])('and a ship that turns out to have sunk the turn before scores nothing by %s', (act, args) => {
    const played = table(chromium, [{ ...STANDARD, tubes: 2 }, HYDRA, AVEROF]).play({ ...hit(6), ship: 's3' }, JOKER);
    const joker = played.lastId;
    played.play('end turn');
    played.battle = resolve(played.battle, [add({ act, ship: 's1', args })], { id: 'x', at: 0 }, () => 6).replay;
    expect(damage(played)[1]).toBeGreaterThan(0);
    played.tap([{ do: 'move', target: joker, ship: 's1' }]);
    expect([damage(played)[1], reportOf(played.battle).ships[1].hitBy]).toEqual([0, []]);
  });
});

describe('in WarPigs', () => {
  const hulls = ({ state }) => state.fleet.map(({ sheet }) => sheet.hull ?? 0);
  const RAM = { part: 'rams', other: 's2', knots: 9 };

  it('a ram marks both ships, and is amended and cancelled for both', () => {
    const played = table(warpigs, [AVEROF, HYDRA]).play({ act: 'ram', ship: 's1', args: RAM }, 1, 2, 2);
    expect(hulls(played)).toEqual([1, 4]);
    played.tap([{ do: 'amend', target: played.lastId, act: 'ram', args: { ...RAM, knots: 17 } }], 3, 3);
    expect(hulls(played)).toEqual([1, 10]);
    played.tap([{ do: 'strike', target: played.lastId }]);
    expect(played.state.fleet.map(({ sheet }) => sheet)).toEqual([{}, {}]);
  });

  it('a torpedo’s hit follows its launch to another ship, and goes with it', () => {
    const played = table(warpigs, GREEK, { seed: 1 }).play({ act: 'launch', ship: 's4' });
    const launch = played.lastId;
    played
      .play('end turn')
      .play('drift')
      .play({ act: 'crossing', ship: 's3', args: { torpedo: launch, hit: true } });
    const struck = hulls(played);
    expect(struck[2]).toBeGreaterThan(0);
    played.tap([{ do: 'move', target: launch, ship: 's1' }]);
    expect([hulls(played), reportOf(played.battle).ships[2].hitBy]).toEqual([struck, [GREEK[0].name]]);
    played.tap([{ do: 'strike', target: launch }]);
    expect(hulls(played)).toEqual([0, 0, 0, 0]);
  });
});

it('striking an End turn says that the turn has gone back, and flags the second Moved', () => {
  const played = table(combined, [HYDRA]).play('moved').play('end turn');
  const [end, before] = [played.lastId, played.play('moved').battle];
  played.tap([{ do: 'strike', target: end }]);
  const { latest } = resultsOf(played.battle, { entry: played.entries.at(-1), before, after: played.battle });
  expect(latest.map(({ text }) => text)).toEqual([
    'It is now turn 1, not turn 2.',
    '1 entry no longer applies: see the log.',
  ]);
  expect(played.step.warnings).toEqual(['The ships had already moved in this turn.']);
});

it('a tap that does damage and ends the turn sums the damage, and does not tell of the turn as a correction would', () => {
  const played = table(chromium, [STANDARD, HYDRA]);
  const before = played.battle;
  played.tap([{ act: 'fire', ship: 's1', args: AIMED }, { act: 'end turn' }].map(add), 5, 5, 5);
  const { latest } = resultsOf(played.battle, { entry: played.entries.at(-1), before, after: played.battle });
  expect(latest[0].text).toMatch(/^Hydra: flotation/);
});

const ship = fc.constantFrom('s1', 's2', 's3', 's4');
const deed = (act, args, ships = ship) => fc.record({ act: fc.constant(act), ship: ships, args: fc.record(args) });
const fire = deed('fire', { range: fc.integer({ min: 1, max: 3 }), target: ship });
const FLOTATION = [fire, deed('launch', { roll: fc.constant(true), target: ship })];
const galley = fc.integer({ min: 1, max: 24 }).map((number) => `s${number}`);
const salvos = fc.record({ armour: fc.nat(1), hits: fc.integer({ min: 1, max: 3 }) });
const DEEDS = {
  combined: FLOTATION,
  chromium: FLOTATION,
  warpigs: [
    fire,
    deed('ram', { part: fc.constantFrom('rams', 'rammed', 'scrapes'), other: ship, knots: fc.nat(20) }),
    deed('launch', {}),
    deed('crossing', { torpedo: fc.nat(3).map((at) => `d${at}.0`), hit: fc.constant(true) }),
  ],
  ancients: [deed('fight', { foe: galley, frontal: fc.boolean() }, galley)],
  sheets: [
    deed('press', { part: fc.constant('shoot'), target: ship, weapon: fc.constant('main 305'), answers: salvos }),
  ],
};

describe.each(EVERY_GAME)('$id', (game) => {
  const between = Object.keys(game.acts).filter((act) => game.acts[act].telling?.at ?? game.acts[act].telling?.by);
  const kinds = DEEDS[game.id] ?? [];

  it('has every deed between two ships tried below', () =>
    expect(kinds.map((kind) => fc.sample(kind, 1)[0].act)).toEqual(expect.arrayContaining(between)));

  if (kinds.length === 0) return;
  const slips = fc.constantFrom('none', 'ship', 'args', 'dice', 'extra', 'late');
  const scripts = fc.array(fc.oneof(...kinds.map((kind) => fc.tuple(kind, kind, slips, fc.boolean()))), {
    minLength: 3,
    maxLength: 10,
  });

  it('after any correction to a deed, has the sheets of a battle entered rightly the first time', () => {
    const fresh = (game.id === 'sheets' ? table(game, Array(4).fill(IRON_DUKE), { book: PRATT }) : freshBattle(game))
      .battle;
    let marked = 0;
    fc.assert(
      fc.property(scripts, fc.integer({ min: 3, max: 52 }), (script, luck) => {
        // Each kind of die always falls the same way, so the two battles need not roll in the same order.
        const die = (sides) => (sides === 6 ? 4 + (luck % 3) : 1 + (luck % sides));
        const tapped = (battle, tap, id, dice = die) => resolve(battle, tap, { id, at: 0 }, dice).replay ?? battle;
        const enter = (battle, id, fact, dice?) =>
          tapped(extend(battle, [entry(id, [add(fact)])]), 'roll the rest', `${id} rolls`, dice);
        let [right, wrong] = [fresh, fresh];
        const [fixes, late] = [[], []];
        script.forEach(([fact, other, slip, turnEnds], at) => {
          const [id, target] = [`d${at}`, `d${at}.0`];
          right = enter(right, id, fact);
          const slipped = { ship: { ...fact, ship: other.ship }, args: { ...fact, args: other.args } }[slip] ?? fact;
          if (slip === 'late') late.push([id, fact, `t${at}.0`]);
          else wrong = enter(wrong, id, slipped, slip === 'dice' ? (sides) => sides : die);
          if (slip === 'extra') wrong = enter(wrong, `x${at}`, other);
          const fix = {
            ship: { do: 'move', target, ship: fact.ship },
            args: { do: 'amend', target, act: fact.act, args: fact.args },
            dice: { do: 'redraw', target },
            extra: { do: 'strike', target: `x${at}.0` },
          }[slip];
          if (fix) fixes.push(fix);
          const pause = turnEnds ? { act: 'end turn' } : { act: 'rename', args: { name: 'On' } };
          [right, wrong] = [enter(right, `t${at}`, pause), enter(wrong, `t${at}`, pause)];
        });
        for (const [id, fact, before] of late) {
          wrong = enter(wrong, id, fact);
          fixes.push({ do: 'retime', target: `${id}.0`, before });
        }
        const corrections = fixes.map((fix, at) => entry(`c${at}`, [fix]));
        wrong = tapped(extend(wrong, corrections), 'roll the rest', 'last');
        expect(wrong.state.fleet).toEqual(right.state.fleet);
        if (right.state.fleet.filter(({ sheet }) => Object.keys(sheet).length > 0).length > 1) marked++;
      }),
      { numRuns: 60 },
    );
    expect(marked).toBeGreaterThan(20);
  });
});
