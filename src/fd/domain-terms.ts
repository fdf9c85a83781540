import { GROUND, isPair, isVariable, list, NIL, spine, type Term, type Variable, walk } from '../kernel/terms.js';
import { describe } from '../language/checks.js';
import { Domain } from './domain.js';
import { checkInteger } from './errors.js';

const RANGE = Symbol.for('range');

/** A domain is a list of integers, or the list `(range low high)` that this makes. */
export function rangeTerm(low: Term, high: Term): Term {
  for (const bound of [low, high]) if (!isVariable(bound)) checkInteger('a bound of a range', bound);
  return list([RANGE, low, high]);
}

const parsed = new WeakMap<object, Domain>();

/** The domain that a term stands for, or a variable in it that must be bound first. */
export function readDomain(term: Term): Domain | Variable {
  const whole = walk(term);
  const known = isPair(whole) ? parsed.get(whole) : undefined;
  if (known !== undefined) return known;
  const parts = spine(whole).map(walk);
  const unbound = parts.find(isVariable);
  if (unbound !== undefined) return unbound;
  if (parts.pop() !== NIL)
    throw new TypeError(`a domain must be a range or a list of integers, but is ${describe(whole)}`);
  const domain =
    parts[0] === RANGE && parts.length === 3
      ? Domain.between(checkInteger('a bound of a range', parts[1]), checkInteger('a bound of a range', parts[2]))
      : Domain.of(parts.map((part) => checkInteger('a value of a domain', part)));
  if (isPair(whole) && whole.owner === GROUND) parsed.set(whole, domain);
  return domain;
}
