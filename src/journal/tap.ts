import { add, factId, type Change, type Draw, type Entry } from './entry';
import { fold, redoable, undoable } from './ledger';
import { extend, rework, type Replay } from './replay';
import type { Roll } from './umpire';

/** What the player asked for. `roll the rest` has the app make every draw that is still missing. */
export type Tap = readonly Change[] | 'undo' | 'redo' | 'roll the rest';

/** A whole number from 1 to `sides`, each as likely. */
export type Die = (sides: number) => number;

export type Outcome<S> = { entry: Entry; replay: Replay<S> } | { refused: string };

/** An undone draw of the same kind if there is one, so that undo never fishes for a better card. More dice are added to it. */
function facesFor(roll: Roll, begun: readonly number[], turn: number, spares: Draw[], die: Die): number[] {
  const at = spares.findIndex(
    (spare) =>
      spare.kind === roll.kind &&
      spare.sides === roll.sides &&
      spare.turn >= turn &&
      begun.every((face, index) => spare.faces[index] === face) &&
      spare.faces.every((face) => roll.among?.includes(face) ?? true),
  );
  const faces = [...((at >= 0 ? spares.splice(at, 1)[0]?.faces : undefined) ?? begun)];
  while (faces.length < roll.count) faces.push(roll.among?.[die(roll.among.length) - 1] ?? die(roll.sides));
  return faces;
}

/** Works the entry out, making the app's draws as they are called for and writing them into it. */
function withDraws<S>(head: Replay<S>, bare: Entry, die: Die, all: boolean): { entry: Entry; replay: Replay<S> } {
  const { rules } = head;
  const folded = fold(head.ledger, [bare]);
  const from = all ? head.steps.findIndex((step) => step.status === 'waiting') : folded.changedFrom;
  const spares = [...folded.ledger.spares];
  const made = new Map<string, Draw[]>();
  const replay = rework(head, folded.ledger, from, (state, line) => (roll, begun) => {
    // A correction goes by the dice in use now, not those in use when its fact was made.
    const now = line.id.startsWith(`${bare.id}.`) ? state : head.state;
    if (!all && !roll.byApp && rules.byTable(now, roll)) return undefined;
    const turn = rules.turn(state);
    const { purpose, kind, sides } = roll;
    const draw: Draw = { purpose, kind, sides, faces: facesFor(roll, begun, turn, spares, die), by: 'app', turn };
    made.set(line.id, [...(made.get(line.id) ?? []), draw]);
    return draw;
  });
  const changes = bare.changes.map((change, index) => {
    const id = factId(bare.id, index);
    const draws = made.get(id);
    made.delete(id);
    if (!draws || change.do !== 'add') return change;
    return add({ ...change.fact, draws: [...(change.fact.draws ?? []), ...draws] });
  });
  for (const [target, draws] of made) changes.push({ do: 'answer', target, draws });
  const entry = { ...bare, changes };
  return { entry, replay: { ...replay, ledger: fold(head.ledger, [entry]).ledger } };
}

/** Turns a tap into the next entry of the journal. Nothing given to it is changed. */
export function resolve<S>(head: Replay<S>, tap: Tap, stamp: Pick<Entry, 'id' | 'at'>, die: Die): Outcome<S> {
  if (tap === 'undo' || tap === 'redo') {
    if (!(tap === 'undo' ? undoable : redoable)(head.ledger)) return { refused: `There is nothing to ${tap}.` };
    const entry: Entry = { ...stamp, kind: tap, changes: [] };
    return { entry, replay: extend(head, [entry]) };
  }
  if (tap === 'roll the rest') {
    if (!head.steps.some((step) => step.status === 'waiting')) return { refused: 'No roll is missing.' };
    return withDraws(head, { ...stamp, kind: 'act', changes: [] }, die, true);
  }
  if (tap.length === 0) return { refused: 'There is nothing to record.' };
  const first = withDraws(head, { ...stamp, kind: 'act', changes: [...tap] }, die, false);
  // By the state that the tap leaves, so that one tap can both take a battle up again and play on in it.
  for (const change of tap) {
    const barred = change.do === 'add' && head.rules.barred?.(first.replay.state, change.fact);
    if (barred) return { refused: barred };
  }
  const added = first.replay.steps.slice(head.steps.length);
  const refusal = added.find((step) => step.status === 'refused');
  if (refusal) return { refused: refusal.warnings.join(' ') };
  const more = added.flatMap((step) => step.leadsTo ?? []).map(add);
  if (more.length === 0) return first;
  return withDraws(head, { ...first.entry, changes: [...first.entry.changes, ...more] }, die, false);
}

/** The change that enters dice or a card from the table. */
export const answer = (target: string, roll: Roll, faces: number[], turn: number): Change => ({
  do: 'answer',
  target,
  draws: [{ purpose: roll.purpose, kind: roll.kind, sides: roll.sides, faces, by: 'table', turn }],
});
