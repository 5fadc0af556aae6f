import type { VNode } from 'preact';
import { salvoOf } from '../../../rules/games/sheets/acts';
import type { PartOf } from '../../../rules/games/sheets/definition';
import { gunRules, mountsOf } from '../../../rules/games/sheets/reading';
import { leftOf } from '../../../rules/games/sheets/standing';
import { mountState, type MountState } from '../../../rules/mechanics/mounts';
import { plural } from '../../../rules/words';
import { inches } from '../../../ships/guns';
import type { SheetProps } from './props';

function status({ guns, firing, loading }: MountState): string {
  if (guns === 0) return firing > 0 && loading === 0 ? 'out after this turn' : 'out';
  return loading > 1 ? `ready in ${plural(loading, 'turn')}` : loading ? 'ready next turn' : 'ready';
}

export function Mounts({ unit, state, record, part }: SheetProps & { part: PartOf<'mounts'> }): VNode | null {
  const mounts = mountsOf(unit, part).map((mount) => mountState(gunRules(state.book), state, unit, mount));
  const salvo = salvoOf(state, unit, part);
  if (mounts.length === 0) return null;
  const sound = mounts.reduce((sum, { guns }) => sum + guns, 0);
  const left = Math.max(0, Math.floor(leftOf(unit, state.book, `${part.battery} guns`) ?? sound));
  return (
    <section aria-label={part.label} class="panel divide-y">
      <div class="row flex-wrap">
        <h2 class="title min-w-24 flex-1">{part.label}</h2>
        <button class="btn" disabled={!salvo} onClick={() => salvo && record(salvo.fact)}>
          Fire all
        </button>
        {left < sound && <p class="w-full text-sm font-bold text-signal">Damage leaves her {left} of these guns.</p>}
      </div>
      {mounts.map((each) => {
        const { name, calibreMm } = each.mount;
        const out = each.guns === 0;
        return (
          <div key={name} class="row flex-wrap justify-end gap-x-1 gap-y-0">
            <span class="min-w-24 flex-1">
              <span class={`block font-bold ${out ? 'text-signal line-through' : ''}`}>{name}</span>
              <span class="hint block">
                {each.guns || each.mount.guns} × {inches(calibreMm)} in, {status(each)}
              </span>
            </span>
            <button
              class="btn"
              aria-label={`Out: ${name}`}
              aria-pressed={out}
              onClick={() => record({ act: 'mount', ship: unit.id, args: { mount: name, out: !out } })}
            >
              Out
            </button>
            <button
              class={`btn ${each.ready ? '' : 'border-dashed font-normal text-soft'}`}
              aria-label={`Fire ${name}`}
              onClick={() => record({ act: 'fire', ship: unit.id, args: { mounts: [name] } })}
            >
              Fire
            </button>
          </div>
        );
      })}
    </section>
  );
}
