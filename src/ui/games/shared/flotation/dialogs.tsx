import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { read } from '../../../../rules/battle/state';
import { cardsLeft, type DeckState } from '../../../../rules/mechanics/flotation/deck';
import { hitFaces } from '../../../../rules/mechanics/flotation/gunnery';
import { constant } from '../../../../rules/tables/book';
import { listOf, plural, spelt } from '../../../../rules/words';
import type { AmendProps, BattleProps, UnitProps } from '../../../battle/screens';
import { Choice } from '../../../parts/controls';
import { Dialog } from '../../../parts/Dialog';
import { CountChoice } from '../CountChoice';
import { TargetChoice, usualTarget } from '../TargetChoice';
import { VolleyOdds } from '../VolleyOdds';

/** "Two 5s and three 6s", as one tap that undoes as one. */
export function SalvoDialog({ controller, state, unit }: UnitProps): VNode {
  const faces = hitFaces(state.book);
  const [counts, setCounts] = useState<Record<number, number>>({});
  const hits = faces.flatMap((face) =>
    Array.from({ length: counts[face] ?? 0 }, () => ({ act: 'hit', ship: unit.id, args: { face } })),
  );
  const words = listOf(
    faces
      .filter((face) => counts[face])
      .map((face) => `${spelt(counts[face] ?? 0)} ${face}${counts[face] === 1 ? '' : 's'}`),
  );
  return (
    <Dialog
      title={`Salvo on ${unit.ship.name}`}
      onClose={controller.close}
      footer={
        <button class="btn btn-primary" disabled={hits.length === 0} onClick={() => controller.submit(...hits)}>
          Record {words}
        </button>
      }
    >
      {faces.map((face) => (
        <CountChoice
          label={`How many ${face}s`}
          value={counts[face] ?? 0}
          onChange={(count) => setCounts({ ...counts, [face]: count })}
        />
      ))}
    </Dialog>
  );
}

export function LaunchDialog(props: UnitProps): VNode {
  const { controller, state, unit } = props;
  const [target, setTarget] = useState(usualTarget(props));
  const faces = [1, 2, 3, 4, 5, 6].filter((face) => face >= constant(state.book, 'torpedo hits on'));
  const launch = (roll: boolean): void =>
    controller.submit({ act: 'launch', ship: unit.id, args: { roll, target: target || undefined } });
  const volley = {
    id: 'pattern',
    label: 'One pattern',
    mounts: [],
    dice: constant(state.book, 'torpedo dice'),
    scores: [{ faces, label: 'Hits', fact: { act: 'torpedo' } }],
    working: `${unit.ship.tubes - read(unit, 'tubes')} of ${plural(unit.ship.tubes, 'tube')} loaded. Each fires once.`,
  };
  return (
    <Dialog
      title={`Torpedoes: ${unit.ship.name}`}
      onClose={controller.close}
      footer={
        <>
          <button class="btn" onClick={() => launch(false)}>
            Launch, my dice
          </button>
          <button class="btn btn-primary" onClick={() => launch(true)}>
            Launch and roll
          </button>
        </>
      }
    >
      <TargetChoice {...props} value={target} onChange={setTarget} />
      <div class="panel stack gap-1 p-2.5">
        <VolleyOdds volley={volley} inFull />
      </div>
    </Dialog>
  );
}

export const DeckDialog = ({ controller, state }: BattleProps<{ act: 'reshuffle' }, DeckState>): VNode => (
  <Dialog title="The deck" onClose={controller.close}>
    <p>{plural(cardsLeft(state).length, 'card')} left. An empty deck is shuffled by itself.</p>
    <button class="btn btn-primary" onClick={() => controller.submit({ act: 'reshuffle' })}>
      Reshuffle
    </button>
  </Dialog>
);

export const AmendHit = ({ state, fact, onAmend }: AmendProps): VNode => (
  <Choice<unknown>
    label="It was really"
    options={[...hitFaces(state.book).map((face) => [face, `A ${face}`] as const), ['torpedo', 'A torpedo']]}
    value={fact.act === 'hit' ? fact.args?.face : fact.act}
    onChange={(face) => (face === 'torpedo' ? onAmend({ act: 'torpedo' }) : onAmend({ act: 'hit', args: { face } }))}
  />
);
