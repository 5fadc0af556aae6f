import { expect, test } from 'vitest';
import { reportOf } from '../../../src/rules/battle/report';
import { game as ancients } from '../../../src/rules/games/ancients';
import { asShip, element } from '../../../src/rules/games/ancients/element';
import { game as sheets } from '../../../src/rules/games/sheets';
import { HYDRA } from '../../../src/ships/samples';
import { storyOf } from '../../../src/ui/battle/report/story';
import { lossWords } from '../../../src/ui/battle/report/words';
import { table } from '../table';

test('a record sheet is reported by its own first track', () => {
  const battle = table(sheets, [HYDRA]);
  const [track] = sheets.tracks(battle.unit(), battle.state.book);
  const [{ id }] = sheets.fields(battle.unit(), battle.state.book);
  battle.play({ act: 'by hand', ship: 's1', args: { figure: id, how: 'set', amount: 2 } });
  const report = reportOf(battle.battle);
  const [{ ships }, story] = [report, storyOf(report)];
  expect(ships[0].course.points.at(-1)).toEqual([1, track.max - 2]);
  expect(story[0].sentences).toEqual([`Hydra lost 2 hull (${track.max - 2} left). The log has “Set by hand”.`]);
});

test('a galley lost in another’s fight is told, with who destroyed her', () => {
  const galley = (name) => ({ ship: asShip(name, '', element('Reg Gal (O)')), side: name });
  const battle = table(ancients, [galley('Red'), galley('Blue')]);
  battle.play({ act: 'fight', ship: 's1', args: { foe: 's2' } }, 6, 1);
  const report = reportOf(battle.battle);
  const [{ ships }, story] = [report, storyOf(report)];
  expect(ships[1].end).toMatchObject({ fate: 'destroyed' });
  expect(lossWords(report, ships[1])).toContain('Red: Fights Blue.');
  expect(story[0].sentences).toEqual(['Red engaged Blue.', 'Blue was destroyed. She fell to Red.']);
});
