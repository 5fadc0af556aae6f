import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Unit } from '../../../rules/battle/state';
import type { AncientsFact } from '../../../rules/games/ancients/acts';
import { moveFaults, pipsFor, type Move } from '../../../rules/games/ancients/moving';
import { OPTIONS } from '../../../rules/games/ancients/options';
import { RESULTS, type Result } from '../../../rules/games/ancients/results';
import { isGrappled, read, SHOOTS_AS } from '../../../rules/games/ancients/sheet';
import { RESULT_WORDS } from '../../../rules/games/ancients/titles';
import { say } from '../../../rules/games/ancients/words';
import { plural } from '../../../rules/words';
import { Choice, Toggle } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { link } from '../../parts/navigation';
import { Notice } from '../../parts/Notice';
import type { AncientsProps } from './props';

interface Props extends AncientsProps {
  group: readonly [Unit, ...Unit[]];
  move(how: Move): void;
  record(...facts: AncientsFact[]): void;
}

/** The rarer things that happen to the picked elements: shooting results, and awkward sailing. */
export function MoreDialog({ controller, state, group, move, record }: Props): VNode {
  const [sail, setSail] = useState<Move>({ under: 'sail', upwind: false, straightBack: false });
  const [first] = group;
  const forEach = (units: readonly Unit[], fact: AncientsFact): void => {
    record(...units.map(({ id }) => ({ ...fact, ship: id })));
    controller.close();
  };
  const able = (test: (fact: AncientsFact) => boolean): Unit[] =>
    group.filter((unit) => OPTIONS.other(state, unit).some(({ fact }) => test(fact)));
  const great = able((deed) => deed.act === 'shoots as');
  const only: Partial<Record<Result, Unit[]>> = {
    freed: group.filter(isGrappled),
    launched: able((deed) => deed.act === 'result' && deed.args.result === 'launched'),
  };
  const faults = moveFaults(state, group, sail);
  return (
    <Dialog title={group.length > 1 ? plural(group.length, 'element') : first.ship.name} onClose={controller.close}>
      <h3 class="heading">Shooting and other results</h3>
      <div class="grid grid-cols-2 gap-1.5">
        {RESULTS.map((result) => {
          const units = only[result] ?? group;
          return (
            units.length > 0 && (
              <button class="btn btn-hit px-1" onClick={() => forEach(units, { act: 'result', args: { result } })}>
                {RESULT_WORDS[result]}
              </button>
            )
          );
        })}
      </div>
      {great[0] && (
        <Choice
          label="This bound, Gal (X) shoot as"
          options={SHOOTS_AS.map((as) => [as, as] as const)}
          value={SHOOTS_AS[read(great[0], 'shoots') - 1]}
          onChange={(as) => forEach(great, { act: 'shoots as', args: { as } })}
        />
      )}
      <h3 class="heading">Under sail</h3>
      <div class="panel divide-y">
        <Toggle
          label="Within 45° of the wind"
          hint="Difficult going"
          on={sail.upwind}
          onChange={(upwind) => setSail({ ...sail, upwind })}
        />
        <Toggle
          label="Straight back"
          on={sail.straightBack}
          onChange={(straightBack) => setSail({ ...sail, straightBack })}
        />
      </div>
      {faults.length > 0 && <Notice tone="warning">{faults.map(say).join(' ')}</Notice>}
      <div class="buttons">
        <button
          class="btn"
          onClick={() => {
            move(sail);
            controller.close();
          }}
        >
          Sail for {plural(pipsFor(state.book, group, sail), 'pip')}
        </button>
        {group.length === 1 && (
          <a class="btn" href={link('battle', controller.id, 'ship', first.id)} onClick={controller.close}>
            Open its sheet
          </a>
        )}
      </div>
    </Dialog>
  );
}
