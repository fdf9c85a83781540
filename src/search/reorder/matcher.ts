// Compares a call's arguments with the head of a clause, without building the head.
import { propagate } from '../../kernel/constraint.js';
import { disunify } from '../../kernel/disequality.js';
import type { State } from '../../kernel/streams.js';
import { GROUND, isPair, isVariable, pair, Struct, sameAtom, sameKeys, type Term, walk } from '../../kernel/terms.js';
import { occurs, unify } from '../../kernel/unify.js';
import { replaceVariables } from '../../plan/templates.js';
import { AGAIN, ATOM, FIRST, GROUND_COMPOUND, LARGE, PAIR, type Pattern, RECORD } from './patterns.js';
import { type Clause, isShapeTest } from './predicate.js';

const MOST_PAIRS_IN_A_GLANCE = 64;
const TESTS_IN_A_STEP = 100;

export class Matcher {
  /** What the clause's variables stand for, by slot. */
  private readonly values: (Term | undefined)[] = [];
  private room = 0;

  constructor(private readonly state: State) {}

  /** False only if the clause is sure to fail. It binds nothing, and heeds no constraint but its own disequalities and shapes. */
  mayEnter({ head, tests, compared }: Clause, args: readonly Term[]): boolean {
    for (let at = 0; at < compared.length; at++) this.values[compared[at]] = undefined;
    this.room = MOST_PAIRS_IN_A_GLANCE;
    for (let at = 0; at < head.length; at++) if (!this.mayMatch(head[at], args[at])) return false;
    for (let at = 0; at < tests.length; at++) {
      const { operation, left, right } = tests[at];
      const subject = this.glimpse(left);
      if (subject === undefined) continue;
      if (operation === disunify && subject === this.glimpse(right)) return false;
      if (isShapeTest(operation) && !operation.mayHold(subject, right.term)) return false;
    }
    return true;
  }

  private glimpse({ kind, slot, term, isCompared }: Pattern): Term | undefined {
    return kind === AGAIN && isCompared ? this.values[slot] : kind === ATOM ? term : undefined;
  }

  private mayMatch(pattern: Pattern, term: Term): boolean {
    const { kind } = pattern;
    if (kind === FIRST && !pattern.isCompared) return true;
    const value = walk(term);
    if (kind === FIRST || kind === AGAIN) {
      const earlier = this.values[pattern.slot];
      if (earlier === undefined || isVariable(earlier)) this.values[pattern.slot] = value;
      return earlier === undefined || this.mayUnify(earlier, value);
    }
    if (kind === PAIR && isPair(value))
      return this.mayMatch(pattern.head, value.head) && this.mayMatch(pattern.tail, value.tail);
    if (isVariable(value) || kind === LARGE) return true;
    if (kind === ATOM) return sameAtom(pattern.term, value);
    if (kind === GROUND_COMPOUND) return this.mayUnify(pattern.term, value);
    const isAlike = kind === RECORD && value instanceof Struct && sameKeys(pattern.term as Struct, value);
    return isAlike && this.mayMatch(pattern.head, value.fields);
  }

  /** Both are walked. */
  private mayUnify(leftTerm: Term, rightTerm: Term): boolean {
    let left = leftTerm;
    let right = rightTerm;
    for (; isPair(left) && isPair(right); left = walk(left.tail), right = walk(right.tail)) {
      if (left === right || this.room-- <= 0) return true;
      if (!this.mayUnify(walk(left.head), walk(right.head))) return false;
    }
    if (left === right || isVariable(left) || isVariable(right)) return true;
    if (typeof left !== 'object' || !(left instanceof Struct)) return sameAtom(left, right);
    return right instanceof Struct && sameKeys(left, right) && this.mayUnify(left.fields, right.fields);
  }

  /** Unifies the head with the arguments and runs the tests. If they hold, `build` gives the clause's other terms. */
  enter({ head, tests }: Clause, args: readonly Term[]): boolean {
    const { state } = this;
    for (let at = 0; at < head.length; at++) if (!this.match(head[at], args[at])) return false;
    if (state.woken !== null && !propagate(state)) return false;
    for (let at = 0; at < tests.length; at++) {
      const { operation, left, right } = tests[at];
      if (at >= TESTS_IN_A_STEP) state.budget.charge();
      if (!(operation(state, this.build(left), this.build(right)) && propagate(state))) return false;
    }
    return true;
  }

  private match(pattern: Pattern, term: Term): boolean {
    const { state } = this;
    const { kind } = pattern;
    if (kind === FIRST) {
      this.values[pattern.slot] = term;
      return true;
    }
    const value = walk(term);
    if (kind === PAIR && isPair(value))
      return this.match(pattern.head, value.head) && this.match(pattern.tail, value.tail);
    if (kind === AGAIN || !isVariable(value)) return unify(state, this.build(pattern), value);
    const built = this.build(pattern);
    if (kind >= PAIR && occurs(value, built, state.budget)) return false;
    state.bind(value, built);
    return true;
  }

  build(pattern: Pattern): Term {
    const { kind } = pattern;
    // Values, and not their variables, let a pair know that it is ground.
    if (kind === AGAIN) return walk(this.values[pattern.slot] as Term);
    if (kind === PAIR) return pair(this.build(pattern.head), this.build(pattern.tail));
    if (kind !== FIRST) return kind < PAIR ? pattern.term : this.buildRare(pattern);
    const variable = this.state.newVariable();
    this.values[pattern.slot] = variable;
    return variable;
  }

  private buildRare({ kind, term, head, parts }: Pattern): Term {
    if (kind === RECORD) return new Struct((term as Struct).keys, (term as Struct).sortedKeys, this.build(head));
    const values = new Map(parts.map((part) => [part.term, this.build(part)]));
    const isOpen = (owner: number): boolean => owner !== GROUND;
    return replaceVariables(term, isOpen, (variable) => values.get(variable) as Term, this.state.owner);
  }
}
