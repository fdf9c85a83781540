// What a puzzle with several solutions leaves open.
import type { Limits } from '../../search/limits.js';
import { itemsIn, leavesOf } from '../grid/meaning.js';
import { type Clue, type GridPuzzle, type Item, itemKey, not, rowIn, type Solution, same } from '../grid/model.js';
import { findSolutions } from '../grid/solve.js';
import { itemRows, leadingAxis } from '../headings.js';

const MOST_SUGGESTIONS_TRIED = 24;
const MOST_SOLUTIONS_COUNTED = 24;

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

/** Parts each row of `solution` into groups that share a row in every solution. A group has an item or null for each axis. */
export function findCertainGroups(puzzle: GridPuzzle, solution: Solution, limits: Limits): (Item | null)[][] {
  const loose = interchangeable(puzzle);
  const others: Solution[] = [];
  const staysWith = (a: Item, b: Item): boolean => {
    if ([a, b].some(({ category, value }) => loose[category]?.includes(value))) return false;
    if (others.some((other) => rowIn(other, a) !== rowIn(other, b))) return false;
    const apart = solutionsWith(puzzle, not(same(a, b)), 1, limits);
    others.push(...apart);
    return apart.length === 0;
  };
  return itemRows(puzzle, solution).flatMap((row) => {
    const firsts: Item[] = [];
    for (const item of row) firsts.push([...new Set(firsts)].find((first) => staysWith(first, item)) ?? item);
    return Array.from(new Set(firsts), (first) => row.map((item, axis) => (firsts[axis] === first ? item : null)));
  });
}

/** A clue that is true of `solution` and leaves few others, or none if `isEnough`. `placed` is what each row is sure to have. */
export function suggestClue(
  puzzle: GridPuzzle,
  solution: Solution,
  placed: readonly (Item | null)[][],
  limits: Limits,
): { clue: Clue; isEnough: boolean } {
  const open = itemRows(puzzle, solution).flatMap((row, at) =>
    row.flatMap((item, axis) => (placed[at][axis] ? [] : same(item, row[leadingAxis(puzzle)]))),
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
