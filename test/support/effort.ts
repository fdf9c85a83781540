/** `.ci/run` sets this. Without it the tests try every feature, on fewer cases. */
export const isFull = process.env.RELATO_TESTS === 'full';

export const effort = (quick, full) => (isFull ? full : quick);
