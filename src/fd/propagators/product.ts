import { type Term, walk } from '../../kernel/terms.js';
import { domainOf } from '../cell.js';
import type { Difference, Signed } from '../cycles.js';
import { Domain } from '../domain.js';
import { type Narrower, Propagator } from '../propagator.js';

const NEGATIVE = /* @__PURE__ */ Domain.between(-Infinity, -1);
const POSITIVE = /* @__PURE__ */ Domain.between(1, Infinity);

/**
 * `x * y = z`. Each is kept within what the bounds of the other two allow in real numbers, and a factor is 0 only if `z`
 * may be. A product of safe integers is rounded only if it is past them, which `Domain.between` allows for.
 */
export class Product extends Propagator {
  narrow(solver: Narrower): boolean {
    const [x, y, z] = this.operands.map(walk);
    if (x === y) return narrowSquare(solver, x, z);
    const products = corners(domainOf(x), domainOf(y), (a, b) => (a === 0 || b === 0 ? 0 : a * b));
    return (
      solver.keepBetween(z, Math.min(...products), Math.max(...products)) &&
      narrowFactor(solver, x, domainOf(y), domainOf(z)) &&
      narrowFactor(solver, y, domainOf(x), domainOf(z))
    );
  }

  /** A product is at least as far from 0 as one factor, if the other is not 0, and no further if that is ±1. */
  override differences(): Difference[] {
    const [first, second, z] = this.operands;
    const sides = (x: Term, y: Term): Difference[] => {
      const [sign, other] = [domainOf(x).sign, domainOf(y)];
      if (sign === 0 || (other.min <= 0 && other.max >= 0)) return [];
      const factor: Signed = [x, sign];
      const product: Signed = [z, sign * other.sign];
      const grows = { left: factor, right: product, most: 0 };
      return other.size === 1 && Math.abs(other.min) === 1
        ? [grows, { left: product, right: factor, most: 0 }]
        : [grows];
    };
    return [...sides(first, second), ...sides(second, first)];
  }
}

function corners(a: Domain, b: Domain, combine: (a: number, b: number) => number): number[] {
  return [combine(a.min, b.min), combine(a.min, b.max), combine(a.max, b.min), combine(a.max, b.max)];
}

function narrowFactor(solver: Narrower, factor: Term, other: Domain, product: Domain): boolean {
  if (product.has(0) && other.has(0)) return true;
  const [below, above] = [NEGATIVE, POSITIVE].map((side) => {
    const divisors = other.intersect(side);
    if (divisors.size === 0) return divisors;
    const quotients = corners(product, divisors, (a, b) => (Number.isFinite(b) ? a / b : 0));
    return Domain.between(Math.ceil(Math.min(...quotients)), Math.floor(Math.max(...quotients)));
  });
  return solver.keep(factor, below.union(above)) && (product.has(0) || solver.exclude(factor, 0));
}

function narrowSquare(solver: Narrower, root: Term, square: Term): boolean {
  const { min, max } = domainOf(root);
  const nearest = Math.max(min, -max, 0);
  const farthest = Math.max(-min, max);
  if (!solver.keep(square, Domain.between(nearest * nearest, farthest * farthest))) return false;
  const squares = domainOf(square);
  const roots = Domain.between(Math.ceil(Math.sqrt(Math.max(squares.min, 0))), Math.floor(Math.sqrt(squares.max)));
  return solver.keep(root, roots.union(roots.negate()));
}
