import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { argsOf } from '../../../rules/battle/act';
import { present } from '../../../rules/battle/state';
import { ACTS, type WarPigsFact } from '../../../rules/games/warpigs/acts';
import { penetration } from '../../../rules/games/warpigs/hits';
import { rating } from '../../../rules/games/warpigs/keys';
import { RANGES, type Hit } from '../../../rules/games/warpigs/state';
import { ARMOURS, listed } from '../../../rules/games/warpigs/tables';
import { ROUNDS } from '../../../rules/mechanics/gunnery';
import { numberIn } from '../../../rules/tables/table';
import { capital, listOf } from '../../../rules/words';
import { inches } from '../../../ships/guns';
import { Stepper } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { CountChoice } from '../shared/CountChoice';
import type { AmendProps, UnitProps, WarPigs } from './props';

const USUAL = [12, 11, 10, 9.2, 8, 6, 4.7, 4, 13.5, 16, 9, 7, 5, 3, 15, 14, 13, 7.5];
const MOST = 18;

/** Those met in this battle, then the enemy's if they are on this phone, then the usual ones. */
function calibres(state: WarPigs, side: string | undefined): number[] {
  const falling = (list: readonly number[]): number[] => list.toSorted((a, b) => b - a);
  const { met } = state.shared;
  const enemy = present(state).flatMap((unit) =>
    unit.side === side ? [] : unit.ship.mounts.map((mount) => inches(mount.calibreMm)),
  );
  const first = [...new Set([...falling(met), ...falling(enemy)])].slice(0, MOST);
  return [...first, ...falling(USUAL.filter((calibre) => !first.includes(calibre)).slice(0, MOST - first.length))];
}

function HitPad({
  state,
  side,
  begin,
  onHit,
}: {
  state: WarPigs;
  side?: string;
  begin?: number;
  onHit(hit: Hit): void;
}): VNode {
  const [calibre, setCalibre] = useState(begin);
  const [other, setOther] = useState(false);
  return (
    <>
      <div role="group" aria-label="Calibre in inches">
        <p class="hint mb-1 font-bold">Calibre in inches</p>
        <div class="grid grid-cols-[repeat(auto-fill,minmax(max(44px,2.5rem,15%),1fr))] gap-[4px]">
          {calibres(state, side)
            .slice(0, MOST - 1)
            .map((size) => (
              <button
                class="btn px-0"
                aria-label={`${size} in`}
                aria-pressed={size === calibre}
                onClick={() => setCalibre(size)}
              >
                {size}
              </button>
            ))}
          <button
            class="btn px-0 text-sm"
            aria-expanded={other}
            onClick={() => {
              setOther(!other);
              setCalibre(calibre ?? 10);
            }}
          >
            Other
          </button>
        </div>
      </div>
      {other && <Stepper label="Inches" value={calibre ?? 10} min={0.5} max={24} step={0.1} onChange={setCalibre} />}
      <div class="grid grid-cols-3 gap-[4px] cramped:grid-flow-col cramped:grid-cols-2 cramped:grid-rows-3">
        {ROUNDS.flatMap((round) =>
          RANGES.map((range) => (
            <button
              class="btn btn-hit min-h-16 flex-col gap-0 px-0"
              disabled={!calibre}
              onClick={() => calibre && onHit({ calibre, range, round })}
            >
              {capital(round)}, {range}{' '}
              <span class="text-sm font-normal">
                {calibre
                  ? `pierces ${penetration(state.book, { calibre, range, round }).toFixed(1)}`
                  : 'pick a calibre'}
              </span>
            </button>
          )),
        )}
      </div>
    </>
  );
}

/** What the firer calls: "two hits, 12 inch, shell, medium". */
export function HitDialog({ controller, state, unit }: UnitProps): VNode {
  const [count, setCount] = useState(1);
  const record = (args: Hit): void =>
    controller.submit(...Array.from({ length: count }, (): WarPigsFact => ({ act: 'hit', ship: unit.id, args })));
  return (
    <Dialog title={`Hit on ${unit.ship.name}`} onClose={controller.close}>
      <CountChoice label="Hits" least={1} value={count} onChange={setCount} />
      <HitPad state={state} side={unit.side} onHit={record} />
      <p class="hint">
        Her armour in inches: {ARMOURS.map((part) => `${part} ${rating(unit, `${part}Armour`)}`).join(', ')}. Ranges end
        at {listOf(RANGES.map((range) => `${numberIn(listed(state.book, 'ranges', range), 'reach')}`))} in.
      </p>
    </Dialog>
  );
}

export const AmendHit = ({ state, fact, onAmend }: AmendProps): VNode => (
  <HitPad
    state={state}
    begin={argsOf(ACTS, 'hit', fact)?.calibre}
    onHit={(hit) => onAmend({ act: 'hit', args: hit })}
  />
);
