import * as v from 'valibot';
import { between, text } from '../../../ships/ship';
import { act, NO_ARGS, type Act } from '../../battle/game';
import type { Play } from '../../battle/play';
import { write } from '../../battle/state';
import { constant } from '../../tables/book';
import { plural } from '../../words';
import { conditionWords, spotting } from './conditions';
import { ConditionsSchema, OrderSchema, type Conditions, type JutlandShared } from './shared';
import { fullName, orderWords, squadronsOf, tooFast, type Formation } from './squadrons';
import { typeOf, TYPES } from './types';

type JutlandPlay = Play<JutlandShared>;

const change = (play: JutlandPlay, changes: Partial<Conditions>): void =>
  play.share({ conditions: { ...play.state.shared.conditions, ...changes } });

function report(play: JutlandPlay): void {
  const { conditions } = play.state.shared;
  const { miles, working } = spotting(conditions, play.book);
  play.umpire.show(working);
  play.umpire.tell(`${conditionWords(conditions, play.book)}. Spotting ${plural(miles, 'mile')}.`);
}

const DICE = [
  { purpose: 'weather', label: 'Weather', sides: 10, less: 0, of: 'weather' },
  { purpose: 'direction', label: 'Wind direction', sides: 8, less: 0, of: 'wind' },
  { purpose: 'force', label: 'Wind force, less 1', sides: 8, less: 1, of: 'wind' },
  { purpose: 'sea', label: 'Sea state', sides: 6, less: 0, of: 'sea' },
] as const;

function rollConditions(play: JutlandPlay, only: string | undefined): void {
  const { umpire } = play;
  for (const { purpose, label, sides, less, of } of DICE)
    if (!only || only === of)
      umpire.attempt(() => change(play, { [purpose]: umpire.roll({ purpose, label, sides }) - less }));
  if (umpire.step.missing.length === 0) report(play);
}

function rollInitiative(play: JutlandPlay): void {
  const { umpire, state } = play;
  const rolls: Record<string, number> = {};
  const sides = constant(play.book, 'initiative');
  if (state.shared.initiative.turn === state.turn) umpire.warn('Initiative had already been rolled this turn.');
  for (const squadron of squadronsOf(state))
    umpire.attempt(() => {
      rolls[squadron.key] = umpire.roll({ purpose: `initiative ${squadron.key}`, label: fullName(squadron), sides });
    });
  play.share({ initiative: { turn: state.turn, rolls } });
  const [first] = squadronsOf(state);
  if (!first || umpire.step.missing.length > 0) return;
  const tied = Object.values(rolls).filter((roll) => roll === first.initiative).length;
  umpire.tell(tied > 1 ? `${tied} squadrons tie to move first.` : `${fullName(first)} moves first.`);
}

const squadronIn = (play: JutlandPlay, key: string): Formation =>
  squadronsOf(play.state).find((squadron) => squadron.key === key) ??
  play.umpire.refuse('That squadron had no ships in action then.');

export const jutlandActs: Record<string, Act<JutlandShared>> = {
  'roll conditions': act(
    v.object({ only: v.optional(v.picklist(['weather', 'wind', 'sea'])) }),
    ({ only }) => `Rolled for ${only ?? 'weather, wind and sea'}`,
    (play, { only }) => rollConditions(play, only),
  ),
  conditions: act(
    v.partial(ConditionsSchema),
    () => 'Conditions set',
    (play, changes) => {
      change(play, Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)));
      if (changes.scale) play.umpire.tell(`The scale is 1/${changes.scale}.`);
      report(play);
    },
  ),
  'small guns': act(
    v.object({ inches: between(0, 30), small: v.boolean() }),
    () => 'Small guns marked',
    (play, { inches, small }) => {
      const others = play.state.shared.smallGuns.filter((calibre) => calibre !== inches);
      play.share({ smallGuns: small ? [...others, inches] : others });
      play.umpire.tell(`${inches} in guns are ${small ? '' : 'not '}small.`);
    },
  ),
  type: act(
    v.object({ type: v.optional(v.picklist(TYPES)) }),
    () => 'Type set by hand',
    (play, { type }) => {
      const unit = play.ship();
      write(unit, 'jutland type', type ? TYPES.indexOf(type) + 1 : 0);
      play.umpire.tell(`She plays as: ${typeOf(unit, play.book)}.`);
    },
  ),
  initiative: act(NO_ARGS, () => 'Initiative', rollInitiative),
  order: act(
    v.object({ squadron: text(130), order: OrderSchema }),
    () => 'Orders written',
    (play, { squadron: key, order }) => {
      const { state, umpire } = play;
      const squadron = squadronIn(play, key);
      const fault = tooFast(order.knots, squadron.ships, state);
      if (fault) umpire.warn(fault);
      play.share({ orders: { ...state.shared.orders, [key]: { ...order, turn: state.turn } } });
      umpire.tell(`${fullName(squadron)}: ${orderWords(order)}.`);
    },
  ),
  spotted: act(
    v.object({ squadron: text(130), spotted: v.boolean() }),
    ({ spotted }) => (spotted ? 'Squadron spotted' : 'Squadron not yet spotted'),
    (play, { squadron: key, spotted }) => {
      play.umpire.tell(`${fullName(squadronIn(play, key))} ${spotted ? 'goes on the table' : 'may be a counter'}.`);
      play.share({ unspotted: { ...play.state.shared.unspotted, [key]: !spotted } });
    },
  ),
};
