import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { tableOf } from '../../../journal/view';
import { hasShips, playersOf } from '../../../rules/battle/players';
import { taking } from '../../../rules/battle/taking';
import { present, type Player, type Unit } from '../../../rules/battle/state';
import { plural } from '../../../rules/words';
import { Choice } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { NameDialog } from '../../parts/NameDialog';
import type { BattleProps } from '../screens';
import { namedProgress, progressWords } from './progress';
import { ShipChoice } from './ShipChoice';

/** Takes ships from whoever has them, as the battle then stands. */
export function takeOver({ controller }: Pick<BattleProps, 'controller'>, ships: string[], name?: string): void {
  controller.close();
  void controller.tap((head) => taking(controller.game, tableOf(head).state, controller.player, { ships, name }));
}

const shipsOf = ({ state }: BattleProps, id: string): Unit[] => present(state).filter(({ owner }) => owner === id);

/** Some of one player's ships: this player's own to give away, or another's to take. */
function ChooseShips({ from, onClose, ...props }: BattleProps & { from: Player; onClose(): void }): VNode {
  const { controller, state } = props;
  const giving = from.id === controller.player;
  const units = shipsOf(props, from.id);
  const others = playersOf(state).filter(({ id }) => id !== from.id);
  const [ships, setShips] = useState(units.map(({ id }) => id));
  const [to, setTo] = useState(others.length === 1 ? others[0]?.id : undefined);
  const count = plural(ships.length, 'ship');
  const footer = (
    <button
      class="btn btn-primary"
      disabled={ships.length === 0 || (giving && !to)}
      onClick={() => (giving ? controller.submit({ act: 'claim', args: { ships, to } }) : takeOver(props, ships))}
    >
      {giving ? `Hand over ${count}` : `Take ${count}`}
    </button>
  );
  return (
    <Dialog title={giving ? 'Hand over ships' : `Take over from ${from.name}`} onClose={onClose} footer={footer}>
      <p class="hint">
        {giving && others.length === 0
          ? 'Nobody else has joined. Invite a player, who can then take ships.'
          : 'They keep their log, and can be taken back. The other phones learn of it at the next signal.'}
      </p>
      {giving && others.length > 0 && (
        <Choice label="To" options={others.map(({ id, name }) => [id, name])} value={to} onChange={setTo} />
      )}
      <ShipChoice {...props} among={units} chosen={ships} onChange={setShips} />
    </Dialog>
  );
}

/** In a shared battle, handing ships over is a change of owner. */
export function GiveShips(props: BattleProps): VNode | null {
  const own = playersOf(props.state).find(({ id }) => id === props.controller.player);
  return own ? <ChooseShips {...props} from={own} onClose={props.controller.close} /> : null;
}

/** Who is at the table, where each has got to, and the way to take over from a phone that has gone flat. */
export function Players(props: BattleProps): VNode {
  const { controller, state } = props;
  const [chosen, setChosen] = useState<string>();
  const player = playersOf(state).find(({ id }) => id === chosen);
  const back = (): void => setChosen(undefined);
  if (player?.id === controller.player)
    return (
      <NameDialog title="Your name" name={player.name} onClose={back} onSave={(name) => takeOver(props, [], name)} />
    );
  if (player) return <ChooseShips {...props} from={player} onClose={back} />;
  return (
    <Dialog title="Players" onClose={controller.close}>
      <ul aria-label="Players" class="panel divide-y">
        {playersOf(state).map((each) => {
          const [own, playing] = [each.id === controller.player, hasShips(state, each.id)];
          const action = own ? 'Rename' : playing && 'Take over';
          return (
            <li key={each.id} class="row pr-1.5 cramped:flex-wrap">
              <p class="min-w-0 flex-1 cramped:basis-full">
                <b>{each.name}</b> {own && <span class="chip">this phone</span>}{' '}
                <span class="hint block">
                  {playing
                    ? `${plural(shipsOf(props, each.id).length, 'ship')} · ${progressWords(controller.game, each)}`
                    : 'No ships'}
                </span>
              </p>
              {action && (
                <button class="btn shrink-0" aria-label={`${action}: ${each.name}`} onClick={() => setChosen(each.id)}>
                  {action}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <p class="hint">Each is shown as at their last signal. Nobody has to wait for anybody.</p>
    </Dialog>
  );
}

/** For a screen with no division bars to say where the others have got to. */
export function OthersProgress({ controller, state }: BattleProps): VNode {
  const others = playersOf(state).filter(({ id }) => id !== controller.player && hasShips(state, id));
  return (
    <p class="hint shrink-0 px-1 leading-4 empty:hidden">
      {others.map((player) => namedProgress(controller.game, player)).join(' · ') || undefined}
    </p>
  );
}
