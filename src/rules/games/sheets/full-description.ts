import type { SheetWords } from '../../tables/book';
import type { Effect } from '../../tables/table';
import { MAX_BOXES, type Part, type PartOf, type Question } from './definition';
import { clauses as plainClauses, sentences, sheetWords as wordsBy, type Clause } from './description';
import { asksOf } from './formula/places';
import { effectWords, type Layout } from './layout';

function questionWords(question: Question): string {
  const { ask, label } = question;
  if (ask === 'number') {
    const { min, max, halves } = question;
    const limits = max < MAX_BOXES ? `, ${min} to ${max}` : min ? `, from ${min}` : '';
    return `asks “${label}”${limits}${halves ? ' by halves' : ''}`;
  }
  if (ask !== 'choice') return `asks for a ${ask}`;
  return `asks “${label}”: ${question.options.map((option) => `${option.label} (${option.value})`).join(', ')}`;
}

function testClauses(test: PartOf<'test'>, layout: Layout): Clause[] {
  const { dice, sides, modifier, against, added, under } = test;
  const on = (when: string, effects: Effect[]): Clause =>
    effects.length > 0 && `${when}, ${effectWords(effects, layout)}`;
  const rolled = /^\d+$/.test(dice) ? `${dice}d${sides}` : `${dice} × d${sides}`;
  return [
    `roll ${rolled}${added ? ', added up' : ''}${modifier && `, plus ${modifier}`}, for ${against} or ${under ? 'less' : 'more'}`,
    on('for each pass', test.pass),
    on('for each failure', test.fail),
    ...test.naturals.map(({ score, effects }) => on(`on a natural ${score}`, effects)),
  ];
}

function stepsWords({ sets, by, full, values, round, track }: PartOf<'steps'>, layout: Layout): string {
  const along = layout.parts.get(track)?.label ?? 'a track';
  const what = sets === 'number' ? 'a number' : `her ${sets}`;
  if (by !== 'proportion')
    return `${what}, ${by === 'box' ? 'box by box' : 'in even stages'} along ${along}: ${values.join(', ')}`;
  const from = sets === 'number' ? ` from ${full}` : '';
  return `${what}, falling${from} in proportion to ${along}${round === 'nearest' ? '' : `, rounded ${round}`}`;
}

function ownClauses(part: Part, layout: Layout): Clause[] {
  switch (part.kind) {
    case 'track':
      return [part.halves && 'takes half boxes'];
    case 'table':
      return [part.modifier && `add ${part.modifier}`];
    case 'number':
      return [`each ship’s own${part.usual && `, or else ${part.usual}`}`];
    case 'test':
      return testClauses(part, layout);
    case 'lookup':
      return [
        part.columns.length > 0 && `columns from ${part.columns.join(', ')}`,
        part.rows.map((from, row) => `from ${from}: ${part.cells[row]?.join(', ')}`).join('; '),
      ];
    case 'steps':
      return [stepsWords(part, layout)];
    case 'setting':
      return [
        part.positions
          .map(({ label, value, speed }) => `${label} (${value}${speed === undefined ? '' : `, speed ${speed}%`})`)
          .join(', '),
      ];
    case 'phase':
      return [`a phase of the turn${part.effects.length > 0 ? `: ${effectWords(part.effects, layout)}` : ''}`];
    default:
      return [];
  }
}

function clauses(part: Part, layout: Layout): Clause[] {
  const plain = plainClauses(part, layout);
  return [
    ...asksOf(part).map(questionWords),
    ...plain,
    ...ownClauses(part, layout),
    plain.length === 0 && 'onCard' in part && !part.onCard && 'not on her card',
    'badge' in part && part.badge && `shows in her row as “${part.badge}”`,
    layout.definition.cost === part.id && 'this is her cost',
  ];
}

export const partWords = (part: Part, layout: Layout): string => sentences(clauses(part, layout)).join(' ');
export const sheetWords = (layout: Layout): SheetWords => wordsBy(layout, clauses);
