import { Goal, type State } from '../kernel/streams.js';
import { UNDEFINED } from '../kernel/terms.js';
import type { RunState } from '../search/state.js';
import { Closure } from './closure.js';
import { Hot } from './compile/hot.js';
import { Escape, type Place, SchemeError } from './errors.js';
import {
  type Compound,
  type Environment,
  type Expression,
  type Home,
  packed,
  type Reference,
  type Runtime,
} from './expressions.js';
import { type BuiltinCall, checkArity, located, missing, runBuiltin } from './faults.js';
import { Applied, STATE, valuesOf } from './objects.js';
import { brief } from './printer.js';
import { Builtin, type Calls, goalIn, Procedure, TailCall, type Value } from './procedures.js';
import { isWatched, warnOfGoal } from './slips.js';

const MAX_CALL_DEPTH = 2_000_000;

/** The runtime for code that a search calls back, which may be another search than the one that made the goal. */
export function within(state: State, home: Home): Runtime {
  const { budget, engine } = state as RunState;
  return { budget, engine, write: home.write, home };
}

export function scopeOf(env: Environment, depth: number): Environment {
  let scope = env;
  for (let level = 0; level < depth; level++) scope = scope.parent as Environment;
  return scope;
}

function read(reference: Reference, env: Environment): Value {
  const isLocal = reference.kind === 'local';
  const value = isLocal ? scopeOf(env, reference.depth).values[reference.index] : reference.global.value;
  return value === undefined ? missing(reference) : value;
}

/** A compound expression that waits for its next part, or a built-in that waits for a call. */
type Waiting =
  | { readonly expression: Compound; readonly env: Environment; readonly values: Value[] }
  | ({ readonly expression: null; readonly calls: Calls; readonly place: Place } & BuiltinCall);

/** Evaluates with a stack of its own, so that a tail call takes no room and deep recursion does not overflow. */
class Machine {
  private readonly waiting: Waiting[] = [];
  private value: Value = UNDEFINED;
  private isOver = false;

  constructor(
    /** What to evaluate next, or null when `value` is a call to make or is ready for whatever waits. */
    private expression: Expression | null,
    private env: Environment,
    private readonly runtime: Runtime,
  ) {}

  run(): Value {
    for (;;) {
      try {
        this.isOver = false;
        return this.work();
      } catch (thrown) {
        this.unwind(thrown);
      } finally {
        this.isOver = true;
      }
    }
  }

  /** A procedure that goes back to what waits now, for as long as that does. */
  private exit(): Builtin {
    const { length } = this.waiting;
    const top = this.waiting.at(-1);
    const run = (values: Value[]): never => {
      if (!this.isOver && this.waiting[length - 1] === top) throw new Escape(this, length, valuesOf(values));
      throw new Error('it can only leave its call/cc, which has ended');
    };
    return new Builtin({ usage: '(continuation value …)', help: 'Leaves its call/cc.', conduct: 'acts', run });
  }

  /** Throws it into each built-in that waits, until one catches it or it is an escape that has arrived. */
  private unwind(thrown: unknown): void {
    let error = thrown;
    this.expression = null;
    for (;;) {
      if (error instanceof Escape && error.machine === this && error.height === this.waiting.length) {
        this.value = error.value;
        return;
      }
      const waiting = this.waiting.pop();
      if (waiting === undefined) throw error;
      if (waiting.expression !== null) continue;
      try {
        this.follow(waiting, waiting.calls.throw(error));
        return;
      } catch (again) {
        error = located(again, waiting.place, waiting);
      }
    }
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
      const { value } = this;
      if (value instanceof TailCall) {
        this.value = UNDEFINED;
        this.call(value.procedure, value.takesExit ? [this.exit()] : value.args, value.place as Place);
        continue;
      }
      const waiting = this.waiting.pop();
      if (waiting === undefined) return value;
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
    const result = hot.enter(closure, args, this.runtime);
    if (result !== undefined) this.give(result, place);
    else {
      this.env = { values: args, parent: closure.env };
      this.expression = body;
    }
  }

  private callBuiltin(builtin: Builtin, args: Value[], place: Place): void {
    const { name, fewest, most, spec } = builtin;
    if ('run' in spec) {
      this.give(runBuiltin(builtin, args, this.runtime, place), place);
      return;
    }
    checkArity(name, fewest, most, args.length, place);
    try {
      this.wait({ expression: null, calls: spec.calls(args, this.runtime, place), builtin, args, place }, place);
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
      // A copy, so that an exit from an earlier call is seen to have ended.
      this.waiting.push({ ...waiting });
      this.call(step.value[0], step.value[1].slice(), waiting.place);
    }
  }

  private give(result: Value, place: Place): void {
    if (result instanceof TailCall) result.place ??= place;
    this.value = result;
  }
}

export function evaluate(expression: Expression, env: Environment, runtime: Runtime): Value {
  return expression.kind === 'lambda'
    ? new Closure(expression, env, runtime.home)
    : new Machine(expression, env, runtime).run();
}

const hot = /* @__PURE__ */ new Hot(evaluate);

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
