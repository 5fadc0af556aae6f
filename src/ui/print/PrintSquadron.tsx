import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { battleRules } from '../../rules/battle/battle';
import { freshUnit, type Game } from '../../rules/battle/game';
import { setSquadronNotes } from '../../rules/battle/jottings';
import { anySheet } from '../../rules/battle/sheet';
import type { BattleState, Unit } from '../../rules/battle/state';
import { gameInfo, loadGame } from '../../rules/list';
import type { RuleBook } from '../../rules/tables/book';
import { plural } from '../../rules/words';
import { squadrons, type Squadron } from '../../store/shelves';
import { DamageLeft } from '../fleets/shared/DamageLeft';
import { rollCall } from '../fleets/squadrons/members';
import { Select } from '../parts/controls';
import { link, type RouteProps } from '../parts/navigation';
import { Notice } from '../parts/Notice';
import { Trouble } from '../parts/Trouble';
import { useLive } from '../parts/useLive';
import { useLoad } from '../parts/useLoad';
import { playableSets } from '../rules/sheets/kept';
import { OlderVersion } from '../rules/sheets/OlderVersion';
import { PrintScreen } from './PrintScreen';
import { rulesOnOffer, rulesToSuit, type PrintRules } from './rules';
import { SquadronChoice } from './SquadronChoice';

/** The squadrons as they would begin a battle, with whatever of their damage this game has figures for. */
function mustered(game: Game, lines: readonly Squadron[], own: RuleBook | undefined): BattleState {
  const { begin } = battleRules(game);
  const book = own ?? begin.book;
  const members = lines.flatMap(({ name, ships }) => ships.map((member) => ({ ...member, squadron: name })));
  const fleet = members.map(({ ship, sheet, squadron }, place): Unit => {
    const unit = { ...freshUnit(game, ship, book), id: String(place), squadron };
    if (sheet)
      for (const { id, max } of game.fields({ ...unit, sheet }, book))
        anySheet.write(unit, id, Math.round(sheet[id] ?? 0), max);
    return unit;
  });
  const state = { ...begin, book, fleet, places: new Map(fleet.map(({ id }, place) => [id, place])) };
  for (const { name, notes } of lines) if (notes) setSquadronNotes(state, { side: '', squadron: name }, notes);
  return state;
}

/** At `#/print/squadron/<id>`, or `#/print/squadrons` for them all. */
export function PrintSquadron({ params: [, id] }: RouteProps): VNode | null {
  const [picked, setPicked] = useState<Pick<PrintRules, 'gameId' | 'rulesId'>>();
  const [ids, setIds] = useState(id ? [id] : undefined);
  const saved = useLive(() => Promise.all([squadrons.all(), playableSets()]), []);
  const [kept = [], sets = []] = saved.value ?? [];
  const all = kept.filter(({ value }) => value.ships.length > 0);
  const wanted = all.filter((row) => ids?.includes(row.id) ?? true);
  const offered = rulesOnOffer(sets);
  const ships = wanted.flatMap(({ value }) => value.ships);
  const suited = useLoad(() => rulesToSuit(offered, ships), [saved.value, ids]);
  const { gameId, rulesId } = picked ?? suited.value ?? {};
  const books = offered.filter((rules) => rules.gameId === gameId);
  const chosen = books.find((rules) => rules.rulesId === rulesId) ?? books[0];
  const fleet = useLoad(async () => {
    if (!chosen) return undefined;
    const game = await loadGame(chosen.gameId);
    const state = mustered(
      game,
      wanted.map(({ value }) => rollCall(value)),
      chosen.book,
    );
    return { game, state, units: state.fleet };
  }, [saved.value, ids, chosen?.gameId, chosen?.rulesId]);
  const error = fleet.error ?? suited.error;

  if (saved.error) return <Trouble message={saved.error} />;
  if (!saved.value) return null;
  if (id && !kept.some((row) => row.id === id))
    return <Trouble message="That squadron is not on this phone. Choose one from Squadrons." />;
  const name = (wanted.length === 1 && wanted[0]?.value.name) || plural(wanted.length, 'squadron');
  return (
    <PrintScreen name={name} back={id ? link('squadrons', id) : link('squadrons')} fleet={fleet.value}>
      {all.length > 1 && <SquadronChoice all={all} chosen={wanted} onChange={setIds} />}
      <div class="flex flex-wrap gap-2 *:flex-[1_1_8rem]">
        <Select
          label="Game"
          options={[...new Set(offered.map((rules) => rules.gameId))].map((game) => [
            game,
            gameInfo(game)?.name ?? game,
          ])}
          value={gameId ?? ''}
          onChange={(game) => setPicked({ gameId: game, rulesId: '' })}
        />
        <Select
          label="Rules"
          options={books.map((rules) => [rules.rulesId, rules.book ? rules.book.name || 'Unnamed' : 'Standard'])}
          value={chosen?.rulesId ?? ''}
          onChange={(rules) => chosen && setPicked({ ...chosen, rulesId: rules })}
        />
      </div>
      {chosen?.unfinished && <OlderVersion />}
      {error && <Notice tone="error">These rules make no sheets. {error}</Notice>}
      {fleet.value && <DamageLeft gameId={fleet.value.game.id} book={fleet.value.state.book} ships={ships} />}
    </PrintScreen>
  );
}
