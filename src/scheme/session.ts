import { Goal } from '../kernel/streams.js';
import { UNDEFINED } from '../kernel/terms.js';
import { engineFor } from '../search/engines.js';
import { Budget } from '../search/limits.js';
import { enclosingBudget, forgetRuns, underBudget } from '../search/nesting.js';
import type { Options } from '../search/options.js';
import { type Place, SchemeError, type Source } from './errors.js';
import { constant, formNamed, Scope, type SpecialForm, syntaxOf } from './expander.js';
import type { Expression, Runtime } from './expressions.js';
import { bindingForms } from './forms/binding.js';
import { controlForms } from './forms/control.js';
import { goalForms, scopedForm } from './forms/goals.js';
import { isImplementationFile, libraryForms } from './forms/libraries.js';
import { matchForms } from './forms/matche.js';
import { quotationForms } from './forms/quotation.js';
import { type TestResult, testForms } from './forms/testing.js';
import { waitingForms } from './forms/waiting.js';
import { Globals } from './globals.js';
import { SessionHome } from './home.js';
import { withAliases } from './library/aliases.js';
import { acts, reads } from './library/arguments.js';
import { callingProcedures } from './library/calling.js';
import { dataProcedures } from './library/data.js';
import { finiteDomainProcedures } from './library/finite-domains.js';
import { goalConstants, miniKanrenProcedures } from './library/minikanren.js';
import { standardProcedures } from './library/standard.js';
import { blame, Closure, evaluate, TOP_LEVEL } from './machine.js';
import { type OpenQuery, openQuery, unknownsIn } from './open-query.js';
import { brief } from './printer.js';
import { Builtin, type BuiltinSpec, type Value } from './procedures.js';
import { readAll } from './reader.js';
import type { Syntax } from './syntax.js';
import { type Tracer, tracing } from './tracing.js';

export type { OpenQuery, TestResult };

/** What a session can do in the world around it. */
export interface Host {
  write(text: string): void;
  /** Reads the file of `(load path)`, which stands in the file `from`. It throws an `Error` with the reason if it cannot. */
  load?(path: string, from: string): Source;
  /** Without it, a file that cannot be read counts as absent. */
  exists?(path: string, from: string): boolean;
  test?(result: TestResult): void;
}

/** These apply to each top-level form. */
export interface Settings extends Omit<Options, 'ground'> {
  readonly trace?: Tracer;
}

export interface Outcome {
  /** `UNDEFINED` when there is nothing to print. */
  readonly value: Value;
  readonly steps: number;
}

const FORMS = [bindingForms, controlForms, quotationForms, goalForms, waitingForms, matchForms, libraryForms].flat();
const GOAL_PROCEDURES = [...miniKanrenProcedures, ...finiteDomainProcedures].flatMap(withAliases);
const PROCEDURES = [standardProcedures, callingProcedures, dataProcedures, GOAL_PROCEDURES].flat();

/** One top-level environment, in which forms are evaluated one after another. */
export class Session {
  private readonly forms = new Map<string, SpecialForm>();
  readonly globals: Globals;
  private readonly home = new SessionHome((text) => this.host.write(text));

  constructor(private readonly host: Host) {
    const tests = testForms((result) => host.test?.(result));
    for (const form of [...FORMS, ...tests]) this.forms.set(form.usage.slice(1, form.usage.indexOf(' ')), form);
    this.globals = new Globals([...this.forms.keys()], this.home);
    for (const spec of [...PROCEDURES, ...this.topLevelProcedures()]) {
      const builtin = new Builtin(spec);
      this.globals.get(builtin.name).value = builtin;
    }
    for (const [name, goal] of Object.entries(goalConstants)) this.globals.get(name).value = goal;
  }

  runtime(settings: Settings): Runtime {
    const plain = engineFor(settings.search);
    const engine = settings.trace === undefined ? plain : tracing(plain, settings.trace);
    const budget = new Budget(settings);
    budget.outer = enclosingBudget();
    return { budget, engine, write: this.home.write, home: this.home };
  }

  /** Does work outside any search. Runs that it starts, and loops that have no budget, keep to the limits of a form. */
  limited<Result>(place: Place, settings: Settings, work: (runtime: Runtime) => Result): Result {
    const runtime = this.runtime(settings);
    return blame(place, () => underBudget(runtime.budget, () => work(runtime)));
  }

