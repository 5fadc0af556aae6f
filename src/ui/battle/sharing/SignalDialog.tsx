import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Refusal } from '../../../exchange/codes/refusal';
import { TABLE_FULL, type Heard, type SharedBattle } from '../../../exchange/shared/shared-battle';
import { lastAct } from '../../../journal/view';
import { MAX_PLAYERS, playersOf } from '../../../rules/battle/players';
import { listOf } from '../../../rules/words';
import { explain } from '../../../store/failure';
import { OtherWays, Progress, useGathering } from '../../exchange/codes/CodeReader';
import { CodeView } from '../../exchange/codes/CodeView';
import { Choice } from '../../parts/controls';
import { Dialog } from '../../parts/Dialog';
import { Notice } from '../../parts/Notice';
import { toast } from '../../parts/toast';
import { useLoad } from '../../parts/useLoad';
import type { BattleProps } from '../screens';
import { LinkButton, linkWords } from './LiveLink';
import { Lookout, useFacing } from './Lookout';
import { gapWords, nameOf } from './news';
import { stationOf } from './station';

const OWN_CODE = 'That is this phone’s own code. Read the one on the other phone.';

/** So that the camera and the ways to send stay near the code. */
const MOST_NEWS = 4;

/** All that has been read since the screen opened. */
interface Reading {
  /** The battle before any of it. */
  before: Heard['before'];
  news: string[];
  count: number;
  /** What each phone that was read holds, by its player. */
  holds: ReadonlyMap<string, Uint8Array>;
}

/** The names of the players who were read, by whether they hold more than has come in. */
type Standing = Record<'ahead' | 'level', string[]>;

async function standingOf(battle: SharedBattle, { holds }: Reading): Promise<Standing> {
  const standing: Standing = { ahead: [], level: [] };
  for (const [from, held] of holds)
    standing[(await battle.isBehind(held)) ? 'ahead' : 'level'].push(nameOf(battle.journal, from));
  return standing;
}

function Status({ ahead, level, news }: Standing & Reading): VNode {
  const [first, rest] = [news.slice(0, MOST_NEWS), news.slice(MOST_NEWS)].map((lines) =>
    lines.map((line) => <p>{line}</p>),
  );
  return (
    <>
      {ahead.length > 0 && <p class="font-bold text-flame">{gapWords(listOf(ahead))}</p>}
      {level.length > 0 && <p class="font-bold text-good">Up to date with {listOf(level)}.</p>}
      {first}
      {news.length > MOST_NEWS && (
        <details class="space-y-1">
          <summary class="min-h-[44px] content-center font-bold text-sea">{news.length - MOST_NEWS} more</summary>
          {rest}
        </details>
      )}
    </>
  );
}

/** Shows this phone's code and reads the other's. An invitation is the same, with the whole battle in its code. */
export function SignalDialog({ controller, state, inviting }: BattleProps & { inviting?: boolean }): VNode {
  const station = stationOf(controller);
  const { battle } = station;
  const { stored } = controller.journal;
  const [facing, setFacing] = useFacing();
  const [reading, setReading] = useState<Reading>();
  const [trouble, setTrouble] = useState<string>();
  const pairing = (station.answer.value ?? station.offer.value)?.pairing;
  const words = linkWords({ controller });
  const isFull = playersOf(state).length >= MAX_PLAYERS;
  // It stays up for the next player, until the last seat is taken or a link is being made.
  const invites = inviting && !pairing && !(isFull && reading);
  // What is said of a reading changes together with the code that answers it.
  const { value: { code, shown, linking } = {}, error } = useLoad(async () => {
    if (invites && isFull) throw new Refusal(TABLE_FULL);
    const couldUndo = !stored.shared && lastAct(controller.battle.peek());
    const made = await (invites ? battle.invitation() : battle.signal(pairing));
    if (couldUndo) toast('Undo starts afresh from here. Correct earlier entries in the Log.');
    if (reading) station.markSent();
    return { code: made, shown: reading && { ...reading, ...(await standingOf(battle, reading)) }, linking: words };
  }, [reading, pairing, words, stored.length, stored.heard?.at(-1)?.holds]);

  const read = async (text: string): Promise<void> => {
    try {
      if (text === code) throw new Refusal(OWN_CODE);
      const heard = await station.read(text, reading?.before);
      setReading((was) => ({
        before: heard.before,
        news: heard.news,
        holds: new Map(was?.holds).set(heard.from, heard.holds),
        count: (was?.count ?? 0) + 1,
      }));
      setTrouble(heard.linkTrouble && `The signal was read, but no link was made. ${heard.linkTrouble}`);
      // Face to face, the player cannot see the screen.
      navigator.vibrate?.(40);
      // The other phone reads this one next, and needs the whole code in view.
      top.current?.scrollIntoView({ block: 'start' });
      top.current?.focus({ preventScroll: true });
    } catch (failure) {
      setTrouble(`${explain(failure)} Nothing was changed.`);
    }
  };
  const done = (): void => {
    station.markSent();
    controller.close();
  };
  const [top, alert] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const gathering = useGathering(read);
  const refusal = gathering.error ?? trouble;
  useEffect(() => alert.current?.scrollIntoView({ block: 'nearest' }), [refusal]);

  const footer = (
    <>
      <LinkButton controller={controller} />
      <button class="btn btn-primary grow-[3]" onClick={done}>
        Done
      </button>
    </>
  );
  const lookout = (
    <div class="stack gap-2">
      <Lookout key={facing} facing={facing} onText={gathering.takeNew}>
        {gathering.seen && <Progress seen={gathering.seen} />}
        <div role="status" aria-label="Signals read" data-reads={shown?.count ?? 0} class="space-y-1 leading-tight">
          {linking && <p class="font-bold text-sea">{linking}</p>}
          {shown ? (
            <Status {...shown} />
          ) : (
            !gathering.seen && (
              <p>
                <b>{invites ? 'Then read their signal.' : 'Read the other phone’s code.'}</b>{' '}
                {facing && (facing === 'user' ? 'Hold the screens face to face.' : 'Point the camera at it.')}
              </p>
            )
          )}
        </div>
      </Lookout>
      {refusal && (
        <div ref={alert}>
          <Notice tone="error">{refusal}</Notice>
        </div>
      )}
    </div>
  );
  return (
    <Dialog
      title={inviting ? 'Invite a player' : 'Signal'}
      onClose={controller.close}
      footer={!error && footer}
      tall={!error}
    >
      {error && <Notice tone="error">{error}</Notice>}
      {code && (
        <div ref={top} tabIndex={-1} class="stack scroll-mt-3 outline-none">
          <CodeView
            code={code}
            title={`${invites ? 'Invitation to' : 'Signal from'} ${state.name || 'a battle'}`}
            readBy={invites ? undefined : false}
          >
            {lookout}
            <Choice
              label="Camera"
              unlabelled
              options={[
                ['environment', 'In turn'],
                ['user', 'Face to face'],
                [undefined, 'No camera'],
              ]}
              value={facing}
              onChange={setFacing}
            />
          </CodeView>
          <OtherWays gathering={gathering} />
        </div>
      )}
    </Dialog>
  );
}

export const Invite = (props: BattleProps): VNode => <SignalDialog {...props} inviting />;
