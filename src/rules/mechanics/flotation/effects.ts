import { battery, isAft, isForward } from '../../../ships/guns';
import type { Mount } from '../../../ships/ship';
import { mark, rating, read, write } from '../../battle/state';
import { rowsOf } from '../../tables/book';
import { cardName, isRed, JOKER, rankOf } from '../../tables/cards';
import { effectsIn, numberIn, rowForCard, textIn } from '../../tables/table';
import { whose } from '../../tables/whose';
import { listOf } from '../../words';
import { SPOTS, type Blow, type EffectRule } from '../blow';
import { gunsLeft, LAST_SHOT, mountKey } from '../mounts';
import { drawCard } from './deck';
import { allFunnelsHit, flotationLeft, funnelsOf, mustWithdraw, speedWords } from './sheet';
import { jam } from './steering';
import { hitGun } from './which-gun';

/** A club's deck may say "draw another card" on every row, and must still end. */
const MOST_CARDS = 5;

export function damage(blow: Blow, points: number): void {
  if (points <= 0) return;
  const [before, withdrawing] = [flotationLeft(blow.unit), mustWithdraw(blow.unit, blow.play.book)];
  mark(blow.unit, 'damage', points, rating(blow.unit, 'flotation'));
  blow.play.umpire.show(`Flotation ${before} − ${points} leaves ${flotationLeft(blow.unit)}.`);
  blow.say(`${points} flotation lost`);
  if (!withdrawing && flotationLeft(blow.unit) > 0 && mustWithdraw(blow.unit, blow.play.book))
    blow.say('she must withdraw');
}

function playCard(blow: Blow): void {
  if (blow.times('card') >= MOST_CARDS) return;
  const { book, umpire } = blow.play;
  const card = drawCard(blow);
  const row = rowForCard(rowsOf(book, 'deck'), card);
  if (!row || (card === JOKER && !book.switches.joker)) return;
  const rank = rankOf(card);
  // 2 to 5 run from bow to stern, and so do 6 to 9.
  Object.assign(blow, {
    card,
    place: textIn(row, 'name'),
    spot: rank >= 2 && rank <= 9 ? ((rank - 2) % 4) + 1 : undefined,
  });
  const onTop = book.switches['card on top'] && card !== JOKER ? 1 : 0;
  umpire.show(
    `Damage deck, ${cardName(card)}: ${blow.place} (${whose(row, 'damage', 'effects')}).${onTop ? ' The hit itself adds 1.' : ''}`,
  );
  damage(blow, numberIn(row, 'damage') + onTop);
  blow.inflict(effectsIn(row));
}

function scar(blow: Blow, part: 'waterline' | 'hull'): void {
  mark(blow.unit, `${part}:${blow.spot ?? 2}`, 1, 99);
  if (blow.spot && part === 'waterline') blow.place += ` ${SPOTS[blow.spot - 1]}`;
}

function floodMagazine(blow: Blow, serves: (mount: Mount) => boolean): void {
  const { unit } = blow;
  const mounts = battery(unit.ship, 'main').filter(serves);
  const flooded = mounts.filter((mount) => gunsLeft(unit, mount) > 0 && !read(unit, mountKey('flooded', mount)));
  for (const mount of flooded) write(unit, mountKey('flooded', mount), LAST_SHOT);
  if (flooded.length > 0) blow.say(`${listOf(flooded.map(({ name }) => name))} may fire once more`);
}

function hitFunnel(blow: Blow): void {
  const { unit, card, play } = blow;
  const funnels = funnelsOf(unit);
  const name = (id: string): string => `Funnel ${funnels.indexOf(id) + 1}`;
  const funnel =
    funnels.length === 2 && card !== undefined
      ? funnels[isRed(card) ? 0 : 1]
      : play.umpire.pick(blow.call('funnel', 'Which funnel, from the bow'), funnels, name);
  if (!funnel) return;
  if (read(unit, funnel)) return blow.say(`${name(funnel).toLowerCase()} was already holed`);
  write(unit, funnel, 1);
  blow.say(
    allFunnelsHit(unit)
      ? `every funnel holed, ${speedWords(unit).toLowerCase()}`
      : `${name(funnel).toLowerCase()} holed`,
  );
}

export const EFFECTS: readonly EffectRule[] = [
  { do: 'damage', label: 'Flotation lost', by: { min: 1, max: 99 }, run: damage },
  { do: 'card', label: 'Draw a card', run: playCard },
  { do: 'waterline', label: 'Waterline marked', run: (blow) => scar(blow, 'waterline') },
  { do: 'hull', label: 'Hull marked', run: (blow) => scar(blow, 'hull') },
  { do: 'rudder', label: 'Rudder jams', run: (blow) => jam(blow, 'rudder') },
  { do: 'bridge', label: 'Bridge hit', run: (blow) => jam(blow, 'bridge') },
  {
    do: 'screws',
    label: 'Screws: 1 hex slower',
    run(blow) {
      mark(blow.unit, 'screws', 1, 99);
      blow.say(speedWords(blow.unit).toLowerCase());
    },
  },
  { do: 'forward magazine', label: 'Forward magazine floods', run: (blow) => floodMagazine(blow, isForward) },
  { do: 'aft magazine', label: 'Aft magazine floods', run: (blow) => floodMagazine(blow, isAft) },
  { do: 'funnel', label: 'Funnel hit', run: hitFunnel },
  { do: 'secondary', label: 'Secondary mount hit', run: (blow) => hitGun(blow, 'secondary') },
  { do: 'main', label: 'Main mount hit', run: (blow) => hitGun(blow, 'main') },
  {
    do: 'mast',
    label: 'Mast: no signals',
    run(blow) {
      write(blow.unit, 'mast', 1);
      blow.say('no signals to or from her');
    },
  },
  {
    do: 'explode',
    label: 'She blows up',
    run(blow) {
      write(blow.unit, 'damage', rating(blow.unit, 'flotation'));
      blow.say('she blows up');
    },
  },
];
