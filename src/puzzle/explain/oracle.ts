// Which cells some solution ticks. No supposition about those can fail, so none is tried.

import { getOrAdd } from '../../language/groups.js';
import { type Budget, type Limits, SearchStopped } from '../../search/limits.js';
import { boardOf, holds } from '../grid/meaning.js';
import { type Clue, type Item, not, rowIn, type Solution, same } from '../grid/model.js';
import { findSolutions } from '../grid/solve.js';
import { itemRows } from '../headings.js';
import type { Axes, Label } from './axes.js';
import type { Claim } from './sheet.js';

/** A clue or fact stays cited if it takes the solver more steps than this to do without it. */
const MOST_STEPS_TO_SPARE = 2000;

export const clueOf = (fact: Claim<Item>): Clue => (fact.same ? same(fact.a, fact.b) : not(same(fact.a, fact.b)));

export class Oracle {
  readonly hasSolution: boolean;
  private readonly hasSeveral: boolean;
  /** By cell: whether some solution ticks it, where that is known. */
  private readonly verdicts = new Map<number, boolean>();
  private latest: Solution = [];

  constructor(
    private readonly axes: Axes,
    private readonly budget: Budget,
    private readonly limits: Limits,
  ) {
    const solutions = findSolutions(axes.puzzle, 2, limits);
    this.hasSolution = solutions.length > 0;
    this.hasSeveral = solutions.length > 1;
    for (const solution of solutions) this.learn(solution);
  }

  isPossible(tick: Claim): boolean {
    const isInAnother = (): boolean => this.hasSeveral && (this.canSwapTo(tick) || this.canSolveWith(tick));
    return getOrAdd(this.verdicts, this.cellOf(tick.a, tick.b), isInAnother);
  }

  /** Whether the solver soon finds that the claims contradict these clues, which count from 1. */
  refutes(claims: readonly Claim[], numbers: readonly number[]): boolean {
    const clues = numbers.map((number) => this.axes.puzzle.clues[number - 1]);
    try {
      return !this.solve(clues, claims, { maxSteps: MOST_STEPS_TO_SPARE });
    } catch (error) {
      if (!(error instanceof SearchStopped)) throw error;
      // Throws again if it was the caller's limit that was reached.
      this.budget.check();
      return false;
    }
  }

  /** A solution of some clues in which the claims hold. */
  private solve(clues: readonly Clue[], claims: readonly Claim[], limits: Limits): Solution | undefined {
    this.budget.check();
    const facts = claims.map((claim) => clueOf(this.axes.factOf(claim)));
    return findSolutions({ ...this.axes.puzzle, clues: [...facts, ...clues] }, 1, limits)[0];
  }

  private canSolveWith(tick: Claim): boolean {
    const solution = this.solve(this.axes.puzzle.clues, [tick], this.limits);
    if (solution) this.learn(solution);
    return solution !== undefined;
  }

  /** Where clues are few, swapping two values of a solution usually gives another, at far less cost than a search. */
  private canSwapTo({ a, b }: Claim): boolean {
    const { axes, latest } = this;
    const [one, other] = [a, b].map((label) => rowIn(latest, axes.itemOf(label)));
    const works = (axis: number): boolean => {
      if (axis === axes.ordering) return false;
      const taking = (row: number, from: number): number[] => latest[row].with(axis, latest[from][axis]);
      const swapped = latest.with(one, taking(one, other)).with(other, taking(other, one));
      const board = boardOf(swapped, axes.puzzle.categories);
      return axes.puzzle.clues.every((clue) => holds(clue, board));
    };
    this.budget.charge();
    return works(axes.axisOf(a)) || works(axes.axisOf(b));
  }

  private learn(solution: Solution): void {
    for (const row of itemRows(this.axes.puzzle, solution)) {
      const labels = row.map((item) => this.axes.labelOf(item));
      for (const a of labels) for (const b of labels) this.verdicts.set(this.cellOf(a, b), true);
    }
    this.latest = solution;
  }

  private cellOf(a: Label, b: Label): number {
    return a * this.axes.labelCount + b;
  }
}
