import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES } from '../../../rules/list';
import { Screen } from '../../parts/Screen';
import { Readiness } from '../Readiness';
import { FontLicence } from './FontLicence';
import { NextPlayer } from './NextPlayer';

export function About(): VNode {
  const [licence, setLicence] = useState(false);
  return (
    <Screen title="About" subtitle={`Plimsoll ${APP_VERSION}`}>
      <div class="columns">
        <div class="stack">
          <p>
            Plimsoll keeps a squadron’s record sheets while you play on a real table. It needs no signal and no account.
            Nothing leaves this phone unless you share it.
          </p>
          <Readiness />
          <NextPlayer />
          <h2 class="heading">Installing</h2>
          <div class="panel stack gap-2 p-3">
            <p>
              <b>iPhone:</b> in Safari, tap Share, then Add to Home Screen. Do it before you play: Safari and the
              installed app keep separate battles, and Safari may clear its own after a week unused.
            </p>
            <p>
              <b>Android:</b> in Chrome’s menu, tap Install app, or Add to Home screen.
            </p>
            <a class="btn" href="#/backup">
              Back up, or carry battles across
            </a>
          </div>
        </div>
        <div class="stack">
          <h2 class="heading">The games</h2>
          <p>
            Plimsoll is an unofficial aid, and no author has endorsed it. Where a game’s own table was not to be had, a
            stand-in is used and marked “ours”.
          </p>
          <dl class="panel divide-y">
            {GAMES.map(({ name, credit }) => (
              <div class="px-3 py-2">
                <dt class="title">{name}</dt>
                <dd class="hint">{credit}</dd>
              </div>
            ))}
            <div class="px-3 py-2">
              <dt class="title">The campaign</dt>
              <dd class="hint">
                After a one-day map campaign for Damn Battleships Again. Coastlines are from Natural Earth.
              </dd>
            </div>
          </dl>
          <p class="hint">
            Ship figures are model-compiled, and the library says which have been checked against a reference. Set in
            Besley and Atkinson Hyperlegible Next, under the Open Font Licence. Codes are read by ZXing-C++, under the
            Apache 2.0 licence. Plimsoll is free, under the MIT licence.
          </p>
          <button class="btn" onClick={() => setLicence(true)}>
            Font licence
          </button>
        </div>
      </div>
      {licence && <FontLicence onClose={() => setLicence(false)} />}
    </Screen>
  );
}
