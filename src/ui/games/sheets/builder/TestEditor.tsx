import type { VNode } from 'preact';
import { MAX_OPTIONS, type PartOf } from '../../../../rules/games/sheets/definition';
import { Choice } from '../../../parts/controls';
import { Effects } from './Effects';
import { Amount, DieField, Group, OnCard } from './fields';
import { Figure } from './Formula';
import { List, Removable } from './List';
import { Questions } from './Questions';
import type { FieldsProps } from './scope';

/** So many dice, plus a modifier, against a number. */
export function TestEditor({ part, change }: FieldsProps<PartOf<'test'>>): VNode {
  return (
    <>
      <Group label="The roll">
        <Figure label="Dice" value={part.dice} onChange={(dice) => change({ dice })} />
        <DieField value={part.sides} onChange={(sides) => change({ sides })} />
        <Figure label="Modifier" empty="None" value={part.modifier} onChange={(modifier) => change({ modifier })} />
        <Figure label="Against" value={part.against} onChange={(against) => change({ against })} />
        <Choice
          label="It passes"
          options={[
            [false, 'At or over'],
            [true, 'At or under'],
          ]}
          value={part.under}
          onChange={(under) => change({ under })}
        />
        <Choice
          label="The dice count"
          options={[
            [false, 'Each by itself'],
            [true, 'Added up'],
          ]}
          value={part.added}
          onChange={(added) => change({ added })}
        />
        <OnCard part={part} change={change} />
      </Group>
      <Questions part={part} />
      <h2 class="heading">Then</h2>
      <Group>
        <Effects label="For each pass" value={part.pass} onChange={(pass) => change({ pass })} />
        <Effects label="For each failure" value={part.fail} onChange={(fail) => change({ fail })} />
      </Group>
      <List
        noun="natural score"
        items={part.naturals}
        most={MAX_OPTIONS}
        fresh={{ score: part.naturals.length > 0 ? 1 : part.sides, effects: [] }}
        onChange={(naturals) => change({ naturals })}
      >
        {(natural, put, remove) => (
          <>
            <Removable remove={remove}>
              <Amount
                label="On a natural"
                value={natural.score}
                min={1}
                max={9999}
                onChange={(score) => put({ ...natural, score })}
              />
            </Removable>
            <Effects label="As well" value={natural.effects} onChange={(effects) => put({ ...natural, effects })} />
          </>
        )}
      </List>
    </>
  );
}
