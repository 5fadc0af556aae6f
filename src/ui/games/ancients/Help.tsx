import type { VNode } from 'preact';
import type { BattleProps } from '../../battle/screens';
import { helpWords } from './help-words';

export const Help = ({ state }: BattleProps): VNode => (
  <>
    {helpWords(state.book).map(({ lead, text }) => (
      <p>
        <b>{lead}</b> {text}
      </p>
    ))}
  </>
);
