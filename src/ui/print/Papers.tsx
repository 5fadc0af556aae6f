import type { VNode } from 'preact';
import { groupBy } from '../../rules/group-by';
import { troubleWords } from '../../rules/battle/battle';
import type { Game } from '../../rules/battle/game';
import type { BattleState, Unit } from '../../rules/battle/state';
import { gameInfo } from '../../rules/list';
import { fitsInARow } from './layout';
import { recordOf } from './record';
import { RecordSheet, type Printed } from './RecordSheet';
import { Roster } from './Roster';

export interface Fleet {
  game: Game;
  state: BattleState;
  units: readonly Unit[];
}

interface Props extends Fleet {
  blank: boolean;
  /** Each squadron starts a new page. */
  apart: boolean;
  source: string;
}

export const squadronOf = ({ side, squadron }: Unit): string => [side, squadron].filter(Boolean).join(' · ');

/** All that goes on paper, squadron by squadron. */
export function Papers({ game, state, units, blank, apart, source }: Props): VNode {
  const printed = units.map((standing): Printed => {
    const unit = blank ? { ...standing, sheet: {} } : standing;
    const fate = game.fate(unit, state.book);
    return {
      unit,
      fate,
      record: recordOf(game, state, unit),
      troubles: blank || fate ? [] : troubleWords(game, unit, state),
    };
  });
  const inRows = printed.every(({ record }) => fitsInARow(record));
  const drawn = !gameInfo(game.id)?.ownFleets;
  return (
    <div class="mx-auto w-full max-w-[200mm] print:max-w-none">
      {[...groupBy(printed, ({ unit }) => squadronOf(unit))].map(([title, own], place) => (
        <div key={title} class={apart && place > 0 ? 'break-before-page' : ''}>
          {inRows ? (
            <Roster title={title || 'Squadron'} rows={own} source={source} />
          ) : (
            own.map((each) => <RecordSheet key={each.unit.id} {...each} drawn={drawn} source={source} />)
          )}
        </div>
      ))}
    </div>
  );
}
