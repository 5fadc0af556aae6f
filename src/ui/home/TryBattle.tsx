import type { VNode } from 'preact';
import { GAMES } from '../../rules/list';
import { startBattle } from '../battle/start';
import { loadScreens } from '../games/load';
import { Dialog } from '../parts/Dialog';
import { MenuRow } from '../parts/MenuRow';

export function TryBattle({ onClose }: { onClose(): void }): VNode {
  const start = (game: string): Promise<void> =>
    startBattle(
      game,
      loadScreens(game).then((screens) => screens.sample?.() ?? { name: '', ships: [] }),
    );
  return (
    <Dialog title="Pick a game" onClose={onClose}>
      <p class="hint">You get a sample squadron, and the app rolls for damage. Anything can be undone.</p>
      <div class="panel divide-y">
        {GAMES.filter((game) => !game.noSample).map(({ id, name, blurb }) => (
          <MenuRow label={<span class="title text-lg">{name}</span>} hint={blurb} onClick={() => void start(id)} />
        ))}
      </div>
    </Dialog>
  );
}
