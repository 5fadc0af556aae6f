import { factOf, type Fact } from '../../../journal/entry';
import { flaggedIn, logOf, missingIn, type Logged } from '../../../journal/log';
import { sameLine } from '../../../journal/line';
import { inWords } from '../../../journal/step';
import { isCounted, tellingOf, type Telling } from '../../../rules/battle/act';
import type { Battle, BattleRules } from '../../../rules/battle/battle';
import { callsIn } from '../../../rules/battle/call';
import { isAct } from '../../../rules/battle/common-acts';
import { SAME_ONE, wasDouble } from '../../../rules/battle/doubles';
import { hasShips, playerOf, playersOf } from '../../../rules/battle/players';
import { isOwn, unitOf } from '../../../rules/battle/state';
import { differences, summarise, trackChanges } from '../../../rules/battle/summary';
import { groupBy } from '../../../rules/group-by';
import { listOf, plural, spelt } from '../../../rules/words';
import { phrases } from '../call-words';
import { sentences } from '../results';
import { namedProgress } from './progress';

const counted = (count: number, one: string, many: string): string =>
  `${count > 10 ? count : spelt(count)} ${count === 1 ? one : many}`;

const gameOf = ({ rules }: Battle): BattleRules['game'] => (rules as BattleRules).game;

/** What others have entered, corrected or made the rolls for between two views, and whatever of it stands. */
function comeIn(before: Battle, after: Battle): Record<'fresh' | 'corrected' | 'rolled', Logged[]> {
  const from = after.ledger.lines.findIndex((line, at) => !sameLine(line, before.ledger.lines[at]));
  if (from < 0) return { fresh: [], corrected: [], rolled: [] };
  const had = new Map(logOf(before, from).map(({ line }) => [line.id, line]));
  const log = logOf(after, from);
  const byOthers = (by: string | undefined): boolean => by !== undefined && by !== after.seat?.player;
  const waited = new Set(flaggedIn(before).flatMap(({ line, step }) => (step.missing.length > 0 ? line.id : [])));
  return {
    rolled: log.filter(({ line, step }) => waited.has(line.id) && step.status === 'applied'),
    fresh: log.filter(({ line, step }) => !had.has(line.id) && step.status !== 'struck' && step.status !== 'refused'),
    corrected: log.filter(({ line: { id, revisions = [] } }) =>
      revisions.slice(had.get(id)?.revisions?.length ?? (had.has(id) ? 0 : Infinity)).some(({ by }) => byOthers(by)),
    ),
  };
}

/** "Hydra: three hits from Turgut Reis", this player's own ships first. */
function hitsIn(after: Battle, fresh: readonly Logged[]): string[] {
  const { state, seat } = after;
  const nameOf = (id: string | undefined): string | undefined => unitOf(state, id)?.ship.name;
  const blowOf = ({ line }: Logged): Telling['blow'] =>
    tellingOf(gameOf(after).acts[line.fact.act], line.fact, state).blow;
  const landed = fresh.filter((each) => isCounted(blowOf(each)) && each.line.fact.ship);
  // A salvo that brings anything new is told whole, though some of it had been marked by hand.
  const news = new Set(landed.flatMap(({ line, step, cause }) => (wasDouble(step) ? [] : (cause ?? line).id)));
  const blows = landed.filter(({ line, cause }) => news.has((cause ?? line).id));
  const ownness = (ship: string): number => Number(unitOf(state, ship)?.owner === seat?.player);
  return [...groupBy(blows, ({ line }) => line.fact.ship ?? '')]
    .sort(([a], [b]) => ownness(b) - ownness(a))
    .map(([ship, hers]) => {
      const salvos = [...groupBy(hers, (each) => `${blowOf(each)} ${each.cause?.fact.ship}`).values()].map((alike) => {
        const [first] = alike as [Logged];
        const count =
          blowOf(first) === 'torpedo'
            ? counted(alike.length, 'torpedo', 'torpedoes')
            : counted(alike.length, 'hit', 'hits');
        const firer = nameOf(first.cause?.fact.ship);
        return firer ? `${count} from ${firer}` : count;
      });
      return `${nameOf(ship)}: ${listOf(salvos)}.`;
    });
}

/** Guns fired at this player's ships, where the players' own book says what they hit. */
function gunsIn({ rules, state }: Battle, fresh: readonly Logged[]): string[] {
  return callsIn(fresh.map(({ step }) => step)).flatMap(({ target, hits }) => {
    const [unit, guns] = [unitOf(state, target), hits.filter(({ unrolled }) => unrolled)];
    return unit && isOwn(state, unit) && guns.length > 0
      ? `${unit.ship.name}: under fire from ${phrases(rules.say, guns, true).join(' ')}.`
      : [];
  });
}

/** A ram or a galley fight, which marks both ships and is no hit. */
function clashesIn(after: Battle, logged: readonly Logged[]): string[] {
  const { state } = after;
  const rules = after.rules as BattleRules;
  return logged.flatMap(({ line, step }) => {
    const { at, by } = tellingOf(rules.game.acts[line.fact.act], line.fact, state);
    if (!at || !by || wasDouble(step)) return [];
    const told = step.told.length > 0 ? sentences(after, line, inWords(step, rules.say)) : [];
    return [`${rules.describe(state, line.fact)}.`, ...told.map(({ who, text }) => (who ? `${who}: ${text}` : text))];
  });
}

