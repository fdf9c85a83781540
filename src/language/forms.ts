import { disunify } from '../kernel/disequality.js';
import {
  Call,
  Conjunction,
  Disjunction,
  equation,
  FAIL,
  Fresh,
  Primitive,
  SUCCEED,
  Suspension,
} from '../kernel/goals.js';
import { currentEra } from '../kernel/store.js';
import type { Definition, Goal } from '../kernel/streams.js';
import { type Variable, walk } from '../kernel/terms.js';
import { WILDCARD } from '../plan/wildcard.js';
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
import { ManyFresh, VARIABLES_IN_A_STEP } from './many-fresh.js';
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
  return equation(toArgument('eq', args[0], 0), toArgument('eq', args[1], 1));
}

/** `neq(x, 'tea')`: the two terms differ, however their variables are bound later. miniKanren's `=/=`. */
export function neq<T = Untyped>(left: Term<T>, right: Term<T>): Goal;
export function neq(...args: unknown[]): Goal {
  const terms = toTerms('neq', 2, args);
  refuseWildcard('neq', terms);
  return new Primitive(disunify, terms[0], terms[1]);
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
  return new Suspension(count > VARIABLES_IN_A_STEP ? new ManyFresh(count, goalFor) : new Fresh(count, goalFor));
}

/** `conde([a, b], c)`: (a and b) or c. The clauses take turns, so one that never ends starves no other. */
export function conde(...clauses: Goals[]): Goal {
  return anyOf(clauses, 'conde');
}

/** `disj(clauses)`: `conde` for an array of clauses, which may be too long to spread into arguments. */
export function disj(clauses: readonly Goals[]): Goal {
  if (!Array.isArray(clauses)) throw new TypeError('disj takes one array of clauses');
  return anyOf(clauses, 'disj');
}

function anyOf(clauses: readonly unknown[], name: string): Goal {
  const goals: Goal[] = [];
  for (const clause of clauses) goals.push(asGoal(clause) ?? toGoal(clause, `clause ${goals.length + 1} of ${name}`));
  return new Suspension(new Disjunction(goals));
}

/**
 * `defrel((a, b) => goal)`: a relation, which may call itself. Its parameters are always logic variables and its body
 * may be called only once, so keep loops over data and other host logic in a plain function that returns a goal.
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
  const name = named ? (args[0] as string) : callback.name || 'a relation';
  const place = `the body of ${name}`;
  return {
    name,
    arity,
    era: currentEra(),
    body(terms, state) {
      const parameters = terms.map((term) => {
        const parameter = state.newVariable();
        parameter.value = walk(term);
        return parameter;
      });
      const goal = toGoal(callback(...parameters), place);
      return goal instanceof Conjunction ? new Suspension(goal) : goal;
    },
  };
}

/** The function that users call to make a goal of a definition. */
export function relationOf(definition: Definition): Relation {
  const relation: Relation = (...args) => new Call(definition, toTerms(definition.name, definition.arity, args));
  return Object.defineProperties(relation, { name: { value: definition.name }, length: { value: definition.arity } });
}
