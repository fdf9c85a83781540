import { domainOf } from '../../fd/cell.js';
import { posting } from '../../fd/goals.js';
import { type Narrower, Propagator } from '../../fd/propagator.js';
import type { Goal } from '../../kernel/streams.js';
import { isVariable, type Term, walk } from '../../kernel/terms.js';
import { bitsOf, isSingle, keepBits, lowestOf } from './bits.js';
import { MOST_ROWS } from './model.js';

type Predicate = (values: readonly number[]) => boolean;

/** Keeps the values that are part of a combination that the predicate accepts. It asks about each combination once. */
class Table extends Propagator {
  override isIdempotent = true;
  /** Where the operands that were unbound at the start are, and the values that each had then. */
  private readonly columns = this.operands
    .map((_operand, at) => at)
    .filter((at) => isVariable(walk(this.operands[at])));
  private readonly lastAtStart = bitsOf(this.operands[this.columns.at(-1) ?? 0]);
  /** The combination that is being tried. */
  private readonly values = this.operands.map((operand) => domainOf(operand).min);
  /** For each combination of all columns but the last, as a number: the values of the last that complete it. */
  private readonly completions = new Map<number, number>();

  narrow(solver: Narrower): boolean {
    const { columns, operands } = this;
    if (columns.length === 0) return (this.origin.left as Predicate)(this.values);
    const domains = columns.map((at) => bitsOf(operands[at]));
    const unsupported = domains.slice();
    if (!this.support(domains, unsupported, 0, 0)) return false;
    return unsupported.every((bits, column) => bits === 0 || keepBits(solver, operands[columns[column]], ~bits));
  }

  /** Whether the values before `column` can be completed. Takes the values that do so out of `unsupported`. */
  private support(domains: number[], unsupported: number[], column: number, combination: number): boolean {
    if (column === domains.length - 1) {
      const bits = domains[column] & this.completionsOf(combination);
      unsupported[column] &= ~bits;
      return bits !== 0;
    }
    let found = false;
    for (let rest = domains[column]; rest !== 0; rest &= rest - 1) {
      const value = lowestOf(rest);
      this.values[this.columns[column]] = value;
      if (!this.support(domains, unsupported, column + 1, combination * MOST_ROWS + value)) continue;
      found = true;
      unsupported[column] &= ~(1 << value);
      if (unsupported.findLastIndex(Boolean) < column) break;
    }
    return found;
  }

  private completionsOf(combination: number): number {
    const known = this.completions.get(combination);
    if (known !== undefined) return known;
    let bits = 0;
    for (let rest = this.lastAtStart; rest !== 0; rest &= rest - 1) {
      this.values[this.columns[this.columns.length - 1]] = lowestOf(rest);
      if ((this.origin.left as Predicate)(this.values)) bits |= rest & -rest;
    }
    this.completions.set(combination, bits);
    return bits;
  }
}

/** A pure predicate accepts the values of the terms, of which a few are variables: each a different one, with a domain. */
export const table: (terms: readonly Term[], predicate: Predicate) => Goal = /* @__PURE__ */ posting(Table);

/**
 * Keeps the indexes whose item may be the value sought, and the values that such an item has. As items differ, one that
 * is not indexed is not that value.
 */
class Lookup extends Propagator {
  narrow(solver: Narrower): boolean {
    const [index, sought, ...items] = this.operands;
    const indexBits = bitsOf(index);
    let soughtBits = bitsOf(sought);
    let indexes = 0;
    let reachable = 0;
    for (let at = 0; at < items.length; at++) {
      const bits = bitsOf(items[at]);
      if ((indexBits & (1 << at)) !== 0) {
        if ((bits & soughtBits) !== 0) indexes |= 1 << at;
        reachable |= bits;
      } else if (isSingle(bits)) {
        soughtBits &= ~bits;
      } else if (isSingle(soughtBits) && !keepBits(solver, items[at], ~soughtBits)) {
        return false;
      }
    }
    if (!(keepBits(solver, index, indexes) && keepBits(solver, sought, soughtBits & reachable))) return false;
    return !isSingle(indexes) || keepBits(solver, items[lowestOf(indexes)], soughtBits);
  }
}

const lookupGoal = /* @__PURE__ */ posting(Lookup);

/** `items[index]` is `sought`. The items must be distinct. */
export function lookup(items: readonly Term[], index: Term, sought: Term): Goal {
  return lookupGoal([index, sought, ...items]);
}

/**
 * Keeps just the values that are part of a way to make all the operands differ.
 * After Régin, "A filtering algorithm for constraints of difference in CSPs", 1994.
 */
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

/** As `distinct`, for terms below `count`. It costs more, but sees at once that nine of them cannot share eight values. */
export const matching: (terms: readonly Term[], count: number) => Goal = /* @__PURE__ */ posting(Matching);
