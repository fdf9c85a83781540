import { domainOf } from '../cell.js';
import { type Narrower, Propagator } from '../propagator.js';
import { components } from './components.js';
import { Thrift } from './thrift.js';

/** More steps than this are too many to list, and seldom leave a stop out of reach. */
const MOST_STEPS_TO_FOLLOW = 100_000;

/**
 * The part of one round trip that `Distinct` does not say. Operand i is the stop after i. A chain of known steps cannot
 * close until it has every stop, and every stop must be able to reach every other.
 */
export class Circuit extends Propagator {
  override work = this.operands.length ** 2;
  private readonly thrift = new Thrift();

  narrow(solver: Narrower): boolean {
    const { operands } = this;
    const count = operands.length;
    if (!operands.every((operand) => solver.keepBetween(operand, 0, count - 1))) return false;
    const domains = operands.map((operand) => domainOf(operand).clamp(0, count - 1));
    const isEntered = domains.map(() => false);
    for (const { size, min } of domains) {
      if (size > 1) continue;
      if (isEntered[min]) return false;
      isEntered[min] = true;
    }
    let onChains = 0;
    for (let first = 0; first < count; first++) {
      if (isEntered[first]) continue;
      let last = first;
      let length = 1;
      for (; domains[last].size === 1; length++) last = domains[last].min;
      if (length < count && !solver.exclude(operands[last], first)) return false;
      onChains += length;
    }
    // A stop that is on no chain is on a loop, which must be the whole trip.
    if (onChains > 0 && onChains < count) return false;
    if (onChains > 0 && !this.thrift.isDue()) return true;
    if (onChains > 0 && domains.reduce((steps, { size }) => steps + size, 0) > MOST_STEPS_TO_FOLLOW) return true;
    const component = components(domains.map((domain) => domain.values()));
    const isConnected = component.every((each) => each === component[0]);
    this.thrift.note(!isConnected);
    return isConnected;
  }
}
