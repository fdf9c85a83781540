import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAndSolve } from '../../../src/puzzle/english/solve-text.js';
import { difficultyOf, stepsOf } from '../../../src/puzzle/explain/index.js';
import { holds } from '../../../src/puzzle/grid/meaning.js';
import { POSITION } from '../../../src/puzzle/grid/model.js';
import { findSolutions } from '../../../src/puzzle/grid/solve.js';
import { effort } from '../../support/effort.js';

const categories = [
  { name: 'name', values: ['Ann', 'Bo', 'Cy', 'Di'] },
  { name: 'price', values: ['$3', '$1', '$5', '$2'], amounts: [3, 1, 5, 2], units: { cent: [300, 100, 500, 200] } },
  { name: 'age', values: ['14', '10', '11', '12'], amounts: [14, 10, 11, 12] },
];

const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));

/** Every way to fill in a grid. `rows[category][value]` is the row of that value. */
function allBoards({ categories, order }) {
  const any = permutations([0, 1, 2, 3]);
  const choices = categories.map(({ amounts }, at) => {
    if (order === at) return [amounts.map((amount) => amounts.filter((other) => other < amount).length)];
    return order === 'none' && at === 0 ? [any[0]] : any;
  });
  const grids = choices.reduce((all, each) => all.flatMap((rows) => each.map((next) => [...rows, next])), [[]]);
  return grids.map((rows) => {
    const rowOf = ({ category, value }) => (category === POSITION ? value : rows[category][value]);
    const amountOf = (item, at, unit) =>
      (unit ? categories[at].units[unit] : categories[at].amounts)[rows[at].indexOf(rowOf(item))];
    return { rowCount: 4, rowOf, amountOf };
  });
}

const isTrue = ({ a, b, same }, board) => (board.rowOf(a) === board.rowOf(b)) === same;
const cellOf = ({ a, b }) => [`${a.category}:${a.value}`, `${b.category}:${b.value}`].sort().join();

function cluesFor({ categories, order }) {
  const category = fc.integer({ min: order === 'none' ? 0 : POSITION, max: categories.length - 1 });
  const item = fc.record({ category, value: fc.nat(3) });
  const form = (kind, names, rest = {}) =>
    fc.record({ kind: fc.constant(kind), ...Object.fromEntries([...names].map((name) => [name, item])), ...rest });
  const by = fc.constantFrom(undefined, 1, 2);
  const simple = fc.oneof(
    form('same', 'ab'),
    form('either', 'abc'),
    form('pairing', 'abcd'),
    form('different', '', { items: fc.array(item, { minLength: 2, maxLength: 4 }) }),
    form('less', 'ab', { category: fc.integer({ min: 1, max: categories.length - 1 }), by }),
    form('less', 'ab', { category: fc.constant(1), by: fc.constant(200), unit: fc.constant('cent') }),
    ...(order === 'none'
      ? []
      : [
          form('end', 'a'),
          form('left', 'ab', { by }),
          form('distance', 'ab', { by: fc.constantFrom(1, 2) }),
          form('between', 'abc'),
        ]),
  );
  const clues = fc.array(simple, { maxLength: 3 });
  const compound = fc.oneof(
    form('and', '', { clues }),
    form('or', '', { clues }),
    form('if', '', { clue: simple, consequence: simple }),
  );
  const any = fc.oneof({ arbitrary: simple, weight: 4 }, compound);
  return fc.oneof({ arbitrary: any, weight: 4 }, form('not', '', { clue: any }));
}

const explain = (puzzle, limits?) =>
  stepsOf(
    puzzle,
    puzzle.clues.map((_clue, at) => ({ label: `${at + 1}`, text: '…' })),
    limits,
  );

/** Checks the steps against every board, and returns them. */
function checkSteps(puzzle, boards) {
  const steps = [...explain(puzzle)];
  const settled = new Map();
  for (const { text, clues, uses, settles, supposes } of steps) {
    for (const fact of uses) expect(settled.get(cellOf(fact)), text).toBe(fact.same);
    const allowed = boards.filter(
      (board) => uses.every((fact) => isTrue(fact, board)) && clues.every((at) => holds(puzzle.clues[at - 1], board)),
    );
    const follows = (board) => settles.length > 0 && settles.every((fact) => isTrue(fact, board));
    expect(allowed.every(follows), text).toBe(true);
    for (const fact of settles) {
      expect(settled.has(cellOf(fact)), text).toBe(false);
      settled.set(cellOf(fact), fact.same);
    }
    expect(text).not.toMatch(/undefined|\(\)| {2}|Since ,/);
    expect(/^Suppose .*\n(- .*\n)*- (But|.*[Ee]very way) .*\nSo .*$/.test(text), text).toBe(supposes !== undefined);
  }
  const solutions = boards.filter((board) => puzzle.clues.every((clue) => holds(clue, board)));
  expect(steps.findIndex(({ settles }) => settles.length === 0)).toBe(solutions.length === 0 ? steps.length - 1 : -1);
  if (solutions.length === 0) expect(steps.at(-1).text).toMatch(/no solution/);
  else expect(settled).toEqual(certainCells(puzzle, solutions));
  expect(difficultyOf(puzzle) === 'hard' || !steps.some(({ supposes }) => supposes)).toBe(true);
  return steps;
}

