import type { VNode } from 'preact';
import type { Draw } from '../../../journal/entry';
import type { Roll, WordedStep } from '../../../journal/step';
import { unitOf, type BattleState } from '../../../rules/battle/state';
import { cardName } from '../../../rules/tables/cards';
import { DieFace } from '../../parts/DieFace';

export function drawWords(roll: Roll<string>, draw: Draw): string {
  const faces = draw.faces.slice(0, roll.count);
  if (roll.card) return faces.map(cardName).join(', ');
  return faces.map((face) => (roll.names ? `${face}, ${roll.names[face - 1]}` : face)).join(', ');
}

/** The dice, the table rows and the arithmetic behind an entry. */
export function Working({ state, step }: { state?: BattleState; step: Pick<WordedStep, 'working'> }): VNode | null {
  if (step.working.length === 0) return null;
  const ships = new Set(step.working.map((item) => typeof item !== 'string' && item.roll.ship).filter(Boolean));
  return (
    <div class="stack gap-1 border-l-2 border-edge pl-2.5 text-sm">
      {step.working.map((item) => {
        if (typeof item === 'string') return <p>{item}</p>;
        const { roll, draw } = item;
        return (
          <p class="flex flex-wrap items-center gap-1">
            {!roll.card &&
              draw.faces
                .slice(0, Math.min(roll.count, 30))
                .map((face) => <DieFace face={face} sides={roll.sides} class="size-5" />)}
            <b>
              {state && ships.size > 1 && `${unitOf(state, roll.ship)?.ship.name ?? ''}: `}
              {roll.label}: {drawWords(roll, draw)}
            </b>
            <span class="text-soft">({draw.by === 'app' ? 'by the app' : 'at the table'})</span>
          </p>
        );
      })}
    </div>
  );
}
