import { Call } from '../kernel/goals.js';
import { type Definition, Goal, type State } from '../kernel/streams.js';
import { GROUND, ownerOf, UNDEFINED } from '../kernel/terms.js';
import { plural } from '../language/plural.js';
import { SearchStopped } from '../search/limits.js';
import type { RunState } from '../search/state.js';
import { Escape, type Place, SchemeError, VariableMisused, VariableRefused } from './errors.js';
import {
  arityOf,
  type Compound,
  type Environment,
  type Expression,
  type Home,
  type Lambda,
  packed,
  type Reference,
  type Runtime,
} from './expressions.js';
import { spellingOf } from './identifiers.js';
import { brief } from './printer.js';
import { Builtin, type Calls, goalIn, Procedure, TailCall, type Value } from './procedures.js';
import { isWatched, warnOfGoal } from './slips.js';
import { Applied, goalOfProcedure, STATE } from './state-passing.js';

const MAX_CALL_DEPTH = 2_000_000;

/** Until then a relation inside a procedure shares one plan with the others that the same text makes. */
const CALLS_BEFORE_OWN_PLAN = 200;
const MOST_SPECIALISATIONS = 16;

export class Closure extends Procedure {
  private definitions: { readonly known: Value[]; readonly definition: Definition }[] = [];
  private general: Definition | undefined;
  private edition = 0;
  private calls = 0;

  constructor(
    readonly lambda: Lambda,
    readonly env: Environment,
    private readonly home: Home,
  ) {
    super();
  }

  get goal(): Goal | undefined {
    const { name, required, variadic, place } = this.lambda;
    if (name !== 'lambda' || required !== 1 || variadic) return undefined;
    const call = (procedure: Value, args: Expression[], state: State): Value =>
      evaluate(callOf(place, procedure, args), TOP_LEVEL, within(state, this.home));
    return goalOfProcedure(this, place, call);
  }

  get name(): string {
    return this.lambda.name;
  }

  /** It has a plan for each set of procedures among `args`, in which calling those is no host code. */
  definitionIn(home: Home, args: readonly Value[] = []): Definition {
    // Those of an earlier edition may hold procedures that have since been replaced.
    if (this.edition !== home.edition) this.definitions = this.definitions.filter(({ known }) => !known.some(Boolean));
    this.edition = home.edition;
    const { lambda, env, definitions } = this;
    const maySpecialise = !lambda.isTabled && definitions.length < MOST_SPECIALISATIONS;
    const known = Array.from(
      { length: arityOf(lambda) },
      (_, at) => maySpecialise && args[at] instanceof Procedure && args[at],
    );
    let found = definitions.find((each) => each.known.every((procedure, at) => procedure === known[at]));
    if (found === undefined) {
      found = { known, definition: home.definitionOf(lambda, env, known) };
      definitions.push(found);
    }
    return found.definition;
  }

  goalFor(args: Value[], { home }: Runtime): Goal {
    const { lambda, env } = this;
    const isPassing = env.parent !== null && !lambda.isTabled && this.calls++ < CALLS_BEFORE_OWN_PLAN;
    if (isPassing) return home.goalFor(lambda, env, args);
    this.general ??= this.definitionIn(home);
    return new Call(this.general, args);
  }
}

/** The runtime for code that a search calls back, which may be another search than the one that made the goal. */
export function within(state: State, home: Home): Runtime {
  const { budget, engine } = state as RunState;
  return { budget, engine, write: home.write, home };
}

/** It has no class of its own, except in Firefox. V8 throws a `SyntaxError` if it was compiling a regular expression. */
function isStackOverflow(error: unknown): boolean {
  if (error instanceof RangeError || error instanceof SyntaxError) return error.message.includes('Maximum call stack');
  return error instanceof Error && error.name === 'InternalError';
}

/** Gives an error a place, unless it has one or is a stop. */
export function located(error: unknown, place: Place, call?: BuiltinCall): unknown {
  if (error instanceof SchemeError || error instanceof SearchStopped || error instanceof Escape) return error;
  const options = { cause: error };
  if (isStackOverflow(error)) {
    return new SchemeError('calls between Scheme and JavaScript are nested too deeply', place, options);
  }
  const message = error instanceof Error ? error.message : String(error);
  if (call === undefined) return new SchemeError(message, place, options);
  const { name, spec } = call.builtin;
  // The library's own checks of their arguments may name the function already.
  const isNamed =
    name === 'error' || (error instanceof Error && error.name !== 'Error' && message.includes(`${name} `));
  const metVariable =
    error instanceof VariableRefused || (spec.conduct !== 'builds' && call.args.some((arg) => ownerOf(arg) !== GROUND));
  return new (metVariable ? VariableMisused : SchemeError)(isNamed ? message : `${name}: ${message}`, place, options);
}

