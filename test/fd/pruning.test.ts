// Each propagator against its doc comment, on the domains that are left before any labelling.
import fc from 'fast-check';
import { fail, fresh, project, runAll } from 'relato';
import {
  atMost,
  circuit,
  cumulative,
  either,
  element,
  equal,
  implies,
  maximum,
  minimum,
  noOverlap,
  notEqual,
  occurrences,
  quotient,
  reify,
  remainder,
  table,
  within,
} from 'relato/fd';
import { expect, test } from 'vitest';
import { domainOf } from '../../src/fd/cell.js';
import { Domain } from '../../src/fd/domain.js';
import { linearGoal } from '../../src/fd/goals/comparisons.js';
import { distanceGoal, productGoal } from '../../src/fd/goals/functions.js';
import { distinctShiftedGoal } from '../../src/fd/goals/globals.js';
import { matchable } from '../../src/fd/propagators/matching.js';
import { effort } from '../support/effort.js';
import { allDiffer, areApart, between, fitCapacity, isCircuit, total as sum, tuplesOf } from './rules.js';

const domainsOf = (values, minLength, maxLength = minLength) =>
  fc.array(fc.subarray(values, { minLength: 1 }), { minLength, maxLength });
const ends = (values) => [values[0], values.at(-1)];

/** For each variable, the values that are part of a solution. */
function supported(domains, holds) {
  const solutions = tuplesOf(domains).filter(holds);
  return domains.map((domain, at) => domain.filter((value) => solutions.some((tuple) => tuple[at] === value)));
}

/** Null if the goal fails. The domains come before it or after it, as it must also wake when they shrink. */
function pruned(domains, goalOf, isPostedFirst) {
  let left = null;
  runAll((_q) =>
    fresh(domains.length, (variables) => {
      const confine = variables.map((variable, at) => within(variable, domains[at]));
      const read = (...values) => {
        left = values.map((value) => domainOf(value).values());
        return fail;
      };
      const loosely = within(variables, [...domains.flat(), 0, 1]);
      return [isPostedFirst ? loosely : confine, goalOf(variables), confine, project(variables, read)];
    }),
  );
  return left;
}

/** No solution may be lost, and `claim` checks the domains that are left. Some cases must lose values and go on. */
function checkPruning(cases) {
  const numRuns = effort(200, 1500);
  let narrowed = 0;
  const law = ({ domains, goalOf, holds, claim }, isPostedFirst) => {
    const left = pruned(domains, goalOf, isPostedFirst);
    const needed = supported(domains, holds);
    for (const [at, values] of needed.entries()) expect(left?.[at] ?? []).toEqual(expect.arrayContaining(values));
    if (left === null) return;
    if (left.every(({ length }) => length === 1)) expect(holds(left.flat())).toBe(true);
    claim(left, needed);
    if (left.flat().length < domains.flat().length) narrowed++;
  };
  fc.assert(fc.property(cases, fc.boolean(), law), { numRuns });
  expect(narrowed).toBeGreaterThan(numRuns / 20);
}

const isExact = (left, needed) => expect(left).toEqual(needed);
const openIn = (domains) => [...domains.keys()].filter((at) => domains[at].length > 1);

// The larger scale makes sums that only bigints hold exactly.
function linear(comparison, isTrue, claimOf) {
  const weights = fc.array(fc.constantFrom(1, -1, 1, -1, 2, -2, 3), { minLength: 3, maxLength: 3 });
  const domains = fc.oneof(domainsOf(between(-3, 3), 2, 3), domainsOf([0, 1], 2, 3));
  return fc
    .tuple(domains, weights, fc.integer({ min: -3, max: 3 }), fc.constantFrom(1, 1, 2 ** 51))
    .map(([domains, all, constant, scale]) => {
      const weights = all.slice(0, domains.length);
      const totalOf = (values) => constant + sum(values.map((value, at) => value * weights[at]));
      const scaled = weights.map((weight) => weight * scale);
      return {
        domains,
        goalOf: (variables) => linearGoal(comparison, constant * scale, scaled, variables),
        holds: (values) => isTrue(totalOf(values)),
        claim: claimOf({ weights, totalOf, scale }),
      };
    });
}

