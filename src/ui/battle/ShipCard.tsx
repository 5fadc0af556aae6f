import { Component, createRef, type VNode } from 'preact';
import { missingIn } from '../../journal/log';
import { tableOf } from '../../journal/view';
import { troubleWords } from '../../rules/battle/battle';
import { atOpening, isOwn } from '../../rules/battle/state';
import { fateWords } from '../../rules/battle/words';
import { capital } from '../../rules/words';
import { armament } from '../../ships/guns';
import { Icon } from '../parts/icons';
import { lazy } from '../parts/lazy';
import { link } from '../parts/navigation';
import { blowTo, type Blow } from './blows';
import type { BattleController } from './controller';
import { PhaseMark } from './PhaseMark';
import type { UnitProps } from './screens';
import { ShipRow, Silhouette } from './ShipRow';

const ShipMenu = lazy(async () => (await import('./ship/ShipMenu')).ShipMenu);

export const LAYOUTS = ['Fleet', 'Cards'] as const;
export type Layout = (typeof LAYOUTS)[number];

interface Props extends UnitProps {
  /** A roll is missing, so her figures may yet change. */
  provisional: boolean;
  /** The view that she is listed in. With none she is on her own screen, and has no link to it. */
  place?: Layout;
  /** Her row has been opened. */
  open?: boolean;
  onToggle?(id: string, open: boolean): void;
}

/** Fire is simultaneous, so a ship lost in this phase keeps her buttons until it ends. */
const isWreck = ({ controller: { game }, state, unit }: UnitProps): boolean =>
  Boolean(game.fate(unit, state.book) && game.fate(atOpening(state, unit), state.book));

function Condition({ controller, state, unit, provisional, gunsOut }: Props & { gunsOut: boolean }): VNode {
  const fate = controller.game.fate(unit, state.book);
  const troubles = fate === 'sunk' ? [] : troubleWords(controller.game, unit, state);
  const going = !fate && controller.screens.standing?.(unit, state);
  const standing = [capital(controller.screens.kind?.(unit) ?? unit.ship.type), going].filter(Boolean).join(' · ');
  const { brief } = controller.screens;
  const lines = (fate ? 1 : 0) + troubles.length + (provisional ? 1 : 0) + (brief ? 1 : 0);
  return (
    <p
      class={`mb-[2px] min-w-0 flex-1 text-sm leading-[1.0625rem] ${brief ? 'min-h-[1.125rem]' : 'line-clamp-2 h-[2.125rem] cramped:line-clamp-none cramped:h-auto cramped:min-h-[2.125rem]'}`}
    >
      {fate && <b class="stamp">{fateWords(fate)} </b>}
      {provisional && <b class="mr-1 text-flame">Provisional: a roll is missing. </b>}
      <b class="text-signal">{troubles.join('\u00a0· ')}</b>
      {lines >= 2 && going && <span class="text-soft"> · {going}</span>}
      {lines < 2 && <span class="block truncate text-soft cramped:whitespace-normal">{standing}</span>}
      {lines < 1 && !gunsOut && <span class="block truncate text-soft">{armament(unit.ship.mounts, unit.ship)}</span>}
    </p>
  );
}

function CardFace(props: Props & { folds: boolean }): VNode {
  const { controller, state, unit, place, folds } = props;
  const { Tracks, Profile } = controller.screens;
  const sunk = controller.game.fate(unit, state.book) === 'sunk';
  const glance = !isWreck(props) && controller.screens.glance?.(unit, state);
  return (
    <div class="px-[7px]">
      <div class={`card-name flex h-[1.8125rem] items-end gap-1 ${folds ? 'pr-[76px]' : 'pr-[28px]'}`}>
        <h2
          class={`ship-name min-w-0 truncate pr-0.5 text-lg leading-7 cramped:text-[0.9375rem] ${sunk ? 'text-soft line-through' : ''}`}
        >
          {unit.ship.name}
        </h2>
        {place && !folds && <Icon name="next" class="mb-1.5 size-3.5 text-soft cramped:hidden" />}
        {Profile ? (
          <Profile controller={controller} state={state} unit={unit} />
        ) : (
          <Silhouette {...props} class="ml-auto h-[29px] w-[105px] min-w-[56px] !shrink-[99] cramped:hidden" />
        )}
      </div>
      <Tracks controller={controller} state={state} unit={unit} />
      <div class="card-condition flex items-start gap-1 [--mark:2.0625rem]">
        <Condition {...props} gunsOut={Boolean(glance && glance.gunsOut)} />
        {glance && !controller.screens.brief && (
          <PhaseMark controller={controller} state={state} unit={unit} glance={glance} />
        )}
      </div>
    </div>
  );
}

