import { start } from 'node:repl';
import { inspect } from 'node:util';
// By name and not bundled, so that the user's own modules, imported at the prompt, share this copy of the library.
import * as library from 'relato';
import * as debugging from 'relato/debug';
import * as puzzles from 'relato/puzzle';
import type { Options } from '../../search/options.js';
import { hasColour } from '../colour.js';
import { memoryGuard, OutOfMemory } from '../memory.js';
import { printable, printableLines } from '../output.js';
import { historyPath } from '../repl/history.js';

const { Cons, constraintsOf, SearchStopped, show, succeed } = library;

const ANSWERS_KEPT = 20;

/** The functions that search, each with the position of its options. */
const OPTIONS_AT = new Map(
  Object.entries({ run: 2, runAll: 1, query: 1, holds: 1, solvePuzzle: 1, why: 1, whyNot: 1, profile: 1 }),
);

/** Gives a search the command's options and the memory guard, unless its caller sets others. */
function guarded(search: (...args: unknown[]) => unknown, optionsAt: number, defaults: Options): unknown {
  return (...args: unknown[]) => {
    const options = args[optionsAt] ?? {};
    // Anything but a plain object goes through as it is, for the library to refuse.
    if (options.constructor === Object) args[optionsAt] = { ...defaults, signal: memoryGuard(), ...options };
    return search(...args);
  };
}

/** The prototype of all goals, whose class the library does not export. */
function goalPrototype(from: object = succeed): object {
  const parent = Object.getPrototypeOf(from);
  return parent === Object.prototype ? from : goalPrototype(parent);
}

function hasConstraints(value: unknown): boolean {
  try {
    return constraintsOf(value).length > 0;
  } catch {
    // Cyclic data is no answer.
    return false;
  }
}

function describeError(error: Error): string {
  if (!(error instanceof SearchStopped && error.cause instanceof OutOfMemory)) return `${error.name}: ${error.message}`;
  // Node keeps the error as `_error`, and with it the answers that filled the heap.
  error.answers.splice(ANSWERS_KEPT);
  return `${error.name}: ${error.cause.message}`;
}

function describe(value: unknown): string {
  if (value instanceof Error) return describeError(value);
  if (Object.hasOwn(Object(value), inspect.custom)) return printableLines(inspect(value));
  if (!hasConstraints(value)) {
    return inspect(value, { depth: 20, maxArrayLength: 1000, colors: hasColour(process.stdout) });
  }
  if (!Array.isArray(value)) return printable(show(value));
  return `[\n${value.map((answer) => `  ${printable(show(answer))}`).join(',\n')}\n]`;
}

export function openRepl(defaults: Options): void {
  Object.assign(goalPrototype(), { [inspect.custom]: () => '[Goal: ask it with run, runAll or query]' });
  Object.assign(Cons.prototype, {
    [inspect.custom](): string {
      return printable(show(this));
    },
  });
  const server = start({
    prompt: process.stdin.isTTY ? 'relato.js> ' : '',
    // In a context of its own, `{}` would be an instance of a foreign class and not a record.
    useGlobal: true,
    useColors: hasColour(process.stdout),
    breakEvalOnSigint: true,
    preview: false,
    writer: describe,
  });
  for (const [name, exported] of Object.entries({ ...library, ...debugging, ...puzzles })) {
    const optionsAt = OPTIONS_AT.get(name);
    const value = optionsAt === undefined ? exported : guarded(exported as () => unknown, optionsAt, defaults);
    // Defined and not assigned, because Node's REPL has its own setter for `_`.
    Object.defineProperty(server.context, name, { value, configurable: true, writable: true });
  }
  if (process.stdin.isTTY && historyPath() !== '') server.setupHistory(`${historyPath()}_js`, () => {});
}
