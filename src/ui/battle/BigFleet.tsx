import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { present, sidesOf, type Unit } from '../../rules/battle/state';
import { fateWords } from '../../rules/battle/words';
import { plural } from '../../rules/words';
import { seeking } from '../../ships/library/search';
import { Icon } from '../parts/icons';
import { isSmallCraft } from '../parts/ship-shape';
import type { BattleController } from './controller';
import type { BattleProps } from './screens';
import { ShipCards } from './ShipCard';

interface Looking {
  search: string;
  /** The one squadron that is open, and the one boat of it. */
  squadron?: string;
  boat?: string;
}

/** Kept while the player visits a ship's screen. */
const remembered = new WeakMap<BattleController, Looking>();
const MOST_FOUND = 12;
/** Ships with no squadron are split into runs of this many. */
const RUN = 12;

function squadronsOf(units: readonly Unit[]): [name: string, units: Unit[]][] {
  const groups = new Map<string, Unit[]>();
  let loose = 0;
  for (const unit of units) {
    const name = unit.squadron || `Ships from ${Math.floor(loose++ / RUN) * RUN + 1}`;
    const group = groups.get(name);
    if (group) group.push(unit);
    else groups.set(name, [unit]);
  }
  return [...groups];
}

/** A compact row for a flotilla. The boat that is tapped gets her card. */
function Flotilla({
  controller,
  state,
  boats,
  open,
  onOpen,
}: BattleProps & { boats: Unit[]; open?: string; onOpen(id?: string): void }): VNode {
  return (
    <>
      <div class="grid grid-cols-[repeat(auto-fill,minmax(6.25rem,1fr))] gap-[4px]">
        {boats.map((unit) => {
          const [track] = controller.game.tracks(unit, state.book);
          const fate = controller.game.fate(unit, state.book);
          return (
            <button
              key={unit.id}
              class="btn flex-col gap-0 px-1"
              aria-pressed={unit.id === open}
              onClick={() => onOpen(unit.id === open ? undefined : unit.id)}
            >
              <span class="ship-name max-w-full truncate px-0.5">{unit.ship.name}</span>{' '}
              <span class="text-sm font-normal">
                {fate ? fateWords(fate) : track && `${track.value} of ${track.max}`}
              </span>
            </button>
          );
        })}
      </div>
      <ShipCards controller={controller} state={state} units={boats.filter((unit) => unit.id === open)} />
    </>
  );
}

/** A fleet too big for one stack of cards: by squadron, with search. */
export function BigFleet({ controller, state }: BattleProps): VNode {
  const units = present(state);
  const [looking, setLooking] = useState<Looking>(() => {
    const [first] = squadronsOf(units);
    return remembered.get(controller) ?? { search: '', squadron: `${units[0]?.side}/${first?.[0]}` };
  });
  const look = (changes: Partial<Looking>): void => {
    remembered.set(controller, { ...looking, ...changes });
    setLooking({ ...looking, ...changes });
  };
  const wanted = looking.search.trim();
  const matches = seeking(wanted);
  const found = wanted ? units.filter((unit) => matches(unit.ship.name)) : [];

  const squadron = (side: string, name: string, ships: Unit[]): VNode => {
    const id = `${side}/${name}`;
    const open = looking.squadron === id;
    const lost = ships.filter((unit) => controller.game.fate(unit, state.book)).length;
    const boats = open ? ships.filter((unit) => isSmallCraft(unit.ship)) : [];
    return (
      <Fragment key={id}>
        <button
          class="panel row min-h-[44px] py-0"
          aria-expanded={open}
          onClick={() => look({ squadron: open ? undefined : id })}
        >
          <b class="flex-1">{name}</b>{' '}
          <span class="hint">
            {plural(ships.length, 'ship')}
            {lost > 0 && <b class="text-signal">, {lost} lost</b>}
          </span>
          <Icon name={open ? 'up' : 'down'} class="size-4" />
        </button>
        {open && boats.length < ships.length && (
          <ShipCards controller={controller} state={state} units={ships.filter((unit) => !isSmallCraft(unit.ship))} />
        )}
        {boats.length > 0 && (
          <Flotilla
            controller={controller}
            state={state}
            boats={boats}
            open={looking.boat}
            onOpen={(boat) => look({ boat })}
          />
        )}
      </Fragment>
    );
  };

  return (
    <>
      <input
        type="search"
        class="field"
        aria-label="Find a ship"
        placeholder={`Find one of ${units.length} ships`}
        value={looking.search}
        onInput={(event) => look({ search: event.currentTarget.value })}
      />
      {wanted && <ShipCards controller={controller} state={state} units={found.slice(0, MOST_FOUND)} />}
      {wanted && found.length === 0 && <p class="p-2">No ship here has that name. Clear the search to see them all.</p>}
      {found.length > MOST_FOUND && (
        <p class="hint p-2">And {found.length - MOST_FOUND} more. Type more of the name.</p>
      )}
      {!wanted &&
        sidesOf(state).map((side) => (
          <Fragment key={side}>
            {side && <h2 class="heading px-1 pt-1">{side}</h2>}
            {squadronsOf(units.filter((unit) => unit.side === side)).map(([name, ships]) =>
              squadron(side, name, ships),
            )}
          </Fragment>
        ))}
    </>
  );
}
