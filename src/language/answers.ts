import { UNLIMITED } from '../kernel/streams.js';
import { type Rebuilder, rebuild } from '../plan/rebuild.js';
import { refuseOtherCopy } from './copies.js';
import type { Naming, Reified } from './reified.js';
import { residuesOf } from './residues.js';
import { Cons, childrenOf, fromTerm, originOf, Unbound } from './values.js';

/**
 * A constraint that still holds on the unbound parts of an answer.
 *
 * | `kind` | `term` |
 * | --- | --- |
 * | `=/=` | `[[variable, value], …]`, which are not all equal |
 * | `num`, `str`, `sym` | the variable |
 * | `absento` | `[absent, variable]` |
 * | `partial` | `[variable, record]`: it has at least these fields |
 * | `not`, `when` | the goal that waits, as `[name, …arguments]`, or `[goal, …variables]` if it is no call. The first is a symbol |
 * | the name of a `constraint` | its one variable, or the list of its arguments |
 */
export interface RemainingConstraint {
  readonly kind: string;
  readonly term: unknown;
}

/** What the `Unbound`s of an answer share. Its constraints are read when they are first asked for. */
interface Origin {
  readonly naming: Naming;
  remaining: RemainingConstraint[] | undefined;
}

export function toAnswer({ term, names, isConstrained, state, version, name }: Reified): unknown {
  // Only an answer with constraints needs to keep its run alive.
  if (isConstrained) {
    const origin: Origin = { naming: { names, isConstrained, state, version, name }, remaining: undefined };
    for (const unbound of names.values()) originOf(unbound as Unbound, origin);
  }
  return fromTerm(term);
}

function remainingIn(origin: Origin): RemainingConstraint[] {
  origin.remaining ??= residuesOf(origin.naming, UNLIMITED).map(({ kind, term }) => ({ kind, term: fromTerm(term) }));
  return origin.remaining;
}

/** `constraintsOf(answer)`: what is left of the constraints of the answer that this value is, or is part of. */
export function constraintsOf(answer: unknown): RemainingConstraint[] {
  const found = new Set<object | undefined>();
  rebuild<unknown, boolean>(answer, {
    open: childrenOf,
    leaf(value) {
      refuseOtherCopy(value);
      if (value instanceof Unbound) found.add(originOf(value));
      return true;
    },
    close: () => true,
  });
  return [...found].flatMap((origin) => (origin === undefined ? [] : remainingIn(origin as Origin)));
}

function showAtom(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'symbol') return Symbol.keyFor(value) ?? String(value);
  if (value instanceof Unbound || Object(value) !== value) return String(value);
  return `<${(value as object).constructor?.name ?? 'object'}>`;
}

const showing: Rebuilder<unknown, string> = {
  open: childrenOf,
  leaf: showAtom,
  close(value, parts) {
    // Concatenation shares its operands where `join` would copy them at every level of a deep answer.
    const commas = (items: string[]): string => items.reduce((text, item, at) => (at ? `${text}, ${item}` : item), '');
    if (value instanceof Cons) return `cons(${commas(parts)})`;
    if (Array.isArray(value)) return `[${commas(parts)}]`;
    const keys = Object.keys(value as object).map((key) => (/^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key)));
    return keys.length === 0 ? '{}' : `{ ${commas(keys.map((key, at) => `${key}: ${parts[at]}`))} }`;
  },
  cycle() {
    throw new TypeError('cyclic data cannot be shown');
  },
};

const text = (value: unknown): string => rebuild(value, showing);

const showCall = (name: string, args: unknown[]): string => `${name}(${args.map(text).join(', ')})`;

export function showConstraint({ kind, term }: RemainingConstraint): string {
  const args = Array.isArray(term) ? term : [term];
  if ((kind === 'not' || kind === 'when') && typeof args[0] === 'symbol') {
    const [name, ...operands] = [text(args[0]), ...args.slice(1)];
    return `${kind}(${name[0] === '=' ? operands.map(text).join(` ${name} `) : showCall(name, operands)})`;
  }
  if (kind !== '=/=') return showCall(kind, args);
  const differences = (term as unknown[][]).map(([variable, value]) => `${text(variable)} =/= ${text(value)}`);
  return differences.length === 1 ? differences[0] : `(${differences.join(' or ')})`;
}

/** `show(answer)`: an answer and its constraints as text, such as `[_.0, 1] where _.0 =/= "tea"`. */
export function show(answer: unknown): string {
  const constraints = constraintsOf(answer).map(showConstraint);
  return constraints.length === 0 ? text(answer) : `${text(answer)} where ${constraints.join(', ')}`;
}
