// A condition is a term: a list that starts with its kind. It is `(all part …)`, `(any part …)`, `(not part)`,
// `(is part bit)`, or the two terms of a goal that it stands for, as `(linear left right)`.
import type { Operation, Restated } from '../../kernel/constraint.js';
import { disunify } from '../../kernel/disequality.js';
import { Conjunction, FAIL, Primitive, SUCCEED } from '../../kernel/goals.js';
import type { Goal, State } from '../../kernel/streams.js';
import { isVariable, itemsOf, list, type Term, type Variable } from '../../kernel/terms.js';
import { unify } from '../../kernel/unify.js';
import { rebuild } from '../../plan/rebuild.js';
import { solverOf } from '../attachment.js';
import { Domain } from '../domain.js';
import { readDomain } from '../domain-terms.js';
import { checkInteger, isSafeInteger } from '../errors.js';
import type { Propagator } from '../propagator.js';
import { Extremum } from '../propagators/extremum.js';
import { Reified } from '../propagators/reified.js';
import { Equal, Member, Unequal } from '../propagators/sameness.js';
import { Table } from '../propagators/table.js';
import type { Solver } from '../solver.js';
import { isWord } from '../words.js';
import { comparing, postLinear, postTable, postWithin, readLinear, readTable } from './comparisons.js';
import { BIT, newHelper, postpone } from './posting.js';

export const allOf = (parts: readonly Term[]): Term => list(['all', ...parts]);
export const anyOf = (parts: readonly Term[]): Term => list(['any', ...parts]);
export const denial = (part: Term): Term => list(['not', part]);
export const implication = ([premise, consequence]: readonly Term[]): Term => anyOf([denial(premise), consequence]);
export const truthIs = (part: Term, bit: Term): Term => list(['is', part, bit]);

const isPlain = (term: Term): boolean => isVariable(term) || isSafeInteger(term) || isWord(term);
const ofPlainTerms = (left: Term, right: Term): Term | undefined =>
  isPlain(left) && isPlain(right) ? list(['same', left, right]) : undefined;

const READERS = /* @__PURE__ */ new Map<Operation, (left: Term, right: Term) => Term | undefined>([
  [postCondition, (condition) => condition],
  [postLinear, (left, right) => list(['linear', left, right])],
  [postTable, (left, right) => list(['table', left, right])],
  [postWithin, (terms, domain) => allOf(itemsOf(terms).map((term) => list(['member', term, domain])))],
  [unify, ofPlainTerms],
  [disunify, (left, right) => ofPlainTerms(left, right) && denial(ofPlainTerms(left, right) as Term)],
  [SUCCEED.operation, () => allOf([])],
  [FAIL.operation, () => anyOf([])],
]);

/** Undefined unless the goal is a primitive one that is a condition. */
export function primitiveCondition(goal: Goal): Term | undefined {
  return goal instanceof Primitive ? READERS.get(goal.operation)?.(goal.left, goal.right) : undefined;
}

/** `readPart` is given each goal of a conjunction. */
export function readConjunction(goal: Goal, readPart: (part: Goal) => Term): Term {
  const open = (node: Goal): Goal[] | null => (node instanceof Conjunction ? [...node.goals] : null);
  return rebuild<Goal, Term>(goal, { open, leaf: readPart, close: (_node, parts) => allOf(parts) });
}

export function conditionGoal(condition: Term): Goal {
  return new Primitive(postCondition, condition, 1);
}

function postCondition(state: State, left: Term, right: Term): boolean {
  return new Decomposition(solverOf(state), { operation: postCondition, left, right }).post();
}

/** `bit` is 1 if the condition holds, or, if it is denied, if it does not. */
type Claim = readonly [condition: Term, isDenied: boolean, bit: Term];

/** Gives each part of a condition a bit, and a propagator that ties it to that. */
class Decomposition {
  private readonly propagators: Propagator[] = [];
  private readonly claims: Claim[];
  /** The bits of the parts as they stand, and as denied. A part that is met again keeps its bit. */
  private readonly bits = [new Map<Term, Variable>(), new Map<Term, Variable>()];

  constructor(
    private readonly solver: Solver,
    private readonly origin: Restated,
  ) {
    this.claims = [[origin.left, false, origin.right]];
  }

