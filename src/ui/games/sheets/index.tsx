import { figuresOf } from '../../../rules/games/sheets/figures';
import type { FullFact } from '../../../rules/games/sheets/full-acts';
import { glance } from '../../../rules/games/sheets/full-glance';
import { divisionParts } from '../../../rules/games/sheets/questions';
import { plural } from '../../../rules/words';
import { DivisionButton } from '../../battle/DivisionButton';
import type { GameScreens, UnitProps } from '../../battle/screens';
import { lazy } from '../../parts/lazy';
import { FullButtons, FullTracks, Phases } from './full-card';
import type { SheetProps } from './props';

const ShipSheet = lazy(async () => (await import('./ShipSheet')).ShipSheet);
const PartDialog = lazy(async () => (await import('./dialogs')).PartDialog);
const DivisionFire = lazy(async () => (await import('./dialogs')).DivisionFire);

const onSheet = ({ controller, state, unit }: UnitProps<FullFact>): SheetProps => ({
  state,
  unit,
  record: controller.record,
  ask: (part) =>
    controller.openFor(unit.id, (now) => (
      <PartDialog {...now} part={part} record={controller.submit} onClose={controller.close} />
    )),
});

export const screens: GameScreens<FullFact> = {
  Tracks: FullTracks,
  Buttons: (props) => <FullButtons {...onSheet(props)} />,
  Ship: (props) => <ShipSheet {...onSheet(props)} />,
  Banner: ({ controller, state }) => <Phases state={state} record={controller.record} />,
  Division: (props) =>
    props.division.ships.length > 1 &&
    divisionParts(props.state).length > 0 && (
      <DivisionButton {...props} label="Division fire" icon="aim" Dialog={DivisionFire} />
    ),
  glance,
  standing(unit, { book }) {
    const unknown = figuresOf(book, unit.ship).flatMap(({ part, missing }) => (part.kind === 'track' ? missing : []));
    return unknown.length > 0 ? `${plural(new Set(unknown).size, 'figure')} missing` : '';
  },
  prompt: () => 'Mark each hit on its ship’s card, then end the turn.',
  tools: [
    {
      label: 'Record sheet',
      hint: 'Play on with another sheet, or a newer one',
      icon: 'log',
      Dialog: lazy(async () => (await import('./ChangeSheet')).ChangeSheet),
    },
  ],
  amend: {
    result: lazy(async () => (await import('./Results')).AmendResult),
    press: lazy(async () => (await import('./dialogs')).AmendPress),
  },
  Help: lazy(async () => (await import('./Help')).Help),
};
