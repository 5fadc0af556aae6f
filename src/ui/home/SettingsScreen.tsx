import type { VNode } from 'preact';
import { chooseSettings, settings, sound, type Settings } from '../../platform/settings';
import { UnitChoice } from '../fleets/shared/UnitChoice';
import { Choice, Toggle } from '../parts/controls';
import { Screen } from '../parts/Screen';

export function SettingsScreen(): VNode {
  return (
    <Screen title="Settings">
      <div class="columns">
        <div class="stack gap-2">
          <h2 class="heading">Text size</h2>
          <Choice<Settings['text size']>
            label="Text size"
            unlabelled
            // Each is in its own size, which the choice does not change, so that none moves from under the thumb.
            options={[
              ['normal', <span class="text-[16px]">Normal</span>],
              ['large', <span class="text-[20px]">Large</span>],
              ['largest', <span class="text-[24px]">Largest</span>],
            ]}
            value={settings.value['text size']}
            onChange={(size) => chooseSettings({ 'text size': size })}
          />
          <h2 class="heading mt-2">Theme</h2>
          <Choice<Settings['theme']>
            label="Theme"
            unlabelled
            options={[
              ['auto', 'As the phone'],
              ['light', 'Light'],
              ['dark', 'Dark'],
            ]}
            value={settings.value.theme}
            onChange={(theme) => chooseSettings({ theme })}
          />
        </div>
        <div class="stack gap-2">
          <h2 class="heading">Units</h2>
          <UnitChoice />
          <p class="hint">For the library and the designer. A battle keeps to its rule book’s units.</p>
          <h2 class="heading mt-2">In battle</h2>
          <div class="panel">
            <Toggle
              label="Sound"
              hint="When a ship is hit, or goes down"
              on={sound.value}
              onChange={(on) => chooseSettings({ sound: on ? 'on' : 'off' })}
            />
          </div>
        </div>
      </div>
    </Screen>
  );
}
