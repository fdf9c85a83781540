import { Goal } from '../kernel/streams.js';
import type { Term } from '../kernel/terms.js';
import { markAsOwn } from '../language/copies.js';
import type { Budget } from '../search/limits.js';
import type { Place } from './errors.js';

/**
 * Scheme's values are the kernel's terms: `Pair` (made with `pair` or `list`), `NIL`, `Symbol.for(name)`, strings,
 * booleans, and `UNDEFINED` for "no value". An integer is a number while it is a safe integer and a bigint beyond that;
 * any other number is inexact. Procedures, goals and characters are opaque atoms.
 */
export type Value = Term;

export class Char {
  private static readonly known = new Map<string, Char>();

  private constructor(readonly text: string) {}

  static {
    markAsOwn(Char);
  }

  /** Equal characters are one object, as unification compares them by identity. */
  static of(text: string): Char {
    if (!Char.known.has(text)) Char.known.set(text, new Char(text));
    return Char.known.get(text) as Char;
  }
}

/** What a built-in procedure can use of the program that calls it. */
export interface Context {
  /** Call `budget.charge()` in each turn of a loop whose length is a user's number, so that it can be stopped. */
  readonly budget: Budget;
  write(text: string): void;
}

/**
 * What a procedure does with its arguments, which decides whether a plan can hold its result or must call it each time:
 * - `builds` only puts them into a term or goal, so it gives the same whether or not they are logic variables;
 * - `reads` looks at them, and gives the same result for the same arguments;
 * - `acts` has an effect, or a result that varies.
 */
export type Conduct = 'builds' | 'reads' | 'acts';

/** The work of a procedure that calls others: it yields each call, and is resumed with the call's result. */
export type Calls<Result = Value> = Generator<[procedure: Value, args: Value[]], Result, Value>;

/** What a built-in gives to have this call take its place. */
export class TailCall {
  place?: Place;

  constructor(
    readonly procedure: Value,
    readonly args: Value[],
    /** Its one argument is to be its own continuation. */
    readonly takesExit = false,
  ) {}
}

export abstract class Procedure {
  abstract readonly name: string;
  /** What it stands for where a goal is expected. */
  abstract readonly goal: Goal | undefined;

  static {
    markAsOwn(Procedure);
  }
}

interface Signature {
  /** As a user would call it, such as `(substring text start [end])` or `(append list …)`. It gives name and arity. */
  readonly usage: string;
  /** One sentence for `:help`. */
  readonly help: string;
  /** For one that every session has: its own name, or that of which it is another spelling. */
  readonly standardName?: string;
  /** `reads` if left out. */
  readonly conduct?: Conduct;
  /** How many of its arguments, from the first, are goals. */
  readonly goalCount?: number;
  /** What its bare name stands for where a goal is expected. */
  readonly goal?: Goal;
}

export type Run = (args: Value[], context: Context, place: Place) => Value;

/** To refuse its arguments, a built-in throws an `Error` with the reason; the evaluator adds its name and the place. */
export type BuiltinSpec = Signature &
  ({ readonly run: Run } | { calls(args: Value[], context: Context, place: Place): Calls });

export const nameIn = (usage: string): string => usage.slice(1, usage.search(/[ )]/));

export class Builtin extends Procedure {
  readonly name: string;
  readonly fewest: number;
  readonly most: number;
  readonly run: Run | undefined;

  constructor(readonly spec: BuiltinSpec) {
    super();
    const [name, ...parameters] = spec.usage.slice(1, -1).split(' ');
    const repeats = parameters.includes('…');
    this.name = name;
    this.run = 'run' in spec ? spec.run : undefined;
    this.most = repeats ? Infinity : parameters.length;
    this.fewest = parameters.filter((parameter) => !parameter.startsWith('[')).length - (repeats ? 2 : 0);
  }

  get goal(): Goal | undefined {
    return this.spec.goal;
  }
}

/** What a value means where a goal is expected. */
export function goalIn(value: Value): Goal | undefined {
  return value instanceof Procedure ? value.goal : value instanceof Goal ? value : undefined;
}
