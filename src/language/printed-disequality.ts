// Which disequalities an answer shows, and in which spelling: the same as faster-miniKanren.
import { type AnswerView, attachments, type Constraint, type Residue } from '../kernel/constraint.js';
import { type Binding, type Difference, hypothetically, unifier } from '../kernel/disequality.js';
import type { State } from '../kernel/streams.js';
import { type Attachment, isVariable, list, type Term, type Variable, walk } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { compareTerms, indexOfName } from './order.js';

/** A constraint that can make a disequality on one of its variables not worth printing. */
export interface Excluding<Data> extends Constraint<Data> {
  excludes(state: State, variable: Variable, data: Data, bindings: Binding[], answer: AnswerView): boolean;
}

/** Whether `others` hold whenever `bindings` do. */
export function entails(state: State, bindings: Binding[], others: Binding[]): boolean {
  return hypothetically(state, () => {
    for (const [variable, value] of bindings) unify(state, variable, value);
    const { version } = state;
    return others.every(([variable, value]) => unify(state, variable, value)) && state.version === version;
  });
}

export function disequalityResidue(state: State, carried: [Variable, Difference][], answer: AnswerView): Residue[] {
  const isExcluded = exclusionTest(state, answer);
  const open = carried
    .sort(([, a], [, b]) => b.serial - a.serial)
    .map(([, { left, right }]) => unifier(state, left, right))
    .filter((bindings) => bindings !== null)
    .filter((bindings) => answer.covers(list(bindings.flat())) && !isExcluded(bindings));
  // Of several spellings of one disequality, faster-miniKanren keeps the oldest that starts earliest in the answer.
  open.sort((a, b) => firstMention(b[0], answer) - firstMention(a[0], answer));
  return withoutImplied(state, open).map((bindings) => printDisequality(bindings, answer));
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
  return Math.min(...variablesBoundBy([binding]).map((variable) => indexOfName(answer.name(variable))));
}

function variablesBoundBy(bindings: Binding[]): Variable[] {
  return bindings.flat().filter((side) => isVariable(side));
}

/** Whether another constraint makes a disequality needless. It reads each variable's attachments only once. */
function exclusionTest(state: State, answer: AnswerView): (bindings: Binding[]) => boolean {
  const excluding = new Map<Variable, Attachment[]>();
  return (bindings) =>
    variablesBoundBy(bindings).some((variable) => {
      const cells = excluding.get(variable) ?? attachments(variable).filter((cell) => 'excludes' in cell.constraint);
      excluding.set(variable, cells);
      return cells.some(({ constraint, data }) =>
        (constraint as Excluding<unknown>).excludes(state, variable, data, bindings, answer),
      );
    });
}

/** Drops each disequality that another implies; of two equal ones, the first. */
function withoutImplied(state: State, disequalities: Binding[][]): Binding[][] {
  // Only one that starts with a variable bound here can imply this one, and if it bars an atom, not another atom.
  const byVariable = new Map<Variable, Map<Term, Binding[][]>>();
  const keyOf = (value: Term): Term => (typeof value === 'object' ? null : value);
  for (const bindings of disequalities) {
    const [variable, value] = bindings[0];
    const byValue = byVariable.get(variable) ?? new Map<Term, Binding[][]>();
    if (!byValue.has(keyOf(value))) byValue.set(keyOf(value), []);
    byValue.get(keyOf(value))?.push(bindings);
    byVariable.set(variable, byValue);
  }
  const kept = new Set(disequalities);
  for (const bindings of disequalities) {
    const rivals = hypothetically(state, () => {
      for (const [variable, value] of bindings) unify(state, variable, value);
      return bindings.flatMap(([variable]) =>
        [...new Set([null, keyOf(walk(variable))])].flatMap((key) => byVariable.get(variable)?.get(key) ?? []),
      );
    });
    const implies = (rival: Binding[]): boolean =>
      rival !== bindings && kept.has(rival) && entails(state, bindings, rival);
    if (rivals.some(implies)) kept.delete(bindings);
  }
  return [...kept];
}
