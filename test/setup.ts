import fc from 'fast-check';
import { compilation } from '../src/search/compile/link.js';
import { defaults } from '../src/search/engines.js';

fc.configureGlobal({ seed: 20261225 });

const { TEST_SEARCH, TEST_MODE } = process.env;
if (TEST_SEARCH) defaults.search = TEST_SEARCH;
if (TEST_MODE) compilation.afterCalls = TEST_MODE === 'compiled' ? 0 : Infinity;
