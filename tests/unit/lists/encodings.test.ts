import { expect, test } from 'vitest';
import { read, utf8 } from './support';

const file = (name) => Buffer.from(`Name,Tons\nAjax,9000\n${name},9000\n`, 'latin1');

test.each([
  ['Jeanne d’Arc é', 'Jeanne d\x92Arc \xe9'],
  ['Größe', 'Gr\xf6\xdfe'],
  ['Thüringen', 'Th\x9fringen'],
  ['Łabędź', '\xa3ab\xead\x9f'],
  ['Αβέρωφ', '\xc1\xe2\xdd\xf1\xf9\xf6'],
  ['Peyk-i Şevket', 'Peyk-i \xdeevket'],
  ['Аврора', '\xc0\xe2\xf0\xee\xf0\xe0'],
  ['みかさ', '\x82\xdd\x82\xa9\x82\xb3'],
  ['定远', '\xb6\xa8\xd4\xb6'],
])('an old encoding is a question, one of whose choices shows %s and gives it', async (name, bytes) => {
  const { options } = (await read(file(bytes))).questions.find(({ id }) => id === 'encoding');
  const labels = options.map(({ label }) => label);
  expect(labels).toContain(name);
  expect(new Set(labels).size).toBe(labels.length);
  const encoding = options[labels.indexOf(name)].value;
  expect((await read(file(bytes), { answers: { encoding } })).names).toEqual(['Ajax', name]);
});

test('the choices show the name that tells them apart', async () => {
  const { questions } = await read(file('K\xf6nig,1\nL\xfctzow,1\nM\xf6we,1\nPeyk-i \xdeevket'));
  expect(questions[0].options.find(({ value }) => value === 'windows-1254').label).toContain('Peyk-i Şevket');
});

test.each([
  ['plain ASCII', 'Ajax', ''],
  ['ASCII with an end-of-file mark', 'Ajax', '\x1a'],
  [
    'UTF-8 with one accent among English prose',
    'König',
    `# ${'the rest of the ships in the line and then '.repeat(50)}\n`,
  ],
])('%s is no question', async (_, name, end) => {
  expect(await read(utf8(`Name,Tons\n${name},9000\n${end}`))).toMatchObject({ names: [name], questions: [] });
});

test('a letter that the given encoding cannot read is warned of', async () => {
  const { warnings } = await read(file('K\xf6nig'), { answers: { encoding: 'utf-8' } });
  expect(warnings).toEqual([expect.stringContaining('line 3')]);
});

test('UTF-16 with no mark is refused by name, and read once its encoding is given', async () => {
  const bytes = Buffer.from('Name,Tons\nKönig,9000\n', 'utf16le');
  await expect(read(bytes)).rejects.toThrow(/UTF-16/);
  expect(await read(bytes, { answers: { encoding: 'utf-16le' } })).toMatchObject({ names: ['König'] });
});
