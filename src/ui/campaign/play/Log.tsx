import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf } from '../../../campaign/calendar';
import { headlines } from '../../../campaign/news';
import type { LogItem } from '../../../campaign/state';
import type { View } from '../../../campaign/view';
import { say } from '../../../campaign/words';
import { moveName } from '../../../campaign/words/phrases';
import { workingInWords } from '../../../journal/step';
import { groupBy } from '../../../rules/group-by';
import { Working } from '../../battle/log/Working';
import { Dialog } from '../../parts/Dialog';
import { DieFace } from '../../parts/DieFace';
import { Icon } from '../../parts/icons';

const PAGE = 100;

function Words({ item }: { item: LogItem }): VNode {
  const die = item.working?.findLast((each) => 'roll' in each);
  return (
    <>
      {item.tone === 'warning' && <Icon name="warning" class="size-[18px] text-flame" />}
      <span class={`min-w-0 flex-1 ${item.tone ? 'font-bold' : ''}`}>{say(item.note)}</span>
      {die && <DieFace face={die.draw.faces[0] ?? 1} sides={die.roll.sides} class="size-[20px] text-soft" />}
    </>
  );
}

/** What has just happened, in order. */
export function News({ items }: { items: readonly LogItem[] }): VNode {
  const shown = headlines(items);
  return (
    <div role="status" class="stack gap-0.5">
      {shown.map((item) =>
        item.tone || item.working?.length ? (
          <p class={`flex items-center gap-1.5 ${item.tone ? '' : 'text-sm'}`}>
            <Words item={item} />
          </p>
        ) : (
          <p class="text-sm">{say(item.note)}</p>
        ),
      )}
      {items.length > shown.length && <p class="hint">And {items.length - shown.length} more, in the log.</p>}
    </div>
  );
}

/** A line with dice behind it opens to show them. */
export function LogList({ items, label }: { items: readonly LogItem[]; label: string }): VNode {
  return (
    <ul aria-label={label} class="panel divide-y">
      {items.map((item) => (
        <li>
          {item.working?.length ? (
            <details>
              <summary class="row min-h-[44px] gap-1.5">
                <Words item={item} />
              </summary>
              <div class="px-3 pb-2">
                <Working step={{ working: workingInWords(item.working, say) }} />
              </div>
            </details>
          ) : (
            <p class="row min-h-0 gap-1.5">
              <Words item={item} />
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

export function LogDialog({ view, onClose }: { view: View; onClose(): void }): VNode {
  const [shown, setShown] = useState(PAGE);
  const heading = ({ move }: LogItem): string => (view.terms.way === 'cards' ? `Day ${dayOf(move)}` : moveName(move));
  return (
    <Dialog title="Log" onClose={onClose}>
      {view.log.length === 0 && <p>Nothing has happened yet.</p>}
      {[...groupBy(view.log.slice(-shown).toReversed(), heading)].map(([when, items]) => (
        <>
          <h3 class="heading">{when}</h3>
          <LogList items={items} label={when} />
        </>
      ))}
      {view.log.length > shown && (
        <button class="btn" onClick={() => setShown(shown + PAGE)}>
          Show more
        </button>
      )}
    </Dialog>
  );
}
