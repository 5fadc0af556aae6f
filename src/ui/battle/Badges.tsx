import type { VNode } from 'preact';
import type { Glance } from '../../rules/battle/glance';
import { plural } from '../../rules/words';
import { Icon, type IconName } from '../parts/icons';

const badge = (icon: IconName, look: string, name: string, figure?: number | string): VNode => (
  <span key={icon} role="img" aria-label={name} title={name} class={`badge ${look}`}>
    <Icon name={icon} class="size-4" />
    {figure}
  </span>
);

/** Each has a shape of its own, so that none rests on colour. */
export function Badges({ glance, provisional }: { glance: Glance; provisional: boolean }): VNode {
  const { fire, leak, water, stuck, gunsOut, other } = glance;
  return (
    <>
      {provisional && badge('dice', 'text-flame', 'Provisional: a roll is missing')}
      {fire > 0 && badge('flame', 'bg-flame text-sheet *:fill-current *:stroke-0', `Fire ${fire}`, fire)}
      {leak > 0
        ? badge('water', 'bg-sea text-sheet', `Leaking ${leak} a turn`, `+${leak}`)
        : water > 0 && badge('water', 'text-sea', `${water} water aboard`, water)}
      {stuck && badge('wheel', 'bg-signal text-sheet *:stroke-[1.5]', 'Cannot steer')}
      {gunsOut > 0 && badge('gun', 'bg-ink text-sheet', `${plural(gunsOut, 'gun')} out`, `−${gunsOut}`)}
      {other && badge('warning', 'text-signal', 'Other damage')}
    </>
  );
}
