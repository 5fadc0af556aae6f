import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capital } from '../../../rules/words';
import type { LibraryQuery, ShipClass } from '../../../ships/library';
import { SHIP_TYPES, type ShipType } from '../../../ships/ship';
import { Select } from '../../parts/controls';
import { Icon } from '../../parts/icons';

interface Props {
  label: string;
  query: LibraryQuery;
  onChange(query: LibraryQuery): void;
  /** What the filters offer. Without it there are none. */
  classes?: readonly ShipClass[];
}

function Filters({ query, onChange, classes = [] }: Props): VNode {
  const nations = [...new Set(classes.map(({ nation }) => nation))].sort();
  const types = SHIP_TYPES.filter((type) => classes.some((each) => each.type === type));
  const years = [...new Set(classes.flatMap(({ year }) => (year ? [String(year)] : [])))].sort();
  const any = <T extends string>(values: T[]): [T | '', string][] => [
    ['', 'Any'],
    ...values.map((value): [T, string] => [value, capital(value)]),
  ];
  return (
    <div class="grid grid-cols-[repeat(auto-fit,minmax(min(100%,8rem),1fr))] gap-2">
      <Select
        label="Nation"
        options={any(nations)}
        value={query.nation ?? ''}
        onChange={(nation) => onChange({ ...query, nation })}
      />
      <Select<ShipType | ''>
        label="Type"
        options={any(types)}
        value={query.type ?? ''}
        onChange={(type) => onChange({ ...query, type })}
      />
      {(['from', 'to'] as const).map((end) => (
        <Select
          label={`${capital(end)} year`}
          options={any(years)}
          value={String(query[end] ?? '')}
          onChange={(year) => onChange({ ...query, [end]: Number(year) || null })}
        />
      ))}
    </div>
  );
}

/** A search box, with the library's filters folded away behind a button. */
export function LibrarySearch(props: Props): VNode {
  const { label, query, onChange, classes } = props;
  const inUse = [query.nation, query.type, query.from, query.to].filter(Boolean).length;
  const [open, setOpen] = useState(inUse > 0);
  return (
    <>
      <div class="flex flex-wrap gap-2">
        <label class="relative flex flex-[9_1_9rem] items-center">
          <Icon name="search" class="absolute left-[10px] size-[20px] text-soft" />
          <input
            type="search"
            class="field pl-[38px]"
            aria-label={label}
            placeholder={label}
            autocomplete="off"
            spellcheck={false}
            maxLength={60}
            value={query.text ?? ''}
            onInput={(event) => onChange({ ...query, text: event.currentTarget.value })}
          />
        </label>
        {classes && (
          <button class="btn" aria-expanded={open} onClick={() => setOpen(!open)}>
            Filters{inUse > 0 && ` (${inUse})`}
          </button>
        )}
      </div>
      {classes && open && <Filters {...props} />}
    </>
  );
}