function certainCells({ categories, order }, solutions) {
  const axes = [...categories.keys(), ...(order === 'line' ? [POSITION] : [])];
  const items = axes.flatMap((category) => [0, 1, 2, 3].map((value) => ({ category, value })));
  const facts = items.flatMap((a) =>
    items
      .filter((b) => a.category < b.category)
      .map((b) => ({ a, b, same: isTrue({ a, b, same: true }, solutions[0]) })),
  );
  const certain = facts.filter((fact) => solutions.every((board) => isTrue(fact, board)));
  return new Map(certain.map((fact) => [cellOf(fact), fact.same]));
}

describe.each([
  { order: 'line', categories: categories.slice(0, 2) },
  { order: 'none', categories },
  { order: 2, categories },
])('each step follows from what it cites, and all that is certain is reached, in order $order', (grid) => {
  const boards = allBoards(grid);
  const clue = cluesFor(grid);

  test('with any clues', () => {
    const check = (clues) => void checkSteps({ ...grid, clues }, boards);
    fc.assert(fc.property(fc.array(clue, { maxLength: 5 }), check), { numRuns: effort(20, 60) });
  });

  test('with no clue to spare', () => {
    let suppositions = 0;
    const check = (pool, at) => {
      let left = boards;
      const clues = pool.filter((each) => {
        const rest = holds(each, boards[at]) ? left.filter((board) => holds(each, board)) : left;
        const narrows = rest.length < left.length;
        left = rest;
        return narrows;
      });
      const isUnique = (some) => findSolutions({ ...grid, clues: some }).length === 1;
      const needed = clues.reduce((kept, each) => {
        const rest = kept.filter((other) => other !== each);
        return isUnique(rest) ? rest : kept;
      }, clues);
      suppositions += checkSteps({ ...grid, clues: needed }, boards).filter(({ supposes }) => supposes).length;
    };
    const pools = fc.array(clue, { minLength: 200, maxLength: 200 });
    fc.assert(fc.property(fc.noBias(pools), fc.nat(boards.length - 1), check), { numRuns: 40 });
    expect(suppositions).toBeGreaterThan(0);
  });
});

test('the solver backs a supposition that no chain refutes', () => {
  const grid = { order: 'none', categories };
  const same = (name, category, value) => ({ kind: 'same', a: { category: 0, value: name }, b: { category, value } });
  const not = (clue) => ({ kind: 'not', clue });
  const [goal, p, q] = [same(0, 1, 0), same(1, 2, 1), same(2, 1, 2)];
  const clues = [p, not(p)].flatMap((x) => [q, not(q)].map((y) => ({ kind: 'or', clues: [not(goal), x, y] })));
  const steps = checkSteps({ ...grid, clues }, allBoards(grid));
  expect(steps.map(({ text }) => text)).toEqual([
    'Suppose Ann goes with $3. Then:\n- Every way to fill in the rest contradicts clues 1, 2, 3 and 4.\nSo Ann does not go with $3.',
  ]);
});

describe('a small puzzle', () => {
  const text = `Three houses stand in a row.

Name: Ann, Bo, Cy
Pet: cat, dog, fish

1. Ann has the cat.
2. Bo is in the first house.
3. The dog is directly right of the cat.
`;
  const { puzzle } = readAndSolve(text);

  test('is explained in its own words, and is easy', () => {
    expect(Array.from(explain(puzzle), (step) => step.text)).toMatchInlineSnapshot(`
      [
        "Clue 1 says that Ann goes with cat.",
        "Clue 2 says that Bo is in position 1.",
        "Since Bo is in position 1 and Ann goes with cat, clue 3 means that cat is in position 2. Now position 2 has Ann and cat.",
        "Since Bo is in position 1 and Ann is in position 2, only position 3 is left for Cy.",
        "Since cat is in position 2, clue 3 means that dog is in position 3. Now position 3 has Cy and dog.",
        "Since Ann goes with cat and dog goes with Cy, only fish is left for Bo. Now position 1 has Bo and fish.",
      ]
    `);
    expect(difficultyOf(puzzle)).toBe('easy');
  });

  test('stops at a contradiction', () => {
    const steps = [...explain(readAndSolve(`${text}4. Ann does not have the cat.`).puzzle)];
    expect(steps.at(-1).text).toBe(
      'But Ann goes with cat, which contradicts clue 4: "…" So the puzzle has no solution.',
    );
  });

  test('respects limits, and does only the work that is asked for', () => {
    expect(explain(puzzle, { maxSteps: 2 }).next().value.clues).toEqual([1]);
    expect(() => [...explain(puzzle, { maxSteps: 2 })]).toThrow(/limit of 2 steps/);
    expect(() => difficultyOf(puzzle, { signal: AbortSignal.abort() })).toThrow(/signal/);
  });
});
