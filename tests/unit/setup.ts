import fc from 'fast-check';

/** Random tests are seeded, so that a failure repeats. `SEED=7` explores other cases. */
export const SEED = Number(process.env.SEED ?? 1876);

fc.configureGlobal({ seed: SEED, numRuns: 100 });
