import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Unit } from '../../../rules/battle/state';
import { CRAFT_WORDS, CRAFTS, element, kindOf, type Element } from '../../../rules/games/ancients/element';
import type { AncientsState, Foe } from '../../../rules/games/ancients/grapples';
import { OPTIONS } from '../../../rules/games/ancients/options';
import { squadronsOf } from '../../../rules/games/ancients/squadrons';
import { capital } from '../../../rules/words';
import { Choice, Toggle } from '../../parts/controls';
import { Tile, TILES } from './Tile';

/** The next enemy is usually like the last. */
let lastStranger = element('Reg Gal (O)');

function Stranger({ onPick }: { onPick(foe: Foe): void }): VNode {
  const [foe, setFoe] = useState(lastStranger);
  const change = (changes: Partial<Element>): void => setFoe((lastStranger = { ...foe, ...changes }));
  return (
    <>
      <Choice
        label="Crew"
        options={[
          [true, 'Regular'],
          [false, 'Irregular'],
        ]}
        value={foe.regular}
        onChange={(regular) => change({ regular })}
      />
      <Choice
        label="Craft"
        options={CRAFTS.map((craft) => [craft, capital(CRAFT_WORDS[craft])] as const)}
        value={foe.craft}
        onChange={(craft) => change({ craft })}
      />
      <Choice
        label="Grade"
        options={(['S', 'O', 'F', 'I', 'X'] as const).map((grade) => [grade, `(${grade})`] as const)}
        value={foe.grade}
        onChange={(grade) => change({ grade })}
      />
      <div class="panel">
        <Toggle
          label="Flagship"
          on={foe.role === 'flagship'}
          onChange={(on) => change({ role: on ? 'flagship' : 'line' })}
        />
      </div>
      <button class="btn btn-primary" onClick={() => onPick(foe)}>
        Fight the {kindOf(foe)}
      </button>
    </>
  );
}

/** An enemy on this phone, or a description of one that is not. */
export function FoePicker({
  state,
  unit,
  onPick,
}: {
  state: AncientsState;
  unit: Unit;
  onPick(foe: Foe): void;
}): VNode {
  const enemies = squadronsOf(state).filter(({ side }) => side !== unit.side);
  const [stranger, setStranger] = useState(enemies.length === 0);
  if (stranger) return <Stranger onPick={onPick} />;
  const foes = OPTIONS.ram(state, unit).map(({ fact }) => fact.args.foe);
  return (
    <>
      {enemies.map(({ side, name, units }) => (
        <section aria-label={`${side}: ${name}`}>
          <h3 class="hint mb-1 font-bold">
            {side}: {name}
          </h3>
          <div class={TILES}>
            {units.map((enemy) => foes.includes(enemy.id) && <Tile unit={enemy} onClick={() => onPick(enemy.id)} />)}
          </div>
        </section>
      ))}
      <button class="btn" onClick={() => setStranger(true)}>
        An enemy not on this phone
      </button>
    </>
  );
}
