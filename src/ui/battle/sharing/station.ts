import { effect, signal } from '@preact/signals';
import { readCode } from '../../../exchange/codes/code';
import { Refusal } from '../../../exchange/codes/refusal';
import { Link } from '../../../exchange/shared/link';
import { SharedBattle, type Heard } from '../../../exchange/shared/shared-battle';
import { unpackSignal, type Pairing } from '../../../exchange/shared/signal';
import { Peer, type PeerState } from '../../../platform/peer';
import { prefer, preference } from '../../../platform/storage';
import { explain } from '../../../store/failure';
import { newId } from '../../../store/ids';
import { path } from '../../parts/navigation';
import { toast } from '../../parts/toast';
import type { BattleProps } from '../screens';
import { announce, nameOf } from './news';

type Controller = BattleProps['controller'];

const NOT_A_SIGNAL = 'That code is not a signal. To take it in, go to Home, then “Scan a code”.';
const CODES_CARRY_ON = 'Tap Signal to trade codes, or to link again.';

/** This phone's half of a pairing that is under way. */
interface Half {
  pairing: Pairing;
  peer: Peer;
}

/** An open battle's signalling, which outlives the Signal screen: its live links, and what it has yet to send. */
class Station {
  readonly battle: SharedBattle;
  /** The players at the ends of the links that are working. */
  readonly linked = signal<readonly string[]>([]);
  /** There has been a link, and now there is none. */
  readonly lost = signal(false);
  readonly offer = signal<Half | undefined>(undefined);
  readonly answer = signal<Half | undefined>(undefined);
  /** How long the journal was when its entries were last traded, or sent by link. */
  readonly sent = signal(0);
  private readonly controller: Controller;
  private readonly peers = new Map<Peer, { from: string; link: Link; state: PeerState }>();
  private readonly answered = new Set<string>();

  constructor(controller: Controller) {
    this.controller = controller;
    this.battle = new SharedBattle(controller.journal);
    this.sent.value = Number(preference(`sent of ${controller.id}`) ?? 0);
    const was = preference(`link of ${controller.id}`);
    this.lost.value = was !== undefined;
    if (was === 'live') this.sayLost('The live link ended when the battle was closed.');
    controller.journal.subscribe(() => this.announce());
    const stop = effect(() => {
      if (path.value[1] === controller.id) return;
      queueMicrotask(() => stop());
      this.close();
    });
  }

  /**
   * Takes in a code, with any half of a pairing that it carries. Its news is all that has come in `since`, so that
   * several signals make one account. Throws a `Refusal` if it is turned away.
   */
  async read(code: string, since?: Heard['before']): Promise<Heard & { news: string[]; linkTrouble?: string }> {
    const parcel = readCode(code);
    if (parcel.kind !== 'signal') throw new Refusal(NOT_A_SIGNAL);
    const signal = unpackSignal(parcel.payload);
    const heard = await this.battle.take(signal);
    const linkTrouble = signal.pairing && (await this.pair(signal.from, signal.pairing).then(() => undefined, explain));
    const before = since ?? heard.before;
    return { ...heard, before, news: announce(this.controller, { ...heard, before }), linkTrouble };
  }

  markSent(): void {
    this.sent.value = this.controller.journal.entries.length;
    prefer(`sent of ${this.controller.id}`, String(this.sent.value));
  }

  /** Puts an offer of a link into this phone's code. */
  async offerLink(): Promise<void> {
    this.stopPairing();
    const offer = await halfOf(newId().slice(-6));
    this.offer.value?.peer.close();
    this.offer.value = offer;
  }

  stopPairing(): void {
    for (const half of [this.offer, this.answer]) {
      half.peek()?.peer.close();
      half.value = undefined;
    }
  }

  private async pair(from: string, { id, type, sdp }: Pairing): Promise<void> {
    const offer = this.offer.value;
    if (type === 'answer') {
      if (offer?.pairing.id !== id) return;
      this.offer.value = undefined;
      this.join(offer.peer, from);
      return offer.peer.accept(sdp);
    }
    if (this.answered.has(id) || offer?.pairing.id === id) return;
    this.answered.add(id);
    const answer = await halfOf(id, sdp);
    this.join(answer.peer, from);
    this.answer.value = answer;
  }

  private join(peer: Peer, from: string): void {
    const onHeard = (heard: Heard): void => void announce(this.controller, heard);
    const end = {
      from,
      link: new Link(this.battle, { from, send: (message) => peer.send(message), onHeard }),
      state: 'pairing' as PeerState,
    };
    this.peers.set(peer, end);
    peer.onMessage = (message) => void end.link.read(message).catch((error: unknown) => this.drop(peer, error));
    peer.onState = (state) => {
      const was = end.state;
      end.state = state;
      if (state === 'ended') this.peers.delete(peer);
      if (this.answer.value?.peer === peer) this.answer.value = undefined;
      this.linked.value = [
        ...new Set([...this.peers.values()].flatMap((each) => (each.state === 'live' ? each.from : []))),
      ];
      const name = nameOf(this.controller.journal, from);
      if (state === 'live') return this.goLive(name);
      if (this.linked.value.includes(from)) return;
      if (was === 'live') this.sayLost(`The live link to ${name} is lost.`);
      if (was === 'pairing') toast(`No live link was made to ${name}. Are both phones on one network?`);
    };
  }

  private goLive(name: string): void {
    this.offer.value?.peer.close();
    this.offer.value = undefined;
    this.lost.value = false;
    prefer(`link of ${this.controller.id}`, 'live');
    toast(`Linked to ${name}. Signals now go by themselves.`);
    this.announce();
  }

  private sayLost(what: string): void {
    this.lost.value = true;
    if (this.linked.peek().length === 0) prefer(`link of ${this.controller.id}`, 'lost');
    toast(`${what} ${CODES_CARRY_ON}`);
  }

  private announce(): void {
    for (const [peer, { link, state }] of this.peers)
      if (state === 'live') link.announce().catch((error: unknown) => this.drop(peer, error));
    if (this.linked.value.length > 0) this.markSent();
  }

  private drop(peer: Peer, error: unknown): void {
    peer.close();
    toast(`The live link was closed. ${explain(error)}`);
  }

  private close(): void {
    for (const peer of this.peers.keys()) {
      peer.onState = undefined;
      peer.close();
    }
    this.peers.clear();
    this.stopPairing();
  }
}

/** An offer, or the answer to one. */
async function halfOf(id: string, offer?: string): Promise<Half> {
  const peer = new Peer();
  try {
    return { peer, pairing: { id, type: offer ? 'answer' : 'offer', sdp: await peer.describe(offer) } };
  } catch (error) {
    peer.close();
    throw error;
  }
}

const stations = new WeakMap<Controller, Station>();

export function stationOf(controller: Controller): Station {
  const station = stations.get(controller) ?? new Station(controller);
  stations.set(controller, station);
  return station;
}
