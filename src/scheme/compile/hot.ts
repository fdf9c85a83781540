// Runs the procedures that are called often as JavaScript. That uses JavaScript's stack, so each call carries its
// `depth`, and past a limit the machine takes over with its own. A tail call is a plain call too, but after a `chain` of
// them the code gives undefined, and the nearest caller that is no tail call makes the `pending` one.
import { Goal } from '../../kernel/streams.js';
import { NIL, Pair, pair, UNDEFINED } from '../../kernel/terms.js';
import type { Budget } from '../../search/limits.js';
import { Closure, type Code, type Entry } from '../closure.js';
import type { Place } from '../errors.js';
import { type Compound, type Environment, type Expression, type Runtime, TOP_LEVEL } from '../expressions.js';
import { missing, runBuiltin } from '../faults.js';
import { Vector } from '../objects.js';
import { Builtin, Procedure, TailCall, type Value } from '../procedures.js';
import { warnOfGoal } from '../slips.js';
import { Generator, TooLarge } from './generate.js';

const CALLS_BEFORE_COMPILING = 100;
// In units of about 100 bytes.
const MOST_DEPTH = 1500;
/** At the limit, a procedure that is not known to go deep gets this much more, so only a deep recursion itself is slow. */
const REPRIEVE = 500;
const MOST_REPRIEVES = 4;
const DEPTH_OF_A_MACHINE = 20;
const DEPTH_OF_A_SLOW_CALL = 4;
const LONGEST_CHAIN = 12;

type Evaluate = (expression: Expression, env: Environment, runtime: Runtime) => Value;

export class Hot {
  runtime!: Runtime;
  budget!: Budget;
  /** That of the generated code which the innermost machine is running for. */
  private depth = 0;
  private reprieves = 0;
  /** The outermost procedure of the latest reprieve, or of all. */
  private first: Entry | undefined;
  private pending!: TailCall;
  private isForbidden = false;

  constructor(private readonly evaluate: Evaluate) {}

  /** For the machine: undefined if it should make the call itself. The arguments must fit. */
  enter({ entry, env }: Closure, args: Value[], runtime: Runtime): Value | undefined {
    if (entry.count < 0 && !(++entry.calls > CALLS_BEFORE_COMPILING && this.compile(entry))) return undefined;
    const { depth, reprieves, first, runtime: outer } = this;
    const isFull = depth >= MOST_DEPTH;
    if (isFull) {
      (first as Entry).goesDeep = true;
      if (entry.goesDeep || reprieves === MOST_REPRIEVES) return undefined;
      this.reprieves++;
    }
    if (isFull || first === undefined) this.first = entry;
    this.runtime = runtime;
    this.budget = runtime.budget;
    try {
      const result = entry.code(env, isFull ? MOST_DEPTH - REPRIEVE : depth + DEPTH_OF_A_MACHINE, 0, ...args);
      return result === undefined ? this.pending : result;
    } finally {
      this.depth = depth;
      this.reprieves = reprieves;
      this.first = first;
      this.runtime = outer;
      this.budget = outer?.budget;
    }
  }

  interpret(expression: Expression, env: Environment, depth: number): Value {
    this.depth = depth;
    return this.evaluate(expression, env, this.runtime);
  }

  /** Warns if the value of that part is a goal. */
  watched(value: Value, whole: Compound, at: number): Value {
    if (value instanceof Goal) warnOfGoal(whole, whole.parts[at].place, this.runtime.home);
    return value;
  }

  /** A tail call that the code does not make itself. */
  handOver(procedure: Value, args: Value[], place: Place, depth: number): Value | undefined {
    if (!(procedure instanceof Builtin && procedure.run !== undefined))
      return this.leave(new TailCall(procedure, args), place);
    this.depth = depth;
    this.budget.charge();
    const result = runBuiltin(procedure, args, this.runtime, place);
    return result instanceof TailCall ? this.leave(result, place) : result;
  }

  /** Any other such call. */
  call(procedure: Value, args: Value[], place: Place, depth: number): Value {
    const result = this.handOver(procedure, args, place, depth);
    return result === undefined ? this.finish(depth) : result;
  }

  /** Makes pending calls until one gives a value. */
  finish(outerDepth: number): Value {
    const depth = outerDepth + DEPTH_OF_A_SLOW_CALL;
    for (;;) {
      const { pending } = this;
      const { procedure, args } = pending;
      if (
        !(procedure instanceof Closure && procedure.entry.count === args.length && depth < MOST_DEPTH) ||
        pending.takesExit
      ) {
        return this.interpret({ kind: 'constant', place: pending.place as Place, value: pending }, TOP_LEVEL, depth);
      }
      const result = procedure.entry.code(procedure.env, depth, 0, ...args);
      if (result !== undefined) return result;
    }
  }

  private leave(call: TailCall, place: Place): undefined {
    call.place = place;
    this.pending = call;
    return undefined;
  }

  private compile(entry: Entry): boolean {
    const { lambda } = entry;
    entry.calls = -Infinity;
    if (this.isForbidden) return false;
    const generator = new Generator();
    try {
      const text = generator.procedure(lambda);
      const names = {
        hot: this,
        missing,
        Closure,
        Procedure,
        Pair,
        Vector,
        pair,
        NIL,
        UNDEFINED,
        MOST_DEPTH,
        LONGEST_CHAIN,
      };
      const constants = generator.constants.map((_value, at) => `k${at}`);
      const source = `'use strict'; const { ${Object.keys(names)} } = names, [${constants}] = constants; return ${text};`;
      entry.code = new Function('names', 'constants', source)(names, generator.constants) as Code;
    } catch (error) {
      this.isForbidden = error instanceof EvalError;
      if (this.isForbidden || error instanceof TooLarge) return false;
      throw error;
    }
    entry.count = lambda.variadic ? Infinity : lambda.required;
    return true;
  }
}
