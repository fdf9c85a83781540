import { itemsOf, UNDEFINED } from '../../kernel/terms.js';
import { describeCost } from '../cost.js';
import { type Place, SchemeError } from '../errors.js';
import type { Scope, SpecialForm } from '../expander.js';
import { callOf, constant, type Expression, native, sequence } from '../expressions.js';
import { reads } from '../library/arguments.js';
import { isEqv } from '../library/equality.js';
import { evaluate } from '../machine.js';
import { Builtin } from '../procedures.js';
import { atomAt, expectList, type Syntax } from '../syntax.js';
import { REFUSED_FORMS } from '../unsupported.js';
import { bind } from './binding.js';

// Only a name between bars can hold a space, so a program will not use this by accident.
const TESTED = Symbol.for(' tested');

const isAmong = new Builtin(
  reads('(case key data)', '', ([key, data]) => itemsOf(data).some((datum) => isEqv(key, datum))),
);

function choose(place: Place, test: Expression, then: Expression, otherwise = constant(place, UNDEFINED)): Expression {
  return { kind: 'if', place, parts: [test, then, otherwise] };
}

function inspected(scope: Scope, expression: Expression): Expression {
  scope.expansion.inspect(expression);
  return expression;
}

/** Joins clauses from the last to the first; `link` puts one before the rest. */
function clauseChain(
  scope: Scope,
  form: Syntax,
  clauses: readonly Syntax[],
  link: (test: Syntax, body: readonly Syntax[], otherwise: Expression) => Expression,
): Expression {
  return clauses.reduceRight(
    (otherwise, clause, at) => {
      const [test, ...body] = expectList(clause, 'a clause: (test body …)', 1);
      if (!scope.isKeyword(test, 'else')) return link(test, body, otherwise);
      if (at < clauses.length - 1) throw new SchemeError('else must be the last clause', clause);
      return sequence(clause, scope.expandAll(body));
    },
    constant(form, UNDEFINED),
  );
}

export const controlForms: SpecialForm[] = [
  {
    usage: '(if test then [otherwise])',
    help: 'Chooses by a test. Every value but #f is true.',
    operands: [2, 3],
    expand(operands, scope, form) {
      const [test, then, otherwise] = scope.expandAll(operands);
      return choose(form, test, then, otherwise);
    },
  },
  {
    usage: '(cond (test body …) … [(else body …)])',
    help: 'The body of the first clause whose test is true.',
    operands: [1, Infinity],
    expand(clauses, scope, form) {
      // A clause `(test => procedure)` keeps its test's value in a scope that all the clauses share.
      const tested = atomAt(form, TESTED);
      const chain = (inner: Scope): Expression =>
        clauseChain(inner, form, clauses, (test, body, otherwise) => {
          const value = inner.expand(test);
          const clause = { place: test, cond: value.kind === 'local' ? undefined : form };
          if (body.length === 0) return inspected(inner, { ...clause, kind: 'or', parts: [value, otherwise] });
          if (!inner.isKeyword(body[0], '=>')) {
            return inspected(inner, {
              ...clause,
              kind: 'if',
              parts: [value, sequence(test, inner.expandAll(body)), otherwise],
            });
          }
          if (body.length !== 2) throw new SchemeError('one procedure must follow =>', body[0]);
          const target = inner.declare(tested);
          const kept = sequence(test, [{ kind: 'define', place: test, target, parts: [value] }, target]);
          return choose(test, kept, { kind: 'call', place: test, parts: [inner.expand(body[1]), target] }, otherwise);
        });
      const passesOn = clauses.some((clause) => scope.isKeyword(clause.items?.[1], '=>'));
      return passesOn ? bind(scope, form, [[tested, atomAt(form, false)]], chain) : chain(scope);
    },
  },
  {
    usage: '(case key ((datum …) body …) … [(else body …)])',
    help: 'The body of the first clause that lists the key.',
    operands: [2, Infinity],
    expand([key, ...clauses], scope, form) {
      const tested = atomAt(key, TESTED);
      return bind(scope, form, [[tested, key]], (inner) =>
        clauseChain(inner, form, clauses, (data, body, otherwise) => {
          expectList(data, 'a list of data');
          const test = callOf(data, isAmong, [inner.expand(tested), constant(data, data.value)]);
          return choose(data, test, sequence(data, inner.expandAll(body)), otherwise);
        }),
      );
    },
  },
  ...(['and', 'or'] as const).map<SpecialForm>((kind) => ({
    usage: `(${kind} test …)`,
    help: `Evaluates tests until one is ${kind === 'and' ? 'false' : 'true'}.`,
    expand: (tests, scope, place) =>
      tests.length === 0 ? constant(place, kind === 'and') : { kind, place, parts: scope.expandAll(tests) },
  })),
  {
    usage: '(begin expression …)',
    help: 'Evaluates expressions in order, and gives the last value.',
    splice: (body, scope) => [body, scope],
    expand: (body, scope, form) => inspected(scope, sequence(form, scope.expandAll(body))),
  },
  {
    usage: '(time expression)',
    help: 'The value of the expression, after a line that says how long it took.',
    operands: [1, 1],
    givesWay: true,
    expand([operand], scope, place) {
      const timed = scope.expand(operand);
      return native(place, [timed], (env, runtime) => {
        const [startedAt, stepsBefore] = [performance.now(), runtime.budget.steps];
        const value = evaluate(timed, env, runtime);
        runtime.write(`; ${describeCost(runtime.budget.steps - stepsBefore, startedAt)}\n`);
        return value;
      });
    },
  },
  ...[...REFUSED_FORMS].map<SpecialForm>(([name, reason]) => ({
    usage: `(${name} …)`,
    help: `Refused: ${reason}.`,
    givesWay: true,
    expand(_operands, _scope, form) {
      throw new SchemeError(`${name} cannot be used: ${reason}`, form);
    },
  })),
];
