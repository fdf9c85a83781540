// Which disequalities an answer shows, and in which spelling: the same as faster-miniKanren.
import type { AnswerView, Constraint, Residue } from '../kernel/constraint.js';
import { type Binding, hypothetically, unifier } from '../kernel/disequality.js';
import type { State } from '../kernel/streams.js';
import { isVariable, list, type Term, type Variable, walk } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { substitute } from '../plan/rebuild.js';
import { BindingIndex } from './binding-index.js';
import { compareTerms, indexOfName } from './order.js';

/** All that the answer's variables carry, by constraint. */
type Carried = ReadonlyMap<Constraint<unknown>, ReadonlyMap<Variable, unknown[]>>;

export function disequalityResidue(state: State, carried: Carried, answer: AnswerView): Residue[] {
  const differences = [...carried].flatMap(([constraint, own]) => constraint.differences?.(own) ?? []);
  if (differences.length === 0) return [];
  const barred = new BindingIndex(barredBindings(state, carried, answer));
  const open = differences
    .flatMap(({ left, right }) => unifierIfAny(state, left, right))
    .filter((bindings) => answer.covers(list(bindings.flat())) && !isExcluded(bindings, carried))
    .filter((bindings) => !entailsAny(state, bindings, barred))
    // Of several spellings of one disequality, faster-miniKanren keeps the oldest that starts earliest in the answer.
    .map((bindings) => ({ bindings, start: firstMention(bindings[0], answer) }))
    .sort((a, b) => b.start - a.start)
    .map(({ bindings }) => bindings);
  return withoutImplied(state, open).map((bindings) => printDisequality(bindings, answer));
}

function unifierIfAny(state: State, left: Term, right: Term): Binding[][] {
  state.budget.charge();
  const bindings = unifier(state, left, right);
  return bindings === null ? [] : [bindings.map(([variable, value]) => [variable, substitute(value)])];
}

/** Two variables print in order. faster-miniKanren takes a symbol that starts with `_` for a variable here. */
export function printDisequality(bindings: Binding[], answer: AnswerView): Residue {
  const named = bindings.map((binding) => {
    const sides = binding.map((side) => answer.name(side));
    const value = walk(binding[1]);
    const inOrder = isVariable(value) || (typeof value === 'symbol' && Symbol.keyFor(value)?.startsWith('_'));
    return list(inOrder ? sides.sort(compareTerms) : sides);
  });
  return { kind: '=/=', rank: 0, term: list(named.sort(compareTerms)) };
}

function firstMention(binding: Binding, answer: AnswerView): number {
  return Math.min(...binding.filter(isVariable).map((variable) => indexOfName(answer.name(variable))));
}

function barredBindings(state: State, carried: Carried, answer: AnswerView): Binding[][] {
  return [...carried].flatMap(([constraint, byVariable]) =>
    [...byVariable].flatMap(([variable, data]) =>
      (constraint.barred?.(variable, data, answer) ?? []).flatMap((term) => unifierIfAny(state, variable, term)),
    ),
  );
}

function isExcluded(bindings: Binding[], carried: Carried): boolean {
  return [...carried].some(
    ([{ excludes }, byVariable]) =>
      excludes && bindings.some(([variable, value]) => byVariable.get(variable)?.some((data) => excludes(data, value))),
  );
}

/** Whether `bindings` make any of the others hold, of those that count. */
function entailsAny(
  state: State,
  bindings: Binding[],
  others: BindingIndex,
  counts: (other: Binding[]) => boolean = () => true,
): boolean {
  return hypothetically(state, () => {
    for (const [variable, value] of bindings) unify(state, variable, value);
    for (const other of others.candidates(new Set(bindings.map(([variable]) => variable)))) {
      state.budget.charge();
      if (counts(other) && other.every(([variable, value]) => unifier(state, variable, value)?.length === 0))
        return true;
    }
    return false;
  });
}

/** Drops each disequality that another implies; of two equal ones, the first. */
function withoutImplied(state: State, disequalities: Binding[][]): Binding[][] {
  const rivals = new BindingIndex(disequalities);
  const kept = new Set(disequalities);
  for (const bindings of disequalities) {
    if (entailsAny(state, bindings, rivals, (rival) => rival !== bindings && kept.has(rival))) kept.delete(bindings);
  }
  return [...kept];
}
