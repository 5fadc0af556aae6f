import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Joining } from '../../../rules/battle/joining';
import { Icon } from '../../parts/icons';
import { Paged } from '../../parts/Paged';
import { FlotillaForm } from '../shared/FlotillaForm';
import { ShipLabel } from '../shared/ShipLabel';
import { TickButton } from '../shared/TickButton';
import type { Source } from './sources';

/** The ships ticked so far, by source and name, in the order that they were ticked. */
export type Basket = ReadonlyMap<string, Joining>;

interface Props {
  source: Source;
  basket: Basket;
  taken: readonly string[];
  onChange(basket: Basket): void;
  /** Adds these with whatever is ticked, and ends the picking. */
  onFinish(ships: Joining[]): void;
}

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

/** A class or squadron. It opens to show all its ships; closed, it shows only those that the search named. */
export function SourceRow({ source, basket, taken, onChange, onFinish }: Props): VNode {
  const [open, setOpen] = useState(false);
  const [making, setMaking] = useState(false);
  const { key, title, hint, lead, names, alike, sought } = source;
  const places = open ? [...names.keys()] : sought;
  const keyOf = (place: number): string => `${key}/${names[place]}`;
  const has = (place: number): boolean => basket.has(keyOf(place));
  const ticked = names.filter((_, place) => has(place)).length;
  const all = ticked === names.length;
  const model = making ? source.take(0)[0]?.ship : undefined;

  const set = (which: number[], on: boolean): void => {
    const next = new Map(basket);
    for (const place of which) {
      if (on) for (const ship of source.take(place)) next.set(keyOf(place), ship);
      else next.delete(keyOf(place));
    }
    onChange(next);
  };

  return (
    <div role="group" aria-label={title}>
      <button class="row" aria-expanded={open} onClick={() => setOpen(!open)}>
        <ShipLabel ship={lead} name={title} hint={hint} upright={!alike} />
        <span class="grid w-5 shrink-0 justify-items-center text-sm font-bold whitespace-nowrap">
          {ticked > 0 && (
            <span>
              {ticked}
              <span class="sr-only"> chosen</span>
            </span>
          )}
          <Icon name={open ? 'up' : 'down'} class="size-4 text-soft" />
        </span>
      </button>
      {places.length > 0 && (
        <div class="stack gap-2 px-3 pb-3">
          <Paged items={places} first={open ? 30 : 6} key={open} class="flex flex-wrap gap-1.5">
            {(place) => (
              <TickButton
                key={place}
                name={names[place] ?? ''}
                on={has(place)}
                onClick={() => set([place], !has(place))}
              />
            )}
          </Paged>
          {open && (
            <div class="buttons">
              {names.length > 1 && (
                <button class="btn btn-quiet underline" onClick={() => set(places, !all)}>
                  {all ? 'Choose none' : `Choose all ${names.length}`}
                </button>
              )}
              {alike && (
                <button class="btn btn-quiet underline" aria-expanded={making} onClick={() => setMaking(!making)}>
                  Flotilla or sisters
                </button>
              )}
            </div>
          )}
          {open && model && (
            <div ref={reveal}>
              <FlotillaForm ship={model} taken={taken} onAdd={(ships) => onFinish(ships.map((ship) => ({ ship })))} />
            </div>
          )}
        </div>
      )}
    </div>
  );
}
