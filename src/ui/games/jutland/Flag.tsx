import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../parts/icons';

/** Beside an order that cannot be carried out. */
export const Flag = ({ children }: { children: ComponentChildren }): VNode => (
  <b class="flex items-center gap-1 text-sm text-flame">
    <Icon name="warning" class="size-4" /> {children}
  </b>
);
