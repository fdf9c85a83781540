import { domainOf } from '../cell.js';
import type { Difference } from '../cycles.js';
import { type Narrower, Propagator } from '../propagator.js';

/**
 * The part of a division that `dividend = quotient * divisor + remainder` does not say: the divisor is not 0, and the
 * remainder is smaller than it, and is 0 or has the sign of the dividend. Neither result is larger than the dividend.
 */
export class Division extends Propagator {
  narrow(solver: Narrower): boolean {
    const [dividend, divisor, quotient, remainder] = this.operands;
    if (!solver.exclude(divisor, 0)) return false;
    const whole = domainOf(dividend);
    const by = domainOf(divisor);
    if (whole.size === 1 && by.size === 1) {
      const rest = (whole.min % by.min) + 0;
      const times = (whole.min - rest) / by.min + 0;
      return solver.keepBetween(remainder, rest, rest) && solver.keepBetween(quotient, times, times);
    }
    const most = Math.max(-by.min, by.max) - 1;
    const [low, high] = [Math.min(whole.min, 0), Math.max(whole.max, 0)];
    const extent = Math.max(-low, high);
    if (!solver.keepBetween(remainder, Math.max(low, -most), Math.min(high, most))) return false;
    const { min, max } = domainOf(remainder);
    const least = Math.max(min, -max, 0) + 1;
    return (
      solver.keepBetween(quotient, by.min > 0 ? low : -extent, by.min > 0 ? high : extent) &&
      solver.keepBetween(dividend, min > 0 ? min : -Infinity, max < 0 ? max : Infinity) &&
      solver.keepBetween(divisor, by.min > -least ? least : -Infinity, by.max < least ? -least : Infinity)
    );
  }

  override differences(): Difference[] {
    const [dividend, divisor, quotient, remainder] = this.operands;
    const [whole, by] = [domainOf(dividend).sign, domainOf(divisor).sign];
    return [1, -1].flatMap((sign): Difference[] => [
      ...(by === 0 ? [] : [{ left: [remainder, sign], right: [divisor, by], most: -1 } as const]),
      ...(whole === 0
        ? []
        : [quotient, remainder].map((part) => ({ left: [part, sign], right: [dividend, whole], most: 0 }) as const)),
    ]);
  }
}