function ownersIn(before: Battle, { state, seat }: Battle): string[] {
  const moved = state.fleet.filter(({ id, owner }) => owner !== (unitOf(before.state, id)?.owner ?? owner));
  const stripped = seat && hasShips(before.state, seat.player) && !hasShips(state, seat.player);
  const joined = playersOf(state).filter(({ id }) => !playerOf(before.state, id) && !hasShips(state, id));
  return [
    ...Array.from(
      groupBy(moved, ({ owner }) => owner),
      ([owner, ships]) => {
        const names = ships.length > 4 ? plural(ships.length, 'ship') : listOf(ships.map(({ ship }) => ship.name));
        return owner === seat?.player
          ? `You now command ${names}.`
          : `${playerOf(state, owner)?.name} has taken ${names}.`;
      },
    ),
    ...(stripped ? ['You have no ships now. To take some, tap Menu, then Players.'] : []),
    ...joined.map(({ name }) => `${name} has joined.`),
  ];
}

/** What a signal brought, between two views of the battle, with the weightiest first. */
export function arrivals(before: Battle, after: Battle): string[] {
  const { state, seat } = after;
  const rules = after.rules as BattleRules;
  const { fresh, corrected, rolled } = comeIn(before, after);
  const nameOf = (player: string | undefined): string => playerOf(state, player)?.name ?? 'Another player';
  const stands = new Set(after.ledger.lines.map(({ id }) => id));
  const undone = before.ledger.lines.filter(({ id }) => !stands.has(id));
  const isProgress = (fact: Fact): boolean =>
    isAct(fact, 'moved', 'end turn', 'claim') || fact.act === rules.game.hidden?.shows;
  const tableWide = fresh.filter(
    ({ line: { fact } }) => !fact.ship && !isProgress(fact) && !isAct(fact, 'admiral orders', 'dice'),
  );
  const late = fresh.filter(({ line, step }) => step.turn < state.turn && !isProgress(line.fact));
  const toAnswer = (battle: Battle): number =>
    flaggedIn(battle).filter(({ step }) =>
      step.questions.some(
        ({ purpose, answer, ship }) => purpose === SAME_ONE && !answer && unitOf(state, ship)?.owner === seat?.player,
      ),
    ).length;
  const [doubles, owed] = [toAnswer(after) - toAnswer(before), missingIn(after).length - missingIn(before).length];
  const ownFlagged = (battle: Battle): string[] =>
    flaggedIn(battle).flatMap(({ line, step }) =>
      line.by === seat?.player && step.warnings.length > 0 && !wasDouble(step) ? line.id : [],
    );
  const known = new Set(ownFlagged(before));
  const flagged = ownFlagged(after).filter((id) => !known.has(id)).length;
  const movedOn = playersOf(state).filter(({ id, turn, phase, shownIn }) => {
    // Of a newcomer, it is news only if they are not where this player is.
    const was = playerOf(before.state, id) ?? { turn: state.turn, phase: state.phase, shownIn: undefined };
    const changed = was.turn !== turn || was.phase !== phase || was.shownIn !== shownIn;
    return id !== seat?.player && hasShips(state, id) && changed;
  });
  const earlier = { ...summarise(rules.game, before.state), turn: state.turn };
  const tracks = trackChanges(earlier, rules.game, state);
  const said = [
    ...(owed > 0 ? [`${plural(owed, 'roll is', 'rolls are')} yours to make.`] : []),
    ...(doubles > 0
      ? [
          `${plural(doubles, 'entry was', 'entries were')} also made on another phone. Say if ${doubles > 1 ? 'each' : 'it'} is the same.`,
        ]
      : []),
    ...ownersIn(before, after),
    ...differences(earlier, rules.game, state).filter((line) => !tracks.includes(line)),
    ...tableWide.map(({ line }) => `${nameOf(line.by)}: ${rules.title(state, line.fact)}.`),
    ...hitsIn(after, fresh),
    ...gunsIn(after, fresh),
    ...clashesIn(after, [...fresh, ...rolled]),
    ...(flagged > 0
      ? [`${plural(flagged, 'entry of yours is', 'entries of yours are')} now flagged: see the log.`]
      : []),
    ...corrected.map(
      ({ line }) => `${nameOf(line.revisions?.at(-1)?.by)} corrected ${rules.describe(state, line.fact)}.`,
    ),
    ...undone.map(({ by, fact }) => `${nameOf(by)} took back ${rules.describe(state, fact)}.`),
    ...tracks,
    ...(rolled.length > 0 ? [`The rolls for ${plural(rolled.length, 'entry', 'entries')} have been made.`] : []),
    ...Array.from(
      groupBy(late, ({ step }) => step.turn),
      ([turn, all]) => {
        const facts = new Set(all.map(({ line }) => factOf(line.id)));
        return `${plural(facts.size, 'entry counts', 'entries count')} in turn ${turn}.`;
      },
    ),
    ...movedOn.map((player) => `${namedProgress(rules.game, player)}.`),
    ...(movedOn.some(({ turn }) => turn > state.turn) && hasShips(state, seat?.player ?? '')
      ? [`You are still in turn ${state.turn}.`]
      : []),
  ];
  return said.length > 0 || fresh.length === 0 ? [...new Set(said)] : ['No hits came in.'];
}
