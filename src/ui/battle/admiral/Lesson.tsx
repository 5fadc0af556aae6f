import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { PlayingCard } from '../../parts/PlayingCard';
import type { BattleProps } from '../screens';
import { tipsFor, TOPICS, type Tip } from './lessons';

interface Props extends BattleProps {
  /** Said in place of the lesson. */
  aside?: string;
  children: ComponentChildren;
}

/** The first duel's coach. A topic stays for as long as it holds in its phase, and then gives way to one not yet taught. */
export function Lesson({ controller, state, aside, children }: Props): VNode {
  const battle = controller.battle.value;
  const taught = useRef(new Map<Tip['topic'], string>()).current;
  const tip = useMemo(() => {
    const [tips, now] = [tipsFor(battle), `${state.turn} ${state.phase}`];
    const isFresh = ({ topic }: Tip): boolean => (taught.get(topic) ?? now) === now;
    // Flooding is taught when it is there to see, and the deck can wait for it.
    const chosen = tips.find((each) => isFresh(each) && each.topic === 'Flooding') ?? tips.find(isFresh) ?? tips[0];
    if (chosen && !taught.has(chosen.topic)) taught.set(chosen.topic, now);
    return chosen;
  }, [battle]);
  return (
    <section
      aria-label="Lesson"
      class="panel flex min-h-[5.25rem] shrink-0 items-center gap-2 border-l-4 border-l-sea px-2 py-0.5"
    >
      <div class="min-w-0 flex-1 self-stretch" aria-live="polite">
        <h2 class="flex items-center justify-between gap-2">
          <span class="title leading-5">{aside ? 'Waiting' : tip?.topic}</span>
          <span class="flex gap-[4px]" aria-hidden="true">
            {TOPICS.map((topic) => (
              <span class={`size-[9px] rounded-full border border-sea ${taught.has(topic) ? 'bg-sea' : ''}`} />
            ))}
          </span>
        </h2>
        <p class="text-sm leading-[1.125rem]">{aside ?? tip?.text}</p>
      </div>
      {children || (tip?.card && <PlayingCard key={tip.card} card={tip.card} />)}
    </section>
  );
}
