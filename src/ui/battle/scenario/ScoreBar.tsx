import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { tableOf } from '../../../journal/view';
import { scoreOf } from '../../../rules/scenario/score';
import { termsOf } from '../../../rules/scenario/terms';
import { Shares } from '../../fleets/scenario/Shares';
import { Icon } from '../../parts/icons';
import { goUp, link } from '../../parts/navigation';
import { finish } from '../finish';
import { nextStep } from '../next-step';
import type { BattleProps } from '../screens';
import { stageOf, Verdict } from './Verdict';

/** The turn limit and the score in one line, which leads to their working and the briefing. A verdict takes its place. */
export function RunningScore({ controller, state }: BattleProps): VNode | null {
  const [terms, score] = [termsOf(state), scoreOf(controller.game, tableOf(controller.battle.value).state)];
  if (!terms) return null;
  return (
    <a
      class="panel flex min-h-[44px] items-center gap-3 px-2 text-sm"
      href={link('battle', controller.id, 'briefing')}
      hidden={stageOf(controller) !== 'open'}
    >
      <span class="leading-tight">
        <b class="block">
          Score <span class="cramped:sr-only">and briefing</span>
        </b>{' '}
        Turn {state.turn} of {terms.turns}
      </span>{' '}
      <span class="min-w-0 flex-1">{score && <Shares sides={score.sides} />}</span>
      <Icon name="next" class="size-[16px] text-soft" />
    </a>
  );
}

/** The game's own prompt, until there is a verdict. */
export function ScoredPrompt({ controller, state }: BattleProps): VNode {
  if (stageOf(controller) !== 'final') return <>{nextStep({ controller, state })}</>;
  return <>Play has ended. Undo takes the verdict back.</>;
}

/** The verdict, with the ways on from it. */
export function Ending({ controller, state }: BattleProps): VNode | null {
  const { id, journal } = controller;
  // It stands above the ships, where a player far down the list, or using a screen reader, would miss it.
  const stage = stageOf(controller);
  const before = useRef(stage);
  useEffect(() => {
    if (stage !== 'open' && stage !== before.current) {
      document.querySelector<HTMLElement>('[aria-label=Verdict]')?.focus({ preventScroll: true });
      document.querySelector('main')?.scrollTo(0, 0);
    }
    before.current = stage;
  }, [stage]);
  const { parent } = journal.row;
  // It is finished first, or the app would go on opening into it, and the map would not ask for its result.
  async function leaveFor(address: string): Promise<void> {
    if (!state.over && !state.player) await controller.record({ act: 'finish', args: { over: true } });
    goUp(address);
  }
  return (
    <Verdict controller={controller}>
      {!state.over &&
        (parent ? (
          <button class="btn btn-primary" onClick={() => void leaveFor(link('campaign', parent))}>
            Back to the map
          </button>
        ) : state.player ? (
          <a class="btn btn-primary" href={link('battle', id, 'report')}>
            Battle report
          </a>
        ) : (
          stage === 'final' && (
            <button class="btn btn-primary" onClick={() => void finish(controller)}>
              Finish the battle
            </button>
          )
        ))}
      {state.admirals && !parent && !state.player && (
        <button class="btn" onClick={() => void leaveFor(link('fight'))}>
          Fight another
        </button>
      )}
      <a class="btn" href={link('battle', id, 'briefing')}>
        {state.scenario ? 'Score and briefing' : 'Score'}
      </a>
    </Verdict>
  );
}
