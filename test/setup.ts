import fc from 'fast-check';
import { compilation } from '../src/search/compile/link.js';
import * as engines from '../src/search/engines.js';
import { defaults } from './support/switches.js';

fc.configureGlobal({ seed: 20261225 });

// Under Vitest a module's exports can be replaced, so the package needs no switch of its own.
const { engineFor } = engines;
Object.defineProperty(engines, 'engineFor', { value: (search = defaults.search) => engineFor(search) });

const { TEST_MODE } = process.env;
if (TEST_MODE) compilation.afterCalls = TEST_MODE === 'compiled' ? 0 : Infinity;
