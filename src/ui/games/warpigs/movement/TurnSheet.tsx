import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { turnSheet, type MountTurn } from '../../../../rules/games/warpigs/turn-sheet';
import { inches } from '../../../../ships/guns';
import { Dialog } from '../../../parts/Dialog';
import type { UnitProps } from '../props';

const LOOKS: Record<MountTurn, string> = {
  shot: 'font-bold text-signal',
  shell: 'font-bold text-signal',
  ready: 'text-good',
  loading: 'text-soft italic',
  jammed: 'font-bold text-flame',
  out: 'text-soft line-through',
};

/** A row per turn, with the order and a column per mount. */
export function TurnSheet({ controller, state, unit }: UnitProps): VNode {
  const battle = controller.battle.value;
  const rows = useMemo(() => turnSheet(battle, unit.id), [battle, unit.id]);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.scrollTo(0, frame.current.scrollHeight), []);
  const { mounts, tubes, name } = unit.ship;
  return (
    <Dialog title={`Turn sheet: ${name}`} onClose={controller.close}>
      <div ref={frame} role="region" aria-label="Turn sheet" tabIndex={0} class="panel max-h-[65dvh] overflow-auto">
        <table class="w-full text-center text-sm [overflow-wrap:normal] [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1.5">
          <thead class="sticky top-0 z-10 bg-sheet align-bottom">
            <tr>
              <th scope="col" class="sticky left-0 bg-sheet">
                Turn
              </th>
              <th scope="col">Order</th>
              {mounts.map((mount) => (
                <th scope="col">
                  {mount.name} <span class="block font-normal whitespace-nowrap">{inches(mount.calibreMm)} in</span>
                </th>
              ))}
              {tubes > 0 && <th scope="col">Torpedoes</th>}
            </tr>
          </thead>
          <tbody class="whitespace-nowrap">
            {rows.map(({ turn, order, mounts: cells, torpedoes }) => (
              <tr
                aria-current={turn === state.turn}
                class={`border-t ${turn === state.turn ? 'bg-shoal' : 'bg-sheet'}`}
              >
                <th scope="row" class="sticky left-0 bg-inherit">
                  {turn}
                  {turn === state.turn && <span class="font-normal"> now</span>}
                </th>
                <td class="font-bold">{order}</td>
                {cells.map((cell) => (
                  <td class={LOOKS[cell]}>{cell}</td>
                ))}
                {tubes > 0 && <td class="font-bold">{torpedoes > 0 && `${torpedoes} launched`}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint">“Shot” or “shell” is what a mount fired. Later turns show when her guns will be ready.</p>
    </Dialog>
  );
}
