// test/setup.ts makes the library heed these.

/** The search of a run that names none. */
export const defaults = { search: process.env.TEST_SEARCH ?? 'interleave' };

/** How many calls later than usual a relation is compiled. */
export const compilation = { afterCalls: process.env.TEST_MODE === 'uncompiled' ? Infinity : 0 };
