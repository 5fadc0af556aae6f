import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { canSteer, COLOURS, HEADINGS, SIDES, type Chart, type Heading } from '../../../campaign/chart';
import { capital } from '../../../rules/words';
import { Select, Toggle } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { Notice } from '../../parts/Notice';
import { trying } from '../../parts/toast';
import { useLoad } from '../../parts/useLoad';
import type { DeskProps } from '../desk';
import { closeBattle, readFates, type Battle } from './fight';

const courses = (chart: Chart, from: number): [Heading | '', string][] => [
  ['', 'Any'],
  ...HEADINGS.map((heading): [Heading, string] => [
    heading,
    capital(heading) + (canSteer(chart, from, heading) ? '' : ' (no sea that way, so any)'),
  ]),
];

/** Brings damage and losses back from the record sheets. */
export function ResultDialog({ desk, view, battle, onClose }: DeskProps & { battle: Battle; onClose(): void }): VNode {
  const { value: read, error } = useLoad(() => readFates(desk.id, view, battle), []);
  const [lost, setLost] = useState<Record<string, boolean>>({});
  const [headings, setHeadings] = useState(battle.headings);
  const ships = read?.map((fate) => ({ ...fate, lost: lost[fate.id] ?? fate.lost }));
  const report = async (paused: boolean): Promise<void> => {
    onClose();
    if (await desk.do('result', { ships, paused, headings }))
      await trying('mark the battle as finished', () => closeBattle(desk.id, battle));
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
      {SIDES.map((side) => (
        <Select
          label={`${COLOURS[side]}’s last heading, on which it must leave`}
          options={courses(view.chart, battle.at)}
          value={headings[side] ?? ''}
          onChange={(heading) => setHeadings({ ...headings, [side]: heading || undefined })}
        />
      ))}
      <p class="hint">
        Damage comes from the record sheets. Fires and leaks wait for a ship’s next battle, so play them out first.
        Switch on any ship that is lost.
      </p>
      {ships &&
        SIDES.map((side) => (
          <>
            <h3 class="heading">{COLOURS[side]}’s losses</h3>
            <div class="panel divide-y">
              {battle.fighters.map(({ id, ship, side: own }) => {
                const fate = ships.find((each) => each.id === id);
                return (
                  own === side && (
                    <Toggle
                      label={<span class="ship-name">{ship.name}</span>}
                      hint={fate?.lost ? 'Lost' : capital(fate?.damage || 'undamaged')}
                      on={Boolean(fate?.lost)}
                      onChange={(on) => setLost({ ...lost, [id]: on })}
                    />
                  )
                );
              })}
            </div>
          </>
        ))}
      <p class="hint">
        A move is half a day. Pause a battle that runs past its end, and other ships have a move in which to join.
      </p>
    </Dialog>
  );
}
