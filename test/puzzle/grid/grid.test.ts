import { SearchStopped } from 'relato';
import { grid, solveGrid } from 'relato/puzzle';
import { afterEach, describe, expect, test, vi } from 'vitest';

const categories = { name: ['Ann', 'Bo', 'Cy'], age: [9, 7, 8], floor: [1, 2, 7] };
const small = { categories, order: 'line', clues: [] };
const upTo = (count) => Array.from({ length: count }, (_item, at) => at);

/** The value `at` of the category `c3` is 300 + `at`. */
const square = (size, clues) => ({
  categories: Object.fromEntries(
    upTo(size).map((category) => [`c${category}`, upTo(size).map((at) => 100 * category + at)]),
  ),
  order: 'line',
  clues,
});

describe('results', () => {
  test('rows rise with the category that orders them, and unmentioned values are placed', () => {
    const clues = [
      ['same', 'Ann', { age: 7 }],
      ['same', 'Ann', { floor: 7 }],
      ['position', 'Bo', -1],
      ['same', 'Bo', 1],
    ];
    const rows = [
      { name: 'Ann', age: 7, floor: 7 },
      { name: 'Cy', age: 8, floor: 2 },
      { name: 'Bo', age: 9, floor: 1 },
    ];
    expect(solveGrid({ categories, order: { by: 'age' }, clues })).toEqual({ status: 'unique', solutions: [rows] });
  });

  test.each([
    [undefined, 2],
    [0, 0],
    [1, 1],
    [Infinity, 216],
  ])('maxSolutions %s lists %s', (maxSolutions, count) => {
    const { status, solutions } = solveGrid(small, { maxSolutions });
    expect([status, solutions.length]).toEqual(['multiple', count]);
  });

  test('one row', () => {
    expect(solveGrid({ categories: { a: ['x'] }, order: 'none', clues: [] }).solutions).toEqual([[{ a: 'x' }]]);
  });

  test('a stopped search holds rows', () => {
    const stopped = expect.objectContaining({
      constructor: SearchStopped,
      answers: expect.arrayContaining(solveGrid(small).solutions),
    });
    expect(() => solveGrid(small, { maxSolutions: Infinity, maxSteps: 500 })).toThrow(stopped);
  });
});

describe.each(['UTC', 'America/New_York', 'Pacific/Auckland'])('dates in %s', (zone) => {
  afterEach(() => vi.unstubAllEnvs());

  describe.each([
    ['UTC', ''],
    ['local', 'T00:00'],
  ])('at %s midnight', (_name, time) => {
    test.each([
      [1, 'months', '2024-03-01'],
      [61, 'days', '2024-04-02'],
      [10, 'weeks', '2024-04-11'],
      [1, 'years', '2025-02-01'],
      [29 * 24, 'hours', '2024-03-01'],
    ])('%s %s after 1 February 2024', (by, unit, expected) => {
      vi.stubEnv('TZ', zone);
      const date = (day) => new Date(day + time);
      const day = ['2024-04-02', '2024-02-01', '2025-02-01', '2024-03-01', '2024-04-11'].map(date);
      const { solutions } = solveGrid(
        {
          categories: { day, who: [...'abcde'] },
          order: { by: 'day' },
          clues: [['more', 'a', date('2024-02-01'), 'day', by, unit]],
        },
        { maxSolutions: Infinity },
      );
      expect(solutions.map((rows) => rows.find(({ who }) => who === 'a').day)).toEqual(Array(24).fill(date(expected)));
    });
  });
});

