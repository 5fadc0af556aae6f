import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { COLOURS } from '../../campaign/chart';
import type { ParcelOf } from '../../exchange/codes/parcel';
import type { Invitation } from '../../exchange/shared/invitation';
import type { Signal } from '../../exchange/shared/signal';
import { divisionName, divisionsOf } from '../../rules/battle/divisions';
import { playerOf, playersOf } from '../../rules/battle/players';
import { present, sidesOf, type BattleState, type Unit } from '../../rules/battle/state';
import { gameInfo } from '../../rules/list';
import { listOf, plural } from '../../rules/words';
import { MAX_NAME } from '../../ships/ship';
import type { JournalRow } from '../../store/database';
import { seatFor, takeSeat, type Seat } from '../campaign/play/invited';
import { ShipProfile } from '../parts/ShipProfile';
import { link } from '../parts/navigation';
import { Notice } from '../parts/Notice';
import { toast } from '../parts/toast';
import { useLoad } from '../parts/useLoad';
import { Preview, type Offer, type PreviewProps } from './Preview';

/** Yjs loads only for a shared battle. */
const invitations = (): Promise<typeof import('../../exchange/shared/invitation')> =>
  import('../../exchange/shared/invitation');

interface Command {
  name: string;
  ships: Unit[];
  /** It is one squadron of a side that has others. */
  part?: boolean;
  /** It is whatever of a side no other guest takes. */
  rest?: boolean;
  /** What its player is called, if not `name`. */
  player?: string;
}

/** Whoever shared the battle holds every ship that nobody else has taken. */
const isFree = (state: BattleState, { owner }: Unit): boolean => owner === playersOf(state)[0]?.id;

/** What there is to take: each side, and then its squadrons if it has several. */
function commandsIn(state: BattleState): Command[] {
  const divisions = divisionsOf(state);
  return sidesOf(state).flatMap((side) => {
    const own = divisions.filter((division) => division.side === side);
    const parts = own.map((division) => {
      const name = divisionName(division);
      const twin = divisions.some((other) => other !== division && divisionName(other) === name);
      return {
        name: twin ? `${name}, ${side}` : name,
        ships: division.ships,
        part: true,
        ...(twin && { player: `${side} ${name}` }),
      };
    });
    const all = present(state).filter((unit) => unit.side === side);
    const free = all.filter((unit) => isFree(state, unit));
    const rest = parts.length > 1 && free.length > 0;
    const whole = { name: side || own[0]?.name || 'the ships', ships: rest ? free : all, rest };
    return [whole, ...(parts.length > 1 ? parts : [])];
  });
}

const MAX_DRAWN = 4;

function CommandLabel({ invitation, command }: { invitation: Invitation; command: Command }): VNode {
  const { state } = invitation.battle;
  const { name, ships, part } = command;
  const taken = ships.flatMap((unit) => (isFree(state, unit) ? [] : (playerOf(state, unit.owner)?.name ?? [])));
  const names = ships.slice(0, MAX_DRAWN).map(({ ship }) => ship.name);
  const more = ships.length - names.length;
  return (
    <span class={`min-w-0 flex-1 py-1 ${part ? 'pl-4' : ''}`}>
      <span class={`title block ${part ? '' : 'text-xl'}`}>Take {name}</span>{' '}
      {!part && !gameInfo(invitation.game.id)?.ownFleets && (
        <span class="my-1 flex flex-wrap gap-x-1.5">
          {ships.slice(0, MAX_DRAWN).map(({ ship }) => (
            <ShipProfile ship={ship} class="w-[60px]" />
          ))}
        </span>
      )}
      <span class="hint block">{listOf(more > 0 ? [...names, `${more} more`] : names)}</span>{' '}
      {taken.length > 0 && (
        <span class="block text-sm font-bold text-flame">Taken already by {listOf([...new Set(taken)])}</span>
      )}
    </span>
  );
}

function Joining({ invitation, onCancel }: { invitation: Invitation; onCancel(): void }): VNode {
  const { game, battle } = invitation;
  const { state } = battle;
  const taking =
    ({ name, player = name, ships, rest }: Command) =>
    async (): Promise<string> => {
      const { join } = await invitations();
      const id = await join(invitation, { name: player.slice(0, MAX_NAME), ships: ships.map((unit) => unit.id), rest });
      toast('You are in. Tap Signal to tell the others.');
      return link('battle', id);
    };
  const choices: Offer[] = commandsIn(state).map((command) => ({
    label: <CommandLabel invitation={invitation} command={command} />,
    run: taking(command),
  }));
  const watching = (
    <span class="min-w-0 flex-1">
      <span class="title block">Take no ships</span> <span class="hint block">Be the table’s scoreboard</span>
    </span>
  );
  return (
    <Preview
      kind="An invitation to battle"
      name={state.name}
      facts={[
        state.book.definition ? state.book.name : gameInfo(game.id)?.name,
        `Turn ${state.turn}`,
        `${plural(playersOf(state).length, 'player')} so far`,
      ]}
      choices={[...choices, { label: watching, run: taking({ name: '', ships: [] }) }]}
      onCancel={onCancel}
    />
  );
}

/** In a campaign this phone's side is known, so there is nothing to choose unless it is a third player's. */
function Invited(props: { invitation: Invitation; onCancel(): void }): VNode {
  const { invitation, onCancel } = props;
  const [choosing, choose] = useState(false);
  const { value: seat, error } = useLoad(async () => (await seatFor(invitation)) ?? null, [invitation]);
  if (choosing || seat === null) return <Joining {...props} />;
  const run = (taken: Seat) => async (): Promise<string> => link('battle', await takeSeat(invitation, taken));
  return (
    <Preview
      kind="A campaign’s battle"
      name={invitation.battle.state.name}
      facts={[gameInfo(invitation.game.id)?.name]}
      refusal={error}
      offers={seat && [{ label: `Join as ${COLOURS[seat.side]}`, run: run(seat) }]}
      onCancel={onCancel}
    >
      <Notice>This phone will keep its own side’s record sheets. The campaign’s next code brings the result.</Notice>
      {seat && !seat.parent && (
        <button class="btn" onClick={() => choose(true)}>
          Take other ships, or none
        </button>
      )}
    </Preview>
  );
}

const takeIn = async (signal: Signal, row: JournalRow): Promise<string> =>
  link('battle', await (await import('../battle/sharing/news')).takeSignal(row, signal));

/** An invitation, or a signal that came by link or from Home. */
export function SignalPreview({ parcel, onCancel }: PreviewProps<ParcelOf<'signal'>>): VNode {
  const { value, error } = useLoad(async () => (await invitations()).examine(parcel.payload), [parcel]);
  if (!value) return <Preview kind="A shared battle" name="A signal" refusal={error} onCancel={onCancel} />;
  if ('game' in value) return <Invited invitation={value} onCancel={onCancel} />;
  const { signal, row } = value;
  return (
    <Preview
      kind="A signal"
      name={row.title}
      facts={[gameInfo(row.game)?.name]}
      offers={[{ label: 'Take in the signal', run: () => takeIn(signal, row) }]}
      onCancel={onCancel}
    >
      <Notice>
        You are in this battle{row.deleted ? ', which will come back from the bin' : ''}. Whatever is new will be added
        to it.
      </Notice>
    </Preview>
  );
}
