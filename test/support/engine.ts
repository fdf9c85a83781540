import { interpretCall } from '../../src/kernel/goals.js';
import { engineFor } from '../../src/search/engines.js';

/** Fair search, with every relation interpreted. */
export const plainEngine = { ...engineFor('interleave'), call: interpretCall };
