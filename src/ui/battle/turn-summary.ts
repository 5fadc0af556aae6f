import { history, setupLength } from '../../journal/log';
import { isCounted, tellingOf } from '../../rules/battle/act';
import type { Battle, BattleRules } from '../../rules/battle/battle';
import { callsIn, countOf, type Call } from '../../rules/battle/call';
import { wasDouble } from '../../rules/battle/doubles';
import { inPlay } from '../../rules/battle/players';
import { commanded, present, unitOf } from '../../rules/battle/state';
import { summarise, trackChanges } from '../../rules/battle/summary';
import { fateWords } from '../../rules/battle/words';
import { capital, plural } from '../../rules/words';

/** A turn, to be read aloud. */
export interface TurnSummary {
  turn: number;
  /** "14 hits given, 6 taken". Empty if there were none. */
  hits: string;
  /** "Hydra is sunk". */
  losses: string[];
  /** A sentence for each ship whose tracks have changed. */
  changes: string[];
  calls: Call[];
}

/** While some player is `unheard`, it is too soon to say that none were taken. */
function hitsWords(given: number, taken: number, unheard: boolean): string {
  if (given > 0 && taken === 0 && unheard) return `${plural(given, 'hit')} given`;
  if (given === 0) return taken > 0 ? `${plural(taken, 'hit')} taken` : '';
  return `${plural(given, 'hit')} given, ${taken || 'none'} taken`;
}

/** Replays the turn. Gives nothing if it had no throw, hit or damage. */
export function summaryOf(battle: Battle, turn: number): TurnSummary | undefined {
  const { game } = battle.rules as BattleRules;
  const endOf = (last: number): number => battle.steps.findLastIndex((step) => step.turn <= last) + 1;
  const applied = [...history(battle, Math.max(setupLength(battle), endOf(turn - 1)), endOf(turn))];
  const [before, after] = [applied[0]?.before, applied.at(-1)?.after];
  if (!before || !after) return undefined;

  // A player in a shared battle has a side, to which hits are given or taken.
  const ownSides = new Set(battle.seat && commanded(battle.state).map(({ side }) => side));
  const isEnemy = (ship: string | undefined): boolean => {
    const unit = unitOf(after, ship);
    return Boolean(unit && ownSides.size > 0 && !ownSides.has(unit.side));
  };
  const calls = callsIn(applied.flatMap(({ line, step, cause }) => (isEnemy((cause ?? line).fact.ship) ? [] : step)));
  const called = countOf(
    calls.flatMap(({ target, hits }) => (unitOf(after, target) ? [] : hits.filter(({ unrolled }) => !unrolled))),
  );
  const blows = applied.filter(
    ({ line, step }) =>
      step.status !== 'struck' &&
      step.status !== 'refused' &&
      !wasDouble(step) &&
      isCounted(tellingOf(game.acts[line.fact.act], line.fact, after).blow),
  );
  const taken = blows.filter(({ line }) => !isEnemy(line.fact.ship)).length;
  const given = called + blows.length - taken;
  // With both sides here, one side's hits taken are the other's given.
  const bothSides = ownSides.size !== 1 && new Set(present(after).map(({ side }) => side)).size > 1;
  const unheard = inPlay(game, battle.state).some((player) => player.id !== battle.state.player && player.turn <= turn);
  const count = bothSides && given + taken > 0 ? plural(given + taken, 'hit') : hitsWords(given, taken, unheard);
  const hits = count && unheard ? `${count} so far` : count;

  const lostBefore = new Set(before.enemies.flatMap(({ id, lost }) => (lost ? id : [])));
  const losses = [
    ...present(after).flatMap((unit) => {
      const [was, fate] = [unitOf(before, unit.id), game.fate(unit, after.book)];
      return fate && was && fate !== game.fate(was, before.book) ? `${unit.ship.name} is ${fateWords(fate)}` : [];
    }),
    ...after.enemies.flatMap(({ id, name, lost }) => (lost && !lostBefore.has(id) ? `${name} is lost` : [])),
  ];
  const changes = trackChanges(summarise(game, before), game, after);
  const quiet = !hits && calls.length + losses.length + changes.length === 0;
  return quiet ? undefined : { turn, hits, losses, changes, calls };
}

/** The weightiest news first, for the largest type. */
export function headlines({ hits, losses, calls }: TurnSummary): string[] {
  const guns = countOf(calls.flatMap((call) => call.hits.filter(({ unrolled }) => unrolled)));
  const rest = hits || (guns > 0 ? `${plural(guns, 'gun')} fired` : calls.length > 0 ? 'no hits' : '');
  return [...losses, ...(rest ? [capital(rest)] : [])];
}
