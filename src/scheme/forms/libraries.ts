// A program starts by asking for miniKanren, in the words of its own Scheme. Here that is already done.
import { UNDEFINED } from '../../kernel/terms.js';
import { SchemeError } from '../errors.js';
import { constant, nameOf, type SpecialForm } from '../expander.js';
import { brief } from '../printer.js';
import type { Syntax } from '../syntax.js';

const IMPLEMENTATION_FILE =
  /(^|[/\\])(mk(-?(vicare|chez|chicken|guile|extraforms|prelude))?|minikanren|trs2-(impl|arith)|matche|numbers|test-check)\.(scm|ss|rkt)$/i;
const PROVIDED_LIBRARY = /^((faster-)?minikanren|mk|rnrs|scheme|chezscheme|racket)(\/|$)/i;

/** Whether a file has the usual name of a part of miniKanren itself. */
export function isImplementationFile(path: string): boolean {
  return IMPLEMENTATION_FILE.test(path);
}

function isProvided(library: Syntax): boolean {
  if (typeof library.value === 'string') return isImplementationFile(library.value);
  return PROVIDED_LIBRARY.test(nameOf(library.items?.[0] ?? library) ?? '');
}

export const libraryForms: SpecialForm[] = [
  ...['import', 'require', 'use-modules'].map<SpecialForm>((name) => ({
    usage: `(${name} library …)`,
    help: 'Does nothing for miniKanren and the standard libraries, which are built in. Any other is refused.',
    givesWay: true,
    expand(libraries, _scope, form) {
      const other = libraries.find((library) => !isProvided(library));
      if (other === undefined) return constant(form, UNDEFINED);
      const advice = 'miniKanren is built in, and (load "file") reads a file';
      throw new SchemeError(`there is no library ${brief(other.value)}; ${advice}`, other);
    },
  })),
  {
    usage: '(provide name …)',
    help: 'Does nothing: every definition is in sight of every file.',
    givesWay: true,
    expand: (_names, _scope, form) => constant(form, UNDEFINED),
  },
];