test('a sum that is at most 0 keeps just the supported values', () => {
  checkPruning(
    linear(
      '<=',
      (total) => total <= 0,
      () => isExact,
    ),
  );
});

test('a sum that is 0 is bounded both ways, and passes holes between two like terms', () => {
  const claimOf =
    ({ weights, totalOf, scale }) =>
    (left, needed) => {
      for (const sign of [1, -1]) expect(supported(left, (values) => sign * totalOf(values) <= 0)).toEqual(left);
      const [a, b, ...others] = openIn(left).map((at) => Math.abs(weights[at]));
      if (a === b && others.length === 0 && scale === 1) isExact(left, needed);
    };
  checkPruning(linear('=', (total) => total === 0, claimOf));
});

test('a sum that is not 0 bars a value of its last term', () => {
  const claim = (left, needed) => openIn(left).length <= 1 && isExact(left, needed);
  checkPruning(
    linear(
      '!=',
      (total) => total !== 0,
      () => claim,
    ),
  );
});

function expectWithin(values, limits) {
  expect(values[0]).toBeGreaterThanOrEqual(Math.min(...limits));
  expect(values.at(-1)).toBeLessThanOrEqual(Math.max(...limits));
}

test('a product and its factors keep within the bounds of each other', () => {
  function claim([x, y, z]) {
    expectWithin(
      z,
      tuplesOf([ends(x), ends(y)]).map(([a, b]) => a * b),
    );
    for (const [factor, other] of [
      [x, y],
      [y, x],
    ]) {
      if (!z.includes(0)) expect(factor).not.toContain(0);
      if (z.includes(0) && other.includes(0)) continue;
      const divisors = other.filter((value) => value !== 0);
      expectWithin(
        factor,
        tuplesOf([ends(z), divisors]).map(([a, b]) => a / b),
      );
    }
  }
  const goalOf = (variables) => productGoal(...variables);
  const holds = ([x, y, z]) => x * y === z;
  checkPruning(domainsOf(between(-4, 6), 3).map((domains) => ({ domains, goalOf, holds, claim })));
});

test('a square and its root keep within the bounds of each other', () => {
  function claim([root, square]) {
    const squareOf = (value) => value * value;
    expectWithin(square, between(...ends(root)).map(squareOf));
    for (const value of root) expectWithin([squareOf(value)], square);
  }
  const goalOf = ([root, square]) => productGoal(root, root, square);
  const holds = ([root, square]) => root * root === square;
  checkPruning(domainsOf(between(-4, 9), 2).map((domains) => ({ domains, goalOf, holds, claim })));
});

test('a distance keeps within bounds, and to the supported values once it is known', () => {
  const holds = ([x, y, z]) => Math.abs(x - y) === z;
  function claim(left, needed) {
    const filled = left.map((values) => between(...ends(values)));
    for (const [at, values] of left.entries()) expect(supported(filled.with(at, values), holds)[at]).toEqual(values);
    if (left[2].length === 1) isExact(left, needed);
  }
  const goalOf = (variables) => distanceGoal(...variables);
  checkPruning(domainsOf(between(-1, 5), 3).map((domains) => ({ domains, goalOf, holds, claim })));
});

