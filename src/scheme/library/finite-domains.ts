import { rangeTerm } from '../../fd/domain-terms.js';
import { distanceGoal, distinctGoal, linearGoal, productGoal, totalGoal, withinGoal } from '../../fd/goals.js';
import type { Comparison } from '../../fd/propagators/linear.js';
import { list } from '../../kernel/terms.js';
import type { BuiltinSpec, Value } from '../procedures.js';
import { builds, reads } from './arguments.js';

const LONGEST_LISTED_RANGE = 10_000;

/** An ordinary list if it is short enough, and otherwise a form that only `infd` understands. */
function range([low, high]: Value[]): Value {
  const unlisted = rangeTerm(low, high);
  if (typeof low !== 'number' || typeof high !== 'number' || high - low >= LONGEST_LISTED_RANGE) return unlisted;
  return list(Array.from({ length: high - low + 1 }, (_item, at) => low + at));
}

function linear(usage: string, help: string, comparison: Comparison, weights: number[], constant = 0): BuiltinSpec {
  return builds(usage, help, (terms) => linearGoal(comparison, constant, weights, terms));
}

export const finiteDomainProcedures: BuiltinSpec[] = [
  builds('(infd x … domain)', 'Each x is in the domain: a range, or any list of integers.', (args) =>
    withinGoal(args.slice(0, -1), args[args.length - 1]),
  ),
  reads('(range low high)', 'The integers from low to high, both included, as a domain for infd.', range),
  linear('(=fd x y)', 'x and y are the same integer.', '=', [1, -1]),
  linear('(=/=fd x y)', 'x and y are different integers.', '!=', [1, -1]),
  linear('(<fd x y)', 'x < y, on finite domains.', '<=', [1, -1], 1),
  linear('(<=fd x y)', 'x ≤ y, on finite domains.', '<=', [1, -1]),
  linear('(>fd x y)', 'x > y, on finite domains.', '<=', [-1, 1], 1),
  linear('(>=fd x y)', 'x ≥ y, on finite domains.', '<=', [-1, 1]),
  linear('(plusfd x y sum)', 'x + y = sum, on finite domains.', '=', [1, 1, -1]),
  linear('(minusfd x y difference)', 'x - y = difference, on finite domains.', '=', [1, -1, -1]),
  builds('(timesfd x y product)', 'x × y = product, on finite domains.', ([x, y, z]) => productGoal(x, y, z)),
  builds('(absdifffd x y distance)', '|x - y| = distance, on finite domains.', ([x, y, z]) => distanceGoal(x, y, z)),
  builds('(sumfd list total)', 'The integers of list add up to total.', ([items, total]) => totalGoal(items, total)),
  builds('(distinctfd list)', 'No two integers of list are equal.', ([items]) => distinctGoal(items)),
];
