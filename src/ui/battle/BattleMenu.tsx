import type { VNode } from 'preact';
import { add } from '../../journal/entry';
import { MAX_BATTLE_NAME, type Drawer } from '../../rules/battle/state';
import { gameInfo } from '../../rules/list';
import { Choice } from '../parts/controls';
import { Dialog } from '../parts/Dialog';
import { MenuRow } from '../parts/MenuRow';
import { NameDialog } from '../parts/NameDialog';
import { link } from '../parts/navigation';
import { finish } from './finish';
import type { BattleProps } from './screens';
import { BATTLE_LINKS, BATTLE_TOOLS, INVITE } from './tools';

function WhoDraws({ controller, state }: BattleProps): VNode {
  const { dice, cards } = state;
  const hasDeck = controller.game.spec(state.book).tables.some((table) => table.key.by === 'cards');
  const change = (which: 'dice' | 'cards', drawer: Drawer): void => {
    if (state[which] === drawer) return;
    // The other may have been changed by a tap that is not yet shown.
    void controller.tap(({ state: now }) => [
      add({ act: 'dice', args: { dice: now.dice, cards: now.cards, [which]: drawer } }),
    ]);
  };
  return (
    <div class="stack gap-1">
      <Choice<Drawer>
        label="Dice"
        unlabelled
        options={[
          ['app', 'App’s dice'],
          ['table', 'Real dice'],
        ]}
        value={dice}
        onChange={(drawer) => change('dice', drawer)}
      />
      {hasDeck && (
        <Choice<Drawer>
          label="Cards"
          unlabelled
          options={[
            ['app', 'App’s cards'],
            ['table', 'Real cards'],
          ]}
          value={cards}
          onChange={(drawer) => change('cards', drawer)}
        />
      )}
    </div>
  );
}

export function BattleMenu(props: BattleProps): VNode {
  const { controller, state } = props;
  const toolRows = (tools = BATTLE_TOOLS): VNode[] =>
    tools
      .filter((tool) => tool.when?.(props) ?? true)
      .map(({ label, hint, icon, Dialog: Tool }) => (
        <MenuRow
          label={label}
          hint={hint}
          icon={icon}
          onClick={() => controller.open((now) => <Tool controller={controller} state={now} />)}
        />
      ));
  const rename = (): void =>
    controller.open(() => (
      <NameDialog
        title="Rename the battle"
        name={state.name}
        maxLength={MAX_BATTLE_NAME}
        onClose={controller.close}
        onSave={(name) => controller.submit({ act: 'rename', args: { name } })}
      />
    ));
  const { parent } = controller.journal.row;
  return (
    <Dialog title={`${gameInfo(controller.game.id)?.name} battle`} onClose={controller.close}>
      <WhoDraws {...props} />
      <div class="panel divide-y">
        {toolRows([...(controller.screens.tools ?? []), INVITE])}
        {BATTLE_LINKS.map(({ view, ...row }) => (
          <MenuRow {...row} href={link('battle', controller.id, view)} />
        ))}
        {toolRows()}
        <MenuRow icon="pencil" label="Rename the battle" onClick={rename} />
        {!state.over && (
          <MenuRow
            icon="flag"
            label="Finish the battle"
            hint={
              state.player
                ? 'For every player, at the next signal'
                : parent
                  ? 'Then report the result to the campaign'
                  : 'It is kept, and can be taken up again'
            }
            onClick={() => void finish(controller)}
          />
        )}
      </div>
    </Dialog>
  );
}