test.each([1, 100])('distinct takes bound values, and places one that fits a single item: values %i apart', (gap) => {
  const values = between(0, 3).map((value) => value * gap);
  const offsetLists = fc.array(fc.constantFrom(0, 0, 0, gap), { minLength: 4, maxLength: 4 });
  const caseOf = ([domains, offsets]) => ({
    domains,
    goalOf: (variables) => distinctShiftedGoal(variables, offsets.slice(0, domains.length)),
    holds: (tuple) => allDiffer(tuple.map((value, at) => value + offsets[at])),
    claim(left) {
      const items = left.map((domain, at) => domain.map((value) => value + offsets[at]));
      const all = new Set(items.flat());
      expect(all.size).toBeGreaterThanOrEqual(items.length);
      for (const value of all) {
        const homes = items.filter((item) => item.includes(value));
        if (homes.some(({ length }) => length === 1)) expect(homes).toHaveLength(1);
        if (homes.length === 1 && all.size === items.length) expect(homes).toEqual([[value]]);
      }
    },
  });
  checkPruning(fc.tuple(domainsOf(values, 3, 4), offsetLists).map(caseOf));
});

test('matching keeps just the supported values', () => {
  fc.assert(
    fc.property(domainsOf([0, 1, 2, 3, 100], 1, 5), (domains) => {
      const needed = supported(domains, allDiffer);
      const kept = matchable(domains.map(Domain.of))?.map((domain) => domain.values());
      expect(kept).toEqual(needed[0].length === 0 ? undefined : needed);
    }),
    { numRuns: effort(200, 1500) },
  );
});

const withRule = (domainLists, goalOf, holds, claim = isExact) =>
  domainLists.map((domains) => ({ domains, goalOf, holds, claim }));
const joined = (...lists) => fc.tuple(...lists).map((parts) => parts.flat());
const ranges = (most, count) =>
  fc.array(
    fc.tuple(fc.nat(most), fc.nat(most)).map((ends) => between(Math.min(...ends), Math.max(...ends))),
    { minLength: count, maxLength: count },
  );

test.each([true, false])('a table that is %s keeps just the supported values', (isWanted) => {
  const verdicts = fc.array(fc.constantFrom(isWanted, !isWanted, !isWanted), { minLength: 64, maxLength: 64 });
  const caseOf = ([domains, listed]) => {
    const isListed = (values) => listed[values.reduce((code, value) => 4 * code + value, 0)];
    const rows = tuplesOf(domains.map(() => between(0, 3))).filter(isListed);
    const goalOf = (variables) => reify(table(variables, rows), Number(isWanted));
    return { domains, goalOf, holds: (values) => isListed(values) === isWanted, claim: isExact };
  };
  checkPruning(fc.tuple(domainsOf(between(0, 3), 1, 3), verdicts).map(caseOf));
});

test('an element keeps just the supported values', () => {
  const goalOf = ([index, result, ...items]) => equal(result, element(items, index));
  checkPruning(
    withRule(domainsOf(between(0, 3), 3, 5), goalOf, ([index, result, ...items]) => items[index] === result),
  );
});

test('a count of a known value keeps just the supported values', () => {
  const goalOf = ([count, ...items]) => equal(count, occurrences(items, 1));
  const holds = ([count, ...items]) => items.filter((item) => item === 1).length === count;
  checkPruning(withRule(domainsOf(between(0, 3), 2, 5), goalOf, holds));
});

test.each([
  [minimum, Math.min],
  [maximum, Math.max],
])('on ranges, each bound that %o leaves is supported', (extreme, extremeOf) => {
  const goalOf = ([result, ...items]) => equal(result, extreme(items));
  const claim = (left, needed) => expect(left.map(ends)).toEqual(needed.map(ends));
  checkPruning(withRule(ranges(5, 4), goalOf, ([result, ...items]) => extremeOf(...items) === result, claim));
});

test.each([
  [quotient, (a, b) => Math.trunc(a / b)],
  [remainder, (a, b) => a % b],
])('%o has no divisor of 0, and is no larger than its dividend', (divide, resultOf) => {
  const largest = (values) => Math.max(...values.map(Math.abs));
  function claim([dividend, divisor, result]) {
    expect(divisor).not.toContain(0);
    expect(largest(result)).toBeLessThanOrEqual(largest(dividend));
    if (divide === remainder) expect(largest(result)).toBeLessThan(largest(divisor));
  }
  const goalOf = ([a, b, result]) => equal(result, divide(a, b));
  checkPruning(withRule(domainsOf(between(-4, 6), 3), goalOf, ([a, b, result]) => resultOf(a, b) === result, claim));
});

