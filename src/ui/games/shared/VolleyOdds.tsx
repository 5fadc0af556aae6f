import type { VNode } from 'preact';
import { chances } from '../../../rules/mechanics/gunnery';
import { capital, plural } from '../../../rules/words';

function percent(chance: number): string {
  const rounded = (100 * chance).toFixed(1);
  return rounded === '100.0' && chance < 1 ? 'over 99.9%' : `${rounded}%`;
}

const MOST_COLUMNS = 5;

interface Props {
  label: string;
  count: number;
  hitOn: readonly number[];
  working: string;
  inFull: boolean;
}

/** How many dice to roll, what hits, and the exact odds. */
export function VolleyOdds({ label, count: dice, hitOn: faces, working, inFull }: Props): VNode {
  const odds = chances(dice, faces.length);
  const likeliest = odds.indexOf(Math.max(...odds));
  const from = Math.max(0, Math.min(likeliest - 2, odds.length - MOST_COLUMNS));
  return (
    <>
      <p class="flex flex-wrap items-baseline justify-between gap-x-2">
        <b>{label}</b>{' '}
        <b class={dice > 0 ? 'title text-xl' : 'text-soft'}>
          {dice > 0 ? plural(dice, 'die', 'dice') : 'Out of range'}
        </b>
      </p>
      {dice > 0 && (
        <>
          <p>
            Hits on <b>{faces.join(', ') || 'nothing'}</b>. At least one hit: <b>{percent(1 - (odds[0] ?? 1))}</b>
          </p>
          <div class="flex flex-wrap gap-1 text-center text-sm" hidden={!inFull}>
            {odds.slice(from, from + MOST_COLUMNS).map((chance, index) => (
              <p
                class="min-w-11 flex-1"
                style={{
                  background: `linear-gradient(0deg, var(--color-shoal) ${(100 * chance) / (odds[likeliest] ?? 1)}%, transparent 0)`,
                }}
              >
                <b class="block">{plural(from + index, 'hit')}</b> {(100 * chance).toFixed(1)}%
              </p>
            ))}
          </div>
        </>
      )}
      {(inFull || dice === 0) && <p class="hint">{capital(working)}</p>}
    </>
  );
}
