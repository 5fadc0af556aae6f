import type { Umpire } from '../journal/umpire';
import type { RuleBook } from '../rules/tables/book';
import {
  AMBUSH_PLACES,
  isClubWeather,
  seaFor,
  searchNeeds,
  TIMES,
  visibilityFor,
  type AmbushPlace,
  type Half,
  type Light,
  type Post,
  type Season,
  type TimeOfDay,
  type Visibility,
  type Weather,
} from './tables';
import type { CampaignNote } from './words';

const FACES = [1, 2, 3, 4, 5, 6];
const MURK: Record<Visibility, number> = { clear: 0, mist: 1, fog: 2 };

const faceOf = (result: Extract<CampaignNote, { code: 'face' }>['result']): CampaignNote => ({ code: 'face', result });

export function rollWeather(
  umpire: Umpire<CampaignNote>,
  book: RuleBook,
  sea: number,
  area: string,
  was?: Weather,
): Weather {
  const swell = was?.sea === 'rough' ? 2 : 0;
  const states = FACES.map((face) => faceOf(seaFor(book, face + swell)));
  const face = umpire.roll({ purpose: `sea ${sea}`, label: { code: 'sea roll', area }, names: states });
  if (swell) umpire.show({ code: 'swell', face, more: swell });
  const names = FACES.map((each) => faceOf(visibilityFor(book, each)));
  const sight = umpire.roll({ purpose: `visibility ${sea}`, label: { code: 'visibility roll', area }, names });
  umpire.show({ code: 'weather table', mark: isClubWeather(book) ? 'club' : 'ours' });
  return { sea: seaFor(book, face + swell), visibility: visibilityFor(book, sight) };
}

export function rollTime(umpire: Umpire<CampaignNote>, season: Season, half: Half, second: boolean): TimeOfDay {
  const times = TIMES[season][half].slice(second ? 2 : 0);
  const names = FACES.map((face): CampaignNote => ({ code: 'time face', time: times[face - 1] }));
  for (let attempt = 1; ; attempt++) {
    const label: CampaignNote = { code: 'time roll', again: attempt > 1 };
    const face = umpire.roll({ purpose: `time ${attempt}`, kind: 'time', label, names });
    if (second) umpire.show({ code: 'second square', face });
    const time = times[face - 1];
    if (time) return time;
  }
}

export interface Search {
  screen: number;
  light: Light;
  visibility: Visibility;
}

/** The faces of the die that find the enemy. An unmodified 6 always does. */
export const findingFaces = (book: RuleBook, { screen, light, visibility }: Search): number[] =>
  FACES.filter((face) => face === 6 || face - MURK[visibility] >= searchNeeds(book, screen, light));

export function rollSearch(umpire: Umpire<CampaignNote>, book: RuleBook, search: Search): boolean {
  const { screen, light, visibility } = search;
  const finding = findingFaces(book, search);
  const names = FACES.map((face): CampaignNote => ({ code: 'search face', found: finding.includes(face) }));
  const face = umpire.roll({ purpose: 'search', label: { code: 'search roll' }, names });
  if (MURK[visibility]) umpire.show({ code: 'murk', visibility, face, less: MURK[visibility] });
  const needs = searchNeeds(book, screen, light);
  umpire.show({ code: 'search needs', light, screen, needs });
  return finding.includes(face);
}

function postFor(face: number, finder: boolean): Post {
  const score = finder ? face - 1 : face;
  if (score <= 1) return 'misses the action';
  return score <= 3 ? 'normal place' : 'ambushes';
}

export function rollPost(umpire: Umpire<CampaignNote>, boat: string, label: CampaignNote, finder: boolean): Post {
  const names = FACES.map((face) => faceOf(postFor(face, finder)));
  return postFor(umpire.roll({ purpose: `patrol ${boat}`, kind: 'patrol', label, names }), finder);
}

export function rollAmbush(umpire: Umpire<CampaignNote>, group: number): AmbushPlace {
  const names = AMBUSH_PLACES.map(faceOf);
  const face = umpire.roll({
    purpose: `ambush ${group}`,
    kind: 'ambush',
    label: { code: 'ambush roll', group },
    names,
  });
  return AMBUSH_PLACES[face - 1] ?? 'bow arc';
}
