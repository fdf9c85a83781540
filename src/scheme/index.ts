import { constraintsOf } from '../language/answers.js';
import type { Untyped } from '../language/types.js';
import { answerToTerm, fromTerm } from '../language/values.js';
import { withConstraints } from './answers.js';
import { checkText, Scheme, type SchemeOptions } from './interpreter.js';
import { write } from './printer.js';
import { readAll } from './reader.js';

export { SchemeError } from './errors.js';
export { Scheme, type SchemeOptions, type SchemeTest } from './interpreter.js';

/** `evaluate("(run* (q) (== q 5))")` is `[5]`: the last value of a program, in an environment of its own. */
export function evaluate(text: string, options?: SchemeOptions): Untyped {
  return new Scheme(options).evaluate(text);
}

/** `read('(1 a) 2')` is `[[1, Symbol.for('a')], 2]`: the data in a text, unevaluated. */
export function read(text: string, file = 'text'): Untyped[] {
  return readAll({ file, text: checkText(text) }).map((form) => fromTerm(form.value));
}

/** `print([1, 'a'])` is `(1 "a")`: a value, or one answer with its constraints, in Scheme's notation. */
export function print(value: unknown): string {
  const residues = constraintsOf(value).map(({ kind, term }) => ({ kind, term: answerToTerm(term) }));
  return write(withConstraints(answerToTerm(value), residues));
}
