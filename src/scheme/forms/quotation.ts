import { list, NIL } from '../../kernel/terms.js';
import { SchemeError } from '../errors.js';
import type { Scope, SpecialForm } from '../expander.js';
import { callOf, constant, type Expression } from '../expressions.js';
import { nameOf } from '../identifiers.js';
import { acts, asList, builds, reads } from '../library/arguments.js';
import { Vector } from '../objects.js';
import { Builtin } from '../procedures.js';
import { listAt, type Syntax } from '../syntax.js';

/** A list of all its arguments but the last, which is the tail. */
export const prepend = new Builtin({
  ...builds('(quasiquote item … tail)', '', (parts) => list(parts.slice(0, -1), parts[parts.length - 1])),
  standardName: 'quasiquote',
});

const splice = new Builtin(
  reads('(unquote-splicing items tail)', '', ([items, tail]) => (tail === NIL ? items : list(asList(items), tail))),
);

const toVector = new Builtin(acts('(quasiquote items)', '', ([items]) => new Vector(asList(items))));

/** The name of the quotation form that a datum is, if any. */
function quotationIn({ items, tail }: Syntax): string | undefined {
  const name = items?.length === 2 && tail === null ? nameOf(items[0]) : undefined;
  return name === 'quasiquote' || name === 'unquote' || name === 'unquote-splicing' ? name : undefined;
}

/** `level` counts the quasiquotes that are open inside the outermost. `fill` makes the expression for an unquote. */
export function template(scope: Scope, datum: Syntax, fill: (hole: Syntax) => Expression, level = 0): Expression {
  if (datum.unquotes && datum.elements) return callOf(datum, toVector, [template(scope, datum.elements, fill, level)]);
  if (!datum.unquotes || datum.items === null) return constant(datum, datum.value);
  const quotation = quotationIn(datum);
  if (level === 0 && quotation === 'unquote') return fill(datum.items[1]);
  if (level === 0 && quotation === 'unquote-splicing') throw new SchemeError(',@ must stand inside a list', datum);
  const inner = level + (quotation === undefined ? 0 : quotation === 'quasiquote' ? 1 : -1);
  // `(a unquote b)` is the same datum as `(a . ,b)`.
  const lastTwo = listAt(datum, datum.items.slice(-2), datum.tail);
  const endsInHole = datum.items.length > 2 && quotationIn(lastTwo) !== undefined;
  const items = endsInHole ? datum.items.slice(0, -2) : datum.items;
  const tail = endsInHole ? lastTwo : datum.tail;
  return scope.nested(datum, () => {
    const splices = items.map((item) => inner === 0 && quotationIn(item) === 'unquote-splicing');
    const parts = items.map((item, at) =>
      splices[at] ? fill(item.items?.[1] as Syntax) : template(scope, item, fill, inner),
    );
    const end = tail === null ? constant(datum, NIL) : template(scope, tail, fill, inner);
    if (!splices.includes(true)) return callOf(datum, prepend, [...parts, end]);
    return parts.reduceRight((rest, part, at) => callOf(items[at], splices[at] ? splice : prepend, [part, rest]), end);
  });
}

export const quotationForms: SpecialForm[] = [
  {
    usage: "(quote datum) or 'datum",
    help: 'The datum itself.',
    operands: [1, 1],
    expand: ([datum], _scope, form) => constant(form, datum.value),
  },
  {
    usage: '(quasiquote datum) or `datum',
    help: 'The datum, with the value of x at each ,x and the items of x at each ,@x.',
    operands: [1, 1],
    expand: ([datum], scope) => template(scope, datum, (hole) => scope.expand(hole)),
  },
  ...['unquote', 'unquote-splicing'].map<SpecialForm>((name) => ({
    usage: `(${name} expression) inside a quasiquote`,
    help: 'See quasiquote.',
    expand(_operands, _scope, form) {
      throw new SchemeError('a comma can stand only inside a quasiquote, which starts with `', form);
    },
  })),
];
