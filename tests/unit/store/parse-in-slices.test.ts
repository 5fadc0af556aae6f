import * as v from 'valibot';
import { expect, test } from 'vitest';
import { parseInSlices } from '../../../src/store/parse-in-slices';

const schema = v.object({ name: v.string(), list: v.pipe(v.array(v.object({ n: v.number() })), v.maxLength(500)) });
const list = (length) => Array.from({ length }, (_, n) => ({ n, stray: true }));

test.each([
  ['a long list', { name: 'A', list: list(450) }],
  ['the longest list', { name: 'A', list: list(500) }],
  ['too long a list', { name: 'A', list: list(501) }],
  ['a late fault', { name: 'A', list: [...list(320), { n: 'x' }] }],
  ['a fault outside the list', { list: list(320) }],
  ['nothing', null],
])('in slices, %s gives what it does whole', async (_, value) =>
  expect(await parseInSlices(schema, [value], { key: 'list', most: 500 })).toEqual([v.safeParse(schema, value)]),
);
