// rackunit. Each check counts as a test, under the name of the test case that it is in.
import { itemsOf, UNDEFINED } from '../../kernel/terms.js';
import type { Place } from '../errors.js';
import type { Macro } from '../expander.js';
import { calling } from '../library/arguments.js';
import { display } from '../printer.js';
import { Builtin, type BuiltinSpec, type Calls, type Value } from '../procedures.js';
import { derived } from './derived.js';
import { asTestError, type TestResult } from './testing.js';

/** For each check: its operands, what must hold of them, and the values to show if that fails. */
const CHECKS: Record<string, [operands: string, test: string, shown: string]> = {
  'equal?': ['got expected', '(equal? got expected)', 'got expected'],
  'eqv?': ['got expected', '(eqv? got expected)', 'got expected'],
  'eq?': ['got expected', '(eq? got expected)', 'got expected'],
  'not-equal?': ['got other', '(not (equal? got other))', 'got'],
  'not-eq?': ['got other', '(not (eq? got other))', 'got'],
  '=': ['got expected margin', '(<= (abs (- got expected)) margin)', 'got expected'],
  true: ['got', '(eq? got #t)', 'got #t'],
  false: ['got', '(not got)', 'got #f'],
  'not-false': ['got', 'got', 'got'],
  pred: ['predicate got', '(predicate got)', 'got'],
  'not-exn': ['thunk', '(begin (thunk) #t)', ''],
  '': ['compare got expected', '(compare got expected)', 'got expected'],
};

function checkAndTest([kind, [operands, test, shown]]: [string, (typeof CHECKS)[string]]): Macro[] {
  const check = kind === '' ? 'check' : `check-${kind}`;
  const given = operands.replace(/\w+/g, '$&-form');
  const verdict = `(lambda () ((lambda (${operands}) (list ${test} ${shown})) ${given}))`;
  const unnamed = derived(
    `(${check} ${operands} [message])`,
    `A test that ${test}.`,
    `() ((_ ${given} message ...) (| checked| '${check} ${verdict} message ...))`,
  );
  if (kind === '') return [unnamed];
  const named = derived(
    `(test-${kind} name ${operands})`,
    `${check}, with a name.`,
    `() ((_ name ${given}) (test-case name (${check} ${given})))`,
  );
  return [unnamed, named];
}

/** Only a program that requires rackunit has these names. */
export const checkForms = (): Macro[] => [
  ...Object.entries(CHECKS).flatMap(checkAndTest),
  derived(
    '(test-case name body …)',
    'Gives a name to the checks in the body. An error there fails the test, and the program goes on.',
    '() ((_ name body ...) (| case| name (lambda () body ... (void))))',
  ),
  derived('(test-begin body …)', 'test-case, with no name.', `() ((_ body ...) (test-case 'test-begin body ...))`),
  derived(
    '(test-suite name test …)',
    'Tests that wait for run-tests.',
    '() ((_ name test ...) (| suite| (lambda () test ... (void))))',
  ),
  derived(
    '(define-test-suite name test …)',
    'Names a test-suite.',
    `() ((_ name test ...) (define name (test-suite 'name test ...)))`,
  ),
  derived('(run-tests suite)', 'Runs the tests of a test-suite.', '() ((_ suite . verbosity) (suite))'),
];

/** What those forms call. */
export function checkProcedures(report: (result: TestResult) => void): Record<string, BuiltinSpec> {
  let caseName: string | undefined;
  let suitesOpen = 0;

  function* guarded(name: string, body: Value, place: Place): Calls<Value | undefined> {
    try {
      return yield [body, []];
    } catch (cause) {
      report({ name, place, passed: false, error: asTestError(cause, place) });
      return undefined;
    }
  }

  function* runSuite(tests: Value): Calls {
    suitesOpen++;
    try {
      return yield [tests, []];
    } finally {
      suitesOpen--;
    }
  }

  return {
    ' checked': calling('(check name verdict [message])', '', function* ([check, verdict, message], _context, place) {
      const name = (caseName ?? display(check)) + (message === undefined ? '' : `: ${display(message)}`);
      const outcome = yield* guarded(name, verdict, place);
      const [passed, got, expected] = outcome === undefined ? [] : itemsOf(outcome);
      if (outcome !== undefined) report({ name, place, passed: passed !== false, got, expected });
      return UNDEFINED;
    }),
    ' case': calling('(test-case name body)', '', function* ([name, body], _context, place) {
      const outer = caseName;
      caseName = display(name);
      try {
        yield* guarded(caseName, body, place);
      } finally {
        caseName = outer;
      }
      return UNDEFINED;
    }),
    // One that is inside another runs in its turn.
    ' suite': calling('(test-suite tests)', '', function* ([tests]) {
      return suitesOpen > 0
        ? yield* runSuite(tests)
        : new Builtin(calling('(test-suite)', 'For run-tests.', () => runSuite(tests)));
    }),
  };
}
