// What each kind of aggregate makes of its answers.
import { conjunction, equation, FAIL } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import { isVariable, list, type Term } from '../kernel/terms.js';
import { describe } from '../language/checks.js';
import { fromTerm } from '../language/values.js';
import { type Copy, goalsOf, instance } from '../search/variants.js';

/** The sum so far of one search's answers. */
export interface Summary {
  /** What it is given of each answer: nothing, the first parameter, or all of them. */
  readonly reads: 'nothing' | 'first' | 'all';
  add(values: Copy): void;
  /** The goal that gives `result` the outcome. */
  give(result: Term, state: State): Goal;
}

type Numeric = number | bigint;

const describeValue = (value: Term): string => (isVariable(value) ? 'an unbound variable' : describe(fromTerm(value)));

function counting(): Summary {
  let count = 0;
  return { reads: 'nothing', add: () => count++, give: (result) => equation(result, count) };
}

function addAlike(total: Numeric, value: Numeric): Numeric {
  if (typeof total === typeof value) return (total as number) + (value as number);
  throw new TypeError(`aggregate cannot sum both numbers and bigints, but met ${describe(value)} after the other kind`);
}

export function summing(plus = addAlike): Summary {
  let total: Numeric | undefined;
  return {
    reads: 'first',
    add({ terms: [value] }) {
      if (typeof value !== 'number' && typeof value !== 'bigint') {
        throw new TypeError(`aggregate can sum only numbers, but met ${describeValue(value)}`);
      }
      total = total === undefined ? value : plus(total, value);
    },
    give: (result) => equation(result, total ?? 0),
  };
}

function keepingBest(kind: 'min' | 'max'): Summary {
  let best: Term | undefined;
  return {
    reads: 'first',
    add({ terms: [value] }) {
      if (typeof value !== 'number') throw new TypeError(`aggregate met ${describeValue(value)}`);
      if (best === undefined || (kind === 'min' ? value < (best as number) : value > (best as number))) best = value;
    },
    give: (result) => (best === undefined ? FAIL : equation(result, best)),
  };
}

/** An unbound part of an answer is a new variable in the list, with its constraints. */
function listing(): Summary {
  const items: Term[] = [];
  const open = new Map<number, Copy>();
  return {
    reads: 'all',
    add(values) {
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
