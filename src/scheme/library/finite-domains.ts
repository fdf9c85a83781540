import { rangeTerm } from '../../fd/domain-terms.js';
import { linearGoal, tableGoal, withinGoal } from '../../fd/goals/comparisons.js';
import {
  anyOf,
  conditionGoal,
  implication,
  primitiveCondition,
  readConjunction,
  truthIs,
} from '../../fd/goals/conditions.js';
import {
  type Binary,
  distanceGoal,
  elementGoal,
  maximumGoal,
  minimumGoal,
  occurrencesGoal,
  productGoal,
  quotientGoal,
  remainderGoal,
  totalGoal,
  weightedTotalGoal,
} from '../../fd/goals/functions.js';
import { circuitGoal, cumulativeGoal, distinctGoal, noOverlapGoal } from '../../fd/goals/globals.js';
import { LABEL_OPTIONS, labelGoal } from '../../fd/label.js';
import type { Comparison } from '../../fd/propagators/linear.js';
import type { Goal } from '../../kernel/streams.js';
import { list } from '../../kernel/terms.js';
import type { BuiltinSpec, Value } from '../procedures.js';
import { asGoal, builds, reads, refuse } from './arguments.js';
import { combinator } from './combinators.js';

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

function binary(usage: string, help: string, goal: Binary): BuiltinSpec {
  return builds(usage, help, ([a, b, result]) => goal(a, b, result));
}

function asCondition(goal: Goal): Value {
  return readConjunction(goal, (part) => {
    const condition = primitiveCondition(part);
    if (condition !== undefined) return condition;
    throw new Error(
      'expected a condition: a comparison, plusfd, minusfd, infd, tablefd, == or =/= of integers or words, reifyfd, impliesfd, eitherfd, or a conj of those',
    );
  });
}

function label([term, ...hints]: Value[]): Goal {
  const choices = Object.entries<readonly string[]>(LABEL_OPTIONS);
  const options = hints.map((hint) => {
    const word = typeof hint === 'symbol' ? Symbol.keyFor(hint) : undefined;
    const [name] = choices.find(([, words]) => words.includes(word as string)) ?? [];
    return name ? [name, word] : refuse(`one of ${choices.flatMap(([, words]) => words).join(', ')}`, hint);
  });
  return labelGoal(term, Object.fromEntries(options));
}

export const finiteDomainProcedures: BuiltinSpec[] = [
  builds('(infd x … domain)', 'Each x is in the domain: a range, or any list of integers or of words.', (args) =>
    withinGoal(args.slice(0, -1), args[args.length - 1]),
  ),
  reads('(range low high)', 'The integers from low to high, both included, as a domain for infd.', range),
  linear('(=fd x y)', 'x and y are the same integer or word.', '=', [1, -1]),
  linear('(=/=fd x y)', 'x and y are different integers or words.', '!=', [1, -1]),
  linear('(<fd x y)', 'x < y, on finite domains.', '<=', [1, -1], 1),
  linear('(<=fd x y)', 'x ≤ y, on finite domains.', '<=', [1, -1]),
  linear('(>fd x y)', 'x > y, on finite domains.', '<=', [-1, 1], 1),
  linear('(>=fd x y)', 'x ≥ y, on finite domains.', '<=', [-1, 1]),
  linear('(plusfd x y sum)', 'x + y = sum, on finite domains.', '=', [1, 1, -1]),
  linear('(minusfd x y difference)', 'x - y = difference, on finite domains.', '=', [1, -1, -1]),
  binary('(timesfd x y product)', 'x × y = product, on finite domains.', productGoal),
  binary('(absdifffd x y distance)', '|x - y| = distance, on finite domains.', distanceGoal),
  binary('(quotientfd x y quotient)', 'x ÷ y, rounded towards 0, on finite domains.', quotientGoal),
  binary('(remainderfd x y remainder)', 'What is left of x ÷ y, with the sign of x, on finite domains.', remainderGoal),
  builds('(sumfd list total)', 'The integers of list add up to total.', ([items, total]) => totalGoal(items, total)),
  binary(
    '(weighted-sumfd list weights total)',
    'The integers of list, each times its weight, add up to total.',
    weightedTotalGoal,
  ),
  builds('(minimumfd list least)', 'least is the least integer of list.', ([items, least]) =>
    minimumGoal(items, least),
  ),
  builds('(maximumfd list most)', 'most is the greatest integer of list.', ([items, most]) => maximumGoal(items, most)),
  binary('(elementfd list index item)', 'item is in list at index, which counts from 0.', elementGoal),
  binary('(occurrencesfd list value count)', 'count items of list are value.', occurrencesGoal),
  builds('(distinctfd list)', 'No two items of list are equal.', ([items]) => distinctGoal(items)),
  builds('(tablefd list rows)', 'list is one of the rows, which are lists of integers and words.', ([items, rows]) =>
    tableGoal(items, rows),
  ),
  builds('(circuitfd next)', 'Going from each stop i, from 0, to item i of next makes one round trip.', (lists) =>
    circuitGoal(lists),
  ),
  builds('(no-overlapfd starts lengths)', 'Of any two tasks, one ends no later than the other starts.', (lists) =>
    noOverlapGoal(lists),
  ),
  builds(
    '(cumulativefd starts lengths uses capacity)',
    'The tasks that run at any one time use no more than capacity.',
    (args) => cumulativeGoal(args.slice(0, 3), args.slice(3)),
  ),
  combinator('(impliesfd premise consequence)', 'If the first condition holds, so does the second.', (goals) =>
    conditionGoal(implication(goals.map(asCondition))),
  ),
  combinator('(eitherfd condition …)', 'At least one condition holds. It makes no choice.', (goals) =>
    conditionGoal(anyOf(goals.map(asCondition))),
  ),
  {
    ...builds('(reifyfd condition bit)', 'bit is 1 if the condition holds, and 0 if it does not.', ([goal, bit]) =>
      conditionGoal(truthIs(asCondition(asGoal(goal)), bit)),
    ),
    goalCount: 1,
  },
  builds(
    '(labelfd list hint …)',
    "Tries each value of the variables now. A hint is 'smallest, 'first or 'weighted for the variable, or 'min or 'max for the value.",
    label,
  ),
];
