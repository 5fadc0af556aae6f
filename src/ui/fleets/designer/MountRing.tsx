import type { VNode } from 'preact';
import type { Mount, Ship } from '../../../ships/ship';
import { placeMounts, PLAN } from '../../parts/plan-layout';

/** Laid over the plan, to show which mount is being edited. */
export function MountRing({ ship, mount }: { ship: Ship; mount: Mount | undefined }): VNode | null {
  const placed = placeMounts(ship).find((each) => each.mount === mount);
  if (!placed) return null;
  return (
    <svg viewBox={`0 0 ${PLAN.width} ${PLAN.height}`} aria-hidden="true" class="absolute inset-0 size-full">
      <circle cx={placed.x} cy={placed.y} r={placed.turret ? 20 : 11} class="fill-none stroke-flame" stroke-width="3" />
    </svg>
  );
}
