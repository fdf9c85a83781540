// Why a name that other Schemes have is missing here, and what to write in its place.
const MACROS = 'macros are not supported; write a procedure that returns a goal instead';
const VALUES = 'multiple values are not supported; return a list';
const RECORDS = 'records are not supported; use a list with a tag';
const MATCH = 'use cond on values, or matche in a relation';

function byName(namesByReason: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(namesByReason).flatMap(([reason, names]) => names.split(' ').map((name) => [name, reason])),
  );
}

/** These are refused before their operands are looked at, since those are not expressions. */
export const REFUSED_FORMS = byName({
  [MACROS]: 'define-syntax let-syntax letrec-syntax define-syntax-rule define-macro',
  [RECORDS]: 'define-record-type define-record define-struct',
  [VALUES]: 'let-values let*-values define-values',
  [MATCH]: 'pmatch',
  'take a list of arguments instead, as in (lambda args …)': 'case-lambda',
});

export const MISSING_NAMES = byName({
  [VALUES]: 'values call-with-values',
  [RECORDS]: 'struct',
  [MATCH]: 'match',
  'continuations are not supported': 'call/cc call-with-current-continuation',
  'vectors are not supported; use a list': 'vector vector? make-vector vector-ref vector-set! list->vector',
  'pairs cannot be changed': 'set-car! set-cdr!',
  'ports are not supported': 'current-output-port open-input-file with-output-to-file read',
  'a goal is not a procedure of a state here; ask it with run': 'empty-state empty-s run-goal',
  'write (load "file")': 'include',
  "write '() for the empty list": 'null nil empty',
  'write #t or #f': 'true false',
  'write =/=': '!=',
  'a program ends with its last form, and Ctrl-D leaves the prompt': 'exit quit',
  'at the prompt, type :help': 'help',
  'make a variable with fresh': '_',
});
