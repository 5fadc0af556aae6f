import type { VNode } from 'preact';
import { Icon } from '../../parts/icons';

export const Caution = ({ children }: { children: string }): VNode => (
  <p class="flex gap-1.5 text-sm font-bold text-flame">
    <Icon name="warning" class="size-[18px]" /> {children}
  </p>
);
