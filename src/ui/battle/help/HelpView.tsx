import type { VNode } from 'preact';
import { gameInfo } from '../../../rules/list';
import { STANDARD, type BookSpec, type RuleBook } from '../../../rules/tables/book';
import { changesFromStandard } from '../../../rules/tables/changes';
import { plural } from '../../../rules/words';
import { Icon } from '../../parts/icons';
import { link } from '../../parts/navigation';
import { Screen } from '../../parts/Screen';
import { BookView } from '../../rules/BookView';
import type { ViewProps } from '../screens';

/** The page is long, and a player in mid-turn wants one part of it. */
function Jumps({ spec }: { spec: BookSpec }): VNode {
  const parts = [['play', 'How to play'], ...(spec.tables.length > 0 ? [['tables', 'Tables']] : []), ['code', 'Code']];
  return (
    <nav aria-label="Parts of the help" class="buttons cramped:flex-nowrap">
      {parts.map(([part, label]) => (
        <button class="btn px-2" onClick={() => document.getElementById(`help-${part}`)?.scrollIntoView()}>
          {label}
        </button>
      ))}
    </nav>
  );
}

/** A battle's book may have been changed and still be called Standard. */
function nameInForce(spec: BookSpec, book: RuleBook): string {
  const changes = book.name === STANDARD ? changesFromStandard(spec, book).length : 0;
  return changes > 0 ? `${STANDARD} with ${plural(changes, 'change')}` : book.name;
}

export function HelpView({ controller, state }: ViewProps): VNode {
  const { game, screens, id } = controller;
  const info = gameInfo(game.id);
  const spec = game.spec(state.book);
  return (
    <Screen
      title={`Help: ${info?.name ?? game.id}`}
      subtitle={`Rules in force: ${nameInForce(spec, state.book)}`}
      back={link('battle', id)}
      footer={<Jumps spec={spec} />}
    >
      <h2 id="help-play" class="heading scroll-mt-3">
        How to play
      </h2>
      <div class="panel columns-[19.5rem] gap-6 p-3 *:not-last:mb-3 *:break-inside-avoid">
        <screens.Help controller={controller} state={state} />
      </div>
      <BookView spec={spec} book={state.book} />
      <a class="btn" href={link('battle', id, 'rules')}>
        <Icon name="pencil" /> Change the house rules
      </a>
      <p class="hint">{info?.credit} Plimsoll is an unofficial aid.</p>
    </Screen>
  );
}
