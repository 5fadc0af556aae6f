import type { VNode } from 'preact';
import type { BattleProps } from '../../battle/screens';
import { Help as SheetHelp } from '../sheets/Help';
import { helpWords } from './help-words';

export function Help(props: BattleProps): VNode {
  return (
    <>
      <p>
        You need Graham Short’s <i>Jutland</i> to play: Plimsoll has none of its combat rules or ship data. It keeps the
        weather, the orders and the damage.
      </p>
      {helpWords(props.state.book).map((words) => (
        <p>{words}</p>
      ))}
      <SheetHelp {...props} />
    </>
  );
}
