/** The search of a run that names none. test/setup.ts makes the library heed it. */
export const defaults = { search: process.env.TEST_SEARCH ?? 'interleave' };
