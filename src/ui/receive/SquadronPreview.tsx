import type { VNode } from 'preact';
import type { ParcelOf } from '../../exchange/codes/parcel';
import { placeOn, shelve } from '../../exchange/codes/shelving';
import { squadrons } from '../../store/shelves';
import { ShipList } from '../fleets/shared/ShipList';
import { isDamaged, kindOf, strength, type Member } from '../fleets/shared/words';
import { link } from '../parts/navigation';
import { Notice } from '../parts/Notice';
import { useLive } from '../parts/useLive';
import { Preview, type PreviewProps } from './Preview';

const describe = (member: Member): string => kindOf(member.ship) + (isDamaged(member) ? ' · carries damage' : '');

export function SquadronPreview({ parcel: { squadron }, onCancel }: PreviewProps<ParcelOf<'squadron'>>): VNode {
  const { value: place, error } = useLive(() => placeOn(squadrons, squadron), [squadron]);
  const run = async (): Promise<string> => link('squadrons', (await shelve(squadrons, squadron)).id);
  return (
    <Preview
      kind="A squadron"
      name={squadron.name}
      facts={[strength(squadron.ships)]}
      refusal={error}
      offers={place && [{ label: place.here ? 'Open it' : 'Save squadron', run }]}
      onCancel={onCancel}
    >
      {place?.here && <Notice tone="good">You have this squadron already.</Notice>}
      {place && !place.here && place.value.name !== squadron.name && (
        <Notice>You have a different squadron of this name, so this one will be “{place.value.name}”.</Notice>
      )}
      {squadron.notes && <p class="panel px-3 py-2 whitespace-pre-wrap">{squadron.notes}</p>}
      <ShipList ships={squadron.ships} line={(member) => ({ ship: member.ship, words: describe(member) })} />
    </Preview>
  );
}
