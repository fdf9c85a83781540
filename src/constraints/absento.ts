import { type AnswerView, attach, type Constraint } from '../kernel/constraint.js';
import { disunify } from '../kernel/disequality.js';
import { Primitive } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import { isCompound, isPair, isVariable, list, sameAtom, type Term, type Variable, walk } from '../kernel/terms.js';
import { isNewTo, occurs, SUBTERMS_BEFORE_MEMO } from '../kernel/unify.js';
import { refuseWildcard, toTerms } from '../language/checks.js';
import { printDisequality } from '../language/printed-disequality.js';
import { TermKeys } from '../language/term-keys.js';
import type { Term as Argument } from '../language/types.js';
import { cellPartsOf, rebuild, substitute } from '../plan/rebuild.js';
import { here } from '../plan/trace.js';
import { atomTypeOf } from './atom-types.js';

/** A power of two. */
const SUBTERMS_IN_A_STEP = 64;
const ATTACHMENTS_BEFORE_INDEX = 32;

function isAtom(term: Term): boolean {
  return !(isVariable(term) || isCompound(term));
}

/** Keeps `absent` apart from a term and all in it, from left to right. A list's tails count; a record's keys do not. */
function forbid(state: State, absentTerm: Term, root: Term): boolean {
  const absent = walk(absentTerm);
  let term = walk(root);
  let postponed: { readonly term: Term; readonly next: typeof postponed } | null = null;
  let descents = 0;
  let seen: Set<Term> | undefined;
  for (let subterms = 1; ; subterms++) {
    if ((subterms & (SUBTERMS_IN_A_STEP - 1)) === 0) state.budget.charge();
    if (seen === undefined || !isCompound(term) || isNewTo(seen, term)) {
      if (!keepApart(state, absent, term)) return false;
      if (isPair(term)) {
        const head = walk(term.head);
        if (isCompound(head)) {
          if (++descents === SUBTERMS_BEFORE_MEMO) seen = new Set();
          postponed = { term: term.tail, next: postponed };
          term = head;
        } else {
          if (!keepApart(state, absent, head)) return false;
          term = walk(term.tail);
        }
        continue;
      }
      if (isCompound(term)) {
        seen ??= new Set();
        for (const field of (cellPartsOf(term) as Term[]).reverse()) postponed = { term: field, next: postponed };
      }
    }
    if (postponed === null) return true;
    term = walk(postponed.term);
    postponed = postponed.next;
  }
}

/** An atom needs no disequality beside its entry: only binding the variable can make the two equal. */
function keepApart(state: State, absent: Term, term: Term): boolean {
  const atomic = isAtom(absent);
  if (!atomic && !differ(state, absent, term)) return false;
  if (!isVariable(term)) return !(atomic && sameAtom(absent, term));
  if (!carries(state, term, absent)) attach(state, term, absence, absent);
  return true;
}

function differ(state: State, absent: Term, term: Term): boolean {
  const mustWait = state.budget.isOverdue && isCompound(term);
  return mustWait ? state.putOff(() => disunify(state, absent, term)) : disunify(state, absent, term);
}

/** What a variable with many attachments has been asked about, in any branch. */
const askedOf = (): WeakMap<Variable, Set<Term>> => new WeakMap();

/** It may miss a term once, which only repeats an entry. */
function carries(state: State, variable: Variable, absent: Term): boolean {
  for (let cell = variable.attached, passed = 0; cell !== null; cell = cell.next) {
    if (cell.constraint === absence && sameAtom(cell.data as Term, absent)) return true;
    if (++passed !== ATTACHMENTS_BEFORE_INDEX) continue;
    const asked = state.kept(askedOf).get(variable) ?? new Set();
    if (asked.has(absent)) continue;
    state.kept(askedOf).set(variable, asked.add(absent));
    return false;
  }
  return false;
}

/** One of each of these different terms, without those that contain another. */
function smallest(state: State, terms: Term[]): Term[] {
  if (terms.length < 2 || terms.every(isAtom)) return terms;
  const keys = new TermKeys();
  const byKey = new Map(terms.map((term) => substitute(term)).map((term) => [keys.keyOf(term), term]));
  const containsOne = new Map<Term, boolean>();
  const isOrContainsOne = (part: Term): boolean => byKey.has(keys.keyOf(part)) || containsOne.get(part) === true;
  rebuild<Term, Term>(list([...byKey.values()]), {
    open: cellPartsOf,
    leaf: (atom) => atom,
    close(term, parts) {
      state.budget.charge();
      containsOne.set(term, parts.some(isOrContainsOne));
      return term;
    },
  });
  return [...byKey.values()].filter((term) => !containsOne.get(term));
}

/** A variable with a type is an atom, so all that is left to say is that it differs from those of its type. */
function printedOf(variable: Variable, absents: Term[], answer: AnswerView): Term[] {
  const type = atomTypeOf(variable);
  const printed = new Set<Term>();
  for (const absent of absents) {
    const isPrinted =
      type === undefined
        ? answer.covers(absent) && !occurs(variable, absent)
        : isAtom(absent) && atomTypeOf(absent) === type;
    if (isPrinted) printed.add(absent);
  }
  return [...printed];
}

function printResidue(state: State, carried: ReadonlyMap<Variable, Term[]>, answer: AnswerView): void {
  for (const [variable, absents] of carried) {
    const printed = printedOf(variable, absents, answer);
    if (atomTypeOf(variable) !== undefined) {
      for (const absent of printed) answer.print(printDisequality([[variable, absent]], answer));
    } else {
      for (const absent of smallest(state, printed))
        answer.print({ kind: 'absento', rank: 4, term: list([answer.name(absent), answer.name(variable)]) });
    }
  }
}

/** Its data is the term that must not appear in the variable. */
const absence: Constraint<Term> = {
  wake: forbid,
  onlyForbids: true,
  restate: (variable, absent) => [{ operation: forbid, left: absent, right: variable }],
  residue: printResidue,
  barred: printedOf,
};

/** `absento('tag', x)`: the first term is not `x` and appears nowhere inside it, however `x` is bound later. */
export function absento(absent: Argument, term: Argument): Goal;
export function absento(...args: unknown[]): Goal {
  const terms = toTerms('absento', 2, args);
  refuseWildcard('absento', terms);
  return here(new Primitive(forbid, terms[0], terms[1]), 'absento', terms);
}
