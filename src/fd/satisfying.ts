import { Primitive } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import { itemsOf, type Term, walk } from '../kernel/terms.js';
import type { Term as Argument } from '../language/types.js';
import { toTerm } from '../language/values.js';
import { domainOf } from './cell.js';
import { Domain } from './domain.js';
import { Propagator } from './propagator.js';
import { type Solver, solverOf } from './solver.js';

type Predicate = (values: number[]) => boolean;

const MOST_COMBINATIONS = 50_000;

/** Keeps exactly the values that are part of a combination that the predicate accepts. */
class Supported extends Propagator {
  override isIdempotent = true;

  narrow(solver: Solver): boolean {
    const predicate = this.origin.left as Predicate;
    const operands = this.operands.map(walk);
    const terms = [...new Set(operands)];
    const domains = terms.map(domainOf);
    if (domains.reduce((product, { size }) => product * size, 1) > MOST_COMBINATIONS) return true;

    const columns = operands.map((operand) => terms.indexOf(operand));
    const values = domains.map((domain) => domain.values());
    const supported = values.map((column) => column.map(() => false));
    const picks = terms.map(() => 0);
    let unsupported = domains.reduce((total, { size }) => total + size, 0);
    if (terms.length === 0) return predicate([]);
    do {
      if (picks.every((pick, column) => supported[column][pick])) continue;
      if (!predicate(columns.map((column) => values[column][picks[column]]))) continue;
      for (let column = 0; column < picks.length; column++) {
        if (!supported[column][picks[column]]) unsupported--;
        supported[column][picks[column]] = true;
      }
    } while (unsupported > 0 && advance(picks, values));

    const kept = (column: number): Domain => Domain.of(values[column].filter((_value, at) => supported[column][at]));
    return unsupported === 0 || terms.every((term, column) => solver.keep(term, kept(column)));
  }
}

/** Steps to the next combination, as an odometer does. False after the last. */
function advance(picks: number[], values: readonly number[][]): boolean {
  for (let column = 0; column < picks.length; column++) {
    if (++picks[column] < values[column].length) return true;
    picks[column] = 0;
  }
  return false;
}

function postSupported(state: State, left: Term, right: Term): boolean {
  return solverOf(state).post(new Supported(itemsOf(right), { operation: postSupported, left, right }));
}

/** The predicate, which must be pure, accepts the values of the variables. It waits while they have too many. */
export function satisfying(variables: readonly Argument<number>[], predicate: Predicate): Goal {
  return new Primitive(postSupported, predicate, toTerm(variables));
}
