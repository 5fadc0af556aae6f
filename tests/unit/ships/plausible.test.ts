import { describe, expect, it } from 'vitest';
import { layOut } from '../../../src/ships/layout';
import { loadLibrary } from '../../../src/ships/library';
import { doubts, estimateLength, estimateTonnes } from '../../../src/ships/plausible';
import { AETOS, AVEROF } from '../../../src/ships/samples';
import type { Ship } from '../../../src/ships/ship';

const belt = (beltMm: number) => ({ armour: { ...AETOS.armour, beltMm } });

describe('doubts', () => {
  it.each<[string, Ship, string]>([
    ['a slipped key in the speed', { ...AVEROF, speedKnots: 2289 }, 'speedKnots'],
    ['a speed before its time', { ...AVEROF, year: 1870, speedKnots: 30 }, 'speedKnots'],
    ['a year of two digits', { ...AVEROF, year: 11, speedKnots: 20 }, 'year'],
    ['a lost digit in the displacement', { ...AVEROF, tonnes: 995 }, 'tonnes'],
    ['feet taken for metres', { ...AETOS, lengthMetres: 293 }, 'lengthMetres'],
    ['metres taken for feet', { ...AVEROF, lengthMetres: 43 }, 'lengthMetres'],
    ['a belt in inches taken for millimetres', { ...AVEROF, ...belt(8) }, 'beltMm'],
    ['an armoured destroyer', { ...AETOS, ...belt(200) }, 'beltMm'],
    ['a calibre in inches taken for millimetres', { ...AVEROF, mounts: layOut('main', 12, '2F 2A') }, 'mainCalibreMm'],
    ['battleship guns on a destroyer', { ...AETOS, mounts: layOut('main', 305, '2F 2A') }, 'mainGuns'],
    ['too many guns', { ...AVEROF, mounts: layOut('main', 76, '6x8B') }, 'mainGuns'],
    [
      'batteries the wrong way round',
      { ...AVEROF, mounts: [...layOut('main', 150, '1F'), ...layOut('secondary', 234, '2B')] },
      'secondaryCalibreMm',
    ],
    ['too many tubes', { ...AETOS, tubes: 28 }, 'tubes'],
  ])('catch %s', (_, ship, field) => expect(doubts(ship).map((doubt) => doubt.field)).toEqual([field]));

  it('say what was expected', () => {
    expect(doubts({ ...AETOS, lengthMetres: 293 })[0]?.message).toBe(
      'A length of 293 m does not suit a displacement of 880: expect about 83 m.',
    );
  });

  it('give displacement no unit, since it is kept as given', () => {
    const messages = [
      { ...AVEROF, tonnes: 995 },
      { ...AETOS, mounts: layOut('main', 305, '2F 2A') },
    ].map((ship) => doubts(ship)[0]?.message);
    expect(messages).toEqual([
      'A displacement of 995 is unlikely for this type (armoured cruiser): expect 1500 to 20000.',
      '4 × 305 mm is too heavy an armament for a displacement of 880.',
    ]);
  });

  it('pass figures that are not known', () => {
    expect(doubts({ ...AVEROF, year: null, tonnes: null, lengthMetres: null, speedKnots: null })).toEqual([]);
  });
});

describe('estimates', () => {
  it('give nine in ten of the library’s lengths to within 15%', async () => {
    const library = await loadLibrary();
    const close = library.filter(
      (each) => Math.abs(estimateLength(each.tonnes!, each.type) / each.lengthMetres! - 1) < 0.15,
    );
    expect(close.length / library.length).toBeGreaterThan(0.9);
  });

  it('give a displacement from a length', () => {
    expect(estimateTonnes(estimateLength(25_000, 'battleship'), 'battleship') / 25_000).toBeCloseTo(1, 1);
  });
});
