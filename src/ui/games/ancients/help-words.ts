import { constant, constantMark, type ConstantId } from '../../../rules/games/ancients/book';
import { signed } from '../../../rules/games/ancients/words';
import type { RuleBook } from '../../../rules/tables/book';
import { listOf, plural } from '../../../rules/words';

type Paragraph = [lead: string, ...sentences: (string | false)[]];

/** The figures that stand in for the parent book's, by what they govern. */
const STAND_INS: Record<string, ConstantId[]> = {
  dice: ['combat die', 'pip die'],
  factors: ['Shp', 'Bt', 'overlap'],
  grades: ['superior', 'inferior'],
  results: ['destroyed'],
  losses: ['demoralised', 'beaten'],
};

function moving(value: (id: ConstantId) => number): Paragraph {
  const [unhandy, further, difficult] = [value('unhandy'), value('further move'), value('difficult going')];
  return [
    'Moving.',
    `Each squadron rolls a d${value('pip die')} for pips. Tap an element, or several for a group, then Oars or Sail.`,
    `A move costs ${plural(value('move'), 'pip')}.`,
    unhandy > 0 && `Add ${unhandy} unless all are regulars under oars, none of them (I) or Gal (X).`,
    further > 0 && `Under oars, add ${further} for each move already made.`,
    'Ships cannot row, Bt (I) cannot sail, and nothing does both in one bound.',
    `Within 45° of the wind, sailing is difficult going${difficult > 0 ? `, and costs ${difficult} more` : ''}.`,
    'Regulars under sail cannot go straight back as a group.',
  ];
}

function fighting(value: (id: ConstantId) => number): Paragraph {
  return [
    'Fighting.',
    `A galley is ${signed(value('Gal'))}, a ship ${signed(value('Shp'))} and a boat ${signed(value('Bt'))}.`,
    value('flagship') > 0 && `A flagship adds ${value('flagship')}.`,
    value('overlap') > 0 && `Each overlapped flank takes off ${value('overlap')}.`,
    `Each side adds a d${value('combat die')}.`,
    value('superior') > 0 && `An (S) or Gal (X) that is then behind adds ${value('superior')}.`,
    value('inferior') > 0 && `An (I) that is then level or behind takes off ${value('inferior')}.`,
    value('destroyed') > 1
      ? `The lower recoils, or is destroyed if the winner has at least ${value('destroyed')} times its score.`
      : 'The lower is destroyed.',
    'A galley that destroys its enemy pursues one base depth, with its support.',
  ];
}

function diekplus(value: (id: ConstantId) => number): Paragraph {
  const [depth, each] = [value('diekplus depth'), value('diekplus')];
  if (depth === 0) return ['Diekplus.', 'These rules give no support from behind.'];
  return [
    'Diekplus.',
    'A regular galley in frontal contact ignores overlaps while a regular galley is in column behind it.',
    each > 0 && `Each of them, up to ${depth}, takes ${each} off the enemy.`,
    'A grappled galley neither gives support nor gets it.',
    'Pick the leader first and then the column, and those that count are filled in.',
  ];
}

/** How the game goes under this book. A rule that the book has set to nothing is left out. */
export function helpWords(book: RuleBook): { lead: string; text: string }[] {
  const value = (id: ConstantId): number => constant(book, id);
  const standIns = Object.entries(STAND_INS)
    .filter(([, ids]) => ids.some((id) => constantMark(book, id) === 'ours'))
    .map(([what]) => what);
  const paragraphs: Paragraph[] = [
    [
      'A turn here is one bound.',
      'Roll pips, move, shoot and fight, then end the turn.',
      'Do the same in the enemy’s bound, because a grapple is counted in bounds.',
    ],
    moving(value),
    fighting(value),
    diekplus(value),
    [
      'Grappling.',
      'If neither gives way in a frontal combat, both are locked: they cannot break off, and ignore recoils.',
      'One grappled to an enemy’s flank may still turn to meet an attack on its own.',
      value('boarding') > 0 &&
        `An irregular Gal (S) or (O), a Gal (X) or a Shp (S) or (O) that began the bound grappled adds ${value('boarding')} for boarding.`,
    ],
    [
      'Shooting',
      'is worked out at the table: enter the result under More.',
      'To flee from shooting is to recoil one base depth and face away.',
      'A Gal (X) shoots as a Gal (S) or as fast artillery, chosen each bound.',
    ],
    [
      'Losses.',
      `A squadron is demoralised, and flees, on losing one element in ${value('demoralised')}.`,
      `A fleet is beaten at one in ${value('beaten')}. Flagships count and baggage does not.`,
      'Flank marches, and ambushes behind land, are allowed.',
    ],
  ];
  if (standIns.length > 0)
    paragraphs.push([
      'Stand-ins.',
      `The ${listOf(standIns)} above include Plimsoll’s stand-ins for the parent book.`,
      'If you own it, change them in the house rules.',
    ]);
  return paragraphs.map(([lead, ...sentences]) => ({ lead, text: sentences.filter(Boolean).join(' ') }));
}
