// The forms and procedures that run one text from another.
import { UNDEFINED } from '../kernel/terms.js';
import { isDefinedIn } from './definitions.js';
import type { Place, Source } from './errors.js';
import type { Form, Scope, SpecialForm } from './expander.js';
import { constant, native, type Runtime, sequence, TOP_LEVEL } from './expressions.js';
import { located } from './faults.js';
import { checkForms } from './forms/checks.js';
import { Globals } from './globals.js';
import { nameOf } from './identifiers.js';
import { acts, asProcedure, calling, reads } from './library/arguments.js';
import type { Loader } from './loading.js';
import { evaluate } from './machine.js';
import { addRacketNames, type Exports, exportsFor, importsOf, inRunningOrder, isRacket } from './modules.js';
import { END_OF_FILE } from './objects.js';
import { write } from './printer.js';
import { type BuiltinSpec, nameIn, type Value } from './procedures.js';
import { readAll } from './reader.js';
import { type Syntax, syntaxOf } from './syntax.js';

export class Programs {
  /** For a form that is not evaluated among the session's own names. */
  private readonly homes = new WeakMap<Syntax, Globals>();
  private readonly provided = new Map<Globals, Syntax[]>();
  private readonly modules = new Map<string, Exports>();
  /** What `read` has yet to give, last first. */
  private input: Value[] | undefined;

  constructor(
    private readonly loader: Loader,
    private readonly globals: Globals,
    private readonly scopeOf: (globals: Globals) => Scope,
  ) {}

  /** The forms of a text, in the order to evaluate them. */
  formsOf(source: Source, globals = this.globals): Syntax[] {
    const forms = readAll(source);
    if (!isRacket(source)) return forms;
    addRacketNames(globals);
    return inRunningOrder(forms, globals, globals === this.globals ? (form, home) => this.homes.set(form, home) : null);
  }

  scopeFor(form: Syntax): Scope {
    return this.scopeOf(this.homes.get(form) ?? this.globals);
  }

  evaluate(form: Syntax, runtime: Runtime, scope = this.scopeFor(form)): Value {
    return evaluate(scope.body(form, [form]), TOP_LEVEL, runtime);
  }

  forms(): Form[] {
    const importing = (name: string, help: string): SpecialForm => ({
      usage: `(${name} library …)`,
      help,
      givesWay: true,
      expand: (specs, scope, form) =>
        native(form, [], (_env, runtime) => {
          for (const spec of specs) this.import(spec, scope, runtime);
          return UNDEFINED;
        }),
    });
    const included = ([path]: readonly Syntax[], form: Place): Syntax[] => {
      const source = this.loader.find(path.value, form, 'text');
      return source === undefined ? [] : readAll(source);
    };
    return [
      importing(
        'require',
        'Runs a file once, and takes the names that it provides. miniKanren and rackunit are built in.',
      ),
      ...['import', 'use-modules'].map((name) =>
        importing(name, 'Does nothing for miniKanren and the standard libraries, which are built in.'),
      ),
      {
        usage: '(provide name …)',
        help: 'Says which names a file gives to one that requires it.',
        givesWay: true,
        expand: (specs, { expansion: { globals } }, form) => {
          this.provided.set(globals, [...(this.provided.get(globals) ?? []), ...specs]);
          return constant(form, UNDEFINED);
        },
      },
      {
        ...spliced('(include path)', "Stands for a file's forms.", 1, included),
        looksLike: ([path]) => typeof path?.value === 'string',
      },
      spliced(
        '(module+ name form …)',
        'Forms that run after the rest of a Racket file, unless another file requires it.',
        Infinity,
        (operands) => operands.slice(1),
      ),
    ];
  }

  procedures(): BuiltinSpec[] {
    const programs = this;
    return [
      acts('(load path)', 'Evaluates the forms of a file.', ([path], context, place) => {
        const source = this.loader.find(path, place, 'text');
        if (source !== undefined) for (const form of this.formsOf(source)) this.evaluate(form, context as Runtime);
        return UNDEFINED;
      }),
      acts('(eval datum [environment])', 'Evaluates a datum as code, at the top level.', ([datum], context, place) =>
        this.evaluate(syntaxOf(datum, place, context.budget), context as Runtime),
      ),
      reads('(interaction-environment)', 'Stands for the top level, in eval.', () => UNDEFINED),
      calling(
        '(with-input-from-file path procedure)',
        "Calls the procedure, in which read gives the file's data.",
        function* ([path, procedure], _context, place) {
          const outer = programs.input;
          programs.input = readAll(programs.loader.open(path, place))
            .map(({ value }) => value)
            .reverse();
          try {
            return yield [asProcedure(procedure), []];
          } finally {
            programs.input = outer;
          }
        },
      ),
      acts('(read)', 'The next datum, inside with-input-from-file.', () => {
        if (this.input === undefined) throw new Error('there is nothing to read outside with-input-from-file');
        return this.input.pop() ?? END_OF_FILE;
      }),
    ];
  }

  private import(spec: Syntax, { expansion: { globals, pristine, forms } }: Scope, runtime: Runtime): void {
    const imports = importsOf(spec, (from) => {
      const ofFile = typeof from.value === 'string' ? this.require(from, runtime) : undefined;
      return ofFile ?? builtInExports(from, pristine);
    });
    for (const [name, global] of imports) {
      // A file's own definition holds throughout it, and a built-in is there already.
      const isNeeded = global.claimed || global.name !== name;
      if (isNeeded && !isDefinedIn(spec.source, name, forms)) globals.adopt(name, global);
    }
  }

  /** Nothing if the file is passed over. */
  private require(path: Syntax, runtime: Runtime): Exports | undefined {
    let source: Source | undefined;
    try {
      source = this.loader.find(path.value, path, 'module');
    } catch (error) {
      throw located(error, path);
    }
    if (source === undefined || this.modules.has(source.file)) return source && this.modules.get(source.file);
    const globals = new Globals(this.globals.library);
    for (const form of this.formsOf(source, globals)) {
      const value = this.evaluate(form, runtime, this.scopeOf(globals));
      if (value !== UNDEFINED) runtime.write(`${write(value)}\n`);
    }
    const specs = this.provided.get(globals);
    this.modules.set(
      source.file,
      specs === undefined && !isRacket(source) ? new Map(globals.claimed()) : exportsFor(specs ?? [], globals),
    );
    return this.modules.get(source.file);
  }
}

function builtInExports(library: Syntax, pristine: Globals): Exports {
  if (!nameOf(library)?.startsWith('rackunit')) {
    return new Map(pristine.library.names().map((name) => [name, pristine.get(name)]));
  }
  return new Map(checkForms().map((macro) => [nameIn(macro.usage), pristine.claim(nameIn(macro.usage), macro)]));
}

function spliced(
  usage: string,
  help: string,
  most: number,
  formsFor: (operands: readonly Syntax[], form: Syntax) => readonly Syntax[],
): SpecialForm {
  return {
    usage,
    help,
    operands: [1, most],
    givesWay: true,
    splice: (operands, scope, form) => [formsFor(operands, form), scope],
    expand: (operands, scope, form) => sequence(form, scope.expandAll(formsFor(operands, form))),
  };
}
