import { conjunction, Fresh } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import type { Term, Variable } from '../kernel/terms.js';
import { checkInteger } from './errors.js';
import { Expression, type Part, weighted } from './expressions.js';
import { linearGoal } from './goals/comparisons.js';
import type { Comparison } from './propagators/linear.js';

export type Build = (normaliser: Normaliser, parts: readonly Part[]) => Goal;

/** A goal on expressions: the one that `build` makes, after the definitions of the helpers that it asks for. */
export class Statement extends Fresh {
  constructor(
    readonly parts: readonly Part[],
    readonly build: Build,
  ) {
    // Each use has its own helpers.
    super(0, (_none, state) => {
      const normaliser = new Normaliser(state);
      return normaliser.afterDefinitions(build(normaliser, parts));
    });
  }
}

/** Turns expressions into goals. What is not linear is named by a helper variable, which a goal of its own defines. */
export class Normaliser {
  /** A map is read in the order it was filled, also while it grows, so this is the work list too. */
  private helpers: Map<Expression<unknown>, Variable> | undefined;

  constructor(readonly state: State) {}

  afterDefinitions(goal: Goal): Goal {
    if (this.helpers === undefined) return goal;
    const goals = [goal];
    for (const [expression, helper] of this.helpers) goals.push(this.define(expression, helper));
    return conjunction(goals.reverse());
  }

  /** A term that equals the part. */
  term(part: Part): Term {
    if (!(part instanceof Expression)) return part;
    this.helpers ??= new Map();
    if (!this.helpers.has(part)) this.helpers.set(part, this.state.newVariable());
    return this.helpers.get(part) as Variable;
  }

  terms(parts: readonly Part[]): Term[] {
    return parts.map((part) => this.term(part));
  }

  /** The part as a term and a constant to add to it, which spares `plus(x, 1)` a helper. */
  shifted(part: Part): [term: Term, offset: number] {
    if (part instanceof Expression && part.formula.kind === 'sum' && part.formula.parts.length === 2) {
      const { parts, weights } = part.formula;
      const at = parts.findIndex((each) => typeof each === 'number');
      if (at >= 0 && weights[1 - at] === 1 && Math.abs(weights[at]) === 1) {
        return [this.term(parts[1 - at]), weights[at] * (parts[at] as number) + 0];
      }
    }
    return [this.term(part), 0];
  }

  /** Compares `left - right + offset` with 0. */
  compare(comparison: Comparison, left: Part, right: Part, offset = 0): Goal {
    const weights: number[] = [];
    const terms: Term[] = [];
    const opened = new Set<Expression>();
    const pending: [Part, number][] = [[weighted([left, right], [1, -1]), 1]];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const [part, weight] = next;
      // A sum that is met again gets a helper, so that shared expressions cost by their nodes and not by their paths.
      if (part instanceof Expression && part.formula.kind === 'sum' && !opened.has(part)) {
        opened.add(part);
        const { formula } = part;
        for (let at = formula.parts.length - 1; at >= 0; at--) {
          pending.push([formula.parts[at], checkInteger('a product of constants', weight * formula.weights[at])]);
        }
      } else {
        weights.push(weight);
        terms.push(this.term(part));
      }
    }
    return linearGoal(comparison, offset, weights, terms);
  }

  private define(expression: Expression<unknown>, helper: Variable): Goal {
    const { formula } = expression;
    return formula.kind === 'sum'
      ? this.compare('=', expression, helper)
      : formula.define(this.terms(formula.parts), helper);
  }
}
