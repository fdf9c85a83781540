import { type GridClue, grid, solveGrid } from 'relato/puzzle';

const categories = { name: ['Ann', 'Bo'], age: [7, 9], born: [new Date(0), new Date(1)] } as const;

const clues: GridClue<typeof categories>[] = [
  ['if', ['same', 'Ann', { age: 7 }], ['or', ['not', ['end', 9]], ['more', 'Ann', 'Bo', 'born', 2, 'days']]],
  // @ts-expect-error: a misspelt value
  ['same', 'Anne', 7],
  // @ts-expect-error: a misspelt value, nested
  ['not', ['and', ['end', 8]]],
  // @ts-expect-error: a value of another category
  ['end', { name: 7 }],
  // @ts-expect-error: names have no amounts
  ['less', 'Ann', 'Bo', 'name'],
  // @ts-expect-error: dates need a unit
  ['less', 'Ann', 'Bo', 'born', 2],
  // @ts-expect-error: too few items
  ['either', 'Ann', 7],
];

const [[row]] = solveGrid(grid({ categories, order: { by: 'age' }, clues })).solutions;
row satisfies { name: 'Ann' | 'Bo'; age: 7 | 9; born: Date };
// @ts-expect-error: no such category
row.pet;

// @ts-expect-error: a clue does not widen the categories
grid({ categories: { pet: ['cat', 'dog'] }, order: 'line', clues: [['end', 'cow']] });
// @ts-expect-error: a misspelt category
grid({ categories, order: { by: 'aeg' }, clues: [] });

const loaded: Record<string, (string | number)[]> = { name: ['Ann', 'Bo'], age: [7, 9] };
solveGrid({ categories: loaded, order: { by: 'age' }, clues: [['less', 'Ann', 'Bo', 'age', 2]] });
