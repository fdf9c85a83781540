// What an unbound variable carries once it is known to be a record with certain keys.

import { attach, attachedData, attachments, type Constraint } from '../kernel/constraint.js';
import { disequality } from '../kernel/disequality.js';
import { Primitive } from '../kernel/goals.js';
import { Ledger } from '../kernel/store.js';
import type { State } from '../kernel/streams.js';
import { isVariable, list, NIL, Pair, pair, Struct, type Term, type Variable, walk } from '../kernel/terms.js';
import { unify } from '../kernel/unify.js';
import { isOfAnyCopy } from '../language/copies.js';
import { toTerm } from '../language/values.js';
import { variablesIn } from '../plan/rebuild.js';
import { propagateFully } from '../search/backlog.js';
import { outerVariables } from '../search/sub-search.js';

const FIELDS_IN_A_STEP = 100;

/** A class instance is an atom to `eq`, but has its own fields here. */
function hasKeys(term: Term): term is object {
  return typeof term === 'object' && term !== null && !isOfAnyCopy(term);
}

function hasKey(record: object, key: string): boolean {
  return record instanceof Struct ? record.keys.includes(key) : Object.hasOwn(record, key);
}

/** Whether a walked term is a record. A variable is made to be one. */
export function requireRecord(state: State, term: Term): boolean {
  if (!isVariable(term)) return hasKeys(term);
  if (!isOpenRecord(term)) {
    attach(state, term, requirement, NIL);
    state.kept(ledger).add(term);
  }
  return true;
}

/** The value under a key of what `requireRecord` has accepted, if it has the key. A variable is given it. */
export function fieldOf(state: State, record: Term, key: string): Term | undefined {
  if (record instanceof Struct) {
    const position = record.sortedKeys.indexOf(key);
    if (position < 0) return undefined;
    if (position > FIELDS_IN_A_STEP) state.budget.charge();
    let rest = record.fields as Pair;
    for (let at = 0; at < position; at++) rest = rest.tail as Pair;
    return rest.head;
  }
  if (!isVariable(record)) {
    return hasKey(record as object, key)
      ? state.instantiate(toTerm((record as Record<string, unknown>)[key]))
      : undefined;
  }
  const fields = requiredFields(record);
  if (fields.length > FIELDS_IN_A_STEP) state.budget.charge();
  const known = fields.find(({ head }) => head === key);
  if (known !== undefined) return known.tail;
  const value = state.newVariable();
  attach(state, record, requirement, pair(key, value));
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
const requirement: Constraint<Term> = {
  wake: meet,
  restate: (variable, field) => [{ operation: meet, left: field, right: variable }],

  residue(_state, carried, answer) {
    // A field is part of what the answer says, so its variables are named and the records among them printed.
    const records = new Set([...carried.keys()].reverse());
    for (const record of records) {
      const fields = recordOf(
        requiredFields(record).sort((a, b) => ((a.head as string) < (b.head as string) ? -1 : 1)),
      );
      answer.print({ kind: 'partial', rank: 5, term: answer.name(list([record, fields])) });
      for (const inner of variablesIn(fields)) if (isOpenRecord(inner)) records.add(inner);
    }
  },

  excludes(field, term) {
    if (isVariable(term)) return false;
    return !hasKeys(term) || (field instanceof Pair && !hasKey(term, field.head as string));
  },

  // Other constraints do not know of open records, so what they add later is checked before an answer is given.
  finish: (state, answer, origin) =>
    new Primitive(() => {
      for (const record of outerVariables(state, answer, origin).filter(isOpenRecord)) state.kept(ledger).add(record);
      if (!checkOpenRecords(state)) return false;
      const fields = list(openRecords(state).flatMap(requiredFields));
      for (const inner of variablesIn(fields)) if (awaitsLastGoal(inner)) attach(state, inner, recheck, NIL);
      return true;
    }),

  // A record that has passed can differ from anything by one more field, so only other constraints can refute it later.
  unsettled: (state) =>
    openRecords(state).filter((record) =>
      attachments(record).some(({ constraint }) => constraint !== requirement && constraint !== disequality),
    ),
};

/**
 * Whether the variables can be records at all, given their other constraints and the occurs check. Each is bound, for
 * a moment, to its required fields and one more that equals nothing else: if any record will do, that one does.
 */
export function canBeRecords(state: State, variables: readonly Variable[]): boolean {
  if (!propagateFully(state)) return false;
  const { version } = state;
  state.branch();
  const possible = variables.every((variable) => {
    if (variable.value !== undefined) return true;
    const fields = requiredFields(variable);
    const extra = pair(`${fields.map(({ head }) => head).join('')}*`, new Witness());
    return unify(state, variable, recordOf([...fields, extra])) && propagateFully(state);
  });
  state.restore(version);
  return possible;
}

class Witness {}

/** Every open record of the current branch. */
const ledger = (state: State): Ledger<Variable> => new Ledger(state);

function openRecords(state: State): Variable[] {
  return state
    .kept(ledger)
    .since()
    .filter(({ value }) => value === undefined);
}

function checkOpenRecords(state: State): boolean {
  return canBeRecords(state, openRecords(state));
}

function awaitsLastGoal(variable: Variable): boolean {
  return attachments(variable).some(({ constraint }) => constraint !== requirement && constraint.finish !== undefined);
}

/** Another last goal, such as labelling, may still bind a variable in a field. */
const recheck: Constraint = {
  wake: checkOpenRecords,
  restate: () => [],
};