test.each([
  [atMost, (a, b) => a <= b],
  [equal, (a, b) => a === b],
  [notEqual, (a, b) => a !== b],
])('a bit and its condition decide each other: %o', (compare, isTrue) => {
  const domains = joined(domainsOf([0, 1], 1), domainsOf(between(0, 3), 2));
  const goalOf = ([bit, x, y]) => reify(compare(x, y), bit);
  checkPruning(withRule(domains, goalOf, ([bit, x, y]) => isTrue(x, y) === (bit === 1)));
});

test('implies works both ways, and either enforces its last hope', () => {
  const domains = domainsOf(between(0, 2), 3);
  const implication = ([x, y, z]) => implies(equal(x, 1), atMost(y, z));
  checkPruning(withRule(domains, implication, ([x, y, z]) => x !== 1 || y <= z));
  const choice = ([x, y, z]) => either(equal(x, 0), equal(y, 0), equal(z, 0));
  checkPruning(withRule(domains, choice, (values) => values.includes(0)));
});

test('in a circuit no chain closes early, and every stop can reach every other', () => {
  function claim(left) {
    for (const start of left.keys()) {
      const reached = new Set([start]);
      for (const stop of reached) for (const next of left[stop]) reached.add(next);
      expect(reached.size).toBe(left.length);
      const chain = [start];
      while (left[chain.at(-1)].length === 1 && chain.length < left.length) chain.push(left[chain.at(-1)][0]);
      if (chain.length < left.length) expect(left[chain.at(-1)]).not.toContain(start);
    }
  }
  const domain = fc.subarray(between(0, 4), { minLength: 2 });
  checkPruning(withRule(fc.array(domain, { minLength: 5, maxLength: 5 }), circuit, isCircuit, claim));
});

const amounts = (most) => fc.array(fc.integer({ min: 1, max: most }), { minLength: 4, maxLength: 4 });

test('tasks that do not overlap fit every window, and one that must follow others starts after them', () => {
  const caseOf = ([domains, lengths]) => ({
    domains,
    goalOf: (starts) => noOverlap(starts, lengths),
    holds: (starts) => areApart(starts, lengths),
    claim(left) {
      const tasks = left.map((starts, at) => ({
        from: starts[0],
        to: starts.at(-1) + lengths[at],
        length: lengths[at],
      }));
      for (const [{ from }, { to }] of tuplesOf([tasks, tasks])) {
        const group = tasks.filter((task) => task.from >= from && task.to <= to);
        if (group.length === 0) continue;
        const work = sum(group.map(({ length }) => length));
        expect(from + work).toBeLessThanOrEqual(to);
        for (const other of tasks.filter((task) => task.to > to)) {
          const mustFollow = Math.min(from, other.from) + work + other.length > to;
          if (mustFollow) expect(other.from).toBeGreaterThanOrEqual(from + work);
        }
      }
    },
  });
  checkPruning(fc.tuple(ranges(9, 4), amounts(3)).map(caseOf));
});

test('the bounds of a task fit beside what the others surely use', () => {
  const caseOf = ([domains, lengths, uses]) => ({
    domains,
    goalOf: (starts) => cumulative(starts, lengths, uses, 3),
    holds: (starts) => fitCapacity(starts, lengths, uses, 3),
    claim(left) {
      for (const [task, starts] of left.entries()) {
        for (const start of ends(starts)) {
          const tried = left.with(task, [start]);
          const sureLengths = tried.map((each, at) => Math.max(0, each[0] + lengths[at] - each.at(-1)));
          expect(
            fitCapacity(
              tried.map((each) => each.at(-1)),
              sureLengths,
              uses,
              3,
            ),
          ).toBe(true);
        }
      }
    },
  });
  checkPruning(fc.tuple(ranges(6, 4), amounts(3), amounts(3)).map(caseOf));
});