  post(): boolean {
    // An array is read to its end while it grows.
    for (const claim of this.claims) {
      this.solver.state.budget.charge();
      if (!this.read(claim)) return false;
    }
    return this.solver.post(this.propagators);
  }

  private bitOf(part: Term, isDenied: boolean): Variable {
    const bits = this.bits[Number(isDenied)];
    if (!bits.has(part)) {
      bits.set(part, newHelper(this.solver, BIT));
      this.claims.push([part, isDenied, bits.get(part) as Variable]);
    }
    return bits.get(part) as Variable;
  }

  private read(claim: Claim): boolean {
    const { solver, origin, claims } = this;
    const [condition, isDenied, bit] = claim;
    const [kind, ...parts] = itemsOf(condition);
    const [left, right] = parts;
    switch (kind) {
      case 'not':
        claims.push([left, !isDenied, bit]);
        return true;
      case 'all':
      case 'any':
        return this.join(parts, (kind === 'all') !== isDenied, claim);
      case 'is':
        if (right === 0 || right === 1) claims.push([left, isDenied === (right === 1), bit]);
        else if (bit !== 1 || isDenied) return this.tieSameness([this.bitOf(left, false), right], claim);
        else if (solver.confine(right, BIT)) claims.push([left, false, right]);
        else return false;
        return true;
      case 'same':
        return this.tieSameness(parts, claim);
      case 'linear': {
        const [comparison, sum] = readLinear(left, right);
        const constant = checkInteger('a constant', 1 - sum.constant);
        const opposite =
          comparison === '<='
            ? comparing('<=', { ...sum, constant, weights: sum.weights.map((weight) => 0 - weight) }, origin)
            : comparing(comparison === '=' ? '!=' : '=', sum, origin, true);
        return this.tie(comparing(comparison, sum, origin, true), opposite, claim);
      }
      case 'member':
        return this.tieMember(left, right, claim);
      default:
        return this.tieTable(left, right, claim);
    }
  }

  private join(parts: readonly Term[], needsAll: boolean, [, isDenied, bit]: Claim): boolean {
    if (parts.length === 0) return this.solver.confine(bit, Domain.of([Number(needsAll)]));
    if (parts.length === 1) this.claims.push([parts[0], isDenied, bit]);
    else {
      const bits = parts.map((part) => this.bitOf(part, isDenied));
      this.propagators.push(new Extremum(needsAll ? -1 : 1, bits, bit, this.origin));
    }
    return true;
  }

  private tie(holds: Propagator, fails: Propagator, [, isDenied, bit]: Claim): true {
    const [yes, no] = isDenied ? [fails, holds] : [holds, fails];
    this.propagators.push(bit === 1 ? yes : bit === 0 ? no : new Reified(bit, yes, no, this.origin));
    return true;
  }

  private tieSameness(terms: Term[], claim: Claim): true {
    return this.tie(new Equal(terms, this.origin, true), new Unequal(terms, this.origin, true), claim);
  }

  private tieMember(term: Term, domainTerm: Term, claim: Claim): boolean {
    const values = readDomain(domainTerm);
    if (isVariable(values)) return this.wait(values, [term], claim);
    const set =
      values instanceof Domain
        ? ({ domain: values, sort: 'integer' } as const)
        : ({ domain: Domain.of(values.map((word) => this.solver.vocabulary.codeOf(word))), sort: 'word' } as const);
    if (set.domain.size === 0) return this.join([], claim[1], claim);
    return this.tie(new Member(term, set, true, this.origin), new Member(term, set, false, this.origin), claim);
  }

  private tieTable(items: Term, rows: Term, claim: Claim): boolean {
    const table = readTable(this.solver.state, items, rows);
    if (typeof table === 'boolean') return this.join([], table !== claim[1], claim);
    if (isVariable(table)) return this.wait(table, itemsOf(items), claim);
    return this.tie(new Table(...table, false, this.origin), new Table(...table, true, this.origin), claim);
  }

  private wait(variable: Variable, operands: Term[], [condition, isDenied, bit]: Claim): true {
    const left = isDenied ? denial(condition) : condition;
    return postpone(this.solver.state, variable, { operation: postCondition, left, right: bit }, operands);
  }
}
