import type { VNode } from 'preact';
import { groupBy } from '../../rules/group-by';
import { troubleWords } from '../../rules/battle/battle';
import type { Game } from '../../rules/battle/game';
import { squadronNotesOf } from '../../rules/battle/jottings';
import type { BattleState, Unit } from '../../rules/battle/state';
import { gameInfo } from '../../rules/list';
import { fitsInARow } from './layout';
import { recordOf } from './record';
import { RecordSheet, type Printed, type PrintedSquadron } from './RecordSheet';
import { Roster } from './Roster';
import { ShortRecords } from './ShortRecords';

export interface Fleet {
  game: Game;
  state: BattleState;
  units: readonly Unit[];
}

interface Props extends Fleet {
  name: string;
  blank: boolean;
  /** Each squadron starts a new page. */
  apart: boolean;
  roster: boolean;
  source: string;
}

export const squadronOf = ({ side, squadron }: Unit): string => [side, squadron].filter(Boolean).join(' · ');

/** For notes that have no roster to go on. */
const NotesSlip = ({ about, notes }: { about: string; notes: string | undefined }): VNode | null =>
  notes ? (
    <p class="paper whitespace-pre-wrap">
      <b>{about}</b> {notes}
    </p>
  ) : null;

/** All that goes on paper, squadron by squadron. */
export function Papers({ game, state, units, name, blank, apart, roster, source }: Props): VNode {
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
  const squadrons = Array.from(
    groupBy(printed, ({ unit }) => squadronOf(unit)),
    ([title, ships]): PrintedSquadron => ({
      title: title || 'Squadron',
      notes: ships[0] && squadronNotesOf(state, ships[0].unit),
      ships,
    }),
  );
  return (
    <div class="mx-auto w-full max-w-[200mm] print:max-w-none">
      {roster ? (
        <Roster name={name} notes={state.notes} squadrons={squadrons} source={source} />
      ) : (
        <NotesSlip about={name} notes={state.notes} />
      )}
      {squadrons.map((squadron, place) => (
        <div key={squadron.title} class={apart && place > 0 ? 'break-before-page' : ''}>
          {inRows ? (
            <ShortRecords {...squadron} source={source} />
          ) : (
            <>
              {!roster && <NotesSlip about={squadron.title} notes={squadron.notes} />}
              {squadron.ships.map((each) => (
                <RecordSheet key={each.unit.id} {...each} drawn={drawn} source={source} />
              ))}
            </>
          )}
        </div>
      ))}
    </div>
  );
}
