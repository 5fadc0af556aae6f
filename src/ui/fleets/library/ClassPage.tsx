import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { shipOf, type ShipClass } from '../../../ships/library';
import { link } from '../../parts/navigation';
import { Notice } from '../../parts/Notice';
import { Screen } from '../../parts/Screen';
import { ShipPlan } from '../../parts/ShipPlan';
import { ShipProfile } from '../../parts/ShipProfile';
import { useLive } from '../../parts/useLive';
import { loadSheetMakers } from '../shared/games';
import { GameSheet } from '../shared/GameSheet';
import { UnitChoice } from '../shared/UnitChoice';
import { units } from '../shared/units';
import { classTitle, kindOf } from '../shared/words';
import { addShips } from '../squadrons/saving';
import { WhichSquadron } from '../squadrons/WhichSquadron';
import { particulars } from './particulars';

/** One class, as built for whichever of its ships is chosen. */
export function ClassPage({ shipClass, first }: { shipClass: ShipClass; first?: string }): VNode {
  const { id, names, checked, variants = {} } = shipClass;
  const [name, setName] = useState(names.find((each) => each === first) ?? names[0] ?? shipClass.className);
  const { value: makers = [], error } = useLive(loadSheetMakers, []);
  const [adding, setAdding] = useState(false);
  const ship = shipOf(shipClass, name);
  const differing = Object.keys(variants);
  return (
    <Screen
      title={classTitle(shipClass)}
      subtitle={kindOf(shipClass)}
      back={link('library')}
      footer={
        <div class="buttons">
          <a class="btn" href={link('design', 'class', id, name)}>
            Copy and edit
          </a>
          <button class="btn btn-primary" onClick={() => setAdding(true)}>
            Add to squadron
          </button>
        </div>
      }
    >
      <div class="grid items-start gap-3 md:grid-cols-2">
        <div class="stack">
          <figure class="panel stack gap-2 p-3">
            <ShipProfile ship={ship} class="w-full" />
            <ShipPlan ship={ship} />
            <figcaption class="ship-name text-center">{name}</figcaption>
          </figure>
          {checked ? (
            <Notice tone="good">
              <p>
                <b>Checked.</b> {checked.replace(/\.?$/, '.')}
              </p>
              <p class="hint">Any other figure is model-compiled.</p>
            </Notice>
          ) : (
            <Notice tone="warning">
              <p>
                <b>Model-compiled.</b> These figures have not been checked against a reference.
              </p>
            </Notice>
          )}
          {names.length > 1 && (
            <section class="stack gap-2" aria-label="Ships of the class">
              <h2 class="heading">{names.length} ships</h2>
              <div class="flex flex-wrap gap-1.5">
                {names.map((each) => (
                  <button key={each} class="btn ship-name" aria-pressed={each === name} onClick={() => setName(each)}>
                    {each}
                  </button>
                ))}
              </div>
              {differing.length > 0 && <p class="hint">With figures of her own: {differing.join(', ')}.</p>}
            </section>
          )}
        </div>
        <section class="stack gap-2" aria-label="Particulars">
          <h2 class="heading">Particulars</h2>
          <dl class="panel divide-y px-3">
            {particulars(ship, units.value).map(({ label, words, estimated }) => (
              <div class="flex flex-wrap justify-between gap-x-3 py-1.5">
                <dt class="text-soft">{label}</dt>
                <dd class="ml-auto text-right font-bold">
                  {estimated && <span class="chip font-normal text-flame">estimated</span>} {words}
                </dd>
              </div>
            ))}
          </dl>
          <UnitChoice />
        </section>
      </div>
      <h2 class="heading">Her sheet in each game</h2>
      <p class="hint">
        Worked out from her particulars, partly by Plimsoll’s stand-in formulas. A copy can override any rating.
      </p>
      {error && <Notice tone="error">{error}</Notice>}
      <div class="columns">
        {makers.map((maker) => (
          <GameSheet key={maker.key} maker={maker} ship={ship} />
        ))}
      </div>
      {adding && (
        <WhichSquadron
          title={`Add ${name} to`}
          onChoose={(to) => void addShips(to, [{ ship }])}
          onClose={() => setAdding(false)}
        />
      )}
    </Screen>
  );
}
