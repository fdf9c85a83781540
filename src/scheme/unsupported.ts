// Why a name that other Schemes have is missing here, and what to write in its place.
const MATCH = 'use cond on values, or matche in a relation';

function byName(namesByReason: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(namesByReason).flatMap(([reason, names]) => names.split(' ').map((name) => [name, reason])),
  );
}

/** These are refused before their operands are looked at, since those are not expressions. */
export const REFUSED_FORMS = byName({
  'write the macro with define-syntax and syntax-rules': 'syntax-case define-macro define-for-syntax begin-for-syntax',
  'it can stand only in define-syntax and its like': 'syntax-rules',
  'use define-record-type': 'define-record define-structure',
  [MATCH]: 'pmatch',
});

export const MISSING_NAMES = byName({
  [MATCH]: 'match',
  'write (require rackunit) first': 'check-equal? check-true check-false test-equal? test-case test-suite run-tests',
  'there are no exceptions to catch': 'check-exn guard with-handlers raise',
  'pairs cannot be changed': 'set-car! set-cdr!',
  'a file can only be read, with with-input-from-file': 'open-input-file open-output-file with-output-to-file',
  'a goal is not a procedure of a state here; ask it with run': 'empty-state empty-s run-goal',
  "write '() for the empty list": 'null nil empty',
  'write #t or #f': 'true false',
  'write =/=': '!=',
  'a program ends with its last form, and Ctrl-D leaves the prompt': 'exit quit',
  'at the prompt, type :help': 'help',
  'make a variable with fresh': '_',
});
