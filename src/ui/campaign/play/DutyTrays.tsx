import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { COLOURS, enemyOf, placeName } from '../../../campaign/chart';
import { ambushersOf } from '../../../campaign/duty';
import { fleetName, screenOf, weatherAt } from '../../../campaign/fleet';
import { lightAt, MAX_SCREEN } from '../../../campaign/tables';
import { say } from '../../../campaign/words';
import { timeWords, weatherWords } from '../../../campaign/words/phrases';
import { groupBy } from '../../../rules/group-by';
import { capital } from '../../../rules/words';
import { Stepper } from '../../parts/controls';
import type { CampaignProps } from '../controller';
import { FateList } from './Corrections';
import { News } from './Log';
import { Odds } from './Odds';
import { Primary, Tray, UndoTool } from './Tray';

/** The mover rolls the time, then the search. */
export function EncounterTray({ controller, view }: CampaignProps): VNode {
  const { at = 0, time } = view.encounters[0] ?? {};
  const screen = Math.min(MAX_SCREEN, screenOf(view.units.filter((unit) => unit.at === at)));
  const weather = weatherAt(view, at);
  const next = (
    <>
      {view.terms.dice === 'table' && <UndoTool controller={controller} view={view} />}
      <Primary
        label={time ? 'Search' : 'Roll the time'}
        onClick={() => controller.ask({ act: time ? 'search' : 'time' })}
      />
    </>
  );
  // The last encounter's search must not be lost below this one's odds.
  const searched = view.news.some((item) => item.tone && item.working?.length);
  return (
    <Tray topic={`${at}`} refusal={controller.refusal.value} buttons={next}>
      {searched && <News items={view.news} />}
      <h2 class="title text-lg leading-tight">Encounter at {placeName(view.chart, at)}</h2>
      <p role="status" class="text-sm">
        {time && <b>{capital(timeWords(time))}. </b>}
        {capital(weatherWords(weather))}. You search with {screen > 0 ? `a screen of ${screen}` : 'no screen'}.
      </p>
      <Odds
        book={view.terms.book}
        screen={screen}
        visibility={weather.visibility}
        light={time ? lightAt(time) : undefined}
      />
      <p class="hint">
        Your chance of finding the enemy. {screen < MAX_SCREEN && 'A screen of detached cruisers improves it.'}
      </p>
      {!time && !searched && <News items={view.news} />}
    </Tray>
  );
}

/** The side that did not move chooses which encounter comes first. */
export function OrderingTray({ controller, view }: CampaignProps): VNode {
  const [squares, setSquares] = useState(view.encounters.map(({ at }) => at));
  const next = (
    <Primary
      label="Take them in this order"
      onClick={() => controller.ask({ act: 'order encounters', args: { squares } })}
    />
  );
  return (
    <Tray tall refusal={controller.refusal.value} buttons={next}>
      <h2 class="title text-lg">{COLOURS[enemyOf(view.side)]} has run into you. Choose the order.</h2>
      <ol class="panel divide-y">
        {squares.map((at, place) => (
          <li class="row py-1">
            <span class="flex-1">
              <b>
                {place + 1}. {placeName(view.chart, at)}
              </b>{' '}
              {say(fleetName(view.units.filter((unit) => unit.at === at)))}
            </span>
            {place > 0 && (
              <button
                class="btn"
                aria-label={`Put first: ${placeName(view.chart, at)}`}
                onClick={() => setSquares([at, ...squares.filter((other) => other !== at)])}
              >
                Put first
              </button>
            )}
          </li>
        ))}
      </ol>
      <News items={view.news} />
    </Tray>
  );
}

export function AmbushTray({ controller, view }: CampaignProps): VNode {
  const [groupOf, setGroupOf] = useState<Record<string, number>>({});
  const boats = view.battle ? ambushersOf(view.battle, view.side) : [];
  const groups = [...groupBy(boats, (id) => groupOf[id] ?? 1).values()];
  const next = <Primary label="Place the ambush" onClick={() => controller.ask({ act: 'ambush', args: { groups } })} />;
  return (
    <Tray tall refusal={controller.refusal.value} buttons={next}>
      <h2 class="title text-lg">Your boats lie in ambush</h2>
      <p class="text-sm">Give each a group. A die places each group.</p>
      {boats.map((id) => (
        <Stepper
          label={`${view.battle?.fighters.find((ship) => ship.id === id)?.ship.name}: group`}
          value={groupOf[id] ?? 1}
          min={1}
          max={boats.length}
          onChange={(group) => setGroupOf({ ...groupOf, [id]: group })}
        />
      ))}
      <News items={view.news} />
    </Tray>
  );
}

export function AnswerTray({ controller, view }: CampaignProps): VNode {
  const { aim, back, result } = view.proposal ?? {};
  const action = view.actions.find(({ number }) => number === result?.battle);
  return (
    <Tray
      refusal={controller.refusal.value}
      buttons={
        <>
          <button
            class="btn flex-1 basis-20 px-2 text-lg"
            onClick={() => controller.ask({ act: 'answer', args: { yes: false } })}
          >
            Decline
          </button>
          <Primary label="Accept" onClick={() => controller.ask({ act: 'answer', args: { yes: true } })} />
        </>
      }
    >
      <h2 class="title text-lg">
        {COLOURS[enemyOf(view.side)]} asks to {aim && say(aim)}.
      </h2>
      {action && result ? (
        <FateList action={action} fates={result.ships} />
      ) : (
        <p class="text-sm">
          {back
            ? 'All that came after it is played again, with new dice.'
            : 'Both sides then see every track, and play cannot go on.'}
        </p>
      )}
    </Tray>
  );
}
