// What each kind of aggregate makes of its answers.
import { conjunction, equation, FAIL } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import { list, type Term } from '../kernel/terms.js';
import { describe, describeTerm } from '../language/checks.js';
import { Ranking } from '../language/ranking.js';
import type { RunState } from '../search/state.js';
import { type Copy, goalsOf, instance } from '../search/variants.js';

/** The sum so far of one search's answers. */
export interface Summary {
  /** How many of an answer's values it needs, from the first. */
  readonly reads: number;
  add(values: Copy, state: RunState): void;
  /** The goal that gives `result` the outcome. */
  give(result: Term, state: State): Goal;
}

type Numeric = number | bigint;

function counting(): Summary {
  let count = 0;
  return { reads: 0, add: () => count++, give: (result) => equation(result, count) };
}

function addAlike(total: Numeric, value: Numeric): Numeric {
  if (typeof total === typeof value) return (total as number) + (value as number);
  throw new TypeError(`aggregate cannot sum both numbers and bigints, but met ${describe(value)} after the other kind`);
}

export function summing(plus = addAlike): Summary {
  let total: Numeric | undefined;
  return {
    reads: 1,
    add({ terms: [value] }, state) {
      if (typeof value !== 'number' && typeof value !== 'bigint') {
        throw new TypeError(`aggregate can sum only numbers, but met ${describeTerm(value)}`);
      }
      state.hasOrderedValue ||= typeof value === 'number' && !Number.isInteger(value);
      total = total === undefined ? value : plus(total, value);
    },
    give: (result) => equation(result, total ?? 0),
  };
}

function keepingBest(kind: 'min' | 'max'): Summary {
  const ranking = new Ranking(kind, `aggregate takes the ${kind} of its first parameter`);
  let best: Term | undefined;
  return {
    reads: 1,
    add({ terms: [value] }, { budget }) {
      ranking.check(value, budget);
      if (best === undefined || ranking.isBetter(value, best)) best = value;
    },
    give: (result) => (best === undefined ? FAIL : equation(result, best)),
  };
}

/** An unbound part of an answer is a new variable in the list, with its constraints. */
function listing(): Summary {
  const items: Term[] = [];
  const open = new Map<number, Copy>();
  return {
    reads: Infinity,
    add(values, state) {
      state.hasOrderedValue ||= items.length > 0;
      if (values.variableCount > 0) open.set(items.length, values);
      items.push(values.terms.length === 1 ? values.terms[0] : list(values.terms));
    },
    give(result, state) {
      const constraints = [...open].flatMap(([at, copy]) => {
        const variables = state.newVariables(copy.variableCount);
        items[at] = instance(items[at], variables);
        return goalsOf(copy, variables);
      });
      return conjunction([...constraints, equation(result, list(items))]);
    },
  };
}

export const SUMMARIES = {
  count: counting,
  sum: (): Summary => summing(),
  min: (): Summary => keepingBest('min'),
  max: (): Summary => keepingBest('max'),
  list: listing,
};
