import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loadLibrary } from '../../../ships/library';
import { sisters } from '../../../ships/naming';
import type { Ship } from '../../../ships/ship';
import { Dialog } from '../../parts/Dialog';
import { useLoad } from '../../parts/useLoad';
import { FlotillaForm } from '../shared/FlotillaForm';
import { TickButton } from '../shared/TickButton';
import { shipCount } from '../shared/words';

interface Props {
  ship: Ship;
  taken: readonly string[];
  onAdd(ships: Ship[]): void;
  onClose(): void;
}

/** More ships built like this one: her real sisters where the library knows them, or any others. */
export function SistersDialog({ ship, taken, onAdd, onClose }: Props): VNode {
  const { value: library, error } = useLoad(loadLibrary, []);
  const [ticked, setTicked] = useState<string[]>([]);
  const shipClass = library?.find(({ className, nation }) => className === ship.className && nation === ship.nation);
  const real = shipClass?.names.filter((name) => !taken.includes(name)) ?? [];
  const names = ticked.length > 0 ? ticked : real;
  const toggle = (name: string): void =>
    setTicked(ticked.includes(name) ? ticked.filter((each) => each !== name) : [...ticked, name]);
  return (
    <Dialog title={`More like ${ship.name}`} onClose={onClose}>
      {real.length > 0 && (
        <>
          <h3 class="heading">Her sisters</h3>
          <div class="flex flex-wrap gap-1.5">
            {real.map((name) => (
              <TickButton key={name} name={name} on={ticked.includes(name)} onClick={() => toggle(name)} />
            ))}
          </div>
          <button class="btn btn-primary" onClick={() => onAdd(sisters(ship, names))}>
            Add {names.length === 1 ? names[0] : ticked.length > 0 ? shipCount(names.length) : `all ${names.length}`}
          </button>
          <h3 class="heading">Or make more</h3>
        </>
      )}
      {(library ?? error) && <FlotillaForm ship={ship} taken={taken} onAdd={onAdd} />}
    </Dialog>
  );
}
