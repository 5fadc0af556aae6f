import type { VNode } from 'preact';
import { gameWith } from '../../exchange/codes/books';
import { addTo, berthsFor, previewHandOver, startWith, type Berth } from '../../exchange/codes/hand-over';
import type { ParcelOf } from '../../exchange/codes/parcel';
import type { Game } from '../../rules/battle/game';
import { gameInfo } from '../../rules/list';
import { listOf, plural } from '../../rules/words';
import { UnitList } from '../fleets/shared/ShipList';
import { link } from '../parts/navigation';
import { Notice } from '../parts/Notice';
import { useLive } from '../parts/useLive';
import { useLoad } from '../parts/useLoad';
import { Preview, type Offer, type PreviewProps } from './Preview';

type HandOver = ParcelOf<'ships'>;

const nameOf = ({ row, turn }: Berth): string => `“${row.title}”${row.label ? ` (${row.label})` : ''}, turn ${turn}`;

function doubts({ row, inStep, sameRules, namesakes }: Berth): string[] {
  const names = namesakes.length > 3 ? plural(namesakes.length, 'ship') + ' of the same names' : listOf(namesakes);
  return [
    !sameRules && `“${row.title}” has other rules, under which their sheets may differ. A new battle keeps theirs.`,
    !inStep && `“${row.title}” is at another turn or phase. Their reloads and torpedoes would go on from there.`,
    namesakes.length > 0 && `“${row.title}” already has ${names}. Adding these would make two of each.`,
  ].filter((words) => typeof words === 'string');
}

function offersFor(game: Game, parcel: HandOver, berths: readonly Berth[]): Offer[] {
  const joined = berths.find((berth) => berth.joined);
  if (joined) return [{ label: 'Open that battle', run: async () => link('battle', joined.row.id) }];
  const joins = berths.map((berth) => ({
    label: `Add to ${nameOf(berth)}`,
    run: () => addTo(berth.row.id, parcel).then(() => link('battle', berth.row.id)),
  }));
  return [...joins, { label: 'Start a new battle', run: async () => link('battle', await startWith(game, parcel)) }];
}

export function ShipsPreview({ parcel, onCancel }: PreviewProps<HandOver>): VNode {
  const { value, error } = useLoad(async () => {
    const game = await gameWith(parcel);
    return { game, state: previewHandOver(game, parcel) };
  }, [parcel]);
  const { value: berths, error: unread } = useLive(() => berthsFor(parcel), [parcel]);
  const joined = berths?.find((berth) => berth.joined);
  return (
    <Preview
      kind="Ships handed over"
      name={parcel.name}
      facts={[
        plural(parcel.ships.length, 'ship'),
        gameInfo(parcel.game)?.name,
        `${parcel.book.name} rules`,
        `Turn ${parcel.turn}`,
      ]}
      refusal={error ?? unread}
      offers={value && berths && offersFor(value.game, parcel, berths)}
      onCancel={onCancel}
    >
      {joined && <Notice tone="good">These ships are already in {nameOf(joined)}.</Notice>}
      {!joined && berths?.flatMap(doubts).map((words) => <Notice tone="warning">{words}</Notice>)}
      {value && <UnitList game={value.game} state={value.state} />}
    </Preview>
  );
}
