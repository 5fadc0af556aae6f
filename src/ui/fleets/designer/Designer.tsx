import type { ComponentProps, VNode } from 'preact';
import { link, type RouteProps } from '../../parts/navigation';
import { Trouble } from '../../parts/Trouble';
import { useLoad } from '../../parts/useLoad';
import { loadSheetMakers } from '../shared/games';
import { Missing } from '../shared/Missing';
import { DesignList } from './DesignList';
import { draftId, draftKeeping, shipDrafts } from './drafts';
import { Editor } from './Editor';
import { BLANK } from './edits';
import { newDesign, openOrigin } from './origins';

async function open(params: string[]): Promise<ComponentProps<typeof Editor> | null> {
  const id = params[0] === 'draft' ? (params[1] ?? '') : draftId(params);
  const [draft, makers] = await Promise.all([shipDrafts.get(id), loadSheetMakers()]);
  const address = draft?.address ?? params;
  // A draft outlives the ship or squadron that it was begun from, and is then saved as a design.
  const origin = (await openOrigin(address)) ?? (draft && newDesign(draft.base ?? BLANK));
  if (!origin) return null;
  const keeping = draftKeeping(address, origin.saved);
  return { origin, keeping, first: await keeping.read(), makers };
}

function Opened({ params }: RouteProps): VNode | null {
  const { value, error } = useLoad(() => open(params), []);
  if (error) return <Trouble message={error} />;
  if (value === null) return <Missing what="ship" back={link('design')} />;
  return value ? <Editor {...value} /> : null;
}

export function Designer({ params }: RouteProps): VNode {
  return params.length > 0 ? <Opened key={draftId(params)} params={params} /> : <DesignList />;
}
