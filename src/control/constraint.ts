import { type Test, testGoal } from '../constraints/custom.js';
import { checkArity, describe, parameterCount, toTerms } from '../language/checks.js';
import type { Relation, Untyped } from '../language/types.js';
import { fromTerm } from '../language/values.js';
import { here } from '../plan/trace.js';
import type { EachProjected } from './project.js';

type Values<Types extends unknown[]> = number extends Types['length'] ? Untyped[] : EachProjected<Types> & unknown[];
type Verdict = boolean | 'not yet' | undefined;

/**
 * `constraint('even', (n) => (isVar(n) ? undefined : n % 2 === 0))`: a relation made of a test. The test gets its
 * arguments as `project` gives them, now and whenever more of them is bound. Until it can tell, it says `undefined` or
 * `'not yet'`. Once it has said true or false, it must say the same of all further bindings.
 */
export function constraint<Types extends unknown[] = Untyped[]>(
  name: string,
  test: (...values: Values<Types>) => Verdict,
): Relation<Types>;
export function constraint(...args: Untyped[]): Relation {
  checkArity('constraint', 2, args);
  const [name, callback] = args;
  if (typeof name !== 'string' || name === '') {
    throw new TypeError(`constraint's first argument must be its name, but is ${describe(name)}`);
  }
  const arity = parameterCount('constraint', callback);
  const test: Test = {
    name,
    verdict(terms) {
      const verdict: unknown = callback(...terms.map(fromTerm));
      if (typeof verdict === 'boolean') return verdict;
      if (verdict === undefined || verdict === null || verdict === 'not yet') return undefined;
      throw new TypeError(`the test of ${name} must say true, false or undefined, but said ${describe(verdict)}`);
    },
  };
  return (...given) => here(testGoal(test, toTerms(name, arity, given)), name, given);
}
