import { Component, type VNode } from 'preact';
import { missingIn } from '../../journal/log';
import { troubleWords } from '../../rules/battle/battle';
import type { Unit } from '../../rules/battle/state';
import { fateWords } from '../../rules/battle/words';
import { capital } from '../../rules/words';
import { armament } from '../../ships/guns';
import { Icon } from '../parts/icons';
import { lazy } from '../parts/lazy';
import { link } from '../parts/navigation';
import { ShipProfile } from '../parts/ShipProfile';
import type { BattleController } from './controller';
import type { BattleProps, UnitProps } from './screens';

const ShipMenu = lazy(async () => (await import('./ship/ShipMenu')).ShipMenu);

interface Props extends UnitProps {
  /** A roll is missing, so her figures may yet change. */
  provisional: boolean;
  /** On her own screen, so with no link to it. */
  alone?: boolean;
}

function Condition({ controller, state, unit, provisional }: Props): VNode {
  const fate = controller.game.fate(unit, state.book);
  const troubles = fate === 'sunk' ? [] : troubleWords(controller.game, unit, state);
  const going = !fate && controller.screens.standing?.(unit, state);
  const standing = [capital(controller.screens.kind?.(unit) ?? unit.ship.type), going].filter(Boolean).join(' · ');
  const { brief } = controller.screens;
  const lines = (fate ? 1 : 0) + troubles.length + (provisional ? 1 : 0) + (brief ? 1 : 0);
  return (
    <p
      class={`mb-[2px] text-sm leading-[1.0625rem] ${brief ? 'min-h-[1.125rem]' : 'line-clamp-2 h-[2.125rem] cramped:line-clamp-none cramped:h-auto cramped:min-h-[2.125rem]'}`}
    >
      {fate && <b class="mr-1.5 bg-signal px-1.5 tracking-widest text-sheet uppercase">{fateWords(fate)} </b>}
      {provisional && <b class="mr-1 text-flame">Provisional: a roll is missing. </b>}
      <b class="text-signal">{troubles.join('\u00a0· ')}</b>
      {lines >= 2 && going && <span class="text-soft"> · {going}</span>}
      {lines < 2 && <span class="block truncate text-soft cramped:whitespace-normal">{standing}</span>}
      {lines < 1 && <span class="block truncate text-soft">{armament(unit.ship.mounts)}</span>}
    </p>
  );
}

export const cardId = (unit: Unit): string => `card-${unit.id}`;

/** Redrawn only when something that it shows has changed, so that a tap costs the same in a fleet of any size. */
export class ShipCard extends Component<Props> {
  override shouldComponentUpdate({ unit, state, provisional }: Props): boolean {
    const was = this.props;
    const same = (['turn', 'phase', 'over', 'book', 'shared', 'opening'] as const).every(
      (key) => state[key] === was.state[key],
    );
    return !same || unit !== was.unit || provisional !== was.provisional;
  }

  override render(): VNode {
    const { controller, state, unit, alone } = this.props;
    const { Tracks, Buttons, Profile, burning } = controller.screens;
    const { name } = unit.ship;
    const [track] = controller.game.tracks(unit, state.book);
    const share = track ? track.value / Math.max(1, track.max) : 0;
    const sunk = controller.game.fate(unit, state.book) === 'sunk';
    return (
      <div id={cardId(unit)} role="group" aria-label={name} class="panel min-w-0 px-[7px] pb-[5px] shadow-xs">
        <div class="relative">
          <div class="flex h-[1.8125rem] items-end gap-1 pr-[28px]">
            <h2
              class={`ship-name min-w-0 truncate pr-0.5 text-lg leading-7 cramped:text-[0.9375rem] ${sunk ? 'text-soft line-through' : ''}`}
            >
              {name}
            </h2>
            {!alone && <Icon name="next" class="mb-1.5 size-3.5 text-soft cramped:hidden" />}
            {Profile ? (
              <Profile controller={controller} state={state} unit={unit} />
            ) : (
              <ShipProfile
                ship={unit.ship}
                settled={track?.counts === 'left' ? 1 - share : share}
                burning={burning?.(unit)}
                sunk={sunk}
                class="ml-auto h-[29px] w-[105px] min-w-[56px] !shrink-[99] cramped:hidden"
              />
            )}
          </div>
          <Tracks controller={controller} state={state} unit={unit} />
          <Condition {...this.props} />
          {!alone && (
            <a
              class="absolute inset-0"
              href={link('battle', controller.id, 'ship', unit.id)}
              aria-label={`Open ${name}`}
            />
          )}
          <button
            class="btn btn-quiet absolute top-0 -right-[7px] items-start justify-end pt-[5px]"
            aria-label="More"
            onClick={() => controller.openFor(unit.id, ShipMenu)}
          >
            <Icon name="more" class="size-[22px] stroke-3" />
          </button>
        </div>
        <fieldset role="none" class="card-buttons min-w-0" disabled={state.over}>
          <Buttons controller={controller} state={state} unit={unit} />
        </fieldset>
      </div>
    );
  }
}

export const waitingShips = (controller: BattleController): Set<string | undefined> =>
  new Set(missingIn(controller.battle.value).map(({ roll }) => roll.ship));

export function ShipCards({ controller, state, units }: BattleProps & { units: readonly Unit[] }): VNode {
  const waiting = waitingShips(controller);
  return (
    <div class="columns gap-[6px]">
      {units.map((unit) => (
        <ShipCard key={unit.id} controller={controller} state={state} unit={unit} provisional={waiting.has(unit.id)} />
      ))}
    </div>
  );
}
