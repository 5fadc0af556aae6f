import type { VNode } from 'preact';
import { present, type Unit } from '../../../rules/battle/state';
import { fateWords } from '../../../rules/battle/words';
import type { UnitProps } from '../../battle/screens';
import { Select } from '../../parts/controls';

/** The other side's ships, when they are on this phone. */
const enemiesOf = ({ state, unit }: UnitProps<never>): Unit[] =>
  present(state).filter(({ side }) => side !== unit.side);

/** The ship that she last aimed at, unless that one is lost, and otherwise the first that fights on. Empty is none here. */
export function usualTarget(props: UnitProps<never>, last?: string): string {
  const { controller, state } = props;
  const fighting = enemiesOf(props).filter((enemy) => !controller.game.fate(enemy, state.book));
  return last === '' ? '' : ((fighting.find(({ id }) => id === last) ?? fighting[0])?.id ?? '');
}

export function TargetChoice(props: UnitProps<never> & { value: string; onChange(id: string): void }): VNode | null {
  const { controller, state, value, onChange } = props;
  const enemies = enemiesOf(props).map((unit): [string, string] => {
    const fate = controller.game.fate(unit, state.book);
    return [unit.id, fate ? `${unit.ship.name} (${fateWords(fate)})` : unit.ship.name];
  });
  if (enemies.length === 0) return null;
  return (
    <Select label="Target" options={[...enemies, ['', 'A ship on another phone']]} value={value} onChange={onChange} />
  );
}
