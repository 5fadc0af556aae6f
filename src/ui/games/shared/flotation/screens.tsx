import type { Untyped } from '../../../../rules/battle/act';
import type { DeckState } from '../../../../rules/mechanics/flotation/deck';
import type { VNode } from 'preact';
import { rating, read } from '../../../../rules/battle/state';
import { hitFaces } from '../../../../rules/mechanics/flotation/gunnery';
import { flotationLeft, speedWords } from '../../../../rules/mechanics/flotation/sheet';
import type { Gunnery } from '../../../../rules/mechanics/gunnery';
import type { GameScreens, UnitProps } from '../../../battle/screens';
import { lazy } from '../../../parts/lazy';
import { COUNTS_TAPS } from '../../../parts/tap-guard';
import { FireButtons } from '../FireButtons';
import { greekSample, gunScreens } from '../gun-screens';
import { TrackRow } from '../TrackRow';

/** Damage and water share the one track, and look different on it. */
export function FlotationTrack({ unit }: UnitProps): VNode {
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

const AmendHit = lazy(async () => (await import('./dialogs')).AmendHit);

/** All that Chromium and Combined show alike. */
export function flotationScreens(
  gunnery: Gunnery,
): Omit<GameScreens<Untyped, DeckState>, 'Tracks' | 'prompt' | 'Help'> {
  const { Ship, result, amend } = gunScreens(gunnery);
  return {
    sample: greekSample,
    standing: speedWords,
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
          <button
            class="btn btn-hit wide"
            {...COUNTS_TAPS}
            onClick={() => controller.record({ act: 'torpedo', ship: unit.id })}
          >
            Torpedo
          </button>
          <FireButtons {...props} gunnery={gunnery} />
        </>
      );
    },
    Ship,
    shipTools: [
      {
        label: 'Salvo',
        hint: 'Several hits on her at once',
        icon: 'dice',
        Dialog: lazy(async () => (await import('./dialogs')).SalvoDialog),
      },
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
        when: ({ state }) => state.book.switches['run down'] === true,
        Dialog: lazy(async () => (await import('./dialogs')).DeckDialog),
      },
    ],
    amend: { ...amend, hit: AmendHit, torpedo: AmendHit },
  };
}
