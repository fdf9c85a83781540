import { domainOf } from '../cell.js';
import { Domain } from '../domain.js';
import { Propagator } from '../propagator.js';
import type { Solver } from '../solver.js';

/** No two operands are equal. */
export class Distinct extends Propagator {
  narrow(solver: Solver): boolean {
    if (this.mayRepeat && this.hasRepeats()) return false;
    const { operands } = this;
    const domains = operands.map(domainOf);
    const values: number[] = [];
    const open: number[] = [];
    for (let at = 0; at < domains.length; at++) {
      if (domains[at].size === 1) values.push(domains[at].min);
      else open.push(at);
    }
    const taken = Domain.of(values);
    if (taken.size < values.length) return false;

    // The values that fit at least one of the open operands, and at least two.
    let once = Domain.EMPTY;
    let twice = Domain.EMPTY;
    for (const at of open) {
      const domain = domains[at].subtract(taken);
      if (domain !== domains[at] && !solver.replace(operands[at], domain)) return false;
      if (once.size > open.length) continue;
      twice = twice.union(domain.intersect(once));
      once = once.union(domain);
    }
    if (once.size !== open.length) return once.size > open.length;
    if (twice.size === once.size) return true;

    // Every value is needed, so one that fits a single operand goes there.
    return open.every((at) => {
      const own = domainOf(operands[at]).subtract(twice);
      return own.size === 0 || (own.size === 1 && solver.replace(operands[at], own));
    });
  }

  override isSpent(): boolean {
    return this.openOperands().length <= 1;
  }
}
