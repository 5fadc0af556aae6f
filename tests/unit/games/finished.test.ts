import { describe, expect, test } from 'vitest';
import { add } from '../../../src/journal/entry';
import { extend } from '../../../src/journal/replay';
import { game as combined } from '../../../src/rules/games/combined';
import { game as warpigs } from '../../../src/rules/games/warpigs';
import { GREEK } from '../../../src/ships/samples';
import { table } from '../table';

const finish = (over) => ({ act: 'finish', args: { over } });
const torpedo = { act: 'torpedo', ship: 's1' };

describe.each([combined, warpigs])('a finished battle of $id', (game) => {
  const finished = () => table(game, GREEK, { seed: 1 }).play(finish(true));

  test.each([torpedo, { act: 'fire', ship: 's1' }, { act: 'moved' }, { act: 'end turn' }])('takes no $act', (fact) => {
    const battle = finished();
    expect(battle.tap([add(fact)])).toMatch(/finished.*Fight on/);
    expect(battle.entries).toHaveLength(2);
  });

  test('can still be put right', () => {
    const battle = table(game, GREEK, { seed: 1 }).play(torpedo);
    const hit = battle.lastId;
    battle.play(finish(true));
    expect(battle.tap([{ do: 'strike', target: hit }])).toBeUndefined();
    battle.play({ act: 'by hand', ship: 's1', args: { figure: 'fire', how: 'set', amount: 1 } });
    expect({ ...battle.unit().sheet }).toEqual({ fire: 1 });
  });

  test('plays on once it is taken up again', () => {
    expect(finished().play(finish(false)).play('end turn').state.turn).toBe(2);
  });

  test('keeps a turn that is already stored after its finish', () => {
    const stored = { id: 'late', at: 0, kind: 'act', changes: [add({ act: 'end turn' })] };
    expect(extend(finished().battle, [stored]).state.turn).toBe(2);
  });
});
