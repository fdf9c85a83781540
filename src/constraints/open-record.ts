// What an unbound variable carries once it is known to be a record with certain keys.
import { attach, attachedData, attachments, type Constraint, propagate, type Residue } from '../kernel/constraint.js';
import { Primitive } from '../kernel/goals.js';
import { variablesIn } from '../kernel/rebuild.js';
import type { State } from '../kernel/streams.js';
import { isVariable, list, NIL, Pair, pair, Struct, type Term, Variable, walk } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import type { Excluding } from '../language/printed-disequality.js';
import { toTerm } from '../language/values.js';

/** Whether a walked term is a record. A variable is made to be one. */
export function requireRecord(state: State, term: Term): boolean {
  if (!isVariable(term)) return term instanceof Struct;
  if (!isOpenRecord(term)) {
    attach(state, term, requirement, NIL);
    attach(state, ledgerOf(state), lastCheck, term);
  }
  return true;
}

/** The value under a key of what `requireRecord` has accepted, if it has the key. A variable is given it. */
export function fieldOf(state: State, record: Term, key: string): Term | undefined {
  if (record instanceof Struct) {
    const position = record.sortedKeys.indexOf(key);
    if (position < 0) return undefined;
    let rest = record.fields as Pair;
    for (let at = 0; at < position; at++) rest = rest.tail as Pair;
    return rest.head;
  }
  const known = requiredFields(record as Variable).find(({ head }) => head === key);
  if (known !== undefined) return known.tail;
  const value = state.newVariable();
  attach(state, record as Variable, requirement, pair(key, value));
  return value;
}

function isOpenRecord(term: Term): term is Variable {
  return isVariable(term) && attachedData(term, requirement) !== undefined;
}

/** Pairs of a key and its value, oldest first. */
function requiredFields(variable: Variable): Pair[] {
  const cells = attachments(variable).filter(({ constraint, data }) => constraint === requirement && data !== NIL);
  return cells.map(({ data }) => data as Pair).reverse();
}

function recordOf(fields: readonly Pair[]): Term {
  return toTerm(Object.fromEntries(fields.map(({ head, tail }) => [head, tail])));
}

function meet(state: State, field: Term, term: Term): boolean {
  const record = walk(term);
  if (!requireRecord(state, record)) return false;
  if (!(field instanceof Pair)) return true;
  const value = fieldOf(state, record, field.head as string);
  return value !== undefined && unify(state, value, field.tail);
}

/** Its data is `NIL` for "is a record", which comes first, or the pair of a key and its value. */
const requirement: Excluding<Term> = {
  wake: meet,
  restate: (variable, field) => ({ operation: meet, left: field, right: variable }),

  residue(_state, carried, answer) {
    // A field is part of what the answer says, so its variables are named and the records among them printed.
    const records = new Set(carried.map(([variable]) => variable).reverse());
    const residues: Residue[] = [];
    for (const record of records) {
      const fields = recordOf(
        requiredFields(record).sort((a, b) => ((a.head as string) < (b.head as string) ? -1 : 1)),
      );
      residues.push({ kind: 'partial', rank: 5, term: answer.name(list([record, fields])) });
      for (const inner of variablesIn(fields)) if (isOpenRecord(inner)) records.add(inner);
    }
    return residues;
  },

  excludes: (_state, variable, field, bindings) =>
    bindings.some(([bound, term]) => {
      const value = walk(term);
      if (bound !== variable || isVariable(value)) return false;
      return !(value instanceof Struct) || (field instanceof Pair && !value.keys.includes(field.head as string));
    }),
};

/**
 * Whether the variables can be records at all, given their other constraints and the occurs check. Each is bound, for
 * a moment, to its required fields and one more that equals nothing else: if any record will do, that one does.
 */
export function canBeRecords(state: State, variables: readonly Variable[]): boolean {
  if (!propagate(state)) return false;
  const { version } = state;
  state.branch();
  const possible = variables.every((variable) => {
    if (variable.value !== undefined) return true;
    const fields = requiredFields(variable);
    const extra = pair(`${fields.map(({ head }) => head).join('')}*`, new Witness());
    return unify(state, variable, recordOf([...fields, extra])) && propagate(state);
  });
  state.restore(version);
  return possible;
}

class Witness {}

// A run's ledger is a variable that is never bound. It carries every open record of the current branch.
const ledgers = new WeakMap<State, Variable>();

function ledgerOf(state: State): Variable {
  if (!ledgers.has(state)) {
    ledgers.set(state, new Variable(0, state.owner));
    // The check goes ahead of other last goals, which might try every value of a wide domain in vain.
    const others = [...state.finishing];
    state.finishing.clear();
    for (const constraint of [lastCheck, ...others]) state.finishing.add(constraint);
  }
  return ledgers.get(state) as Variable;
}

function openRecords(state: State): Variable[] {
  const entered = attachments(ledgerOf(state)).map(({ data }) => data as Variable);
  return entered.filter(({ value }) => value === undefined).reverse();
}

function checkOpenRecords(state: State): boolean {
  return canBeRecords(state, openRecords(state));
}

/** Other constraints do not know of open records, so what they add later is checked before an answer is given. */
const lastCheck: Constraint<Variable> = {
  wake: () => true,
  restate: (_ledger, record) => ({ operation: meet, left: NIL, right: record }),
  hides: (state) => openRecords(state).length > 0,
  finish: () =>
    new Primitive((state) => {
      if (!checkOpenRecords(state)) return false;
      const fields = list(openRecords(state).flatMap(requiredFields));
      for (const inner of variablesIn(fields)) if (awaitsLastGoal(inner)) attach(state, inner, recheck, NIL);
      return true;
    }),
};

function awaitsLastGoal(variable: Variable): boolean {
  return attachments(variable).some(({ constraint }) => 'finish' in constraint);
}

/** Another last goal, such as labelling, may still bind a variable in a field. */
const recheck: Constraint = {
  wake: checkOpenRecords,
  restate: () => ({ operation: checkOpenRecords, left: NIL, right: NIL }),
};
