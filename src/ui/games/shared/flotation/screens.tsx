import type { VNode } from 'preact';
import type { FlotationFact } from '../../../../rules/mechanics/flotation/acts';
import type { DeckState } from '../../../../rules/mechanics/flotation/deck';
import { glance } from '../../../../rules/mechanics/flotation/glance';
import { hitFaces, type FlotationGunnery } from '../../../../rules/mechanics/flotation/gunnery';
import { flotationLeft, rating, read } from '../../../../rules/mechanics/flotation/sheet';
import { isOn } from '../../../../rules/mechanics/flotation/tables';
import type { GameScreens, UnitProps } from '../../../battle/screens';
import { lazy } from '../../../parts/lazy';
import { COUNTS_TAPS } from '../../../parts/tap-guard';
import { greekSample, Guns, gunScreens } from '../gun-screens';
import { TorpedoButton } from '../TorpedoButton';
import { TrackRow } from '../TrackRow';

export type FlotationScreens = GameScreens<FlotationFact, DeckState>;

/** Damage and water share the one track, and look different on it. */
export function FlotationTrack({ unit }: UnitProps<never>): VNode {
  const [max, left, damage] = [rating(unit, 'flotation'), flotationLeft(unit), read(unit, 'damage')];
  return (
    <TrackRow
      main
      label="Flotation"
      value={left}
      max={max}
      runs={[
        [left, 'sound'],
        [max - left - damage, 'water'],
        [damage, 'damage'],
      ]}
    />
  );
}

const SalvoDialog = lazy(async () => (await import('./dialogs')).SalvoDialog);
const AmendHit = lazy(async () => (await import('./dialogs')).AmendHit);

/** All that Chromium and Combined show alike. */
export function flotationScreens(gunnery: FlotationGunnery): Omit<FlotationScreens, 'Tracks' | 'prompt' | 'Help'> {
  const { Aim, Fire, Division, result, amend } = gunScreens(gunnery);
  return {
    sample: greekSample,
    Aim,
    Division,
    glance: (unit, state) => glance(gunnery, unit, state),
    Buttons(props) {
      const { controller, state, unit } = props;
      return (
        <>
          {hitFaces(state.book).map((face) => (
            <button
              class="btn btn-hit"
              {...COUNTS_TAPS}
              onClick={() => controller.record({ act: 'hit', ship: unit.id, args: { face } })}
            >
              Hit {face}
            </button>
          ))}
          <button class="btn btn-hit !px-0" onClick={() => controller.openFor(unit.id, SalvoDialog)}>
            Salvo
          </button>
          <TorpedoButton {...props} />
          <Fire {...props} />
        </>
      );
    },
    Ship: (props) => <Guns {...props} gunnery={gunnery} />,
    shipTools: [
      {
        label: 'Launch torpedoes',
        icon: 'water',
        fires: true,
        when: ({ unit }) => unit.ship.tubes > 0,
        Dialog: lazy(async () => (await import('./dialogs')).LaunchDialog),
      },
      result,
    ],
    tools: [
      {
        label: 'The deck',
        hint: 'Cards left, and reshuffling',
        icon: 'copy',
        when: ({ state }) => isOn(state.book, 'run down'),
        Dialog: lazy(async () => (await import('./dialogs')).DeckDialog),
      },
    ],
    amend: { ...amend, hit: AmendHit, torpedo: AmendHit },
  };
}