  read(source: Source, settings: Settings): Syntax[] {
    return this.limited({ source, offset: 0 }, settings, () => readAll(source));
  }

  execute(form: Syntax, settings: Settings = {}): Outcome {
    return this.limited(form, settings, (runtime) => ({
      value: this.evaluate(form, runtime),
      steps: runtime.budget.steps,
    }));
  }

  /** For when Ctrl-C has dropped a form without unwinding it. Gives the answers that its run had found. */
  abandon(): Value[] {
    forgetRuns();
    return this.home.openRuns.splice(0)[0] ?? [];
  }

  /** Like `execute`, but a goal is a query, whose variables are the names in it that have no value. */
  ask(form: Syntax, settings: Settings = {}): Outcome | { query: OpenQuery } {
    const { unknowns, blanks } = this.limited(form, settings, () => unknownsIn(form, this.topScope()));
    const asking = (goal: Expression): { query: OpenQuery } => ({
      query: openQuery(goal, unknowns, this.runtime(settings), this.globals),
    });
    if (unknowns.length + blanks.length === 0) {
      const outcome = this.execute(form, settings);
      return outcome.value instanceof Goal ? asking(constant(form, outcome.value)) : outcome;
    }
    const scope = this.topScope().extend(unknowns);
    const goal = blame(form, () =>
      blanks.length === 0 ? scope.expand(form) : scopedForm(scope, form, blanks, (inner) => [inner.expand(form)]),
    );
    return asking(goal);
  }

  define(name: string, value: Value): void {
    const global = this.globals.get(name);
    global.claimed = true;
    global.set(value);
  }

  help(name: string): string | undefined {
    const { value, claimed } = this.globals.get(name);
    const described = value instanceof Builtin ? value.spec : claimed ? undefined : formNamed(this.forms, name);
    if (described !== undefined) return `${described.usage}\n${described.help}`;
    if (!(value instanceof Closure)) return value === undefined ? undefined : `${name}\nIts value is ${brief(value)}.`;
    const { excerpt, file, line } = new SchemeError('', value.lambda.place);
    return `${excerpt.trim()}\nDefined in ${file}, line ${line}.`;
  }

  private topLevelProcedures(): BuiltinSpec[] {
    return [
      acts('(load path)', 'Evaluates the forms of a file.', ([path], context, place) =>
        this.load(path, place.source, context as Runtime),
      ),
      acts('(eval datum [environment])', 'Evaluates a datum as code, at the top level.', ([datum], context, place) =>
        this.evaluate(syntaxOf(datum, place, context.budget), context as Runtime),
      ),
      reads('(interaction-environment)', 'Stands for the top level, in eval.', () => UNDEFINED),
    ];
  }

  private topScope(): Scope {
    return new Scope({ globals: this.globals, forms: this.forms, depth: 0, expanded: 0 });
  }

  private evaluate(form: Syntax, runtime: Runtime): Value {
    return evaluate(this.topScope().expand(form), TOP_LEVEL, runtime);
  }

  /** Nothing for a part of miniKanren itself that is absent, or that is made of macros: the built-ins stand for it. */
  private find(path: string, from: Source): Source | undefined {
    const isBuiltIn = isImplementationFile(path);
    try {
      if (this.host.load === undefined) throw new Error('there are no files to load here');
      const source = this.host.load(path, from.file);
      return isBuiltIn && /^\(define-(syntax|record-type)\s/m.test(source.text) ? undefined : source;
    } catch (error) {
      if (!isBuiltIn || this.host.exists?.(path, from.file)) throw error;
      return undefined;
    }
  }

  private load(path: Value, from: Source, runtime: Runtime): Value {
    if (typeof path !== 'string') throw new Error(`expected a file name in double quotes, but got ${brief(path)}`);
    const found = this.find(path, from);
    if (found === undefined) return UNDEFINED;
    const source = { ...found, loadedBy: from };
    for (let loader: Source | undefined = from; loader !== undefined; loader = loader.loadedBy) {
      if (loader.file === source.file)
        throw new Error(`${brief(path)} is already being loaded, so this would never end`);
    }
    for (const form of readAll(source)) this.evaluate(form, runtime);
    return UNDEFINED;
  }
}
