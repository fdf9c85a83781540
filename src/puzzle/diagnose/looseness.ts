// What a puzzle with several solutions leaves open.
import type { Limits } from '../../search/limits.js';
import { itemsIn, leavesOf } from '../grid/meaning.js';
import { type Clue, type GridPuzzle, type Item, itemKey, not, POSITION, type Solution, same } from '../grid/model.js';
import { findSolutions } from '../grid/solve.js';

const MOST_SUGGESTIONS_TRIED = 24;
const MOST_SOLUTIONS_COUNTED = 24;

/** The clue that a cell has the value that it has in a solution. */
function cellClue({ order }: GridPuzzle, solution: Solution, row: number, category: number): Clue {
  const heading = order === 'line' ? POSITION : order === 'none' ? 0 : order;
  const rowItem: Item = { category: heading, value: heading === POSITION ? row : solution[row][heading] };
  return same({ category, value: solution[row][category] }, rowItem);
}

function solutionsWith(puzzle: GridPuzzle, clue: Clue, most: number, limits: Limits): Solution[] {
  return findSolutions({ ...puzzle, clues: [...puzzle.clues, clue] }, most, limits);
}

/** For each category, the values that can change places with each other, as no clue tells them apart. */
function interchangeable({ order, clues, categories }: GridPuzzle): number[][] {
  const leaves = clues.flatMap((clue) => leavesOf(clue));
  const named = new Set(leaves.flatMap(itemsIn).map(itemKey));
  return categories.map(({ values }, category) => {
    const isCompared = leaves.some((leaf) => 'category' in leaf && leaf.category === category);
    if (isCompared || category === (order === 'none' ? 0 : order)) return [];
    const unnamed = [...values.keys()].filter((value) => !named.has(itemKey({ category, value })));
    return unnamed.length > 1 ? unnamed : [];
  });
}

/** For each cell of `solution`, whether every solution has the same there. */
export function findCertainCells(puzzle: GridPuzzle, solution: Solution, limits: Limits): boolean[][] {
  const loose = interchangeable(puzzle);
  const certain = solution.map((cells) => cells.map((value, category) => !loose[category].includes(value)));
  for (const [row, cells] of certain.entries()) {
    for (const category of cells.keys()) {
      if (!cells[category]) continue;
      const [other] = solutionsWith(puzzle, not(cellClue(puzzle, solution, row, category)), 1, limits);
      for (const [at, values] of other?.entries() ?? []) {
        for (const [column, value] of values.entries()) certain[at][column] &&= value === solution[at][column];
      }
    }
  }
  return certain;
}

/** A clue that is true of `solution` and leaves few others. `isEnough` if it leaves none. */
export function suggestClue(
  puzzle: GridPuzzle,
  solution: Solution,
  certain: readonly boolean[][],
  limits: Limits,
): { clue: Clue; isEnough: boolean } {
  const open = certain.flatMap((cells, row) =>
    cells.flatMap((isCertain, category) => (isCertain ? [] : cellClue(puzzle, solution, row, category))),
  );
  // With many cells open no one clue does much, and counting what it leaves is slow.
  const stride = Math.ceil(open.length / MOST_SUGGESTIONS_TRIED);
  const candidates = stride > 4 ? open.slice(0, 1) : open.filter((_clue, at) => at % stride === 0);
  let best = { clue: candidates[0], left: MOST_SOLUTIONS_COUNTED };
  for (const clue of candidates) {
    const left = best.left > 1 ? solutionsWith(puzzle, clue, best.left, limits).length : Infinity;
    if (left < best.left) best = { clue, left };
  }
  return { clue: best.clue, isEnough: best.left === 1 };
}
