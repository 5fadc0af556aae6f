import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { argsOf } from '../../../rules/battle/act';
import { unitOf } from '../../../rules/battle/state';
import { ACTS, type WarPigsFact } from '../../../rules/games/warpigs/acts';
import { penetration } from '../../../rules/games/warpigs/hits';
import { rating } from '../../../rules/games/warpigs/keys';
import { RANGES, type Hit } from '../../../rules/games/warpigs/state';
import { ARMOURS, listed } from '../../../rules/games/warpigs/tables';
import { ROUNDS } from '../../../rules/mechanics/gunnery';
import { numberIn } from '../../../rules/tables/table';
import { capital, listOf } from '../../../rules/words';
import { Stepper } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { CountChoice } from '../shared/CountChoice';
import { padCalibres } from './calibres';
import type { AmendProps, BattleProps, UnitProps } from './props';

const KEYS = 'grid grid-cols-[repeat(auto-fill,minmax(max(44px,2.5rem,12.5%),1fr))] gap-[4px]';

function HitPad({
  controller,
  state,
  side,
  begin,
  onHit,
}: BattleProps & { side?: string; begin?: number; onHit(hit: Hit): void }): VNode {
  const [calibre, setCalibre] = useState(begin);
  const [other, setOther] = useState(false);
  const { known, usual } = padCalibres(controller.game, state, side);
  const keys = (sizes: readonly number[], look = ''): VNode[] =>
    sizes.map((size) => (
      <button
        class={`btn px-0 ${look}`}
        aria-label={`${size} in`}
        aria-pressed={size === calibre}
        onClick={() => setCalibre(size)}
      >
        {size}
      </button>
    ));
  return (
    <>
      <div role="group" aria-label="Calibre in inches" class="stack gap-1">
        {known.length > 0 && (
          <>
            <p class="hint font-bold">The enemy’s calibres, in inches</p>
            <div class={KEYS}>{keys(known, 'border-2 border-ink text-lg')}</div>
          </>
        )}
        <p class="hint font-bold">{known.length > 0 ? 'Others' : 'Calibre in inches'}</p>
        <div class={KEYS}>
          {keys(usual)}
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
      <HitPad controller={controller} state={state} side={unit.side} onHit={record} />
      <p class="hint">
        Her armour in inches: {ARMOURS.map((part) => `${part} ${rating(unit, `${part}Armour`)}`).join(', ')}. Ranges end
        at {listOf(RANGES.map((range) => `${numberIn(listed(state.book, 'ranges', range), 'reach')}`))} in.
      </p>
    </Dialog>
  );
}

export const AmendHit = ({ controller, state, fact, onAmend }: AmendProps): VNode => (
  <HitPad
    controller={controller}
    state={state}
    side={unitOf(state, fact.ship)?.side}
    begin={argsOf(ACTS, 'hit', fact)?.calibre}
    onHit={(hit) => onAmend({ act: 'hit', args: hit })}
  />
);