interface BuiltinCall {
  readonly builtin: Builtin;
  readonly args: readonly Value[];
}

/** Turns whatever a form throws into a `SchemeError`; for a stop, its cause is the `SearchStopped`. */
export function blame<Result>(form: Place, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof SearchStopped ? new SchemeError(cause.message, form, { cause }) : located(cause, form);
  }
}

export function scopeOf(env: Environment, depth: number): Environment {
  let scope = env;
  for (let level = 0; level < depth; level++) scope = scope.parent as Environment;
  return scope;
}

function read(reference: Reference, env: Environment): Value {
  const isLocal = reference.kind === 'local';
  const value = isLocal ? scopeOf(env, reference.depth).values[reference.index] : reference.global.value;
  if (value !== undefined) return value;
  const reason = isLocal ? `${spellingOf(reference.name)} is used before it is defined` : reference.explainMissing();
  throw new SchemeError(reason, reference.place);
}

function checkArity(name: string, fewest: number, most: number, given: number, place: Place): void {
  if (given >= fewest && given <= most) return;
  const count = fewest === most ? fewest : most === Infinity ? `at least ${fewest}` : `${fewest} to ${most}`;
  const noun = plural(most === Infinity ? fewest : most, 'argument');
  throw new SchemeError(`${name} takes ${count} ${noun}, but was given ${given}`, place);
}

/** A compound expression that waits for its next part, or a built-in that waits for a call. */
type Waiting =
  | { readonly expression: Compound; readonly env: Environment; readonly values: Value[] }
  | ({ readonly expression: null; readonly calls: Calls; readonly place: Place } & BuiltinCall);

/** Evaluates with a stack of its own, so that a tail call takes no room and deep recursion does not overflow. */
class Machine {
  private readonly waiting: Waiting[] = [];
  private value: Value = UNDEFINED;

  constructor(
    /** What to evaluate next, or null when `value` is ready for whatever waits. */
    private expression: Expression | null,
    private env: Environment,
    private readonly runtime: Runtime,
  ) {}

  run(): Value {
    for (;;) {
      try {
        return this.work();
      } catch (thrown) {
        this.unwind(thrown);
      }
    }
  }

  /** Throws it into each built-in that waits, until one catches it. */
  private unwind(thrown: unknown): void {
    let error = thrown;
    for (let waiting = this.waiting.pop(); waiting !== undefined; waiting = this.waiting.pop()) {
      if (waiting.expression !== null) continue;
      try {
        this.expression = null;
        this.follow(waiting, waiting.calls.throw(error));
        return;
      } catch (again) {
        error = located(again, waiting.place, waiting);
      }
    }
    throw error;
  }

  private work(): Value {
    for (;;) {
      const { expression } = this;
      if (expression !== null) {
        this.expression = null;
        if ('parts' in expression) this.advance(expression, this.env, []);
        else this.value = this.simple(expression, this.env);
        continue;
      }
      const waiting = this.waiting.pop();
      if (waiting === undefined) return this.value;
      if (waiting.expression === null) this.resumeCalls(waiting);
      else {
        waiting.values.push(this.value);
        this.advance(waiting.expression, waiting.env, waiting.values);
      }
    }
  }

  private simple(expression: Exclude<Expression, Compound>, env: Environment): Value {
    if (expression.kind === 'constant') return expression.value;
    if (expression.kind === 'lambda') return new Closure(expression, env, this.runtime.home);
    if (expression.kind === 'goal') return this.runtime.home.goalFor(expression, env, []);
    return expression.kind === 'native' ? expression.evaluate(env, this.runtime) : read(expression, env);
  }

