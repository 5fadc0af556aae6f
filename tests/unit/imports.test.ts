import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';

type Imports = Map<string, string[]>;

/** Of every kind: types, re-exports and `import()` too. */
function importsInSource(): Imports {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `src/${file.replaceAll(sep, '/')}`);
  const known = new Set(files);
  const importsOf = (file: string) =>
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => posix.join(posix.dirname(file), fileName))
      .flatMap((path) => ['', '.ts', '.tsx', '/index.ts', '/index.tsx'].map((end) => path + end))
      .filter((path) => known.has(path));
  return new Map(files.map((file) => [file, importsOf(file)]));
}

function circlesIn(imports: Imports): string[] {
  const circles: string[] = [];
  const seen = new Set<string>();
  const follow = (file: string, trail: string[]) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of imports.get(file) ?? []) follow(next, [...trail, file]);
  };
  for (const file of imports.keys()) follow(file, []);
  return circles;
}

test('no file in src imports itself, by however long a way', () => {
  const imports = importsInSource();
  expect(circlesIn(imports)).toEqual([]);

  imports.get('src/ui/home/Home.tsx')!.push('src/ui/app/App.tsx');
  expect(circlesIn(imports)).toEqual([expect.stringContaining('src/ui/app/routes.ts → src/ui/home/Home.tsx')]);
});

describe('the linter', () => {
  const eslint = new ESLint();
  const faults = async (filePath: string, code: string) =>
    (await eslint.lintText(code, { filePath }))[0].messages
      .filter(({ ruleId }) => ruleId === 'plimsoll/downwards-only')
      .map(({ message }) => message);

  test.each([
    ['src/ui/parts/a.ts', "import '../battle/screens';", 'ui/parts may not use ui/battle'],
    ['src/ui/home/a.ts', "import type { A } from '../app/routes';", 'ui/home may not use ui/app'],
    ['src/ui/battle/log/a.ts', 'import(`../../games/${game}/index.tsx`);', 'ui/battle may not use ui/games'],
    ['src/ui/fleets/a.ts', "type A = typeof import('../setup/draft');", 'ui/fleets may not use ui/setup'],
    ['src/ui/exchange/a.ts', "export * from '../rules/sets';", 'ui/exchange may not use ui/rules'],
    ['src/ui/other/a.ts', "import '../parts/lazy';", 'ui/other is on no floor'],
    ['src/store/a.ts', "import('../exchange/decode');", 'src/store may not use src/exchange'],
  ])('refuses, in %s, %s', async (file, code, fault) => {
    expect(await faults(file, code)).toEqual([expect.stringContaining(fault)]);
  });

  test.each([
    ["fact.act === 'hit';", 1],
    ["'hit' !== line.fact.act;", 1],
    ["({ act }) => act === 'hit';", 1],
    ["['hit'].includes(fact.act);", 1],
    ['switch (fact.act) {}', 1],
    ["deed.act === 'hit';", 0],
    ['fact.act === other.act;', 0],
  ])('finds in %s %i unchecked names of acts', async (code, count) => {
    const [{ messages }] = await eslint.lintText(code, { filePath: 'src/ui/battle/a.ts' });
    expect(messages.filter(({ ruleId }) => ruleId === 'no-restricted-syntax')).toHaveLength(count);
  });

  test('tells the rules from their screens', async () => {
    expect(await faults('src/ui/parts/a.ts', "import '../../rules/words';")).toEqual([]);
  });
});
