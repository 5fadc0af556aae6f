/** Rows of Britain's table that are also Jutland's sample squadron, which starts without the rest of the library. */
export const BEATTYS_SQUADRON = `
Lion: Lion, Princess Royal | 1912 | battlecruiser | 26270 | 213.4 | 27.5 | 229/229/0 | 343: 2x2F 2C@54 2A | 102: 2x2B@32-38 2x2B@65-71 | 3 | 2
Queen Mary | 1913 | battlecruiser | 26770 | 213.4 | 28 | 229/229/76 | 343: 2x2F 2C@54 2A | 102: 2x2B@32-38 2x2B@65-71 | 3 | 2
Tiger | 1914 | battlecruiser | 28500 | 214.6 | 28 | 229/229/152 | 343: 2x2F 2C@64 2A@83 | 152: 6x1B@30-60 | 3 | 4
`;
