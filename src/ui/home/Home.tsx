import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { inProgress, recentJournals } from '../../store/journals';
import { backupAge } from '../exchange/backup/last-backup';
import { Icon, type IconName } from '../parts/icons';
import { Notice } from '../parts/Notice';
import { ReloadButton } from '../parts/Trouble';
import { useLive } from '../parts/useLive';
import { BattleLead, JournalLink } from './JournalLink';
import { Masthead } from './Masthead';
import { Readiness } from './Readiness';
import { TryBattle } from './TryBattle';

const PLACES: readonly [href: string, label: string, icon: IconName][] = [
  ['#/library/scenarios', 'Scenarios', 'compass'],
  ['#/squadrons', 'Squadrons', 'flag'],
  ['#/library', 'Ship library', 'ship'],
  ['#/sheets', 'Sheets for any rules', 'pencil'],
  ['#/rules', 'House rules', 'book'],
  ['#/battles', 'Past battles', 'log'],
  ['#/receive', 'Scan a code', 'scan'],
  ['#/backup', 'Backup', 'save'],
  ['#/settings', 'Settings', 'sliders'],
];

/** The rest are under Past battles. */
const MOST_IN_PROGRESS = 3;

export function Home(): VNode | null {
  const [trying, setTrying] = useState(false);
  const { value, error } = useLive(
    () => Promise.all([recentJournals(MOST_IN_PROGRESS, inProgress), recentJournals(1, () => true)]),
    [],
  );
  const [playing = [], any = []] = value ?? [];
  const lead = playing.find(({ kind }) => kind === 'battle');
  const others = playing.filter((row) => row !== lead);
  const first = any.length === 0;
  // Drawn whole or not at all, so that no button moves as it loads.
  if (!value && !error) return null;
  return (
    <main class="chart safe-area flex h-dvh flex-col overflow-y-auto">
      <Masthead brief={Boolean(lead)} />

      <div class="columns mx-auto w-full max-w-3xl grow content-start p-[12px]">
        <div class="stack gap-2">
          {error && (
            <Notice tone="error">
              <p>{error}</p>
              <ReloadButton />
            </Notice>
          )}
          {playing.length > 0 && (
            <>
              <h2 class="heading">In progress</h2>
              {lead && <BattleLead row={lead} list={playing} />}
              <div class="panel divide-y empty:hidden">
                {others.map((row) => (
                  <JournalLink key={row.id} row={row} list={playing} />
                ))}
              </div>
            </>
          )}
          {first && (
            <button class="btn btn-primary min-h-14 text-xl" onClick={() => setTrying(true)}>
              Try a battle
            </button>
          )}
          <div class="buttons *:min-h-13 *:basis-32 *:text-lg">
            <a class={`btn ${first || lead ? '' : 'btn-primary'}`} href="#/new">
              <Icon name="plus" /> New battle
            </a>
            <a class="btn" href="#/campaign">
              <Icon name="map" /> Campaign
            </a>
          </div>
          <div class="buttons *:min-h-13 *:basis-auto *:px-2 *:text-lg">
            <a class="btn" href="#/fight">
              <Icon name="aim" /> Fight the computer
            </a>
            {!first && (
              <button class="btn" onClick={() => setTrying(true)}>
                Try a battle
              </button>
            )}
          </div>
        </div>
        <div class="stack gap-2">
          <nav aria-label="Everything else" class="flex flex-wrap gap-px overflow-hidden rounded-md border bg-rule">
            {PLACES.map(([href, label, icon]) => (
              <a
                href={href}
                class="flex min-h-16 flex-[1_1_max(30%,5.75rem)] flex-col items-center justify-center gap-0.5 bg-sheet p-1 text-center text-sm leading-none font-bold -outline-offset-3 active:bg-shoal"
              >
                <Icon name={icon} class="size-6 text-sea" />
                {label}
              </a>
            ))}
          </nav>
          <Readiness />
          {!first && <p class="hint -mt-1.5 text-center">{backupAge()}</p>}
          <a class="btn btn-quiet self-center font-normal text-soft underline" href="#/about">
            About
          </a>
        </div>
      </div>
      {trying && <TryBattle onClose={() => setTrying(false)} />}
    </main>
  );
}
