import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { COLOURS, SIDES, type Side } from '../../../campaign/chart';
import { moveName } from '../../../campaign/words/phrases';
import { seats } from '../../../store/campaigns';
import { link } from '../../parts/navigation';
import { Screen } from '../../parts/Screen';
import { trying } from '../../parts/toast';
import { counter } from '../chart/tokens';
import type { CampaignController } from '../controller';

/** Stands between the sides. It is given no view, so it has nothing to show. */
export function CoverScreen({ controller }: { controller: CampaignController }): VNode {
  const { name, navies, holder, move, terms } = controller.publicView.value;
  const reader = controller.seat ?? holder;
  // The screen's title is the same for both sides, so this is what tells a screen reader whose turn it is.
  const whose = useRef<HTMLHeadingElement>(null);
  useEffect(() => whose.current?.focus({ preventScroll: true }), [reader]);
  const sit = (side: Side): unknown =>
    trying('save your side', () => seats.put(controller.id, side).then(() => controller.show(side)));
  return (
    <Screen bare title={name} subtitle={controller.subtitle(moveName(move))} back={link('campaign')}>
      <div class="flex min-h-full flex-col items-center justify-center gap-4 p-[16px] pb-[96px] text-center">
        {terms.way === 'two phones' && !controller.seat ? (
          <>
            <h2 class="title text-2xl">Which side does this phone play?</h2>
            {SIDES.map((side) => (
              <button class="btn min-h-14 px-6 text-lg" onClick={() => sit(side)}>
                {COLOURS[side]} {navies[side]}
              </button>
            ))}
          </>
        ) : (
          <div class="panel stack w-full max-w-sm items-center border-4 border-double border-ink p-[20px]">
            <span class="*:size-[112px]">{counter(reader, 'fleet')}</span>
            <p class="hint font-bold tracking-widest uppercase">Sealed orders</p>
            <h2 ref={whose} tabIndex={-1} class="title text-2xl">
              {controller.seat ? `For ${COLOURS[reader]}’s eyes only` : `Pass the phone to ${COLOURS[reader]}`}
            </h2>
            <p class="ship-name text-lg">{navies[reader]}</p>
            <button class="btn btn-primary min-h-14 w-full text-lg" onClick={() => controller.show(reader)}>
              I am {COLOURS[reader]}: show my chart
            </button>
          </div>
        )}
      </div>
    </Screen>
  );
}
