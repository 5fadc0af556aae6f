import type { ComponentChildren, VNode } from 'preact';
import { tableOf } from '../../../journal/view';
import { awaitsLastSalvo, verdictOf } from '../../../rules/scenario/score';
import { termsOf } from '../../../rules/scenario/terms';
import { ENDING_WORDS, outcomeWords } from '../../../rules/scenario/words';
import { Shares } from '../../fleets/scenario/Shares';
import { RollsOwed } from '../menu/RollsOwed';
import type { BattleProps } from '../screens';

/** How near the battle is to its verdict. A scenario with one side tracked has no score, but still ends in its history. */
export function stageOf({ game, battle }: BattleProps['controller']): 'open' | 'provisional' | 'final' {
  const { state } = tableOf(battle.value);
  if (verdictOf(game, state)) return awaitsLastSalvo(game, state) ? 'provisional' : 'final';
  const terms = termsOf(state);
  return terms && (state.over || state.turn > terms.turns) ? 'final' : 'open';
}

/** Nothing until play has ended. */
export function Verdict({
  controller,
  children,
}: Pick<BattleProps, 'controller'> & { children?: ComponentChildren }): VNode | null {
  const { state } = tableOf(controller.battle.value);
  const [terms, verdict] = [termsOf(state), verdictOf(controller.game, state)];
  const stage = stageOf(controller);
  if (stage === 'open') return null;
  return (
    <section aria-label="Verdict" tabIndex={-1} class="panel shrink-0 overflow-hidden border-ink">
      <div class="neatline border-t-0" />
      <div class="columns p-3">
        <div class="stack gap-2">
          <h2 class="heading">Verdict</h2>
          {verdict ? (
            <>
              <p class="title text-2xl leading-tight">{outcomeWords(verdict)}</p>
              <Shares sides={verdict.sides} />
              <p class="hint">{ENDING_WORDS[verdict.ending]}</p>
              {stage === 'provisional' && (
                <p class="font-bold text-flame">Provisional until End turn: a ship lost in this turn may still fire.</p>
              )}
              {state.players && <p class="hint">It stands once every phone has traded signals.</p>}
              <RollsOwed controller={controller} state={controller.battle.value.state} />
            </>
          ) : (
            <p>Play has ended. There is a score only when this phone tracks two sides.</p>
          )}
          {children && <div class="buttons">{children}</div>}
        </div>
        {terms?.history && stage === 'final' && (
          <div class="stack gap-2">
            <h3 class="heading">In history</h3>
            <p class="whitespace-pre-wrap">{terms.history}</p>
            {terms.compiled && <p class="hint">Model-compiled: check it before you quote it.</p>}
          </div>
        )}
      </div>
    </section>
  );
}
