import { loadLibrary, shipOf } from '../../../ships/library';
import { withNotes, type Ship } from '../../../ships/ship';
import { newId } from '../../../store/ids';
import { designs, squadrons } from '../../../store/shelves';
import { merge } from '../../../store/three-way';
import { link } from '../../parts/navigation';
import { changed, rollCall } from '../squadrons/members';
import { updateShips } from '../squadrons/saving';
import type { Work } from './drafts';
import { BLANK } from './edits';
import { refit } from './lineage';

/** What the designer was opened on, and where its work goes. */
export interface Origin {
  kind: 'new' | 'design' | 'in a squadron';
  about: string;
  /** Where Back leads if the app opened on the designer. */
  home: string;
  /** The ship as she is saved now, or as she was opened if she has since gone. */
  saved(): Promise<Ship>;
  /** Gives her as she is then stored. Throws a `Clash` rather than write over a change made elsewhere. */
  save(work: Work): Promise<Ship>;
}

export function newDesign(from: Ship, about = 'A new design'): Origin {
  const id = newId();
  return {
    kind: 'new',
    about,
    home: link('design'),
    saved: () => Promise.resolve(from),
    save: async ({ ship }) => (await designs.add(withNotes(ship, undefined), id)).value,
  };
}

const ownDesign = (id: string, opened: Ship): Origin => ({
  kind: 'design',
  about: 'Your design',
  home: link('design'),
  saved: async () => (await designs.get(id)) ?? opened,
  save: ({ base, ship }) => designs.save(id, base, ship),
});

async function inSquadron(id: string, name: string): Promise<Origin | undefined> {
  const find = async (): Promise<{ ship: Ship; about: string } | undefined> => {
    const squadron = await squadrons.get(id);
    const member = squadron && rollCall(squadron).ships.find(({ ship }) => ship.name === name);
    return member && { ship: member.ship, about: `In ${squadron.name}` };
  };
  const opened = await find();
  if (!opened) return undefined;
  const save = async ({ base, ship, lineage }: Work): Promise<Ship> => {
    const { before, after } = await updateShips(id, (ships) =>
      changed(ships, name, (old) => refit(old, merge(base, ship, old.ship), lineage)),
    );
    return after.ships[rollCall(before).ships.findIndex((each) => each.ship.name === name)]?.ship ?? ship;
  };
  const saved = async (): Promise<Ship> => ((await find()) ?? opened).ship;
  return { kind: 'in a squadron', about: opened.about, home: link('squadrons', id), saved, save };
}

/** For `blank`, `class/<id>/<ship>`, `own/<id>`, `copy/<id>` or `squadron/<id>/<place>/<ship>`. */
export async function openOrigin([kind, id = '', ...rest]: readonly string[]): Promise<Origin | undefined> {
  if (kind === 'blank') return newDesign(BLANK);
  // She is found by name, since the line may have been reordered.
  if (kind === 'squadron') return inSquadron(id, rest[1] ?? '');
  if (kind === 'class') {
    const found = (await loadLibrary()).find((each) => each.id === id);
    const name = found?.names.find((each) => each === rest[0]) ?? found?.names[0];
    return found && newDesign(shipOf(found, name ?? found.className), `A copy of the ${found.className} class`);
  }
  const own = await designs.get(id);
  return own && (kind === 'copy' ? newDesign(own, `A copy of ${own.name}`) : ownDesign(id, own));
}
