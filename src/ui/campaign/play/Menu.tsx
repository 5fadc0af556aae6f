import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { COLOURS, enemyOf } from '../../../campaign/chart';
import { FAIR, SEA_STATES, VISIBILITIES, type Weather } from '../../../campaign/tables';
import type { Deed } from '../../../campaign/taps';
import { say } from '../../../campaign/words';
import { capital } from '../../../rules/words';
import { Choice, Toggle } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { Icon } from '../../parts/icons';
import { lazy } from '../../parts/lazy';
import { memo } from '../../parts/memo';
import { MenuRow } from '../../parts/MenuRow';
import { Notice } from '../../parts/Notice';
import type { CampaignProps } from '../controller';

const Help = lazy(async () => (await import('./Help')).Help);

type Props = CampaignProps & { onClose(): void; onCode?(): void };

export const optionsOf = <T extends string>(values: readonly T[]): [T, string][] =>
  values.map((value) => [value, capital(value)]);

/** A `shared` page is read by both players, so it has no way to one side's log. */
export const HeaderButtons = memo(({ open, shared }: { open(sheet: 'log' | 'menu'): void; shared?: boolean }) => (
  <>
    {!shared && (
      <button class="btn btn-quiet" aria-label="Log" onClick={() => open('log')}>
        <Icon name="log" />
      </button>
    )}
    <button class="btn btn-quiet" aria-label="Menu" onClick={() => open('menu')}>
      <Icon name="menu" />
    </button>
  </>
));

function WeatherByHand({ controller, view, onClose }: Props): VNode {
  return (
    <Dialog title="Set the weather by hand" onClose={onClose}>
      <p class="hint">Both sides see the change in their logs.</p>
      {view.chart.seas.map(({ name }, area) => {
        const now = view.weather[area] ?? FAIR;
        const set = (change: Partial<Weather>): unknown =>
          controller.adjust(({ weather }): Deed => ({
            act: 'set weather',
            args: { area, ...(weather[area] ?? FAIR), ...change },
          }));
        return (
          <>
            <Choice label={name} options={optionsOf(SEA_STATES)} value={now.sea} onChange={(sea) => set({ sea })} />
            <Choice
              unlabelled
              label={`${name}: visibility`}
              options={optionsOf(VISIBILITIES)}
              value={now.visibility}
              onChange={(visibility) => set({ visibility })}
            />
          </>
        );
      })}
    </Dialog>
  );
}

export function Menu(props: Props): VNode {
  const { controller, view, onClose, onCode } = props;
  const [page, setPage] = useState<'help' | 'weather' | 'correction'>();
  const onCards = view.terms.way === 'cards';
  const acting = onCards || !['wait', 'hand over', 'answer'].includes(view.task);
  const enemy = COLOURS[enemyOf(view.side)];
  const propose = (back?: number): void => {
    onClose();
    void controller.ask({ act: 'propose', args: { back } });
  };
  if (page === 'help') return <Help terms={view.terms} season={view.season} onClose={onClose} />;
  if (page === 'weather') return <WeatherByHand {...props} />;
  if (page === 'correction')
    return (
      <Dialog key={page} title="Ask for a correction" onClose={onClose}>
        <p>If {enemy} accepts, you both go back to the moment that you choose, and play on from there with new dice.</p>
        <div class="panel divide-y">
          {view.returnPoints.toReversed().map(({ number, label }) => (
            <MenuRow label={say(label)} onClick={() => propose(number)} />
          ))}
        </div>
      </Dialog>
    );
  return (
    <Dialog title="Menu" onClose={onClose}>
      {controller.journal.unreadable > 0 && (
        <Notice tone="warning">Part of this campaign could not be read. A backup may have it whole.</Notice>
      )}
      <div class="panel divide-y">
        <MenuRow icon="help" label="Help" hint="How to play, and the tables." onClick={() => setPage('help')} />
        {view.terms.way === 'two phones' && <MenuRow icon="share" label="Show my last code" onClick={onCode} />}
        {view.task === 'moving' && (
          <MenuRow icon="water" label="Set the weather by hand" onClick={() => setPage('weather')} />
        )}
        {acting && (
          <Toggle
            label="Real dice"
            hint="Roll at the table, and tap in the faces."
            on={view.terms.dice === 'table'}
            onChange={(on) => controller.ask({ act: 'dice', args: { dice: on ? 'table' : 'app' } })}
          />
        )}
        {acting && !onCards && (
          <>
            <MenuRow
              icon="undo"
              label="Ask for a correction"
              hint={`For what undo cannot take back. ${enemy} must accept.`}
              onClick={() => setPage('correction')}
            />
            <MenuRow
              icon="flag"
              label="Offer to finish the campaign"
              hint={`If ${enemy} accepts, you both see the replay.`}
              onClick={() => propose()}
            />
          </>
        )}
        {onCards && !view.over && (
          <MenuRow
            icon="flag"
            label="Finish the campaign"
            onClick={() => controller.ask({ act: 'close' }).then(onClose)}
          />
        )}
        <MenuRow icon="home" label="Home" href="#/" />
      </div>
    </Dialog>
  );
}
