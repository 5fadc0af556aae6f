import type { ComponentChildren, VNode } from 'preact';
import { troubleWords } from '../../rules/battle/battle';
import { fateWords } from '../../rules/battle/words';
import { flotationLeft, rating } from '../../rules/mechanics/flotation/sheet';
import { hasFired, orderedTarget, type Shot } from '../../rules/plot/fire';
import type { StandingMove } from '../../rules/plot/line-ahead';
import { steering, type Move } from '../../rules/plot/moves';
import type { Placed } from '../../rules/plot/sea';
import { capital } from '../../rules/words';
import { Badges } from '../battle/Badges';
import type { BattleProps } from '../battle/screens';
import { Icon, type IconName } from '../parts/icons';
import { link } from '../parts/navigation';
import { helmOver, openFire, type Order } from './orders';
import { moveWords, shotWords, whereWords } from './words';

export interface HelmProps extends BattleProps<Order> {
  unit: Placed;
}

interface Choices {
  label: string;
  value: string;
  options: readonly (readonly [value: string, words: string])[];
  onChange(value: string): void;
}

/** Her name and state over her order. With `choices`, a tap on it lists all that she could do instead. */
function Status({ controller, state, unit, says, choices }: HelmProps & { says: string; choices?: Choices }): VNode {
  const glance = controller.screens.glance?.(unit, state);
  return (
    <div class="order">
      <p class="flex items-center gap-[4px] overflow-hidden leading-5">
        <span class="ship-name min-w-[2.5em] truncate pr-0.5">{unit.ship.name}</span>
        <span class="text-sm whitespace-nowrap text-soft tabular-nums">
          <b class="text-ink">{flotationLeft(unit)}</b>/{rating(unit, 'flotation')}
        </span>
        {glance && <Badges glance={glance} provisional={false} />}
      </p>
      <p class="flex items-center text-sm leading-[1.125rem]">
        <span class="truncate" aria-live="polite">
          {says}
        </span>
        {choices && <Icon name="down" class="ml-0.5 size-[14px] text-soft" />}
      </p>
      {choices && (
        <select
          aria-label={choices.label}
          value={choices.value}
          onChange={(event) => choices.onChange(event.currentTarget.value)}
        >
          {choices.options.map(([value, words]) => (
            <option value={value}>{words}</option>
          ))}
        </select>
      )}
    </div>
  );
}

export const Key = (props: {
  icon: IconName;
  label: string;
  onClick?: () => void;
  children: ComponentChildren;
}): VNode => (
  <button class="btn key" aria-label={props.label} disabled={!props.onClick} onClick={props.onClick}>
    <Icon name={props.icon} class="size-[20px]" />
    {/* Large text leaves room for one word, and the lessons say “Tap Fire”. */}
    <span class={props.icon === 'aim' ? '' : 'cramped:hidden'}>{props.children}</span>
  </button>
);

/** `now` is the move that she has made, or will make if left alone. */
export function Steering(props: HelmProps & { moves: readonly Move[]; now: Move; standing?: StandingMove }): VNode {
  const { controller, unit, moves, now, standing } = props;
  const steer = (move: Pick<Move, 'path'>): void => void controller.record(steering(unit, move));
  const turn = (sides: 1 | -1): (() => void) | undefined => {
    const move = helmOver(moves, now, sides);
    return move && (() => steer(move));
  };
  const lead = standing?.why === 'forced' ? 'Cannot steer' : standing?.guide && `Follows ${standing.guide.ship.name}`;
  const listed = moves.some(({ path }) => path === now.path) ? moves : [now, ...moves];
  return (
    <>
      <Status
        {...props}
        says={lead ? `${lead}: ${moveWords(now).toLowerCase()}` : moveWords(now)}
        choices={{
          label: `Move of ${unit.ship.name}`,
          value: now.path,
          options: listed.map((move) => [move.path, moveWords(move)]),
          onChange: (path) => steer({ path }),
        }}
      />
      <Key icon="port" label="Port" onClick={turn(-1)}>
        Port
      </Key>
      <Key icon="starboard" label="Stbd (starboard)" onClick={turn(1)}>
        Stbd
      </Key>
    </>
  );
}

interface GunProps extends HelmProps {
  /** All that she could fire at, and what she will if left alone. */
  shots: readonly Shot[];
  standing: readonly Shot[];
  loaded: boolean;
  torpedoTargets: readonly Placed[];
}

export function Gunlaying(props: GunProps): VNode {
  const { controller, state, unit, shots, standing, loaded, torpedoTargets } = props;
  const fired = hasFired(state, unit);
  const holding = orderedTarget(state, unit) === '';
  const ready = standing.length > 0 ? standing : shots.toSorted((a, b) => b.dice - a.dice).slice(0, 1);
  const idle = fired ? 'Has fired' : holding ? 'Holds her fire' : loaded ? 'No target in reach' : 'No guns loaded';
  const [first] = standing;
  const torpedoAt = torpedoTargets.find(({ id }) => id === first?.target.id) ?? torpedoTargets[0];
  const choices: Choices = {
    label: `Target of ${unit.ship.name}`,
    value: first?.target.id ?? '',
    options: [
      ...shots.map((shot) => [shot.target.id, `${shotWords(shot)}, ${whereWords(unit, shot.target)}`] as const),
      ['', 'Hold fire'],
    ],
    onChange: (target) => void controller.record({ act: 'engage', ship: unit.id, args: { target } }),
  };
  const launch = (target: Placed): void =>
    void controller.record({ act: 'launch', ship: unit.id, args: { roll: true, target: target.id } });
  return (
    <>
      <Status
        {...props}
        says={standing.map(shotWords).join(', and ') || idle}
        choices={shots.length > 0 && !fired ? choices : undefined}
      />
      {torpedoAt && (
        <Key icon="water" label={`Launch torpedoes at ${torpedoAt.ship.name}`} onClick={() => launch(torpedoAt)}>
          Launch
        </Key>
      )}
      <Key
        icon="aim"
        label="Fire"
        onClick={
          ready[0] &&
          (() =>
            openFire(
              props,
              ready.map(({ target }) => target),
            ))
        }
      >
        Fire
      </Key>
    </>
  );
}

/** A ship that takes no order from this screen now. */
export function Watching(props: HelmProps): VNode {
  const { controller, state, unit } = props;
  const fate = controller.game.fate(unit, state.book);
  const troubles = troubleWords(controller.game, unit, state).join(' · ');
  return (
    <>
      <Status {...props} says={fate ? capital(fateWords(fate)) : troubles || capital(unit.ship.type)} />
      <a class="btn" href={link('battle', controller.id, 'ship', unit.id)} aria-label={`Open ${unit.ship.name}`}>
        Open
      </a>
    </>
  );
}
