// Which disequalities an answer shows, and in which spelling: the same as faster-miniKanren.
import type { AnswerView, Constraint, Residue } from '../kernel/constraint.js';
import { type Binding, hypothetically, unifier } from '../kernel/disequality.js';
import type { State } from '../kernel/streams.js';
import { isCompound, isVariable, list, sameAtom, type Term, type Variable, walk } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { substitute } from '../plan/rebuild.js';
import { BindingIndex } from './binding-index.js';
import { compareTerms, indexOfName } from './order.js';

/** All that the answer's variables carry, by constraint. */
export type Carried = ReadonlyMap<Constraint<unknown>, ReadonlyMap<Variable, unknown[]>>;

export function disequalityResidue(state: State, carried: Carried, answer: AnswerView): Residue[] {
  const open: { bindings: Binding[]; start: number }[] = [];
  let barred: Disequalities | undefined;
  carried.forEach((own, constraint) => {
    for (const { left, right } of constraint.differences?.(own) ?? []) {
      const bindings = solvedUnifier(state, left, right);
      if (bindings === null || !bindings.every((binding) => isOpen(binding, carried, answer))) continue;
      barred ??= new Disequalities(state, barredBindings(state, carried, answer));
      if (!barred.anyFollowsFrom(bindings)) open.push({ bindings, start: firstMention(bindings[0], answer) });
    }
  });
  // Of several spellings of one disequality, faster-miniKanren keeps the oldest that starts earliest in the answer.
  const inOrder = open.sort((a, b) => b.start - a.start).map(({ bindings }) => bindings);
  return withoutImplied(state, inOrder).map((bindings) => printDisequality(bindings, answer));
}

/** With the current bindings applied to its values. */
function solvedUnifier(state: State, leftTerm: Term, rightTerm: Term): Binding[] | null {
  state.budget.charge();
  const left = walk(leftTerm);
  const right = walk(rightTerm);
  // Nearly all keep a variable from an atom or an older variable.
  if (isVariable(left) && (isVariable(right) ? right.id < left.id : !isCompound(right))) return [[left, right]];
  return unifier(state, left, right)?.map(([variable, value]) => [variable, substitute(value)]) ?? null;
}

/** Two variables print in order. faster-miniKanren takes a symbol that starts with `_` for a variable here. */
export function printDisequality(bindings: Binding[], answer: AnswerView): Residue {
  const named = bindings.map((binding) => {
    const first = answer.name(binding[0]);
    const second = answer.name(binding[1]);
    const value = walk(binding[1]);
    const inOrder = isVariable(value) || (typeof value === 'symbol' && Symbol.keyFor(value)?.[0] === '_');
    return list(inOrder && compareTerms(first, second) > 0 ? [second, first] : [first, second]);
  });
  return { kind: '=/=', rank: 0, term: list(named.length > 1 ? named.sort((a, b) => compareTerms(a, b)) : named) };
}

function firstMention(binding: Binding, answer: AnswerView): number {
  const own = indexOfName(answer.name(binding[0]));
  return isVariable(binding[1]) ? Math.min(own, indexOfName(answer.name(binding[1]))) : own;
}

function barredBindings(state: State, carried: Carried, answer: AnswerView): Binding[][] {
  const all: Binding[][] = [];
  carried.forEach((byVariable, { barred }) => {
    if (barred === undefined) return;
    byVariable.forEach((data, variable) => {
      for (const term of barred(variable, data, answer)) {
        const bindings = solvedUnifier(state, variable, term);
        if (bindings !== null) all.push(bindings);
      }
    });
  });
  return all;
}

/** Whether it is all about the answer, and no other constraint rules it out. */
function isOpen(binding: Binding, carried: Carried, answer: AnswerView): boolean {
  if (!(answer.covers(binding[0]) && answer.covers(binding[1]))) return false;
  for (const constraint of carried.keys()) {
    const { excludes } = constraint;
    if (
      excludes &&
      carried
        .get(constraint)
        ?.get(binding[0])
        ?.some((data) => excludes(data, binding[1]))
    )
      return false;
  }
  return true;
}

/** Up to this many are read one by one. */
const MOST_WITHOUT_INDEX = 64;

/** Finds those whose bindings all hold if some others do. */
class Disequalities {
  #index: BindingIndex | undefined;

  constructor(
    private readonly state: State,
    private readonly all: readonly Binding[][],
  ) {}

  anyFollowsFrom(bindings: Binding[], counts: (other: Binding[]) => boolean = () => true): boolean {
    const { state, all } = this;
    const only = bindings[0];
    // One binding to an atom or a variable makes nothing hold but itself.
    if (bindings.length === 1 && !isCompound(only[1]) && all.length <= MOST_WITHOUT_INDEX)
      return all.some(
        (other) => other[0][0] === only[0] && other.length === 1 && sameAtom(other[0][1], only[1]) && counts(other),
      );
    this.#index ??= new BindingIndex(all);
    const index = this.#index;
    return hypothetically(state, () => {
      for (const [variable, value] of bindings) unify(state, variable, value);
      for (const other of index.candidates(new Set(bindings.map(([variable]) => variable)))) {
        state.budget.charge();
        if (counts(other) && other.every(([variable, value]) => unifier(state, variable, value)?.length === 0))
          return true;
      }
      return false;
    });
  }
}

/** Drops each disequality that another implies; of two equal ones, the first. */
function withoutImplied(state: State, disequalities: Binding[][]): Binding[][] {
  if (disequalities.length < 2) return disequalities;
  const rivals = new Disequalities(state, disequalities);
  const dropped = new Set<Binding[]>();
  for (const bindings of disequalities) {
    if (rivals.anyFollowsFrom(bindings, (rival) => rival !== bindings && !dropped.has(rival))) dropped.add(bindings);
  }
  return disequalities.filter((bindings) => !dropped.has(bindings));
}
