import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../parts/icons';
import { lazy } from '../parts/lazy';
import { link } from '../parts/navigation';
import { Screen } from '../parts/Screen';
import { CallRoom } from './CallRoom';
import { ResultLine } from './ResultLine';
import type { BattleProps } from './screens';
import { TurnBar } from './TurnBar';

const BattleMenu = lazy(async () => (await import('./BattleMenu')).BattleMenu);

interface Props extends BattleProps {
  /** For a screen within the battle, which then has a Back button. The squadron's has neither. */
  title?: string;
  subtitle?: string;
  /** Takes the place of the battle's name, whenever it draws anything. */
  banner?: ComponentChildren;
  /** Before Help and Menu. */
  actions?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** The frame for play: the turn above; the results, undo and the turn's button under the thumb. */
export function BattleScreen(props: Props): VNode {
  const { controller, state, title, subtitle, banner, actions, children } = props;
  const { parent, label } = controller.journal.row;
  const phase = controller.game.moves ? (state.phase === 'move' ? ': move' : ': fire') : '';
  const ended = state.over || controller.screens.plot?.isDecided(state);
  const turn = ended ? 'Ended' : `Turn ${state.turn}${phase}`;
  const name = (
    <>
      {banner}
      <span class="not-first:hidden">{[label, state.name].filter(Boolean).join(' · ')}</span>
    </>
  );
  const home = (
    <a
      class="btn btn-quiet"
      href={parent ? link('campaign', parent) : link()}
      rel={parent && 'up'}
      aria-label={parent ? 'Campaign' : 'Home'}
    >
      <Icon name={parent ? 'map' : 'home'} />
    </a>
  );
  return (
    <Screen
      bare
      class={props.class}
      title={title ?? turn}
      subtitle={subtitle ?? (title ? turn : name)}
      back={link('battle', controller.id)}
      lead={title || subtitle ? undefined : home}
      actions={
        <>
          {actions}
          <a class="btn btn-quiet" href={link('battle', controller.id, 'help')} aria-label="Help">
            <Icon name="help" />
          </a>
          <button
            class="btn btn-quiet"
            aria-label="Menu"
            onClick={() => controller.open((now) => <BattleMenu controller={controller} state={now} />)}
          >
            <Icon name="menu" />
          </button>
        </>
      }
      footer={
        <div class="battle-foot grid items-center gap-[4px] sm:grid-cols-2">
          <ResultLine controller={controller} state={state} />
          <TurnBar controller={controller} state={state} />
        </div>
      }
    >
      <div class="stack mx-auto max-w-7xl gap-[6px] px-[6px] py-[4px] *:shrink-0">{children}</div>
      <CallRoom turn={state.turn} />
    </Screen>
  );
}
