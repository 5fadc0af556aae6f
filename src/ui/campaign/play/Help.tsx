import type { VNode } from 'preact';
import type { Terms } from '../../../campaign/plan';
import { CAMPAIGN_SPEC, TIMES, type Season } from '../../../campaign/tables';
import { hasOldCoal } from '../../../campaign/vessel';
import { OLD_COAL } from '../../../campaign/words/cards';
import type { Mark } from '../../../rules/tables/table';
import { Dialog } from '../../parts/Dialog';
import { MarkBadge } from '../../parts/MarkBadge';
import { BookView } from '../../rules/BookView';

const topics = (terms: Terms): [title: string, words: string, aside?: [Mark, string]][] => [
  [
    'A move',
    'Change your record cards first. You then have a pick for each marker that is not at anchor. A pick moves a marker, or looks at any square. Orders are only pencilled in until you tap Sail. To split a fleet, untick those who stay. Units that end in one square are one marker.',
  ],
  [
    'The chart',
    'A small anchor marks a coastal square, where you can anchor unless it is rough. Red’s counters and ports are round, and Black’s are square. A question mark is an enemy marker where you last saw it. Dotted lines part the seas.',
  ],
  [
    'Double moves',
    'A fast squadron may move two squares, and a middling one may in AM. Any double move makes the day cost 3 days’ coal, not 1.',
    [
      'ours',
      'A ship’s free movement factor is worked out from her speed, and her other ratings from her type. Change them on her card.',
    ],
  ],
  [
    'Dummies',
    'They start aboard your squadrons. At sea, send one off alone or leave one behind. If it runs into the enemy it slips back, and only you know. If the enemy finds it, it is gone.',
  ],
  [
    'Encounters',
    'A squadron that runs into an enemy marker rolls for the time of day, then searches. Detached cruisers and spread-out squadrons make a screen, which helps. Mist takes 1 off the die and fog 2, but a 6 always finds.',
  ],
  [
    'Boats on patrol',
    'In a night battle each rolls a die. If its side was found, it misses the action on 1 and ambushes on 4 to 6. If its side did the finding, it misses on 1 or 2 and ambushes on 5 or 6.',
    ['inferred', 'Dusk and dawn do not count as night.'],
  ],
  [
    'Coal',
    `${hasOldCoal(terms) ? OLD_COAL : 'A pre-dreadnought carries the coal of a first-class battleship.'} A day at anchor is free. A move’s coaling half fills a battleship or first-class cruiser, and fills anything smaller. A collier serves one large ship or two small. A towed boat burns nothing. Running out is flagged, and the rest is for you to agree.`,
    [
      'ours',
      'Neutral ports sell coal. A cruiser is first class if she is armoured or displaces 6,500 or more, and can tow from 3,000.',
    ],
  ],
];

export function Help({ terms, season, onClose }: { terms: Terms; season: Season; onClose(): void }): VNode {
  const { AM, PM } = TIMES[season];
  return (
    <Dialog title="Help" onClose={onClose}>
      <p>
        The phone umpires the one-day campaign for <i>Damn Battleships Again</i>, as an unofficial aid. Each day is
        weather and coal, then Red AM, Black AM, Red PM and Black PM.
      </p>
      {topics(terms).map(([title, words, aside]) => (
        <section>
          <h3 class="title">{title}</h3>
          <p>{words}</p>
          {aside && (
            <p class="hint mt-1">
              <MarkBadge mark={aside[0]} /> {aside[1]}
            </p>
          )}
        </section>
      ))}
      <table class="panel text-left text-sm [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1">
        <caption class="pb-1 text-left">
          <b class="title text-base">Time of day</b> <MarkBadge mark="source" /> Add 2 in the second square of a double
          move, and roll 7 or 8 again.
        </caption>
        <thead>
          <tr>
            <th>d6</th>
            <th>AM</th>
            <th>PM</th>
          </tr>
        </thead>
        <tbody>
          {AM.map((time, row) => (
            <tr class="border-t">
              <th>{row + 1}</th>
              <td>{time}</td>
              <td>{PM[row]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <BookView spec={CAMPAIGN_SPEC} book={terms.book} />
    </Dialog>
  );
}
