import { NIL, Pair, UNDEFINED } from '../../kernel/terms.js';
import { SearchStopped } from '../../search/limits.js';
import { checkLimits } from '../../search/nesting.js';
import { type Place, SchemeError } from '../errors.js';
import type { SpecialForm } from '../expander.js';
import { native } from '../expressions.js';
import { isEqual } from '../library/equality.js';
import { evaluate } from '../machine.js';
import { brief, display } from '../printer.js';
import type { Value } from '../procedures.js';

/** A test that could not be evaluated has an `error` in place of its two values. */
export interface TestResult {
  readonly name: string;
  readonly passed: boolean;
  readonly place: Place;
  readonly expected?: Value;
  readonly got?: Value;
  readonly error?: SchemeError;
}

/** Whether two lists have the same items equally often. */
function isPermutation(got: Value, expected: Value): boolean {
  const unmatched = new Map<string, Value[]>();
  let left = expected;
  for (; left instanceof Pair; left = left.tail) {
    const key = brief(left.head);
    if (!unmatched.get(key)?.push(left.head)) unmatched.set(key, [left.head]);
  }
  let right = got;
  for (; right instanceof Pair; right = right.tail) {
    const item = right.head;
    const alike = unmatched.get(brief(item)) ?? [];
    const at = alike.findIndex((candidate) => isEqual(candidate, item));
    if (at < 0) return false;
    checkLimits();
    alike.splice(at, 1);
  }
  return left === NIL && right === NIL && [...unmatched.values()].every((alike) => alike.length === 0);
}

/** What a test has thrown, if that only fails the test. Anything else is thrown on. */
export function asTestError(cause: unknown, place: Place): SchemeError {
  if (cause instanceof SchemeError) return cause;
  if (cause instanceof SearchStopped && cause.reason !== 'signal')
    return new SchemeError(cause.message, place, { cause });
  throw cause;
}

export function testForms(report: (result: TestResult) => void): SpecialForm[] {
  return Object.entries({ test: isEqual, 'test-check': isEqual, 'test-unordered': isPermutation }).map(
    ([spelling, agree]) => ({
      usage: `(${spelling} name expression expected)`,
      help: `Checks that the expression has the expected ${agree === isEqual ? 'value' : 'items, in any order'}.`,
      operands: [3, 3],
      givesWay: true,
      expand(operands, scope, place) {
        const [title, actual, wanted] = scope.expandAll(operands);
        return native(place, [title, actual, wanted], (env, runtime) => {
          const name = display(evaluate(title, env, runtime));
          let result: TestResult;
          try {
            const [expected, got] = [evaluate(wanted, env, runtime), evaluate(actual, env, runtime)];
            result = { name, place, passed: agree(got, expected), expected, got };
          } catch (cause) {
            result = { name, place, passed: false, error: asTestError(cause, place) };
          }
          report(result);
          return UNDEFINED;
        });
      },
    }),
  );
}
