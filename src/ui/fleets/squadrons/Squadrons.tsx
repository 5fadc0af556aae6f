import type { VNode } from 'preact';
import { squadrons } from '../../../store/shelves';
import { link, type RouteProps } from '../../parts/navigation';
import { Trouble } from '../../parts/Trouble';
import { useLive } from '../../parts/useLive';
import { Missing } from '../shared/Missing';
import { rollCall } from './members';
import { SquadronList } from './SquadronList';
import { SquadronPage } from './SquadronPage';

function OneSquadron({ id }: { id: string }): VNode | null {
  const { value: squadron, error } = useLive(async () => {
    const stored = await squadrons.get(id);
    return stored ? rollCall(stored) : null;
  }, []);
  if (error) return <Trouble message={error} />;
  if (squadron === null) return <Missing what="squadron" back={link('squadrons')} />;
  return squadron ? <SquadronPage id={id} squadron={squadron} /> : null;
}

export function Squadrons({ params: [id] }: RouteProps): VNode {
  return id ? <OneSquadron key={id} id={id} /> : <SquadronList />;
}
