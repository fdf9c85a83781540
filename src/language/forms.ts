import { disunify } from '../kernel/disequality.js';
import { Call, Conjunction, Disjunction, equation, FAIL, Primitive, SUCCEED, Suspension } from '../kernel/goals.js';
import type { Definition, Goal } from '../kernel/streams.js';
import { isVariable, type Variable } from '../kernel/terms.js';
import { UNNAMED } from '../plan/rule.js';
import { WILDCARD } from '../plan/templates.js';
import { here, tracedRule } from '../plan/trace.js';
import {
  asGoal,
  checkArity,
  checkCount,
  parameterCount,
  refuseWildcard,
  toArgument,
  toGoal,
  toTerms,
} from './checks.js';
import { freshInSteps } from './many-fresh.js';
import type { Goals, Relation, Term, Untyped, Var, Vars, Wildcard } from './types.js';
import { Cons } from './values.js';

type Callback = (...args: Untyped[]) => unknown;

/** Succeeds once. */
export const succeed: Goal = SUCCEED;

/** Never succeeds. */
export const fail: Goal = FAIL;

/** `membero([_, 'tea'], rows)`: a new variable at each place where it is written. */
export const _ = WILDCARD as unknown as Wildcard;

/** `cons(1, rest)`: the list that starts with 1 and goes on as `rest`. */
export function cons<const Head, const Tail>(head: Head, tail: Tail): Cons<Head, Tail>;
export function cons(...args: unknown[]): Cons {
  checkArity('cons', 2, args);
  return new Cons(args[0], args[1]);
}

/** `eq([x, 2], [1, y])`: the two terms are equal. miniKanren's `==`. */
export function eq<T = Untyped>(left: Term<T>, right: Term<T>): Goal;
export function eq(...args: unknown[]): Goal {
  checkArity('eq', 2, args);
  return here(equation(toArgument('eq', args[0], 0), toArgument('eq', args[1], 1)));
}

/** `neq(x, 'tea')`: the two terms differ, however their variables are bound later. miniKanren's `=/=`. */
export function neq<T = Untyped>(left: Term<T>, right: Term<T>): Goal;
export function neq(...args: unknown[]): Goal {
  const terms = toTerms('neq', 2, args);
  refuseWildcard('neq', terms);
  return here(new Primitive(disunify, terms[0], terms[1]));
}

/** `fresh((x, y) => goal)`: a new variable for each parameter. */
export function fresh<Types extends unknown[] = Untyped[]>(body: (...variables: Vars<Types>) => Goals): Goal;
/** `fresh(8, (queens) => goal)`: an array of new variables. */
export function fresh<T = Untyped>(count: number, body: (variables: Var<T>[]) => Goals): Goal;
export function fresh(...args: unknown[]): Goal {
  const counted = typeof args[0] === 'number';
  checkArity('fresh', counted ? 2 : 1, args);
  const body = args[args.length - 1] as Callback;
  const parameters = parameterCount('fresh', body);
  if (counted) checkCount("fresh's count", args[0] === Infinity ? 'Infinity' : args[0]);
  if (counted && parameters > 1)
    throw new TypeError('fresh with a count gives one array, as in fresh(2, ([x, y]) => goal)');
  const count = counted ? (args[0] as number) : parameters;
  const goalFor = (variables: Variable[]): Goal =>
    toGoal(counted ? body(variables) : body(...variables), "the result of fresh's callback");
  return here(new Suspension(freshInSteps(count, goalFor)));
}

/** `conde([a, b], c)`: (a and b) or c. The clauses take turns, so one that never ends starves no other. */
export function conde(...clauses: Goals[]): Goal {
  return here(anyOf(clauses, 'conde'));
}

/** `disj(clauses)`: `conde` for an array of clauses, which may be too long to spread into arguments. */
export function disj(clauses: readonly Goals[]): Goal {
  if (!Array.isArray(clauses)) throw new TypeError('disj takes one array of clauses');
  return here(anyOf(clauses, 'disj'));
}

function anyOf(clauses: readonly unknown[], name: string): Goal {
  const goals: Goal[] = [];
  for (const clause of clauses) goals.push(asGoal(clause) ?? toGoal(clause, `clause ${goals.length + 1} of ${name}`));
  return new Suspension(new Disjunction(goals));
}

/**
 * `defrel((a, b) => goal)`: a relation, which may call itself. Its parameters are always logic variables.
 * Its body, with each `fresh` in it, is read once, when a run first needs it: a later change to anything that the body
 * read is never seen. Pass what changes as an argument, read it in a `project`, or use a plain function.
 * A name, if given, appears in errors and traces.
 */
export function defrel<Types extends unknown[] = Untyped[]>(
  body: (...parameters: Vars<Types>) => Goals,
): Relation<Types>;
export function defrel<Types extends unknown[] = Untyped[]>(
  name: string,
  body: (...parameters: Vars<Types>) => Goals,
): Relation<Types>;
export function defrel(...args: unknown[]): Relation {
  return relationOf(readDefinition('defrel', args));
}

export function readDefinition(form: string, args: readonly unknown[]): Definition {
  const named = typeof args[0] === 'string';
  checkArity(form, named ? 2 : 1, args);
  const callback = args[args.length - 1] as Callback;
  const arity = parameterCount(form, callback);
  const name = named ? (args[0] as string) : callback.name || UNNAMED;
  const place = `the body of ${name}`;
  return tracedRule({
    name,
    arity,
    body(terms, state) {
      const parameters = terms.map((term) => {
        if (isVariable(term)) return term;
        const parameter = state.newVariable();
        parameter.value = term;
        return parameter;
      });
      const goal = toGoal(callback(...parameters), place);
      return goal instanceof Conjunction ? new Suspension(goal) : goal;
    },
  });
}

/** The function that users call to make a goal of a definition. */
export function relationOf(definition: Definition): Relation {
  const relation: Relation = (...args) => here(new Call(definition, toTerms(definition.name, definition.arity, args)));
  return Object.defineProperties(relation, { name: { value: definition.name }, length: { value: definition.arity } });
}
