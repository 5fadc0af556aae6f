import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../rules/battle/game';
import { gameInfo, GAMES, loadGame } from '../../rules/list';
import { STANDARD, standardBook } from '../../rules/tables/book';
import { newId } from '../../store/ids';
import { binnedOn, WithBin } from '../parts/Bin';
import { Icon } from '../parts/icons';
import { MenuRow } from '../parts/MenuRow';
import { go, link, type RouteProps } from '../parts/navigation';
import { Screen } from '../parts/Screen';
import { trying } from '../parts/toast';
import { Trouble } from '../parts/Trouble';
import { useLive } from '../parts/useLive';
import { useLoad } from '../parts/useLoad';
import { BookView } from './BookView';
import { ruleDrafts } from './draft';
import { HOUSE_RULES, setHint } from './sets';
import { SetScreen } from './SetScreen';
import { addSet, playableSets, setBin, type KeptSet } from './sheets/kept';

/** One id for the screen, so that a second press makes no second set. */
function useNewSet(how: 'push' | 'replace'): (game: Game) => Promise<void> {
  const [id] = useState(newId);
  return (game) =>
    trying('make the set', async () => {
      const from = location.hash;
      await addSet(id, { game: game.id, book: { ...standardBook(game.spec()), name: HOUSE_RULES } });
      if (location.hash === from) go(link('rules', id), how);
    });
}

function GameSets({ game, sets, drafts }: { game: Game; sets: KeptSet[]; drafts: Set<string> }): VNode | null {
  const newSet = useNewSet('push');
  const spec = game.spec();
  const name = gameInfo(game.id)?.name;
  const editable = spec.switches.length + spec.tables.length > 0;
  if (!editable && sets.length === 0) return null;
  return (
    <section aria-label={name} class="stack gap-2">
      <h2 class="heading">{name}</h2>
      <div class="panel divide-y">
        {editable && (
          <MenuRow
            icon="book"
            label={STANDARD}
            hint={setHint(game, standardBook(spec))}
            href={link('rules', 'standard', game.id)}
          />
        )}
        {sets.map(({ id, book, unfinished }) => (
          <MenuRow
            key={id}
            icon="pencil"
            label={book.name || 'Unnamed'}
            hint={
              <>
                {setHint(game, book)} {drafts.has(id) && <b class="block text-flame">Has edits not yet saved</b>}
                {unfinished && <b class="block text-flame">Unfinished</b>}
              </>
            }
            href={link(book.definition === undefined ? 'rules' : 'sheets', id)}
          />
        ))}
        {editable && (
          <button class="row font-bold text-sea" aria-label={`New set for ${name}`} onClick={() => void newSet(game)}>
            <Icon name="plus" /> New set
          </button>
        )}
      </div>
    </section>
  );
}

function SetList(): VNode {
  const { value, error } = useLive(
    () => Promise.all([Promise.all(GAMES.map(({ id }) => loadGame(id))), playableSets(), ruleDrafts.all()]),
    [],
  );
  if (error) return <Trouble message={error} />;
  const [games = [], sets = [], drafts = []] = value ?? [];
  return (
    <Screen title="House rules">
      <p>
        Change any switch or table and keep it as a set. Pick a set when you start a battle, or in the middle of one.
      </p>
      <WithBin binned={() => binnedOn(setBin)} noun="set">
        <div class="columns">
          {games.map((game) => (
            <GameSets
              key={game.id}
              game={game}
              sets={sets.filter((set) => set.game === game.id)}
              drafts={new Set(drafts.map(({ id }) => id))}
            />
          ))}
        </div>
        {value && (
          <div class="panel divide-y">
            <MenuRow icon="scan" label="Scan a code" hint="A set from another phone" href={link('receive')} />
            <MenuRow icon="log" label="Sheets for any rules" hint="For rules that are not here" href={link('sheets')} />
          </div>
        )}
      </WithBin>
    </Screen>
  );
}

function StandardRules({ id }: { id: string }): VNode | null {
  const { value: game, error } = useLoad(() => loadGame(id), [id]);
  const newSet = useNewSet('replace');
  if (error) return <Trouble message={error} />;
  if (!game) return null;
  const spec = game.spec();
  return (
    <Screen
      title={gameInfo(id)?.name ?? id}
      subtitle="Standard rules"
      back={link('rules')}
      footer={
        <button class="btn btn-primary w-full" onClick={() => void newSet(game)}>
          <Icon name="pencil" /> Change these in a new set
        </button>
      }
    >
      <BookView spec={spec} book={standardBook(spec)} />
    </Screen>
  );
}

/** `#/rules`, `#/rules/standard/<game>`, `#/rules/<set>` and `#/rules/<set>/<table>`. */
export function RulesScreen({ params: [first, second] }: RouteProps): VNode {
  if (first === undefined) return <SetList />;
  return first === 'standard' ? (
    <StandardRules id={second ?? GAMES[0].id} />
  ) : (
    <SetScreen key={first} id={first} table={second} />
  );
}
