import { conjunction } from '../kernel/goals.js';
import { Goal } from '../kernel/streams.js';
import { ownerOf, type Term, Variable } from '../kernel/terms.js';
import { type Rebuilder, rebuild } from '../plan/rebuild.js';
import { HAS_WILDCARD } from '../plan/templates.js';
import { refuseOtherCopy } from './copies.js';
import { plural } from './plural.js';
import { fromTerm, toTerm } from './values.js';

/** A few words on a value, for an error message. One of another copy of the library has an error of its own. */
export function describe(value: unknown): string {
  refuseOtherCopy(value);
  if (value instanceof Goal) return 'a goal';
  if (value instanceof Variable) return 'a logic variable';
  if (value instanceof Promise) return 'a promise';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object';
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);
}

export const describeTerm = (term: Term): string => describe(fromTerm(term));

/** A goal or a flat array of goals, which is nearly every case; otherwise null. */
export function asGoal(goals: unknown): Goal | null {
  if (!Array.isArray(goals)) return goals instanceof Goal ? goals : null;
  for (const goal of goals) if (!(goal instanceof Goal)) return null;
  return conjunction(goals.slice());
}

/** Reads a goal or nested arrays of goals. `place` completes "… must be a goal". */
export function toGoal(goals: unknown, place: string): Goal {
  return asGoal(goals) ?? readNestedGoals(goals, place);
}

function readNestedGoals(goals: unknown, place: string): Goal {
  const reading: Rebuilder<unknown, Goal> = {
    open: (node) => (Array.isArray(node) ? [...node] : null),
    close: (_node, parts) => conjunction(parts),
    leaf(node) {
      if (node instanceof Goal) return node;
      const item = node === goals ? '' : `item ${(goals as unknown[]).indexOf(node) + 1 || 'nested'} of `;
      const hint = node === undefined ? ' (is a return missing?)' : typeof node === 'function' ? ' (call it?)' : '';
      throw new TypeError(`${item}${place} must be a goal, but is ${describe(node)}${hint}`);
    },
    cycle() {
      throw new TypeError(`${place} is a cyclic array`);
    },
  };
  return rebuild(goals, reading);
}

export function checkArity(name: string, expected: number, args: readonly unknown[]): void {
  if (args.length === expected) return;
  throw new TypeError(`${name} takes ${expected} ${plural(expected, 'argument')}, but was given ${args.length}`);
}

/** The arguments of a goal as terms. */
export function toTerms(name: string, expected: number, args: readonly unknown[]): Term[] {
  checkArity(name, expected, args);
  return args.map((arg, at) => toArgument(name, arg, at));
}

export function toArgument(name: string, arg: unknown, at: number): Term {
  if (arg instanceof Variable) return arg;
  if (arg instanceof Goal) throw new TypeError(`argument ${at + 1} of ${name} must be a term, but is a goal`);
  return toTerm(arg);
}

export function refuseWildcard(name: string, terms: readonly Term[]): void {
  if (terms.every((term) => ownerOf(term) !== HAS_WILDCARD)) return;
  throw new TypeError(
    `${name} cannot take _: it would mean "for some value", not "for every value". Name the part with fresh.`,
  );
}

/** How many variables a callback asks for. */
export function parameterCount(name: string, callback: unknown): number {
  if (typeof callback !== 'function') {
    throw new TypeError(`${name} takes a function such as (x) => goal, but was given ${describe(callback)}`);
  }
  if (callback.length === 0 && /^[^(]*\(\s*[.\w$]/.test(callback.toString())) {
    throw new TypeError(`${name} counts its callback's parameters, so they cannot be rest or default parameters`);
  }
  return callback.length;
}

export function isCount(count: unknown): boolean {
  return count === Infinity || (Number.isInteger(count) && (count as number) >= 0);
}

export function checkCount(what: string, count: unknown): void {
  if (isCount(count)) return;
  throw new RangeError(`${what} must be a whole number, 0 or more, but is ${describe(count)}`);
}
