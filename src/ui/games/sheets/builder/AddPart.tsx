import type { VNode } from 'preact';
import { MAX_PARTS, MAX_TRACKS, type Kind } from '../../../../rules/games/sheets/definition';
import { withNewPart } from '../../../../rules/games/sheets/edit';
import { layoutOf } from '../../../../rules/games/sheets/layout';
import type { RuleBook } from '../../../../rules/tables/book';
import { newId } from '../../../../store/ids';
import { Dialog } from '../../../parts/Dialog';
import { MenuRow } from '../../../parts/MenuRow';
import { KINDS } from './kinds';

function noRoom(book: RuleBook, kind: Kind): string | undefined {
  const { parts, kinds } = layoutOf(book);
  if (parts.size >= MAX_PARTS) return `A sheet holds ${MAX_PARTS} parts at most. Remove one first.`;
  if (kind === 'track' && kinds.track.length >= MAX_TRACKS)
    return `A sheet holds ${MAX_TRACKS} tracks at most. Remove one first.`;
  if (kind === 'rate' && kinds.track.length === 0) return 'Add a track first, for the rate to mark.';
  return kind === 'mounts' && kinds.mounts.length >= 2 ? 'Both batteries are on the sheet already.' : undefined;
}

interface Props {
  book: RuleBook;
  onAdd(book: RuleBook, partId: string): void;
  onClose(): void;
}

export function AddPart({ book, onAdd, onClose }: Props): VNode {
  const id = newId();
  return (
    <Dialog title="Add a part" onClose={onClose}>
      <div class="panel divide-y">
        {(Object.keys(KINDS) as Kind[]).map((kind) => {
          const { name, about, icon } = KINDS[kind];
          const reason = noRoom(book, kind);
          return reason ? (
            <p class="hint py-1.5 pr-3 pl-[46px]">
              <span class="block text-base">{name}</span> {reason}
            </p>
          ) : (
            <MenuRow icon={icon} label={name} hint={about} onClick={() => onAdd(withNewPart(book, kind, id), id)} />
          );
        })}
      </div>
    </Dialog>
  );
}
