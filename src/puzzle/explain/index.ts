// Solves a puzzle as a person would, to explain it and to grade it.
import { Budget, type Limits } from '../../search/limits.js';
import type { GridPuzzle } from '../grid/model.js';
import { once } from '../remembering.js';
import { Axes } from './axes.js';
import { Deducer } from './deduce.js';
import { narratorOf, type Step } from './narrator.js';
import { Oracle } from './oracle.js';
import { type PrintedClue, Prose } from './prose.js';
import type { Claim } from './sheet.js';
import { canSuppose, suppose } from './suppose.js';

export type { Fact, Step } from './narrator.js';

export type Difficulty = 'easy' | 'medium' | 'hard';

/** Steps that a person can follow from the `known` facts, easiest first, found as they are asked for.
 * With several solutions they end when nothing more is certain; with none, at a contradiction. */
export function* stepsOf(
  puzzle: GridPuzzle,
  clues: readonly PrintedClue[],
  limits: Limits = {},
  known: readonly Claim[] = [],
): Generator<Step> {
  const budget = new Budget(limits);
  const deducer = Deducer.start(new Axes(puzzle), budget);
  deducer.sheet.assume(known);
  const tell = narratorOf(deducer.sheet, new Prose(deducer.sheet.axes, clues));
  const oracle = once(() => new Oracle(deducer.sheet.axes, budget, limits));
  for (;;) {
    const move = deducer.move() ?? suppose(deducer, oracle());
    for (const step of tell(move)) {
      const pausedAt = performance.now();
      yield step;
      budget.resumeAfter(performance.now() - pausedAt);
    }
    if (!Array.isArray(move)) return;
  }
}

/**
 * An allowance for each tick that must be found. It grows with the rows, as there is more to cross out before a tick,
 * but only up to six: past that, hardly a puzzle would exceed it without needing a supposition.
 */
function easyEffort({ count, size }: Axes): number {
  return (count - 1) * (size - 1) * (Math.min(size - 2, 4) / 8);
}

/** Hard if the explanation needs a supposition. Otherwise it depends on the effort: how many moves take thought, yet only cross cells out. */
export function difficultyOf(puzzle: GridPuzzle, limits: Limits = {}): Difficulty {
  const budget = new Budget(limits);
  const deducer = Deducer.start(new Axes(puzzle), budget);
  let effort = 0;
  let move = deducer.move();
  for (; Array.isArray(move); move = deducer.move()) {
    if (!move[0].same && move[0].rule !== 'stated') effort++;
  }
  const { axes, marks } = deducer.sheet;
  const isFull = marks.length === (axes.labelCount * (axes.labelCount - axes.size)) / 2;
  if (move === undefined && !isFull && canSuppose(deducer.sheet, new Oracle(axes, budget, limits))) return 'hard';
  return effort > easyEffort(axes) ? 'medium' : 'easy';
}
