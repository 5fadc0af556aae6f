import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { unitOf, type Unit } from '../../../rules/battle/state';
import { constantMark } from '../../../rules/games/ancients/book';
import { oddsOf, OUTCOMES, type Combat, type Outcome } from '../../../rules/games/ancients/combat';
import { supporters } from '../../../rules/games/ancients/diekplus';
import { combatOf, UNAIDED, type Fight } from '../../../rules/games/ancients/fight';
import { grappledTo, type AncientsState, type Foe } from '../../../rules/games/ancients/grapples';
import { read } from '../../../rules/games/ancients/sheet';
import type { RuleBook } from '../../../rules/tables/book';
import { Choice, Toggle } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { Corner } from './Corner';
import { FoePicker } from './FoePicker';
import type { AncientsController } from './props';
import { asShown } from './stance';

export const OUTCOME_WORDS: Record<Outcome, string> = {
  destroys: 'Enemy destroyed',
  'drives back': 'Enemy recoils',
  holds: 'Neither gives way',
  recoils: 'Ours recoils',
  destroyed: 'Ours destroyed',
};

function Odds({ book, combat, onPick }: { book: RuleBook; combat: Combat; onPick(outcome: Outcome): void }): VNode {
  const { ways, throws } = oddsOf(book, combat);
  return (
    <div role="group" aria-label="Odds">
      <p class="hint mb-1">
        The odds{constantMark(book, 'destroyed') === 'ours' && ', on stand-in results'}. Know the result? Tap it.
      </p>
      <div class="panel divide-y overflow-hidden">
        {OUTCOMES.map((outcome) => {
          const share = Math.round((100 * ways[outcome]) / throws);
          return (
            <button
              class="row min-h-[44px] gap-x-2 gap-y-0 cramped:flex-wrap cramped:justify-between"
              style={{ background: `linear-gradient(90deg, var(--color-shoal) ${share}%, transparent 0)` }}
              onClick={() => onPick(outcome)}
            >
              <b class="flex-1 cramped:basis-full">
                {outcome === 'holds' && combat.frontal ? 'Grappled' : OUTCOME_WORDS[outcome]}
              </b>{' '}
              <span class="hint">
                {ways[outcome]} in {throws}
              </span>{' '}
              <b class="min-w-10 text-right tabular-nums">{share}%</b>
            </button>
          );
        })}
      </div>
    </div>
  );
}

interface Props {
  state: AncientsState;
  unit: Unit;
  /** With no enemy, it asks for one first. */
  begun: Omit<Fight, 'foe'> & { foe?: Foe };
  onFight(fight: Fight): void;
  onClose(): void;
}

/** The combat helper. */
function FightDialog({ state, unit, begun, onFight, onClose }: Props): VNode {
  const [draft, setDraft] = useState(begun);
  const change = (changes: Partial<typeof begun>): void => setDraft({ ...draft, ...changes });
  const fight = draft.foe === undefined ? undefined : { ...draft, foe: draft.foe };
  const combat = fight && combatOf(state, unit, fight);
  if (!fight || !combat)
    return (
      <Dialog key="foe" title={`${unit.ship.name} fights…`} onClose={onClose}>
        <FoePicker state={state} unit={unit} onPick={(foe) => change({ foe })} />
      </Dialog>
    );
  const enemy = typeof fight.foe === 'string' ? unitOf(state, fight.foe) : undefined;
  const side = { state, unit, fight, combat, onChange: setDraft };
  const settle = (outcome?: Outcome): void => onFight({ ...asShown(state, fight, combat), outcome });
  const footer = (
    <>
      <button class="btn" onClick={() => change({ foe: undefined, foeGrappled: 0, theirs: UNAIDED })}>
        Another enemy
      </button>
      <button class="btn btn-primary" onClick={() => settle()}>
        {state.dice === 'app' ? 'Roll the dice' : 'Enter the dice'}
      </button>
    </>
  );
  return (
    <Dialog key="combat" title="Close combat" tall onClose={onClose} footer={footer}>
      <div class="grid grid-cols-[repeat(auto-fit,minmax(min(100%,9rem),1fr))] gap-1.5">
        <Corner {...side} whose="ours" name={unit.ship.name} />
        <Corner {...side} whose="theirs" name={enemy?.ship.name ?? 'The enemy'} />
      </div>
      <Odds book={state.book} combat={combat} onPick={settle} />
      <div class="panel">
        <Toggle
          label="Frontal contact"
          hint="Needed for diekplus and to grapple"
          on={fight.frontal}
          onChange={(frontal) => change({ frontal })}
        />
      </div>
      {!enemy && (
        <Choice
          label="Is the enemy grappled?"
          options={['No', 'This bound', 'Since earlier'].map((words, index) => [index, words] as const)}
          value={fight.foeGrappled}
          onChange={(foeGrappled) => change({ foeGrappled })}
        />
      )}
    </Dialog>
  );
}

/** `behind` are the elements that were picked with it. Those that can give diekplus support are taken to. */
export function openFight(controller: AncientsController, unit: Unit, foe?: Foe, behind: readonly Unit[] = []): void {
  const { state } = controller.battle.value;
  const begun = {
    foe,
    foeGrappled: foe && grappledTo(state, unit.id).includes(foe) ? read(unit, 'grappled') : 0,
    ours: { ...UNAIDED, column: supporters(unit, behind).length },
    theirs: UNAIDED,
    frontal: true,
  };
  const record = (args: Fight): void => controller.submit({ act: 'fight', ship: unit.id, args });
  controller.open((now) => (
    <FightDialog
      state={now}
      unit={unitOf(now, unit.id) ?? unit}
      begun={begun}
      onFight={record}
      onClose={controller.close}
    />
  ));
}
