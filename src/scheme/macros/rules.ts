import { SchemeError } from '../errors.js';
import type { Scope } from '../expander.js';
import { aliasFor, keyOf, nameOf, newMark } from '../identifiers.js';
import { expectList, flattened, listAt, type Syntax } from '../syntax.js';
import { type Bindings, type Pattern, readPattern } from './patterns.js';
import { readTemplate, type Template } from './templates.js';

/** What the first rule that matches makes of a form in `scope`, if any does. The macro was defined in `home`. */
export type Rules = (form: Syntax, scope: Scope, home: Scope) => Syntax | undefined;

function operandsOf(form: Syntax): Syntax {
  const { items, tail } = flattened(form);
  return items.length === 1 && tail !== null ? tail : listAt(form, items.slice(1), tail);
}

/** Reads what follows `syntax-rules`: perhaps a name to use as the ellipsis, the literals, and the rules. */
export function readRules(operands: readonly Syntax[], scope: Scope): Rules {
  const ellipsis = operands.length > 1 && operands[0].items === null ? keyOf(operands[0]) : undefined;
  const [listed, ...written] = operands.slice(ellipsis === undefined ? 0 : 1);
  const literals = new Set(expectList(listed, 'a list of literals').map(keyOf));
  const isEllipsis = (syntax: Syntax | undefined): boolean =>
    syntax !== undefined &&
    nameOf(syntax) !== undefined &&
    !literals.has(keyOf(syntax)) &&
    (ellipsis === undefined ? nameOf(syntax) === '...' : keyOf(syntax) === ellipsis);
  const rules = written.map((rule): [Pattern, Template] => {
    const [pattern, template] = expectList(rule, 'a rule: (pattern template)', 2, 2);
    if (!pattern.items?.length) throw new SchemeError('expected a pattern such as (_ x ...) here', pattern);
    const reading = { scope, literals, isEllipsis, depths: new Map<string, number>() };
    return [readPattern(operandsOf(pattern), reading), readTemplate(template, reading)];
  });
  return (form, user, home) => {
    const given = operandsOf(form);
    const bindings: Bindings = new Map();
    const isLiteral = (used: Syntax, literal: Syntax): boolean => user.meansSame(used, home, literal);
    const [, template] = rules.find(([pattern]) => pattern(given, bindings, isLiteral)) ?? [];
    const mark = newMark();
    const rename = (name: Syntax): Syntax => aliasFor(name, home, mark, form);
    return template?.({ place: form, bindings, turns: [], rename, count: (items) => user.countMade(items, form) });
  };
}
