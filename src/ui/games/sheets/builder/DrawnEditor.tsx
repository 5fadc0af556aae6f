import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Drawn } from '../../../../rules/games/sheets/definition';
import { effectsAt, splitRow, SPLITS, withDice, withRows } from '../../../../rules/games/sheets/edit';
import { tableSpec } from '../../../../rules/games/sheets/layout';
import type { Row } from '../../../../rules/tables/table';
import { Toggle } from '../../../parts/controls';
import { TableEditor } from '../../../rules/tables/TableEditor';
import { Clauses } from './Effects';
import { Amount, DieField, Group } from './fields';
import { Figure } from './Formula';
import { Questions } from './Questions';
import { useScope, type FieldsProps } from './scope';

/** A roll table or a deck. */
export function DrawnEditor({ part, change }: FieldsProps<Drawn>): VNode {
  const { book, onChange } = useScope();
  const spec = tableSpec(part, book);
  const setRows = (rows: Row[]): void => void onChange(withRows(book, part, rows));
  // A split starts the editor afresh, with no row open.
  const [splits, setSplits] = useState(0);
  const only = spec.rows.length === 1 ? spec.rows[0] : undefined;
  return (
    <>
      <Group>
        {part.kind === 'table' ? (
          <>
            <Amount
              label="Dice, added up"
              value={part.count}
              min={1}
              max={6}
              onChange={(count) => onChange(withDice(book, part, count, part.sides))}
            />
            <DieField value={part.sides} onChange={(sides) => onChange(withDice(book, part, part.count, sides))} />
            <Figure
              label="Modifier"
              empty="None"
              value={part.modifier ?? ''}
              onChange={(modifier) => change({ modifier: modifier || undefined })}
            />
          </>
        ) : (
          <Toggle
            label="Cards stay out"
            hint="Otherwise each goes back before the next draw."
            on={part.runsDown}
            onChange={(runsDown) => change({ runsDown })}
          />
        )}
        <Toggle label="A button on each ship’s card" on={part.onCard} onChange={(onCard) => change({ onCard })} />
      </Group>
      {part.kind === 'table' && <Questions part={part} />}
      <h2 class="heading">Rows</h2>
      <p class="hint">
        {part.kind === 'deck' && only
          ? 'Tap the row and give it what most cards do. Then split it, and change the exceptions.'
          : 'Tap a row to say what it does to the ship.'}
      </p>
      <TableEditor
        key={splits}
        spec={spec}
        rows={spec.rows}
        effects={effectsAt(book, part)}
        Clauses={Clauses}
        onChange={setRows}
      />
      {part.kind === 'deck' && only && (
        <div class="buttons gap-1">
          {(Object.keys(SPLITS) as (keyof typeof SPLITS)[]).map((by) => (
            <button
              class="btn px-2"
              onClick={() => {
                setRows(splitRow(only, by));
                setSplits(splits + 1);
              }}
            >
              Split by {by}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
