import { walk } from '../../kernel/terms.js';
import { domainOf } from '../cell.js';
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
}

/** Holds every value that is one of the `distances` from one of the `centres`. */
function around(centres: Domain, distances: Domain): Domain {
  if (distances.size === 1) return centres.shift(distances.min).union(centres.shift(-distances.min));
  const above = Domain.between(centres.min + distances.min, centres.max + distances.max);
  return above.union(Domain.between(centres.min - distances.max, centres.max - distances.min));
}
