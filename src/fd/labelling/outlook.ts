// What a variable means for the cost, found by trying each end of its domain.
import { hypothetically } from '../../kernel/disequality.js';
import type { Variable } from '../../kernel/terms.js';
import type { Aim } from '../../search/objective.js';
import { domainOf, only } from '../cell.js';
import type { Solver } from '../solver.js';
import type { End } from './picking.js';

export interface Outlook {
  /** The end that does the cost most good. */
  readonly leaning: End;
  /** How much better the cost could then be than at the other end. */
  readonly stake: number;
}

export function outlookOf(solver: Solver, variable: Variable, { cost, objective }: Aim): Outlook {
  // The best and the worst that the cost could be, as amounts to make small.
  const costsAt = (end: End): number[] =>
    hypothetically(solver.state, () => {
      if (!(solver.restrict(variable, only(domainOf(variable)[end])) && solver.settle())) return [Infinity, Infinity];
      const { min, max } = domainOf(cost);
      return objective.isLeast ? [min, max] : [-max, -min];
    });
  const [[lowBest, lowWorst], [highBest, highWorst]] = [costsAt('min'), costsAt('max')];
  const stake = Math.abs(lowBest - highBest);
  return {
    leaning: highBest < lowBest || (highBest === lowBest && highWorst < lowWorst) ? 'max' : 'min',
    stake: Number.isFinite(stake) ? stake : 0,
  };
}
