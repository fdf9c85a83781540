import { type Place, SchemeError } from '../errors.js';
import type { Scope, SpecialForm } from '../expander.js';
import { type Compound, constant, type Expression, type Lambda, sequence } from '../expressions.js';
import { expectName, nameOf } from '../identifiers.js';
import { Builtin } from '../procedures.js';
import { expectList, listAt, type Syntax } from '../syntax.js';

function lambda(scope: Scope, place: Place, parameters: Syntax, body: readonly Syntax[]): Expression {
  const rest = parameters.items === null ? parameters : parameters.tail;
  return scope.lambda(place, parameters.items ?? [], rest, (inner) => inner.body(place, body));
}

/** It has no effect, and reads no name from beyond the innermost `scopes`, which could be given a new value. */
function isSameLater(expression: Expression, scopes: number): boolean {
  if (expression.kind === 'local') return expression.depth < scopes;
  if (expression.kind !== 'call') return expression.kind === 'constant' || expression.kind === 'lambda';
  const [operator, ...operands] = expression.parts;
  const procedure = operator.kind === 'global' ? operator.global.value : operator.kind === 'constant' && operator.value;
  return (
    procedure instanceof Builtin &&
    'run' in procedure.spec &&
    procedure.spec.conduct !== 'acts' &&
    operands.every((operand) => isSameLater(operand, scopes))
  );
}

/** Whether its body is a `fresh`, `conde` or the like, perhaps inside a `let`, and evaluating it later is the same. */
function onlyMakesGoal({ body, hasState }: Lambda, scopes = 1): boolean {
  if (hasState) return false;
  if (body.kind !== 'call') return body.kind === 'goal';
  const [operator, ...operands] = body.parts;
  return (
    operator.kind === 'lambda' &&
    operands.every((operand) => isSameLater(operand, scopes)) &&
    onlyMakesGoal(operator, scopes + 1)
  );
}

/** Gives a procedure the name it is bound to. One that only makes a goal becomes a relation, which can be compiled. */
function named(binder: Syntax, value: Expression): Expression {
  if (value.kind !== 'lambda') return value;
  const isRelation = value.isRelation || (!value.variadic && onlyMakesGoal(value));
  return { ...value, name: expectName(binder), isRelation };
}

export function definition(scope: Scope, binder: Syntax, value: () => Expression): Expression {
  const target = scope.declare(binder);
  return { kind: 'define', place: binder, target, parts: [named(binder, value())] };
}

function readBindings(bindings: Syntax): (readonly Syntax[])[] {
  return expectList(bindings, 'a list of (name value)').map((binding) => expectList(binding, '(name value)', 2, 2));
}

/** Binds names to values for a body, as a call of a lambda. */
export function bind(
  scope: Scope,
  place: Place,
  bindings: readonly (readonly Syntax[])[],
  body: (inner: Scope) => Expression,
): Expression {
  const names = bindings.map(([name]) => name);
  const values = bindings.map(([name, value]) => named(name, scope.expand(value)));
  return { kind: 'call', place, parts: [scope.lambda(place, names, null, body), ...values] };
}

/** Calls a procedure that can call itself by `name`. */
function loop(scope: Scope, name: Syntax, values: Syntax[], procedure: (inner: Scope) => Expression): Expression {
  const recursive = scope.lambda(name, [name], null, (inner) =>
    sequence(name, [definition(inner, name, () => procedure(inner)), inner.expand(name)]),
  );
  const own = ((recursive.body as Compound).parts[0] as Compound).parts[0] as Lambda;
  const made: Expression = { kind: 'call', place: name, parts: [recursive, constant(name, false)], loop: own };
  return { kind: 'call', place: name, parts: [made, ...scope.expandAll(values)] };
}

const letrec: Omit<SpecialForm, 'usage'> = {
  help: 'Binds names that can refer to each other.',
  operands: [2, Infinity],
  expand([bindings, ...body], scope, form) {
    const pairs = readBindings(bindings);
    const inner = scope.extend(pairs.map(([name]) => name));
    const definitions = pairs.map(([name, value]) => definition(inner, name, () => inner.expand(value)));
    const whole = sequence(form, [...definitions, inner.body(form, body)]);
    return {
      kind: 'call',
      place: form,
      parts: [{ ...scope.lambda(form, [], null, () => whole), hasState: inner.hasState }],
    };
  },
};

export const bindingForms: SpecialForm[] = [
  {
    usage: '(define name value) or (define (name parameter …) body …)',
    help: 'Names a value or a procedure.',
    operands: [2, Infinity],
    defines: true,
    expand([target, ...body], scope, form) {
      if (target.items === null) {
        if (body.length > 1) throw new SchemeError('a name is defined as one value; this is one too many', body[1]);
        return definition(scope, target, () => scope.expand(body[0]));
      }
      const [name = target, ...parameters] = target.items;
      return definition(scope, name, () => lambda(scope, form, listAt(target, parameters, target.tail), body));
    },
  },
  {
    usage: '(set! name value)',
    help: 'Gives a name a new value.',
    operands: [2, 2],
    expand([name, value], scope, place) {
      const target = scope.resolve(name);
      if (target.kind === 'local') target.varying.add(target.name);
      else {
        target.global.varies = true;
        target.global.withdraw();
      }
      return { kind: 'set', place, target, parts: [scope.expand(value)] };
    },
  },
  ...['lambda', 'λ'].map<SpecialForm>((spelling) => ({
    usage: `(${spelling} (parameter …) body …)`,
    help: 'A procedure. A name after a dot takes the remaining arguments.',
    operands: [2, Infinity],
    expand: ([parameters, ...body], scope, form) => lambda(scope, form, parameters, body),
  })),
  {
    usage: '(let ((name value) …) body …) or (let loop ((name value) …) body …)',
    help: 'Binds names for a body. With a name first, the body can call itself.',
    operands: [2, Infinity],
    expand([first, ...rest], scope, form) {
      if (nameOf(first) === undefined) return bind(scope, form, readBindings(first), (inner) => inner.body(form, rest));
      const pairs = readBindings(rest[0]);
      const [names, values] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
      return loop(scope, first, values, (inner) => lambda(inner, form, listAt(form, names), rest.slice(1)));
    },
  },
  { usage: '(letrec ((name value) …) body …)', ...letrec },
  { usage: '(letrec* ((name value) …) body …)', ...letrec },
];
