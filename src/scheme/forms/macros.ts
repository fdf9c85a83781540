import { UNDEFINED } from '../../kernel/terms.js';
import { SchemeError } from '../errors.js';
import type { Macro, Scope, SpecialForm } from '../expander.js';
import { constant } from '../expressions.js';
import { expectName, nameOf } from '../identifiers.js';
import { readRules } from '../macros/rules.js';
import { brief } from '../printer.js';
import { expectList, listAt, type Syntax } from '../syntax.js';
import { bind } from './binding.js';

const PROCEDURAL = ['syntax-case', 'syntax-parse', 'er-macro-transformer', 'sc-macro-transformer', 'identifier-syntax'];

function refuse(transformer: Syntax): never {
  const parts = [transformer];
  for (const part of parts) {
    const name = nameOf(part) ?? '';
    if (PROCEDURAL.includes(name))
      throw new SchemeError(`${name} is not supported: write the macro with syntax-rules`, part);
    for (const item of part.items ?? []) parts.push(item);
  }
  throw new SchemeError('expected (syntax-rules (literal …) (pattern template) …) here', transformer);
}

function macroOf(binder: Syntax, operands: readonly Syntax[], home: Scope): Macro {
  const name = expectName(binder);
  const rules = readRules(operands, home);
  return {
    usage: `(${name} …)`,
    help: 'A macro.',
    rewrite(form, scope) {
      const rewritten = rules(form, scope, home);
      if (rewritten !== undefined) return rewritten;
      throw new SchemeError(`no rule of the macro ${name} matches ${brief(form.value)}`, form);
    },
  };
}

function readMacro(binder: Syntax, written: Syntax, home: Scope): Macro {
  const transformer = home.rewritten(written);
  if (!home.isKeyword(transformer.items?.[0], 'syntax-rules')) refuse(transformer);
  return macroOf(binder, expectList(transformer, '(syntax-rules (literal …) rule …)', 2).slice(1), home);
}

/** A form that defines a macro, and leaves nothing to evaluate. */
function defining(
  usage: string,
  help: string,
  most: number,
  define: (operands: readonly Syntax[], scope: Scope) => void,
): SpecialForm {
  return {
    usage,
    help,
    operands: [2, most],
    splice(operands, scope) {
      define(operands, scope);
      return [[], scope];
    },
    expand(operands, scope, form) {
      if (!scope.isTopLevel) throw new SchemeError('a definition cannot stand here', form);
      define(operands, scope);
      return constant(form, UNDEFINED);
    },
  };
}

function localMacros(name: string, help: string, isRecursive: boolean): SpecialForm {
  const open = (bindings: Syntax, scope: Scope): Scope => {
    const pairs = expectList(bindings, 'a list of (name rules)').map((pair) => expectList(pair, '(name rules)', 2, 2));
    return scope.withMacros(
      bindings,
      pairs.map(([binder]) => binder),
      (at, inner) => readMacro(pairs[at][0], pairs[at][1], isRecursive ? inner : scope),
    );
  };
  return {
    usage: `(${name} ((name (syntax-rules …)) …) body …)`,
    help,
    operands: [1, Infinity],
    givesWay: true,
    splice: ([bindings, ...body], scope) => [body, open(bindings, scope)],
    expand: ([bindings, ...body], scope, form) =>
      bind(open(bindings, scope), form, [], (inner) => inner.body(form, body)),
  };
}

export const macroForms: SpecialForm[] = [
  defining(
    '(define-syntax name (syntax-rules (literal …) (pattern template) …))',
    'Defines a hygienic macro. A use becomes the template of the first pattern that it matches; ... repeats the item before it.',
    Infinity,
    ([binder, transformer, ...others], scope) => {
      // Racket's `(define-syntax (name form) …)` is a procedure too.
      if (binder.items !== null || others.length > 0) refuse(listAt(binder, [transformer, ...others]));
      scope.defineMacro(binder, readMacro(binder, transformer, scope));
    },
  ),
  defining(
    '(define-syntax-rule (name pattern …) template)',
    'Defines a macro of one rule.',
    2,
    ([pattern, template], scope) => {
      const binder = pattern.items?.[0] ?? pattern;
      scope.defineMacro(binder, macroOf(binder, [listAt(pattern, []), listAt(pattern, [pattern, template])], scope));
    },
  ),
  localMacros('let-syntax', 'Defines macros for a body.', false),
  localMacros('letrec-syntax', 'Defines macros for a body, which can use each other.', true),
];