describe('large grids take few steps', () => {
  const limits = { maxSteps: 1_000_000 };
  const loose = upTo(9).flatMap((category) =>
    upTo(9).map((at) => ['different', 100 * category + at, 100 * category + 101 + at]),
  );

  test('the largest, with no clues', () => {
    expect(solveGrid(square(30, []), limits).status).toBe('multiple');
  });

  test.each([
    [
      'neither option',
      [
        ['either', 909, 809, 709],
        ['different', 909, 809],
        ['different', 909, 709],
      ],
    ],
    [
      'a triangle of neighbours',
      [
        ['nextTo', 909, 809],
        ['nextTo', 809, 709],
        ['nextTo', 709, 909],
      ],
    ],
    [
      'three at the ends',
      [
        ['end', 907],
        ['end', 908],
        ['end', 909],
      ],
    ],
    [
      'a circle of amounts',
      [
        ['less', 909, 809, 'c1'],
        ['less', 809, 709, 'c1'],
        ['less', 709, 909, 'c1'],
      ],
    ],
    [
      'no alternative',
      [
        ['or', ['same', 909, 809], ['same', 708, 608]],
        ['nextTo', 909, 809],
        ['nextTo', 708, 608],
      ],
    ],
    ['eight in seven places', upTo(8).map((at) => ['less', 900 + at, 107, 'c1'])],
  ])('a contradiction among loose values: %s', (_name, clues) => {
    for (const size of [10, 30]) expect(solveGrid(square(size, [...loose, ...clues]), limits).status).toBe('none');
  });

  test('starting again loses no solution and repeats none', () => {
    const apart = upTo(8).flatMap((a) => upTo(a).map((b) => ['not', ['distance', a, b, a - b]]));
    const queens = { categories: { queen: upTo(8) }, order: 'line', clues: apart };
    const { solutions } = solveGrid(queens, { maxSolutions: Infinity });
    expect([solutions.length, new Set(solutions.map((rows) => JSON.stringify(rows))).size]).toEqual([92, 92]);
  });
});

describe('faults', () => {
  const endless = ['not'];
  endless.push(endless);

  test.each([
    [['same', 'Anne', 9], 'no category has the value "Anne"'],
    [['end', 7], '7 is in more than one category: write { "age": 7 } or { "floor": 7 }'],
    [['end', { aeg: 7 }], 'there is no category "aeg"'],
    [['end', { age: 1 }], 'the category "age" has no value 1'],
    [['toString', 'Ann'], 'there is no kind of clue "toString"'],
    [['same', 'Ann'], 'same takes 2 arguments, but was given 1'],
    [['position', 'Ann', 0], 'a position must be 1 to 3'],
    [['distance', 'Ann', 'Bo', 1.5], 'a distance must be a whole number'],
    [['less', 'Ann', 'Bo', 'name'], 'the category "name" must be all numbers or all dates'],
    [['less', 'Ann', 'Bo', 'age', -1], 'an offset must be a number above 0'],
    [['less', 'Ann', 'Bo', 'age', 1, 'years'], 'only dates take a unit'],
    ['Ann is 7', 'a clue must be an array'],
    [endless, 'clues can be nested 50 deep'],
  ])('clue %#', (clue, message) => {
    expect(() => grid({ ...small, clues: [['end', 'Bo'], clue] })).toThrow(`clue 2: ${message}`);
  });

  test.each([
    [{ categories: {} }, '1 to 30 categories'],
    [{ categories: { a: upTo(31) } }, '"a" must have 1 to 30 values, but has 31'],
    [{ categories: { a: [1, 2], b: [3] } }, '"b" has 1 values, but "a" has 2'],
    [{ categories: { a: [new Date(0), new Date(0)] } }, '"a" has 1970-01-01 twice'],
    [{ categories: { a: [new Date('never')] } }, 'an invalid date'],
    [{ order: 'age' }, "must be 'line', 'none' or { by: category }"],
    [{ order: { by: 'name' } }, 'not all numbers or all dates'],
    [{ order: 'none', clues: [['not', ['end', 'Bo']]] }, 'end needs rows in order'],
    [{ clues: Array(2001).fill(['end', 'Bo']) }, '2000 clues at most'],
    [{ clue: [] }, 'cannot have "clue"'],
  ])('grid %#', (change, message) => {
    expect(() => grid({ ...small, ...change })).toThrow(message);
  });
});
