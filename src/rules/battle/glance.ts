/** `silent` has no gun that can fire. */
export type Gunfire = 'ready' | 'fired' | 'loading' | 'silent';

/** A ship's condition, as it is read at arm's length. What is not wrong is 0, or left out. */
export interface Glance {
  speed: { value: number; unit: 'hex' | 'kn' | 'cm' };
  /** She makes less than her best. */
  slowed: boolean;
  /** She cannot steer. `helm` is 1 for port to 3 for starboard, or 0 if nobody has said. */
  stuck?: { helm: number };
  /** Her order for this turn, once it has been shown. */
  order?: string;
  fire: number;
  /** The water that comes in each turn. */
  leak: number;
  water: number;
  gunsOut: number;
  gunfire: Gunfire;
  /** Something else is wrong, which only her card has room to say. */
  other: boolean;
}
