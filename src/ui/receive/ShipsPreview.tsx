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

const titleOf = ({ title, label }: Berth['row']): string => `“${title}”${label ? ` (${label})` : ''}`;
const nameOf = ({ row, turn }: Berth): string => `${titleOf(row)}, turn ${turn}`;
const some = (names: string[], many: string): string => (names.length > 3 ? `${names.length} ${many}` : listOf(names));

function homecoming({ row, arrivals }: Berth): string | false {
  const back = arrivals.filter(({ replaces }) => replaces).length;
  const others = arrivals.length - back;
  const come = back === 1 ? '1 ship comes back' : `${back} ships come back`;
  const join = others > 0 ? `, and ${plural(others, 'other joins', 'others join')}` : '';
  return back > 0 && `${come} to ${titleOf(row)}${row.over ? ', which is finished' : ''}${join}.`;
}

function doubts({ row, inStep, sameRules, namesakes, arrivals }: Berth): string[] {
  const title = titleOf(row);
  const inPlay = arrivals.flatMap(({ replaces }) => (replaces && !replaces.left ? replaces.ship.name : []));
  return [
    inPlay.length > 0 &&
      `${title} still has ${some(inPlay, 'of these ships')}. What is marked there gives way to this code, unless you then undo.`,
    !sameRules && `${title} has other rules, under which their sheets may differ. A new battle keeps theirs.`,
    !inStep && `${title} is at another turn or phase. Their reloads and torpedoes would go on from there.`,
    namesakes.length > 0 &&
      `${title} already has ${some(namesakes, 'ships of the same names')}. Adding these would make two of each.`,
  ].filter((words) => typeof words === 'string');
}

const hasThem = ({ arrivals }: Berth): boolean => arrivals.length === 0;

function offersFor(game: Game, parcel: HandOver, berths: readonly Berth[]): Offer[] {
  const joined = berths.find(hasThem);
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
  const joined = berths?.find(hasThem);
  return (
    <Preview
      kind="Ships handed over"
      name={parcel.name}
      facts={[
        plural(parcel.ships.length, 'ship'),
        gameInfo(parcel.game)?.name,
        `Rules: ${parcel.book.name}`,
        `Turn ${parcel.turn}`,
      ]}
      refusal={error ?? unread}
      offers={value && berths && offersFor(value.game, parcel, berths)}
      onCancel={onCancel}
    >
      {joined && <Notice tone="good">These ships are already in {nameOf(joined)}.</Notice>}
      {berths?.map(homecoming).map((words) => words && <Notice tone="good">{words}</Notice>)}
      {!joined && berths?.flatMap(doubts).map((words) => <Notice tone="warning">{words}</Notice>)}
      {value && <UnitList game={value.game} state={value.state} />}
    </Preview>
  );
}
