import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { freshUnit } from '../../../rules/battle/game';
import { plural } from '../../../rules/words';
import { doubts } from '../../../ships/plausible';
import { BATTERIES, type Mount, type Ship } from '../../../ships/ship';
import { reversed, same } from '../../../store/three-way';
import { placeMounts, PLAN } from '../../parts/plan-layout';
import { Screen } from '../../parts/Screen';
import { ShipPlan } from '../../parts/ShipPlan';
import { toast } from '../../parts/toast';
import { Unsaved } from '../../parts/Unsaved';
import { useAutosave } from '../../parts/useAutosave';
import type { SheetMaker } from '../shared/games';
import { GameSheet } from '../shared/GameSheet';
import { UnitChoice } from '../shared/UnitChoice';
import { BatteryForm } from './BatteryForm';
import { untouched, type DraftKeeping, type Work } from './drafts';
import { withSoundTables } from './edits';
import { firstFault } from './fields';
import { HullForm } from './HullForm';
import { followed } from './lineage';
import type { Origin } from './origins';
import { SaveDesign } from './SaveDesign';
import { SheetsForm } from './SheetsForm';

/** Laid over the plan, to show which mount is being edited. */
function MountRing({ ship, mount }: { ship: Ship; mount: Mount | undefined }): VNode | null {
  const placed = placeMounts(ship).find((each) => each.mount === mount);
  if (!placed) return null;
  return (
    <svg viewBox={`0 0 ${PLAN.width} ${PLAN.height}`} aria-hidden="true" class="absolute inset-0 size-full">
      <circle cx={placed.x} cy={placed.y} r={placed.turret ? 20 : 11} class="fill-none stroke-flame" stroke-width="3" />
    </svg>
  );
}

interface Props {
  origin: Origin;
  keeping: DraftKeeping;
  first: Work;
  makers: readonly SheetMaker[];
}

const TABS = [
  ['hull', 'Hull'],
  ['guns', 'Guns'],
  ['sheets', 'Sheets'],
] as const;

/** The first track of the first games that differ, to keep in view while the sheets are not. */
function gist(ship: Ship, makers: readonly SheetMaker[]): string {
  const tracks = makers.flatMap(({ name, game, book }) =>
    game
      .tracks(freshUnit(game, ship, book), book)
      .slice(0, 1)
      .map((track) => ({ ...track, name })),
  );
  const distinct = tracks.filter(({ id }, i) => tracks.findIndex((track) => track.id === id) === i);
  return distinct
    .slice(0, 2)
    .map(({ label, max, name }) => `${label} ${max} in ${name}`)
    .join(' · ');
}

export function Editor({ origin, keeping, first, makers }: Props): VNode {
  const draft = useAutosave(first, keeping);
  const { ship, base } = draft.value;
  const edited = !same(ship, base);
  const [tab, setTab] = useState<(typeof TABS)[number][0]>('hull');
  /** The name of the mount whose form is open. */
  const [open, setOpen] = useState<string>();
  const [discards, setDiscards] = useState(0);
  const form = useRef<HTMLDivElement>(null);
  const warnings = doubts(ship).length;

  const keep = (make: (work: Work) => Work, done?: string): void => {
    const { before, after } = draft.change(make);
    const undo = (now: Work): Work => {
      const work = reversed(before, after, now);
      return { ...work, ship: withSoundTables(work.ship) };
    };
    if (done) toast(done, () => draft.change(undo));
  };
  const change = (next: Ship, done?: string): void =>
    keep((work) => ({ ...work, ship: next, lineage: followed(work.lineage, work.ship, next) }), done);
  const discard = (): void => {
    keep((work) => untouched(work.base), 'Discarded your changes.');
    // A fresh form, without any figure that was refused.
    setDiscards(discards + 1);
  };
  const turnTo = (next: typeof tab): void => {
    if (firstFault()) return;
    setTab(next);
    form.current?.closest('main')?.scrollTo(0, 0);
  };

  return (
    <Screen
      bare
      title={ship.name}
      subtitle={edited ? 'Kept as a draft until you save' : origin.about}
      back={origin.home}
      actions={
        edited && (
          <button class="btn btn-quiet underline" onClick={discard}>
            Discard
          </button>
        )
      }
      footer={
        <div class="flex flex-wrap gap-x-3 gap-y-1 *:flex-[1_1_auto]">
          <div role="group" aria-label="Part of the design" class="buttons gap-0">
            {TABS.map(([part, words]) => (
              <button
                class={`btn btn-quiet rounded-none border-b-4 ${part === tab ? 'border-b-accent' : 'font-normal'}`}
                aria-current={part === tab}
                onClick={() => turnTo(part)}
              >
                {words}
              </button>
            ))}
          </div>
          <SaveDesign draft={draft} keeping={keeping} origin={origin} />
        </div>
      }
    >
      <div class="mx-auto grid max-w-5xl items-start md:grid-cols-2">
        <div class="top-0 z-10 md:sticky md:max-h-[calc(100dvh-7rem)] md:overflow-y-auto md:p-[12px] md:pr-0 [@media(min-height:34rem)]:sticky">
          <div class="border-b bg-sheet px-[12px] py-1 md:rounded-md md:border">
            <div class="mx-auto max-md:max-w-[44dvh]">
              <ShipPlan ship={ship}>
                {tab === 'guns' && <MountRing ship={ship} mount={ship.mounts.find(({ name }) => name === open)} />}
              </ShipPlan>
            </div>
            <p class="hint flex flex-wrap justify-between gap-x-3">
              <output aria-label="Her sheets">{gist(ship, makers)}</output>
              {warnings > 0 && <b class="text-flame">{plural(warnings, 'doubtful figure')}</b>}
            </p>
          </div>
          {tab !== 'sheets' && (
            <div class="stack mt-3 max-md:hidden">
              <h2 class="sr-only">Her sheet in each game</h2>
              {makers.map((maker) => (
                <GameSheet key={maker.key} maker={maker} ship={ship} />
              ))}
            </div>
          )}
        </div>
        <div ref={form} key={`${tab} ${discards}`} class="stack p-[12px] pb-6 **:scroll-mt-[200px]">
          <Unsaved copy={draft} />
          {tab === 'hull' && <HullForm ship={ship} onChange={change} />}
          {tab === 'guns' && (
            <>
              {BATTERIES.map((which) => (
                <BatteryForm key={which} ship={ship} which={which} open={open} onOpen={setOpen} onChange={change} />
              ))}
              <UnitChoice />
            </>
          )}
          {tab === 'sheets' && <SheetsForm makers={makers} ship={ship} onChange={change} />}
        </div>
      </div>
    </Screen>
  );
}
