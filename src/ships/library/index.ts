import type { ShipClass } from './ship-class';

export { matchingNames, searchLibrary, seeking, type LibraryQuery } from './search';
export { shipOf, type ShipClass } from './ship-class';

/** Every class, by nation. They load when first asked for. */
export const loadLibrary = async (): Promise<ShipClass[]> => (await import('./classes')).CLASSES;
