import { type AnswerView, attach, attachments, type Constraint, type Residue } from './constraint.js';
import { compareTerms, indexOfName } from './order.js';
import type { State } from './streams.js';
import { type Attachment, isCompound, isVariable, list, sameAtom, type Term, type Variable, walk } from './terms.js';
import { unify } from './unify.js';

/** A disequality is a list of these, which must not all hold. */
export type Binding = readonly [variable: Variable, value: Term];

/** A constraint that can make a disequality on one of its variables not worth printing. */
export interface Excluding<Data> extends Constraint<Data> {
  excludes(state: State, variable: Variable, data: Data, bindings: Binding[], answer: AnswerView): boolean;
}

/** Runs `attempt` and takes back its bindings, which wake no constraint. */
function hypothetically<Result>(state: State, attempt: () => Result): Result {
  const { version, privateFrom, woken } = state;
  state.branch();
  const result = attempt();
  state.restore(version);
  state.privateFrom = privateFrom;
  state.woken = woken;
  return result;
}

/** The bindings that would make two terms equal, in order, or null if none can. */
export function unifier(state: State, left: Term, right: Term): Binding[] | null {
  const start = state.version;
  return hypothetically(state, () => {
    if (!unify(state, left, right)) return null;
    const bindings: Binding[] = [];
    for (let change = state.version; change !== start; change = change.parent) {
      bindings.push([change.variable, change.after as Term]);
    }
    return bindings.reverse();
  });
}

/** Whether `others` hold whenever `bindings` do. */
export function entails(state: State, bindings: Binding[], others: Binding[]): boolean {
  return hypothetically(state, () => {
    for (const [variable, value] of bindings) unify(state, variable, value);
    const { version } = state;
    return others.every(([variable, value]) => unify(state, variable, value)) && state.version === version;
  });
}

/**
 * All the bindings must hold to break a disequality, so only the first one's variable is watched.
 * If its value is a variable, that one is older and so can never be bound to it.
 */
export function disunify(state: State, leftTerm: Term, rightTerm: Term): boolean {
  const left = walk(leftTerm);
  const right = walk(rightTerm);
  if (isVariable(left) || isVariable(right)) {
    if (left === right) return false;
    const watchLeft = isVariable(left) && !(isVariable(right) && right.id > left.id);
    if (watchLeft) watch(state, left, left, right);
    else watch(state, right as Variable, right, left);
    return true;
  }
  if (!isCompound(left) || !isCompound(right)) return !sameAtom(left, right);
  const bindings = unifier(state, left, right);
  if (bindings === null) return true;
  if (bindings.length === 0) return false;
  watch(state, bindings[0][0], sideOf(bindings, 0), sideOf(bindings, 1));
  return true;
}

function sideOf(bindings: Binding[], side: 0 | 1): Term {
  return list(bindings.map((binding) => binding[side]));
}

/** Two terms that must differ. A later disequality has a higher `serial`. */
interface Difference {
  readonly left: Term;
  readonly right: Term;
  readonly serial: number;
}

let nextSerial = 0;

function watch(state: State, variable: Variable, left: Term, right: Term): void {
  attach(state, variable, disequality, { left, right, serial: nextSerial++ });
}

const disequality: Constraint<Difference> = {
  wake: (state, { left, right }) => disunify(state, left, right),
  onlyForbids: true,
  restate: (_variable, { left, right }) => ({ operation: disunify, left, right }),

  residue(state, carried, answer) {
    const isExcluded = exclusionTest(state, answer);
    const open = carried
      .sort(([, a], [, b]) => b.serial - a.serial)
      .map(([, { left, right }]) => unifier(state, left, right))
      .filter((bindings) => bindings !== null)
      .filter((bindings) => answer.covers(list(bindings.flat())) && !isExcluded(bindings));
    // Of several spellings of one disequality, faster-miniKanren keeps the oldest that starts earliest in the answer.
    open.sort((a, b) => firstMention(b[0], answer) - firstMention(a[0], answer));
    return withoutImplied(state, open).map((bindings) => printDisequality(bindings, answer));
  },
};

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
