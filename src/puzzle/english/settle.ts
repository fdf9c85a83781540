// Last stage: tries the readings of the clues together, to see which give a unique solution.

import { preferring } from '../../language/groups.js';
import type { Limits } from '../../search/limits.js';
import { itemsIn, leavesOf, scaleOf } from '../grid/meaning.js';
import { type Clue, type GridPuzzle, POSITION, type Solution } from '../grid/model.js';
import { findSolutions } from '../grid/solve.js';
import type { Reading } from './read-clue.js';
import type { Vocabulary } from './vocabulary.js';

export const MOST_TRIALS = 2000;

export interface Trial {
  readonly puzzle: GridPuzzle;
  readonly solutions: readonly Solution[];
}

const STORY_OF_A_LINE = /left to right|in a (straight )?(row|line)\b|side by side/i;

export function needsOrder(leaf: Clue): boolean {
  return scaleOf(leaf) === POSITION || itemsIn(leaf).some(({ category }) => category === POSITION);
}

/** The ways that the rows could be ordered, the least binding first. */
function ordersFor(readings: readonly Reading[], vocabulary: Vocabulary, storyHasLine: boolean): GridPuzzle['order'][] {
  const { scales, categories, places, rows } = vocabulary;
  const leaves: Clue[] = [];
  for (const { clue } of readings) leavesOf(clue, leaves);
  // A category that numbers the places is the line.
  const line = places.find((scale) =>
    categories[scale].amounts?.every((amount) => Number.isInteger(amount) && amount >= 1 && amount <= rows),
  );
  if (line !== undefined) return [line];
  if (leaves.some(needsOrder) || categories.length === 1)
    return ['line', ...(storyHasLine || readings.some(({ speaksOfLine }) => speaksOfLine) ? places : scales)];
  const compared = leaves.map(scaleOf).find((scale) => scale !== undefined);
  return [compared ?? (storyHasLine ? 'line' : (scales[0] ?? 'none'))];
}

/** The same for two solutions that differ only in how their rows are listed. */
function fingerprint({ puzzle, solutions: [rows] }: Trial): string {
  return (puzzle.order === 'line' ? rows.map(String) : rows.map(String).sort()).join(' ');
}

/**
 * One trial if the clues settle it: the first with a unique solution, or else the first with any, or else the first.
 * Two if their unique solutions differ. None if there are too many to try.
 */
function settle(clues: readonly Reading[][], vocabulary: Vocabulary, limits: Limits): Trial[] {
  const storyHasLine = STORY_OF_A_LINE.test(vocabulary.story);
  const open = [...clues.keys()].filter((at) => clues[at].length > 1);
  const unique: Trial[] = [];
  let fallback: Trial | undefined;
  let trials = 0;

  function attempt(chosen: readonly Reading[], most: number): Trial[] {
    return ordersFor(chosen, vocabulary, storyHasLine).map((order) => {
      trials++;
      const puzzle = { categories: vocabulary.categories, order, clues: chosen.map(({ clue }) => clue) };
      return { puzzle, solutions: findSolutions(puzzle, most, limits) };
    });
  }

  function explore(depth: number, chosen: readonly (Reading | undefined)[], choices: Reading['choices']): void {
    const decided = chosen.filter((reading) => reading !== undefined);
    if (depth === open.length) {
      for (const trial of attempt(decided, 2)) {
        const isNew = (): boolean => unique.every((other) => fingerprint(other) !== fingerprint(trial));
        if (trial.solutions.length === 1 && isNew()) unique.push(trial);
        if (!fallback?.solutions.length && trial.solutions.length > 0) fallback = trial;
      }
      return;
    }
    const fitting = clues[open[depth]].filter((reading) =>
      [...reading.choices].every(([key, option]) => (choices.get(key) ?? option) === option),
    );
    const isDeadEnd =
      depth > 0 && fitting.length > 1 && attempt(decided, 1).every(({ solutions }) => solutions.length === 0);
    for (const reading of isDeadEnd ? [] : fitting) {
      if (unique.length < 2 && trials <= MOST_TRIALS)
        explore(depth + 1, chosen.with(open[depth], reading), new Map([...choices, ...reading.choices]));
    }
  }

  const certain = clues.map((readings) => (readings.length === 1 ? readings[0] : undefined));
  explore(0, certain, new Map());
  if (unique.length < 2 && trials > MOST_TRIALS) return [];
  if (unique.length > 0) return unique.slice(0, 2);
  const plainest = clues.map(([first]) => first);
  return [fallback ?? attempt(plainest, 2)[0]];
}

/** Tries the fallback readings only if the others give no unique solution. `clues` are the readings that counted. */
export function settleLikeliest(
  all: readonly Reading[][],
  vocabulary: Vocabulary,
  limits: Limits,
): { clues: readonly Reading[][]; trials: Trial[] } {
  const likeliest = all.map((readings) => preferring(readings, ({ isFallback }) => !isFallback));
  const trials = settle(likeliest, vocabulary, limits);
  const isOpen = trials.length === 1 && trials[0].solutions.length !== 1;
  const wider =
    isOpen && all.some((readings, at) => readings.length > likeliest[at].length) ? settle(all, vocabulary, limits) : [];
  return wider[0]?.solutions.length === 1 || (wider[0]?.solutions.length > 0 && trials[0].solutions.length === 0)
    ? { clues: all, trials: wider }
    : { clues: likeliest, trials };
}
