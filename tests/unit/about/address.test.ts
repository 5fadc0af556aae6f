import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { appAddress } from '../../../src/ui/home/about/address';

test.each([
  ['http://localhost:4173/', 'device'],
  ['https://app.localhost/', 'device'],
  ['http://127.0.0.1/', 'device'],
  ['http://[::1]:80/', 'device'],
  ['http://0.0.0.0:80/', 'device'],
  ['file:///plimsoll/index.html', 'device'],
  ['http://192.168.1.20:4173/', 'network'],
  ['http://10.0.0.5/', 'network'],
  ['http://172.31.0.5/', 'network'],
  ['http://[fd00::5]/', 'network'],
  ['http://laptop/', 'network'],
  ['https://laptop.local/', 'network'],
  ['http://172.32.0.5/', 'world'],
  ['https://localhost.example.org/', 'world'],
  ['https://10.0.0.5.example.org/', 'world'],
  ['https://club.example/plimsoll/', 'world'],
])('%s reaches the %s', (href, reach) => expect(appAddress(href).reach).toBe(reach));

test('the address keeps its folder, and nothing private', () => {
  expect(appAddress('https://name:secret@club.example/plimsoll/?from=mail#/about')).toEqual({
    url: 'https://club.example/plimsoll/',
    reach: 'world',
    secure: true,
  });
});

test.each(['@fontsource/besley', '@fontsource-variable/atkinson-hyperlegible-next'])(
  'the notice that ships holds the whole licence of %s',
  (font) => {
    const notice = readFileSync('public/font-licence.txt', 'utf8');
    for (const paragraph of readFileSync(`node_modules/${font}/LICENSE`, 'utf8').split('\n\n'))
      expect(notice).toContain(paragraph);
  },
);