  /** Goes on with a compound expression whose first parts have `values`. */
  private advance(expression: Compound, env: Environment, values: Value[]): void {
    const { kind, parts } = expression;
    const conditional = kind === 'if' || kind === 'and' || kind === 'or';
    this.env = env;
    for (let at = values.length; at < parts.length; at = values.length) {
      if (at > 0 && kind !== 'call' && values[at - 1] instanceof Goal && isWatched(expression))
        warnOfGoal(expression, parts[at - 1].place, this.runtime.home);
      if (conditional && at > 0) {
        this.value = values[at - 1];
        if (kind === 'if') this.expression = parts[this.value === false ? 2 : 1];
        if (kind === 'if' || (this.value === false) === (kind === 'and')) return;
      }
      const part = parts[at];
      const isTail = at === parts.length - 1 && (conditional || kind === 'sequence');
      if (isTail || 'parts' in part) {
        if (!isTail) this.wait({ expression, env, values }, part.place);
        this.expression = part;
        return;
      }
      values.push(this.simple(part, env));
    }
    if ('target' in expression) {
      const { target } = expression;
      if (kind === 'set') read(target, env);
      if (target.kind === 'global') target.global.set(values[0]);
      else scopeOf(env, target.depth).values[target.index] = values[0];
      this.value = UNDEFINED;
    } else {
      this.call(values[0], values.slice(1), expression.place);
    }
  }

  private wait(waiting: Waiting, place: Place): void {
    if (this.waiting.push(waiting) <= MAX_CALL_DEPTH) return;
    throw new SchemeError(`recursion is deeper than the limit of ${MAX_CALL_DEPTH} calls`, place);
  }

  private call(procedure: Value, args: Value[], place: Place): void {
    this.runtime.budget.charge();
    if (procedure instanceof Closure) this.enter(procedure, args, place);
    else if (procedure instanceof Builtin) this.callBuiltin(procedure, args, place);
    else if (procedure instanceof Goal && args.length === 1 && args[0] === STATE) this.value = new Applied(procedure);
    else {
      const hint = procedure instanceof Goal ? 'one pair of brackets too many?' : "a list needs a quote, as in '(1 2)";
      throw new SchemeError(`${brief(procedure)} is not a procedure (${hint})`, place);
    }
  }

  private enter(closure: Closure, args: Value[], place: Place): void {
    const { name, required, variadic, isRelation, body } = closure.lambda;
    checkArity(name, required, variadic ? Infinity : required, args.length, place);
    packed(closure.lambda, args);
    if (isRelation) {
      this.value = closure.goalFor(args, this.runtime);
      return;
    }
    this.env = { values: args, parent: closure.env };
    this.expression = body;
  }

  private callBuiltin(builtin: Builtin, args: Value[], place: Place): void {
    const { name, fewest, most, spec } = builtin;
    checkArity(name, fewest, most, args.length, place);
    try {
      if ('run' in spec) this.give(spec.run(args, this.runtime, place), place);
      else this.wait({ expression: null, calls: spec.calls(args, this.runtime, place), builtin, args, place }, place);
    } catch (error) {
      throw located(error, place, { builtin, args });
    }
  }

  private resumeCalls(waiting: Waiting & { expression: null }): void {
    try {
      this.follow(waiting, waiting.calls.next(this.value));
    } catch (error) {
      throw located(error, waiting.place, waiting);
    }
  }

  private follow(waiting: Waiting & { expression: null }, step: ReturnType<Calls['next']>): void {
    if (step.done) this.give(step.value, waiting.place);
    else {
      this.waiting.push(waiting);
      this.call(step.value[0], step.value[1].slice(), waiting.place);
    }
  }

  private give(result: Value, place: Place): void {
    if (result instanceof TailCall) this.call(result.procedure, result.args, place);
    else this.value = result;
  }
}

export function evaluate(expression: Expression, env: Environment, runtime: Runtime): Value {
  return new Machine(expression, env, runtime).run();
}

export function evaluateGoal(expression: Expression, env: Environment, runtime: Runtime): Goal {
  const value = evaluate(expression, env, runtime);
  const goal = goalIn(value);
  if (goal !== undefined) return goal;
  const operator = expression.kind === 'call' ? expression.parts[0] : undefined;
  const isNot = operator?.kind === 'global' && operator.global.name === 'not';
  const hint = isNot
    ? ' (to negate a goal, write noto)'
    : value instanceof Procedure
      ? ' (a pair of brackets too few?)'
      : '';
  throw new SchemeError(`expected a goal, but got ${brief(value)}${hint}`, expression.place);
}

export const TOP_LEVEL: Environment = { values: [], parent: null };

export function callOf(place: Place, procedure: Value, args: readonly Expression[]): Expression {
  return { kind: 'call', place, parts: [{ kind: 'constant', place, value: procedure }, ...args] };
}
