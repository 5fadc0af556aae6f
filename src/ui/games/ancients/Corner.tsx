import type { VNode } from 'preact';
import { factorsOf, totalOf } from '../../../rules/games/ancients/combat';
import { kindOf } from '../../../rules/games/ancients/element';
import { factorWords, signed } from '../../../rules/games/ancients/words';
import { capital } from '../../../rules/words';
import { MarkBadge } from '../../parts/MarkBadge';
import { Galley } from './Galley';
import { Overlaps, Support, type SideProps } from './stance';

/** One side of a combat: how it stands, and the factors that follow. */
export function Corner({ name, ...side }: SideProps & { name: string }): VNode {
  const { state, combat, whose } = side;
  const own = combat[whose];
  const { element } = own;
  const factors = factorsOf(state.book, own, whose === 'ours' ? combat.theirs : combat.ours, combat.frontal);
  return (
    <section role="group" aria-label={name} class="panel stack gap-1 p-1.5 text-sm">
      <div class="flex items-center justify-between">
        <Galley element={element} class={whose === 'ours' ? 'h-9' : 'order-1 h-9 -scale-x-100'} />
        <output aria-label="Factor" class="title text-2xl">
          {signed(totalOf(factors))}
        </output>
      </div>
      <p>
        <b class="block">{name}</b> {kindOf(element)}
        {own.grappled > 0 && <b class="text-flame"> grappled</b>}
      </p>
      <Overlaps {...side} label="Flanks overlapped" />
      <Support {...side} label="Diekplus support" />
      <ul class="mt-1 border-t pt-1">
        {factors.map((factor) => (
          <li class="flex flex-wrap items-baseline justify-between gap-x-1 py-px">
            <span>
              <b>{signed(factor.value)}</b> {capital(factorWords(factor))}
            </span>{' '}
            {factor.mark !== 'source' && <MarkBadge mark={factor.mark} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
