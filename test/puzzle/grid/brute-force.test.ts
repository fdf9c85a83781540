// Every form of clue, against its meaning written out again over all possible grids.

import fc from 'fast-check';
import { solveGrid } from 'relato/puzzle';
import { describe, expect, test } from 'vitest';
import { effort } from '../../support/effort.js';

const categories = { name: ['Ann', 'Bo', 'Cy', 'Di'], price: [0.3, 0.1, 0.5, 0.2], age: [14, 10, 11, 12] };

const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));

function allGrids(order) {
  const names = order === 'none' ? [categories.name] : permutations(categories.name);
  const ages = order.by ? [[10, 11, 12, 14]] : permutations(categories.age);
  return names.flatMap((name) =>
    ages.flatMap((age) =>
      permutations(categories.price).map((price) =>
        name.map((_, at) => ({ name: name[at], price: price[at], age: age[at] })),
      ),
    ),
  );
}

function isTrue([kind, ...args], rows) {
  if (kind === 'not') return !isTrue(args[0], rows);
  if (kind === 'and') return args.every((clue) => isTrue(clue, rows));
  if (kind === 'or') return args.some((clue) => isTrue(clue, rows));
  if (kind === 'if') return isTrue(args[0], rows) ? isTrue(args[1], rows) : true;
  const places = args.map((value) =>
    rows.findIndex((row) => row.name === value || row.price === value || row.age === value),
  );
  const [a, b, c, d] = places;
  if (kind === 'less' || kind === 'more') {
    const tenths = Math.round(10 * (rows[b][args[2]] - rows[a][args[2]])) * (kind === 'less' ? 1 : -1);
    return args.length === 3 ? tenths > 0 : tenths === Math.round(10 * args[3]);
  }
  return {
    same: a === b,
    different: places.every((place, at) => places.indexOf(place) === at),
    either: (a === b && a !== c) || (a === c && a !== b),
    pairing: a !== b && Math.min(a, b) === Math.min(c, d) && Math.max(a, b) === Math.max(c, d),
    position: rows[a] === rows.at(args[1] > 0 ? args[1] - 1 : args[1]),
    end: a === 0 || a === 3,
    directlyLeft: a + 1 === b,
    directlyRight: a - 1 === b,
    somewhereLeft: a < b,
    somewhereRight: a > b,
    nextTo: a + 1 === b || a - 1 === b,
    distance: a + args[2] === b || a - args[2] === b,
    between: (b < a && a < c) || (c < a && a < b),
  }[kind];
}

const item = fc.constantFrom(...Object.values(categories).flat());
const items = (minLength, maxLength = minLength) => fc.array(item, { minLength, maxLength });
const measure = fc.constantFrom(['age'], ['price'], ['age', 1], ['age', 2], ['price', 0.1], ['price', 0.2]);
const comparison = fc.tuple(item, item, measure).map((args) => args.flat());
const anyOrder = {
  same: items(2),
  different: items(2, 5),
  either: items(3),
  pairing: items(4),
  less: comparison,
  more: comparison,
};
const inOrder = {
  position: fc.tuple(item, fc.constantFrom(1, 2, 3, 4, -1, -4)),
  end: items(1),
  directlyLeft: items(2),
  directlyRight: items(2),
  somewhereLeft: items(2),
  somewhereRight: items(2),
  nextTo: items(2),
  distance: fc.tuple(item, item, fc.integer({ min: 1, max: 4 })),
  between: items(3),
};
const clueOf = ([kind, args]) => args.map((rest) => [kind, ...rest]);
const logicOver = (part) => ({
  not: fc.tuple(part),
  and: fc.array(part, { maxLength: 3 }),
  or: fc.array(part, { maxLength: 3 }),
  if: fc.tuple(part, part),
});
const oneOf = (forms) => fc.oneof(...Object.entries(forms).map(clueOf));
const sorted = (solutions) => solutions.map((rows) => rows.flatMap(Object.values).join()).sort();

describe.each(['line', 'none', { by: 'age' }])('in the order %j', (order) => {
  const simple = order === 'none' ? anyOrder : { ...anyOrder, ...inOrder };
  const forms = { ...simple, ...logicOver(fc.oneof(oneOf(simple), oneOf(logicOver(oneOf(simple))))) };
  // A line has 24 times as many grids, so two names are pinned to keep the test quick.
  const given =
    order === 'line'
      ? [
          ['position', 'Bo', 2],
          ['somewhereLeft', 'Di', 'Ann'],
        ]
      : [];
  const grids = allGrids(order).filter((rows) => given.every((clue) => isTrue(clue, rows)));
  const agrees = (clues) => {
    const { solutions } = solveGrid({ categories, order, clues: [...clues, ...given] }, { maxSolutions: Infinity });
    expect(sorted(solutions)).toEqual(sorted(grids.filter((rows) => clues.every((clue) => isTrue(clue, rows)))));
  };

  test.each(Object.entries(forms))('%s', (kind, args) => {
    fc.assert(fc.property(fc.tuple(clueOf([kind, args])), agrees), { numRuns: effort(3, 8) });
  });

  test('several clues', () => {
    fc.assert(fc.property(fc.array(oneOf(forms), { minLength: 2, maxLength: 5 }), agrees), { numRuns: effort(20, 80) });
  });
});
