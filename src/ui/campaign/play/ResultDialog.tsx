import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { canSteer, COLOURS, HEADINGS, SIDES, type Chart, type Heading } from '../../../campaign/chart';
import { fateWords } from '../../../rules/battle/words';
import { capital } from '../../../rules/words';
import { Select, Toggle } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { Notice } from '../../parts/Notice';
import { trying } from '../../parts/toast';
import { useLoad } from '../../parts/useLoad';
import type { CampaignProps } from '../controller';
import { closeBattle, readResult, type Briefing, type Standing } from './fight';

const courses = (chart: Chart, from: number): [Heading | '', string][] => [
  ['', 'Any'],
  ...HEADINGS.map((heading): [Heading, string] => [
    heading,
    capital(heading) + (canSteer(chart, from, heading) ? '' : ' (no sea that way, so any)'),
  ]),
];

/** `saved` is set once a player has tried to switch her loss off. */
function hintFor({ fate, out }: Standing, lost: boolean, saved: boolean): ComponentChildren {
  if (!out || !saved) return lost ? capital(out ? fateWords(out) : 'lost') : capital(fate.damage || 'undamaged');
  return (
    <b role="alert" class="text-flame">
      {out === 'sunk'
        ? 'Her record sheet has her sunk. If that is wrong, open the battle and put it right there.'
        : `Her record sheet has her ${fateWords(out)}, and she will begin her next battle so.`}
    </b>
  );
}

/** Brings damage and losses back from the record sheets. */
export function ResultDialog({
  controller,
  view,
  battle,
  onClose,
}: CampaignProps & { battle: Briefing; onClose(): void }): VNode {
  const { value: { standings: read, basis, caution } = {}, error } = useLoad(
    () => readResult(controller.id, view, battle),
    [],
  );
  const [lost, setLost] = useState<Record<string, boolean>>({});
  const [headings, setHeadings] = useState(battle.headings);
  const isLost = ({ fate, out }: Standing): boolean => out === 'sunk' || (lost[fate.id] ?? fate.lost);
  const ships = read?.map((standing) => ({ ...standing.fate, lost: isLost(standing) }));
  const report = async (paused: boolean): Promise<void> => {
    onClose();
    if (ships && (await controller.ask({ act: 'result', args: { ships, paused, headings, basis } })))
      await trying('mark the battle as finished', () => closeBattle(controller.id, battle));
  };
  return (
    <Dialog
      title="The result"
      onClose={onClose}
      footer={
        ships && (
          <>
            <button class="btn" onClick={() => report(true)}>
              Pause: the move is up
            </button>
            <button class="btn btn-primary" onClick={() => report(false)}>
              The battle is over
            </button>
          </>
        )
      }
    >
      {error && <Notice tone="error">{error}</Notice>}
      {caution && <Notice tone="warning">{caution}</Notice>}
      <p class="hint">
        Damage comes from the record sheets. Fires and leaks wait for a ship’s next battle, so play them out first.
        Switch on any ship that is lost.
      </p>
      {read &&
        SIDES.map((side) => (
          <>
            <h3 class="heading">{COLOURS[side]}’s losses</h3>
            <div class="panel divide-y">
              {read
                .filter((standing) => standing.side === side)
                .map((standing) => (
                  <Toggle
                    label={<span class="ship-name">{standing.name}</span>}
                    hint={hintFor(standing, isLost(standing), lost[standing.fate.id] === false)}
                    on={isLost(standing)}
                    onChange={(on) => setLost({ ...lost, [standing.fate.id]: on })}
                  />
                ))}
            </div>
          </>
        ))}
      {SIDES.map((side) => (
        <Select
          label={`${COLOURS[side]}’s last heading, on which it must leave`}
          options={courses(view.chart, battle.at)}
          value={headings[side] ?? ''}
          onChange={(heading) => setHeadings({ ...headings, [side]: heading || undefined })}
        />
      ))}
      <p class="hint">
        A move is half a day. Pause a battle that runs past its end, and other ships have a move in which to join.
      </p>
    </Dialog>
  );
}
