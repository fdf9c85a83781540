// After Régin, "A filtering algorithm for constraints of difference in CSPs", 1994.
import { type Narrower, Propagator } from '../../fd/propagator.js';
import { solverOf } from '../../fd/solver.js';
import { Primitive } from '../../kernel/goals.js';
import type { Goal, State } from '../../kernel/streams.js';
import { itemsOf, list, type Term } from '../../kernel/terms.js';
import { bitsOf, keepBits, lowestOf } from './bits.js';

/** Keeps just the values that are part of a way to make all the operands differ. */
class Matching extends Propagator {
  override isIdempotent = true;

  narrow(solver: Narrower): boolean {
    const count = this.origin.left as number;
    const domains = this.operands.map(bitsOf);
    // Stand-ins take the spare values, so that every value has an owner.
    while (domains.length < count) domains.push(2 ** count - 1);
    const owners = match(domains);
    if (owners === null) return false;
    // An owner can move to another value only if a chain of such moves leads back to the one that it leaves.
    const reach = owners.map((owner) => domains[owner]);
    for (let via = 0; via < count; via++) {
      for (let from = 0; from < count; from++) if ((reach[from] >> via) & 1) reach[from] |= reach[via];
    }
    return owners.every((owner, value) => {
      let kept = 0;
      for (let rest = domains[owner]; rest !== 0; rest &= rest - 1) {
        if ((reach[lowestOf(rest)] >> value) & 1) kept |= rest & -rest;
      }
      return kept === domains[owner] || owner >= this.operands.length || keepBits(solver, this.operands[owner], kept);
    });
  }
}

/** Gives each domain a value of its own: for each value, the number of its domain. Null if that cannot be done. */
function match(domains: readonly number[]): number[] | null {
  const owners = domains.map(() => -1);
  let taken = 0;
  let visited = 0;
  const place = (owner: number): boolean => {
    while ((domains[owner] & ~visited) !== 0) {
      const value = lowestOf(domains[owner] & ~taken || domains[owner] & ~visited);
      visited |= 1 << value;
      if (owners[value] >= 0 && !place(owners[value])) continue;
      owners[value] = owner;
      taken |= 1 << value;
      return true;
    }
    return false;
  };
  for (let owner = 0; owner < domains.length; owner++) {
    visited = 0;
    if (!place(owner)) return null;
  }
  return owners;
}

function postMatching(state: State, left: Term, right: Term): boolean {
  return solverOf(state).post(new Matching(itemsOf(right), { operation: postMatching, left, right }));
}

/** As `distinct`, for terms below `count`. It costs more, but sees at once that nine of them cannot share eight values. */
export function matching(terms: readonly Term[], count: number): Goal {
  return new Primitive(postMatching, count, list(terms));
}
