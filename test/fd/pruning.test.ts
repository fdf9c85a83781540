// Each propagator against its doc comment, on the domains that are left before any labelling.
import fc from 'fast-check';
import { fail, fresh, project, runAll } from 'relato';
import { within } from 'relato/fd';
import { expect, test } from 'vitest';
import { domainOf } from '../../src/fd/cell.js';
import { distanceGoal, distinctShiftedGoal, linearGoal, productGoal } from '../../src/fd/goals.js';
import { lookup, matching, table } from '../../src/puzzle/grid/propagators.js';
import { effort } from '../support/effort.js';

const between = (low, high) => Array.from({ length: high - low + 1 }, (_item, at) => low + at);
const domainsOf = (values, minLength, maxLength = minLength) =>
  fc.array(fc.subarray(values, { minLength: 1 }), { minLength, maxLength });
const ends = (values) => [values[0], values.at(-1)];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const allDiffer = (values) => new Set(values).size === values.length;
const tuplesOf = (domains) =>
  domains.reduce((tuples, domain) => tuples.flatMap((tuple) => domain.map((value) => [...tuple, value])), [[]]);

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

test("a grid's matching keeps just the supported values", () => {
  const goalOf = (variables) => matching(variables, 5);
  checkPruning(
    domainsOf(between(0, 4), 2, 5).map((domains) => ({ domains, goalOf, holds: allDiffer, claim: isExact })),
  );
});

test("a grid's table keeps just the supported values", () => {
  const verdicts = fc.array(fc.constantFrom(true, false, false), { minLength: 64, maxLength: 64 });
  const caseOf = ([domains, accepted]) => {
    const holds = (values) => accepted[values.reduce((code, value) => 4 * code + value, 0)];
    return { domains, goalOf: (variables) => table(variables, holds), holds, claim: isExact };
  };
  checkPruning(fc.tuple(domainsOf(between(0, 3), 1, 3), verdicts).map(caseOf));
});

test("a grid's lookup narrows the index, the value sought and the items", () => {
  function claim([index, sought, ...items]) {
    for (const at of index) expect(items[at].some((value) => sought.includes(value))).toBe(true);
    expect(index.flatMap((at) => items[at])).toEqual(expect.arrayContaining(sought));
    if (index.length === 1) expect(items[index[0]]).toEqual(sought);
    for (const other of items.filter((_item, at) => !index.includes(at))) {
      if (other.length === 1 || sought.length === 1)
        expect(other.filter((value) => sought.includes(value))).toEqual([]);
    }
  }
  // It takes for granted that the items differ, so may or may not refuse those that do not.
  const goalOf = ([index, sought, ...items]) => [lookup(items, index, sought), distinctShiftedGoal(items, [0, 0, 0])];
  const holds = ([index, sought, ...items]) => items[index] === sought && allDiffer(items);
  const caseOf = ([index, rest]) => ({ domains: [...index, ...rest], goalOf, holds, claim });
  checkPruning(fc.tuple(domainsOf(between(0, 2), 1), domainsOf(between(0, 4), 4)).map(caseOf));
});
