// Which disequalities an answer shows, and in which spelling: the same as faster-miniKanren.
import type { AnswerView, Constraint, Residue } from '../kernel/constraint.js';
import { type Binding, type Difference, unifier } from '../kernel/disequality.js';
import type { State } from '../kernel/streams.js';
import { isCompound, isVariable, list, type Term, type Variable, walk } from '../kernel/terms.js';
import { substitute } from '../plan/rebuild.js';
import { Disequalities } from './implied-disequalities.js';
import { compareTerms, indexOfName } from './order.js';

/** All that the answer's variables carry, by constraint. */
type Carried = ReadonlyMap<Constraint<unknown>, ReadonlyMap<Variable, unknown[]>>;

export function printDisequalities(
  state: State,
  differences: Difference[],
  carried: Carried,
  answer: AnswerView,
): void {
  const open: Open[] = [];
  let barred: Disequalities | undefined;
  for (const { left, right, serial } of differences) {
    const bindings = solvedUnifier(state, left, right);
    if (bindings === null || !areOpen(bindings, carried, answer)) continue;
    barred ??= new Disequalities(state, barredBindings(state, carried, answer));
    if (!barred.imply(bindings)) open.push({ bindings, serial, start: firstMention(bindings[0], answer) });
  }
  // Of several spellings of one disequality, faster-miniKanren keeps the oldest that starts earliest in the answer.
  const all: Binding[][] = [];
  for (const { bindings } of open.sort(lastKeptFirst)) all.push(bindings);
  const rivals = new Disequalities(state, all);
  for (const bindings of all) if (!rivals.dropIfImplied(bindings)) answer.print(printDisequality(bindings, answer));
}

interface Open {
  readonly bindings: Binding[];
  readonly serial: number;
  /** The first of its variables in the answer. */
  readonly start: number;
}

const lastKeptFirst = (a: Open, b: Open): number => b.start - a.start || b.serial - a.serial;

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
  const named: Term[] = [];
  for (const binding of bindings) {
    const first = answer.name(binding[0]);
    const second = answer.name(binding[1]);
    const value = walk(binding[1]);
    const inOrder = isVariable(value) || (typeof value === 'symbol' && Symbol.keyFor(value)?.[0] === '_');
    named.push(list(inOrder && compareTerms(first, second) > 0 ? [second, first] : [first, second]));
  }
  return { kind: '=/=', rank: 0, term: list(named.length > 1 ? named.sort((a, b) => compareTerms(a, b)) : named) };
}

function firstMention(binding: Binding, answer: AnswerView): number {
  const own = indexOfName(answer.name(binding[0]));
  return isVariable(binding[1]) ? Math.min(own, indexOfName(answer.name(binding[1]))) : own;
}

function barredBindings(state: State, carried: Carried, answer: AnswerView): Binding[][] {
  const all: Binding[][] = [];
  for (const [{ barred }, byVariable] of carried) {
    if (barred === undefined) continue;
    for (const [variable, data] of byVariable) {
      for (const term of barred(variable, data, answer)) {
        const bindings = solvedUnifier(state, variable, term);
        if (bindings !== null) all.push(bindings);
      }
    }
  }
  return all;
}

/** Whether they are all about the answer, and no other constraint rules one out. */
function areOpen(bindings: Binding[], carried: Carried, answer: AnswerView): boolean {
  for (const binding of bindings) {
    if (!(answer.covers(binding[0]) && answer.covers(binding[1]))) return false;
    for (const [{ excludes }, byVariable] of carried)
      if (excludes && byVariable.get(binding[0])?.some((data) => excludes(data, binding[1]))) return false;
  }
  return true;
}
