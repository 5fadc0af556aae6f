import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// Chromium pools what every `:has()` may affect. One such rule, on any screen, restyles the whole page at every tap.
test('no rule that follows a `:has()` applies to just any element', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.css'));
  const open = /^.*:has\(.*\) (?:[>~+] )?(?:\*|:[a-z-]+(?:\([^)]*\))?) *[{,]$/gm;
  expect(files.length).toBeGreaterThan(0);
  expect(files.flatMap((file) => readFileSync(`src/${file}`, 'utf8').match(open) ?? [])).toEqual([]);
  expect('main > div:has(> .plot) > * {\nheader:has(.tab) :has(> h1) {'.match(open)).toHaveLength(2);
});
