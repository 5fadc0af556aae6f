import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { logOf } from '../../../../journal/log';
import { inWords, type WordedStep } from '../../../../journal/step';
import { fateWords } from '../../../../rules/battle/words';
import { fate, speedOf, troubles } from '../../../../rules/games/sheets/reading';
import { capital, plural } from '../../../../rules/words';
import { Dialog } from '../../../parts/Dialog';
import { DieFace } from '../../../parts/DieFace';
import { Icon } from '../../../parts/icons';
import { PlayingCard } from '../../../parts/PlayingCard';
import { ShipProfile } from '../../../parts/ShipProfile';
import { CardButtons, CardTracks } from '../card';
import { ShipSheet } from '../ShipSheet';
import type { Trial } from './useTrial';

function Result({ step }: { step?: WordedStep }): VNode {
  const drawn = step?.working.find((line) => typeof line !== 'string');
  const faces = drawn && !drawn.roll.names ? drawn.draw.faces : [];
  const told = step && [...step.told.map(({ text }) => text), ...step.warnings].join(' ');
  return (
    <div role="status" class="flex min-h-[54px] w-full items-center gap-2 text-sm">
      {faces.map((face) =>
        drawn?.roll.card ? <PlayingCard card={face} /> : <DieFace face={face} sides={drawn?.roll.sides} />,
      )}
      <p class={step ? '' : 'text-soft'}>
        {step
          ? told || 'Nothing changed.'
          : 'Try her buttons, or tap her name for the whole sheet. Nothing here is kept.'}
      </p>
    </div>
  );
}

/** A ship's card as it will be in battle, which can be played with. */
export function Preview({ trial }: { trial: Trial }): VNode | null {
  const [whole, setWhole] = useState(false);
  const { battle, record } = trial;
  const unit = battle?.state.fleet[0];
  if (!battle || !unit) return null;
  const { state } = battle;
  const lost = fate(unit, state.book);
  const props = { unit, state, record };
  const [last] = trial.played ? logOf(battle, battle.steps.length - 1) : [];
  const result = <Result step={last && inWords(last.step, battle.rules.say)} />;
  const endTurn = (
    <button class="btn px-2" onClick={() => record({ act: 'end turn' })}>
      End turn {state.turn}
    </button>
  );
  return (
    <section
      aria-label="Preview"
      class="stack gap-1 rounded-md border border-dashed border-edge bg-shoal p-2 md:sticky md:top-3"
    >
      <h2 class="heading">Preview</h2>
      {trial.behind && <p class="text-sm font-bold">As it was before the fault.</p>}
      <div role="group" aria-label={unit.ship.name} class="panel stack gap-1 p-2">
        <button class="flex min-h-[44px] flex-wrap items-center gap-x-2 text-left" onClick={() => setWhole(true)}>
          <span class="flex-auto">
            <span class="ship-name flex items-center gap-1 text-lg leading-5">
              {unit.ship.name} <Icon name="next" class="size-3.5 text-soft" />
            </span>{' '}
            <span class="hint block">
              {unit.ship.tonnes?.toLocaleString('en-GB')} displacement, {plural(speedOf(unit, state.book), 'knot')}
            </span>
          </span>
          <ShipProfile ship={unit.ship} sunk={lost === 'sunk'} class="h-[26px]" />
        </button>
        <CardTracks unit={unit} state={state} />
        <div class="card-buttons">
          <CardButtons {...props} />
        </div>
        <p class="text-sm font-bold text-signal empty:hidden">
          {lost
            ? capital(fateWords(lost))
            : troubles(unit, state.book)
                .map((note) => battle.rules.say(note))
                .join(' · ')}
        </p>
      </div>
      {result}
      <div class="buttons gap-1">
        {endTurn}
        <button class="btn px-2" disabled={!trial.played} onClick={trial.reset}>
          Rub out
        </button>
        <button class="btn px-2" onClick={trial.nextShip}>
          Next ship
        </button>
      </div>
      {whole && (
        <Dialog
          title={`Preview: ${unit.ship.name}`}
          onClose={() => setWhole(false)}
          footer={
            <>
              {result}
              {endTurn}
            </>
          }
        >
          <ShipSheet {...props} />
        </Dialog>
      )}
    </section>
  );
}
