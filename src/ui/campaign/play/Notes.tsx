import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { headlines } from '../../../campaign/news';
import { campaignRules } from '../../../campaign/rules';
import { dayOf, moveName, type Note } from '../../../campaign/state';
import type { View } from '../../../campaign/view';
import { workingInWords } from '../../../journal/step';
import { groupBy } from '../../../rules/group-by';
import { Working } from '../../battle/log/Working';
import { Dialog } from '../../parts/Dialog';
import { DieFace } from '../../parts/DieFace';
import { Icon } from '../../parts/icons';

const PAGE = 100;

function Words({ note }: { note: Note }): VNode {
  const die = note.working?.findLast((item) => 'roll' in item);
  return (
    <>
      {note.tone === 'warning' && <Icon name="warning" class="size-[18px] text-flame" />}
      <span class={`min-w-0 flex-1 ${note.tone ? 'font-bold' : ''}`}>{note.text}</span>
      {die && <DieFace face={die.draw.faces[0] ?? 1} sides={die.roll.sides} class="size-[20px] text-soft" />}
    </>
  );
}

/** What has just happened, in order. */
export function News({ notes }: { notes: readonly Note[] }): VNode {
  const shown = headlines(notes);
  return (
    <div role="status" class="stack gap-0.5">
      {shown.map((note) =>
        note.tone || note.working?.length ? (
          <p class={`flex items-center gap-1.5 ${note.tone ? '' : 'text-sm'}`}>
            <Words note={note} />
          </p>
        ) : (
          <p class="text-sm">{note.text}</p>
        ),
      )}
      {notes.length > shown.length && <p class="hint">And {notes.length - shown.length} more, in the log.</p>}
    </div>
  );
}

/** A line with dice behind it opens to show them. */
export function NoteList({ notes, label }: { notes: readonly Note[]; label: string }): VNode {
  return (
    <ul aria-label={label} class="panel divide-y">
      {notes.map((note) => (
        <li>
          {note.working?.length ? (
            <details>
              <summary class="row min-h-[44px] gap-1.5">
                <Words note={note} />
              </summary>
              <div class="px-3 pb-2">
                <Working step={{ working: workingInWords(note.working, campaignRules.say) }} />
              </div>
            </details>
          ) : (
            <p class="row min-h-0 gap-1.5">
              <Words note={note} />
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

export function LogDialog({ view, onClose }: { view: View; onClose(): void }): VNode {
  const [shown, setShown] = useState(PAGE);
  const heading = ({ move }: Note): string => (view.terms.way === 'cards' ? `Day ${dayOf(move)}` : moveName(move));
  return (
    <Dialog title="Log" onClose={onClose}>
      {view.log.length === 0 && <p>Nothing has happened yet.</p>}
      {[...groupBy(view.log.slice(-shown).toReversed(), heading)].map(([when, notes]) => (
        <>
          <h3 class="heading">{when}</h3>
          <NoteList notes={notes} label={when} />
        </>
      ))}
      {view.log.length > shown && (
        <button class="btn" onClick={() => setShown(shown + PAGE)}>
          Show earlier
        </button>
      )}
    </Dialog>
  );
}
