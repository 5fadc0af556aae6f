import type { JutlandFact } from '../../../rules/games/jutland/acts';
import { withSheet } from '../../../rules/games/jutland/book';
import { glance } from '../../../rules/games/jutland/glance';
import { OPENING, type JutlandShared } from '../../../rules/games/jutland/shared';
import { typeOf } from '../../../rules/games/jutland/types';
import { layoutOf } from '../../../rules/games/sheets/layout';
import { armament } from '../../../ships/guns';
import { DivisionButton } from '../../battle/DivisionButton';
import type { GameScreens } from '../../battle/screens';
import { lazy } from '../../parts/lazy';
import { CardButtons } from '../sheets/card';
import { Banner } from './Banner';
import { Conditions, Squadrons } from './dialogs';
import { SAMPLE } from './sample';
import { Tracks } from './Tracks';

const OwnersNumbers = lazy(async () => (await import('./OwnersNumbers')).OwnersNumbers);
const DivisionOrder = lazy(async () => (await import('./DivisionOrder')).DivisionOrder);
const DivisionFire = lazy(async () => (await import('./DivisionFire')).DivisionFire);
const ChangeSheet = lazy(async () => (await import('../sheets/ChangeSheet')).ChangeSheet);

export const screens: GameScreens<JutlandFact, JutlandShared> = {
  sample: async () => SAMPLE,
  Tracks,
  Buttons: ({ controller, ...props }) => <CardButtons {...props} record={controller.record} />,
  amend: { result: lazy(async () => (await import('../sheets/Results')).AmendResult) },
  Division: (props) => (
    <>
      {' '}
      <DivisionButton {...props} label="Division order" short="Order" icon="pencil" Dialog={DivisionOrder} />
      {layoutOf(props.state.book).kinds.mounts.length > 0 && (
        <DivisionButton {...props} label="Division fire" icon="aim" Dialog={DivisionFire} />
      )}
    </>
  ),
  Banner,
  Ship: lazy(async () => (await import('./Ship')).Ship),
  brief: true,
  glance,
  standing(unit, { book }) {
    const type = typeOf(unit, book);
    return type === unit.ship.type ? armament(unit.ship.mounts) : `plays as ${type}`;
  },
  prompt: (state) =>
    state.turn === 1 && state.shared.conditions === OPENING.conditions
      ? 'Tap the weather, above the ships, to roll or set the conditions.'
      : `Fight by your book, and mark the damage on each card.${layoutOf(state.book).definition.mark === 'ours' ? ' The boxes are our stand-ins, not the author’s.' : ''}`,
  tools: [
    { label: 'Conditions', hint: 'Weather, wind, sea and scale', icon: 'water', Dialog: Conditions },
    { label: 'Orders and initiative', icon: 'flag', Dialog: Squadrons },
    { label: 'From your book', hint: 'Small guns and unknown penalties', icon: 'book', Dialog: OwnersNumbers },
    {
      label: 'Record sheet',
      hint: 'Play on with your club’s own sheet',
      icon: 'log',
      Dialog: (props) => <ChangeSheet {...props} into={withSheet} />,
    },
  ],
  Help: lazy(async () => (await import('./Help')).Help),
};
