import { type Term, walk } from '../../kernel/terms.js';
import { domainOf } from '../cell.js';
import { type Difference, difference } from '../cycles.js';
import { Domain } from '../domain.js';
import { type Narrower, Propagator } from '../propagator.js';

/**
 * `|x - y| = z`. Each is kept within what the bounds of the other two allow. Once `z` is bound, every value left to `x`
 * or `y` is part of a solution.
 */
export class Distance extends Propagator {
  narrow(solver: Narrower): boolean {
    const [x, y, z] = this.operands.map(walk);
    const least = domainOf(x).min - domainOf(y).max;
    const most = domainOf(x).max - domainOf(y).min;
    return (
      solver.keep(z, Domain.between(Math.max(least, -most, 0), x === y ? 0 : Math.max(-least, most))) &&
      solver.keep(x, around(domainOf(y), domainOf(z))) &&
      solver.keep(y, around(domainOf(x), domainOf(z)))
    );
  }

  /** `z` is at least `x - y` and `y - x`, and is the one of them that cannot be negative. */
  override differences(): Difference[] {
    const [first, second, z] = this.operands;
    const sides = (x: Term, y: Term): Difference[] => {
      const { min, max } = domainOf(y);
      const found: Difference[] = [difference(x, z, max), { left: [x, -1], right: [z, 1], most: -min }];
      if (domainOf(x).min >= max) found.push(difference(z, x, -min));
      if (domainOf(x).max <= min) found.push({ left: [z, 1], right: [x, -1], most: max });
      return found;
    };
    return [...sides(first, second), ...sides(second, first)];
  }
}

/** Holds every value that is one of the `distances` from one of the `centres`. */
function around(centres: Domain, distances: Domain): Domain {
  if (distances.size === 1) return centres.shift(distances.min).union(centres.shift(-distances.min));
  const above = Domain.between(centres.min + distances.min, centres.max + distances.max);
  return above.union(Domain.between(centres.min - distances.max, centres.max - distances.min));
}
