import fc from 'fast-check';
import { RuleCode } from '../src/search/compile/link.js';
import * as engines from '../src/search/engines.js';
import { compilation, defaults } from './support/switches.js';

fc.configureGlobal({ seed: 20261225 });

// Under Vitest a module's exports can be replaced, so the package needs no switch of its own.
const { engineFor } = engines;
Object.defineProperty(engines, 'engineFor', { value: (search = defaults.search) => engineFor(search) });

const { isDue } = RuleCode.prototype;
RuleCode.prototype.isDue = function (calls, state) {
  return isDue.call(this, calls - compilation.afterCalls, state);
};
