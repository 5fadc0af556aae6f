import { useRef } from 'preact/hooks';
import type { Plan } from '../../../campaign/plan';
import type { Autosave } from '../../../store/autosave';
import { plans } from '../../../store/campaigns';
import { reversed, same } from '../../../store/three-way';
import { trying } from '../../parts/toast';
import { useAutosave } from '../../parts/useAutosave';
import type { EditorProps } from './props';

const UNDO_DEPTH = 100;

/** What one Undo takes back. */
interface Step {
  run?: string;
  edits: { before: Plan; after: Plan }[];
}

interface Drawing extends Pick<EditorProps, 'change'> {
  copy: Autosave<Plan>;
  /** Takes back this tab's last step, and nothing that another tab has done. Absent when there is none. */
  undo?: () => void;
}

/** A map that is saved as it is drawn. */
export function useDrawing(id: string, first: Plan): Drawing {
  const copy = useAutosave(first, { read: () => plans.get(id), save: (base, edited) => plans.save(id, base, edited) });
  const { current: steps } = useRef<Step[]>([]);
  const change: Drawing['change'] = (make, run) => {
    const edit = copy.change(make);
    if (same(edit.before, edit.after)) return;
    const last = steps.at(-1);
    if (run && last?.run === run) last.edits.push(edit);
    else steps.push({ run, edits: [edit] });
    if (steps.length > UNDO_DEPTH) steps.shift();
  };
  const undo = (): void => {
    const { edits = [] } = steps.pop() ?? {};
    const last = steps.at(-1);
    if (last) last.run = undefined;
    const undone = (now: Plan): Plan =>
      edits.reduceRight((plan, { before, after }) => reversed(before, after, plan), now);
    void trying('undo that', async () => copy.change(undone));
  };
  return { copy, change, undo: steps.length > 0 ? undo : undefined };
}
