// Racket's modules. Each file that is required runs once, with top-level names of its own, and gives those that it provides.
import { NIL } from '../kernel/terms.js';
import { SchemeError, type Source } from './errors.js';
import { type Global, Globals } from './globals.js';
import { expectName, nameOf } from './identifiers.js';
import { brief } from './printer.js';
import type { Value } from './procedures.js';
import { expectList, type Syntax } from './syntax.js';

export type Exports = ReadonlyMap<string, Global>;

const BUILT_IN_LIBRARY = /kanren|^(mk|rnrs|scheme|chezscheme|racket|rackunit|srfi)(\/|$)/i;
const RACKET_CONSTANTS: Record<string, Value> = { null: NIL, empty: NIL, true: true, false: false };

export const isRacket = ({ text }: Source): boolean => /^\uFEFF?#lang /m.test(text);

/** Elsewhere these are more likely meant as symbols or variables. */
export function addRacketNames(globals: Globals): void {
  for (const [name, value] of Object.entries(RACKET_CONSTANTS)) globals.get(name).value ??= value;
}

function refuseLibrary(library: Syntax): never {
  const advice = 'miniKanren is built in, and (load "file") or (require "file") reads a file';
  throw new SchemeError(`there is no library ${brief(library.value)}; ${advice}`, library);
}

function isBuiltInLibrary(library: Syntax): boolean {
  return BUILT_IN_LIBRARY.test(nameOf(library.items?.[0] ?? library) ?? '');
}

/** `name`, or `[from to]`. */
function readRenaming(syntax: Syntax): string[] {
  return (syntax.items === null ? [syntax, syntax] : expectList(syntax, '[old-name new-name]', 2, 2)).map(expectName);
}

const without = (names: Exports, barred: readonly string[]): Exports =>
  new Map([...names].filter(([name]) => !barred.includes(name)));
const prefixed = (prefix: Syntax, names: Exports): Exports =>
  new Map([...names].map(([name, global]) => [expectName(prefix) + name, global]));

/** What one operand of `require` brings in. `exportsOf` gives those of a file, or of a built-in library. */
export function importsOf(spec: Syntax, exportsOf: (from: Syntax) => Exports): Exports {
  if (typeof spec.value === 'string') return exportsOf(spec);
  const [head, first, ...rest] = spec.items ?? [];
  const kind = first && nameOf(head);
  if (kind === 'for-syntax') return new Map();
  if (kind === 'file') return exportsOf(first);
  if (kind === 'prefix-in' && rest.length === 1) return prefixed(first, importsOf(rest[0], exportsOf));
  if (kind === 'except-in') return without(importsOf(first, exportsOf), rest.map(expectName));
  if (kind !== 'only-in' && kind !== 'rename-in') return isBuiltInLibrary(spec) ? exportsOf(spec) : refuseLibrary(spec);
  const all = importsOf(first, exportsOf);
  const renamings = rest.map(readRenaming);
  const kept = new Map(
    kind === 'only-in'
      ? []
      : without(
          all,
          renamings.map(([from]) => from),
        ),
  );
  for (const [from, to] of renamings) if (all.has(from)) kept.set(to, all.get(from) as Global);
  return kept;
}

/** What one operand of `provide` gives out. */
function providedBy(spec: Syntax, globals: Globals): Exports {
  const named = (renamings: string[][]): Exports => new Map(renamings.map(([from, to]) => [to, globals.get(from)]));
  if (spec.items === null) return named([readRenaming(spec)]);
  const [head, ...operands] = expectList(spec, 'a name to provide', 1);
  const where = (test: (name: string, global: Global) => boolean): Exports =>
    new Map(globals.claimed().filter((entry) => test(...entry)));
  switch (nameOf(head)) {
    case 'all-defined-out':
      return where((_name, { owner }) => owner === globals);
    case 'all-from-out':
      return where((_name, { owner }) => owner !== globals);
    case 'except-out':
      return without(providedBy(operands[0] ?? head, globals), [...exportsFor(operands.slice(1), globals).keys()]);
    case 'rename-out':
      return named(operands.map(readRenaming));
    case 'struct-out': {
      const stem = expectName(operands[0] ?? spec);
      return where(
        (name) => [stem, `${stem}?`, `make-${stem}`].includes(name) || name.replace(/^set-/, '').startsWith(`${stem}-`),
      );
    }
    default:
      throw new SchemeError(`${brief(head.value)} is not supported in provide: list the names`, spec);
  }
}

export function exportsFor(specs: readonly Syntax[], globals: Globals): Exports {
  return new Map(specs.flatMap((spec) => [...providedBy(spec, globals)]));
}

const isHeaded = (name: string, { items }: Syntax): boolean => nameOf(items?.[0]) === name;

/**
 * A Racket file's forms in the order to run them: its `require`s, its macros, the rest, and then its submodules.
 * `place` is told the names that each form of a submodule is to see. Without it, submodules are left out.
 */
export function inRunningOrder(
  forms: readonly Syntax[],
  globals: Globals,
  place: ((form: Syntax, globals: Globals) => void) | null,
): Syntax[] {
  const stageOf = (form: Syntax): number =>
    isHeaded('require', form) ? 0 : isHeaded('define-syntax', form) || isHeaded('define-syntax-rule', form) ? 1 : 2;
  const staged = (all: readonly Syntax[]): Syntax[] => all.toSorted((a, b) => stageOf(a) - stageOf(b));
  const submodules = new Map<string, Syntax[]>();
  for (const form of forms.filter((each) => isHeaded('module+', each))) {
    const [, name, ...body] = expectList(form, '(module+ name form …)', 2);
    submodules.set(expectName(name), (submodules.get(expectName(name)) ?? []).concat(body));
  }
  const own = staged(forms.filter((form) => !isHeaded('module+', form)));
  if (place === null) return own;
  for (const body of submodules.values()) {
    const inner = new Globals(globals.library, globals);
    for (const form of body) place(form, inner);
  }
  return [own, ...[...submodules.values()].map(staged)].flat();
}