/**
 * A ship as a card, or as a row that opens into one. Redrawn only when something that it shows has changed, so that a tap
 * costs the same in a fleet of any size.
 */
export class ShipCard extends Component<Props> {
  private readonly root = createRef<HTMLDivElement>();
  /** The last, and a count that starts its flash afresh. */
  private blow?: { kind: Blow; count: number };

  override shouldComponentUpdate(next: Props): boolean {
    const was = this.props;
    const kind = blowTo(next.controller, was, next);
    if (kind) this.blow = { kind, count: (this.blow?.count ?? 0) + 1 };
    else if (next.open !== was.open || next.place !== was.place || next.unit !== was.unit) this.blow = undefined;
    return (
      (['unit', 'provisional', 'place', 'open'] as const).some((key) => next[key] !== was[key]) ||
      (['turn', 'phase', 'over', 'book', 'shared', 'opening', 'player'] as const).some(
        (key) => next.state[key] !== was.state[key],
      )
    );
  }

  override componentDidUpdate({ open }: Props): void {
    if (this.props.open && !open) this.root.current?.scrollIntoView({ block: 'nearest' });
  }

  override render(): VNode {
    const { controller, state, unit, place, open = false, onToggle } = this.props;
    const { Buttons } = controller.screens;
    const { name } = unit.ship;
    const wreck = isWreck(this.props);
    const folds = place === 'Fleet' || (place === 'Cards' && wreck);
    const full = open || !folds;
    const hers = link('battle', controller.id, 'ship', unit.id);
    const corner = 'btn btn-quiet absolute top-0 items-start pt-[5px]';
    return (
      <div
        ref={this.root}
        role="group"
        aria-label={name}
        data-blow={this.blow?.kind}
        data-card={full ? name : undefined}
        class={`relative min-w-0 ${place === 'Fleet' ? (open ? 'open-row' : 'ship-row') : 'panel shadow-xs'} ${wreck && !full ? '!bg-paper' : ''}`}
      >
        <div class="relative">
          {full ? <CardFace {...this.props} folds={folds} /> : <ShipRow {...this.props} wreck={wreck} />}
          {folds && (
            <button
              class="absolute inset-0 size-full -outline-offset-3"
              aria-label={name}
              aria-expanded={open}
              onClick={() => onToggle?.(unit.id, !open)}
            />
          )}
          {place && full && (
            <a
              class={folds ? `${corner} right-[44px] px-0 text-sm text-sea` : 'absolute inset-0'}
              href={hers}
              aria-label={`Open ${name}`}
            >
              {folds && <span class="cramped:text-[14px]">Open</span>}
            </a>
          )}
          {full && (
            <button
              class={`${corner} right-0 justify-end`}
              aria-label="More"
              onClick={() => controller.openFor(unit.id, ShipMenu)}
            >
              <Icon name="more" class="size-[22px] stroke-3" />
            </button>
          )}
        </div>
        {full && isOwn(state, unit) && (
          <fieldset role="none" class="card-buttons min-w-0 px-[7px] pb-[5px]" disabled={state.over}>
            <Buttons controller={controller} state={state} unit={unit} />
          </fieldset>
        )}
        {this.blow && <span key={this.blow.count} class="flash" />}
      </div>
    );
  }
}

export const waitingShips = (controller: BattleController): Set<string | undefined> =>
  new Set(missingIn(tableOf(controller.battle.value)).map(({ roll }) => roll.ship));
