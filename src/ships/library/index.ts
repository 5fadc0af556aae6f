import type { ShipClass } from './ship-class';

export { matchingNames, searchLibrary, seeking, type LibraryQuery } from './search';
export { shipOf, type ShipClass } from './ship-class';

/** Every class, by nation. */
export async function loadLibrary(): Promise<ShipClass[]> {
  const [{ checkedAgainst }, ...files] = await Promise.all([
    import('./checks'),
    import('./data/britain'),
    import('./data/germany'),
    import('./data/mediterranean'),
    import('./data/balkans'),
    import('./data/russia'),
    import('./data/far-east'),
    import('./data/americas'),
  ]);
  return files.flatMap((file) => file.default).map((each) => ({ ...each, checked: checkedAgainst(each) }));
}
