import { isFacts } from '../data/facts.js';
import { Goal } from '../kernel/streams.js';
import { UNDEFINED } from '../kernel/terms.js';
import { describe, toGoal } from '../language/checks.js';
import type { Untyped } from '../language/types.js';
import { fromTerm, toTerm } from '../language/values.js';
import { currentScope } from '../plan/scope.js';
import { SearchStopped } from '../search/limits.js';
import { checkOptions, type Options } from '../search/options.js';
import { Closure } from './closure.js';
import { SchemeError } from './errors.js';
import { callOf, constant, TOP_LEVEL } from './expressions.js';
import { acts } from './library/arguments.js';
import { FactsProcedure } from './library/data.js';
import { evaluate } from './machine.js';
import { Builtin, Procedure, type Value } from './procedures.js';
import { Session, type Settings } from './session.js';

/** The search and the limits apply to each top-level form, and to each call of a procedure from TypeScript. */
export interface SchemeOptions extends Omit<Options, 'ground'> {
  /** Receives the text of `display` and `printf`. By default whole lines go to `console.log`. */
  readonly write?: (text: string) => void;
  /** Gives the text of the file in `(load path)`. Without it, `load` is refused. */
  readonly load?: (path: string) => string;
  /** Passes over no file, so that a program which brings its own miniKanren runs on that. */
  readonly ownKanren?: boolean;
}

/** The result of a `(test …)`. One that could not be evaluated has an `error` in place of its values. */
export interface SchemeTest {
  readonly name: string;
  readonly passed: boolean;
  readonly expected?: unknown;
  readonly got?: unknown;
  readonly error?: SchemeError;
}

export function checkText(text: unknown): string {
  if (typeof text === 'string') return text;
  throw new TypeError(`a Scheme program must be a string, but is ${describe(text)}`);
}

/**
 * A Scheme environment that keeps its definitions. Lists cross over as arrays, symbols as `Symbol.for(name)`, and
 * procedures and relations as functions.
 */
export class Scheme {
  /** Every test that has run. */
  readonly tests: SchemeTest[] = [];
  /** Each likely mistake so far, as `file:line:column: text`. */
  readonly warnings: string[] = [];
  private readonly session: Session;
  private readonly settings: Settings;
  private unfinishedLine = '';

  constructor({ write, load, ownKanren, ...settings }: SchemeOptions = {}) {
    checkOptions(settings);
    this.settings = settings;
    this.session = new Session(
      {
        write: write ?? ((text) => this.log(text)),
        load: load && ((file) => ({ file, text: checkText(load(file)) })),
        remark: (kind, place, text) => kind === 'warning' && this.warnings.push(new SchemeError(text, place).message),
        test: ({ name, passed, error, expected = UNDEFINED, got = UNDEFINED }) =>
          this.tests.push(
            error ? { name, passed, error } : { name, passed, expected: fromTerm(expected), got: fromTerm(got) },
          ),
      },
      { ownKanren },
    );
  }

  /** Evaluates the forms of a text and gives the last value. `file` names it in errors. */
  evaluate(text: string, file = 'program'): Untyped {
    const source = { file, text: checkText(text) };
    return this.crossing(() =>
      this.session
        .read(source, this.settings)
        .reduce<Value>((_last, form) => this.session.execute(form, this.settings).value, UNDEFINED),
    );
  }

  /** Gives Scheme a value, a function or a relation under a name. */
  define(name: string, value: unknown): this {
    if (typeof name !== 'string') throw new TypeError(`a name must be a string, but is ${describe(name)}`);
    this.session.define(name, this.toScheme(value, name));
    return this;
  }

  /** The value of a name. A relation comes as a function that makes a goal for `run`. */
  get(name: string): Untyped {
    const { value } = this.session.globals.get(name);
    if (value === undefined) throw new ReferenceError(this.session.globals.explainMissing(name));
    return this.fromScheme(value);
  }

  private crossing(work: () => Value): unknown {
    try {
      return this.fromScheme(work());
    } catch (error) {
      if (!(error instanceof SchemeError && error.cause instanceof SearchStopped)) throw error;
      const { reason, answers, cause } = error.cause;
      throw new SearchStopped(error.message, reason, (answers as Value[]).map(fromTerm), { cause });
    } finally {
      if (this.unfinishedLine !== '') this.log('\n');
    }
  }

  private log(text: string): void {
    const lines = (this.unfinishedLine + text).split('\n');
    this.unfinishedLine = lines.pop() as string;
    for (const line of lines) console.log(line);
  }

  private fromScheme(value: Value): unknown {
    if (!(value instanceof Procedure)) return fromTerm(value);
    if (value instanceof FactsProcedure) return value.facts;
    const place = value instanceof Closure ? value.lambda.place : { source: { file: value.name, text: '' }, offset: 0 };
    return (...args: unknown[]) => {
      const operands = args.map((arg) => constant(place, this.toScheme(arg)));
      const call = callOf(place, value, operands);
      return this.crossing(() =>
        this.session.limited(place, this.settings, (runtime) => evaluate(call, TOP_LEVEL, runtime)),
      );
    };
  }

  private toScheme(value: unknown, name = 'function'): Value {
    if (typeof value !== 'function') {
      const term = toTerm(value);
      return currentScope()?.fill(term) ?? term;
    }
    const label = name.replaceAll(' ', '-');
    if (isFacts(value)) return new FactsProcedure(value, label);
    const run = (args: Value[]): Value => {
      const result: unknown = value(...args.map((arg) => this.fromScheme(arg)));
      const isGoals = Array.isArray(result) && result.flat(Infinity)[0] instanceof Goal;
      return isGoals ? toGoal(result, `the result of ${name}`) : this.toScheme(result);
    };
    return new Builtin(acts(`(${label} argument …)`, 'From TypeScript.', run));
  }
}
