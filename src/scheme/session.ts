import { Goal } from '../kernel/streams.js';
import { engineFor } from '../search/engines.js';
import { Budget } from '../search/limits.js';
import { enclosingBudget, forgetRuns, underBudget } from '../search/nesting.js';
import type { Options } from '../search/options.js';
import type { Engine } from '../search/state.js';
import { FORMS, PROCEDURES } from './built-ins.js';
import { Closure } from './closure.js';
import { isDefinedIn } from './definitions.js';
import { type Place, SchemeError, type Source } from './errors.js';
import { type Form, formNamed, type Macro, Scope } from './expander.js';
import { constant, type Expression, type LastQuery, type Runtime } from './expressions.js';
import { blame } from './faults.js';
import { checkProcedures } from './forms/checks.js';
import { scopedForm } from './forms/goals.js';
import { type TestResult, testForms } from './forms/testing.js';
import { Globals, type Library } from './globals.js';
import { SessionHome } from './home.js';
import { helperProcedures } from './library/control.js';
import { goalConstants } from './library/minikanren.js';
import { type Files, Loader } from './loading.js';
import { isRelation, type OpenQuery, openQuery, queryOver, takesTerms, unknownsIn } from './open-query.js';
import { brief } from './printer.js';
import { Builtin, type BuiltinSpec, nameIn, type Value } from './procedures.js';
import { Programs } from './programs.js';
import { inspect } from './slips.js';
import type { Syntax } from './syntax.js';

export type { OpenQuery, TestResult };

/** What a session can do in the world around it. */
export interface Host extends Files {
  write(text: string): void;
  test?(result: TestResult): void;
  /** A `warning` is of a likely mistake. */
  remark?(kind: 'warning' | 'note', place: Place, text: string): void;
}

/** These apply to each top-level form. */
export interface Settings extends Omit<Options, 'ground'> {
  /** Gives the engine to use in place of the search's own. */
  watch?(plain: Engine): Engine;
}

export interface Outcome {
  /** `UNDEFINED` when there is nothing to print. */
  readonly value: Value;
  readonly steps: number;
}

/** One top-level environment, in which forms are evaluated one after another. */
export class Session {
  readonly globals: Globals;
  private readonly pristine: Globals;
  private readonly forms = new Map<string, Form>();
  private readonly home: SessionHome;
  private readonly loader: Loader;
  private readonly programs: Programs;
  private isQuiet = false;

  /** With `ownKanren`, no file is passed over. */
  constructor(host: Host, { ownKanren = false } = {}) {
    this.home = new SessionHome(
      (text) => this.isQuiet || host.write(text),
      (place, text) => host.remark?.('warning', place, text),
    );
    this.loader = new Loader(host, !ownKanren, (place, text) => host.remark?.('note', place, text));
    const values = new Map<string, Value>(Object.entries(goalConstants));
    // Each becomes a value when it is first used.
    const specs = new Map<string, BuiltinSpec>();
    const library: Library = {
      home: this.home,
      names: () =>
        [...new Set([...specs.keys(), ...values.keys()].reverse()), ...this.forms.keys()].filter(
          (name) => name[0] !== ' ',
        ),
      valueOf(name) {
        if (!values.has(name) && specs.has(name)) values.set(name, new Builtin(specs.get(name) as BuiltinSpec));
        return values.get(name);
      },
      excuseFor: (name) => this.loader.excuseFor(name),
    };
    this.globals = new Globals(library);
    this.pristine = new Globals(library);
    this.programs = new Programs(this.loader, this.globals, (globals) => this.scopeOf(globals));
    const report = (result: TestResult): void => host.test?.(result);
    for (const form of [...FORMS, ...testForms(report), ...this.programs.forms()])
      this.forms.set(nameIn(form.usage), form);
    for (const spec of [...PROCEDURES, ...this.programs.procedures()]) specs.set(nameIn(spec.usage), spec);
    for (const [name, spec] of Object.entries({ ...helperProcedures, ...checkProcedures(report) }))
      specs.set(name, spec);
  }

  runtime(settings: Settings): Runtime {
    const plain = engineFor(settings.search);
    const engine = settings.watch?.(plain) ?? plain;
    this.loader.isSearchOfBook = engine.isBook === true;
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
    return this.limited({ source, offset: 0 }, settings, () => this.programs.formsOf(source));
  }

  execute(form: Syntax, settings: Settings = {}): Outcome {
    return this.limited(form, settings, (runtime) => ({
      value: this.programs.evaluate(form, runtime),
      steps: runtime.budget.steps,
    }));
  }

  /** It changes when a name that a relation or a query has used is defined again. */
  get edition(): number {
    return this.home.edition;
  }

  get lastQuery(): LastQuery | undefined {
    return this.home.lastQuery;
  }

  /** For work that runs a query again, which must not print what it printed before. */
  quietly<Result>(work: () => Result): Result {
    this.isQuiet = true;
    try {
      return work();
    } finally {
      this.isQuiet = false;
    }
  }

  /** For when Ctrl-C has dropped a form without unwinding it. Gives the answers that its run had found. */
  abandon(): Value[] {
    forgetRuns();
    this.isQuiet = false;
    return this.home.openRuns.splice(0)[0] ?? [];
  }

  /** Like `execute`, but a goal is a query, whose variables are the names in it that have no value. */
  ask(form: Syntax, settings: Settings = {}): Outcome | { query: OpenQuery } {
    const { unknowns, blanks, expression } = this.limited(form, settings, () =>
      unknownsIn(form, this.programs.scopeFor(form)),
    );
    if (unknowns.length + blanks.length === 0) {
      const outcome = this.execute(form, settings);
      const { value } = outcome;
      if (!(value instanceof Goal)) return outcome;
      const written = expression ?? constant(form, value);
      return { query: queryOver([], written, () => value, this.runtime(settings), form) };
    }
    const scope = this.programs.scopeFor(form).extend(unknowns);
    const goal = blame(form, () =>
      blanks.length === 0 ? scope.expand(form) : scopedForm(scope, form, blanks, (inner) => [inner.expand(form)]),
    );
    return { query: openQuery(goal, unknowns, this.runtime(settings), this.globals) };
  }

  define(name: string, value: Value): void {
    this.globals.claim(name).set(value);
  }

  help(name: string): string | undefined {
    const { value, claimed, macro } = this.globals.get(name);
    const form = claimed ? (macro as Macro | undefined) : formNamed(this.forms, name);
    const described = form ?? (value instanceof Builtin ? value.spec : undefined);
    if (described !== undefined) return `${described.usage}\n${described.help}`;
    if (!(value instanceof Closure)) return value === undefined ? undefined : `${name}\nIts value is ${brief(value)}.`;
    const { excerpt, file, line } = new SchemeError('', value.lambda.place);
    return `${excerpt.trim()}\nDefined in ${file}, line ${line}.`;
  }

  /** Whether a file that exists was passed over. */
  get hasPassedOver(): boolean {
    return this.loader.passedOver.length > 0;
  }

  private scopeOf(globals: Globals): Scope {
    const { pristine, forms, home } = this;
    const namesRelation = (operator: Expression): boolean =>
      operator.kind === 'global' &&
      isRelation(operator.global.value) &&
      (operator.global.claimed || !isDefinedIn(operator.place.source, operator.global.name, forms));
    return new Scope({
      globals,
      pristine,
      forms,
      depth: 0,
      expanded: 0,
      made: 0,
      takesTerms,
      inspect: (whole) => inspect(whole, namesRelation, home),
    });
  }
}
