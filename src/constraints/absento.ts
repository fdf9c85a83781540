import { type AnswerView, attach, type Residue } from '../kernel/constraint.js';
import { disunify, unifier } from '../kernel/disequality.js';
import { Primitive } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import {
  isCompound,
  isPair,
  isVariable,
  itemsOf,
  list,
  Struct,
  sameAtom,
  type Term,
  type Variable,
  walk,
} from '../kernel/terms.js';
import { occurs, SUBTERMS_BEFORE_MEMO } from '../kernel/unify.js';
import { refuseWildcard, toTerms } from '../language/checks.js';
import { type Excluding, entails, printDisequality } from '../language/printed-disequality.js';
import type { Term as Argument } from '../language/types.js';
import { atomTypeOf } from './atom-types.js';

function isAtom(term: Term): boolean {
  return !(isVariable(term) || isCompound(term));
}

/** Whether `holds` for a term and everything in it, from left to right. A list's tails count; a record's keys do not. */
function everySubterm(state: State, root: Term, absent: Term, holds: typeof keepApart): boolean {
  let term = walk(root);
  let postponed: { readonly term: Term; readonly next: typeof postponed } | null = null;
  let descents = 0;
  let seen: Set<Term> | undefined;
  for (;;) {
    if (seen === undefined || !isCompound(term) || seen.size < seen.add(term).size) {
      if (!holds(state, absent, term)) return false;
      if (isPair(term)) {
        const head = walk(term.head);
        if (isCompound(head)) {
          if (++descents === SUBTERMS_BEFORE_MEMO) seen = new Set();
          postponed = { term: term.tail, next: postponed };
          term = head;
        } else {
          if (!holds(state, absent, head)) return false;
          term = walk(term.tail);
        }
        continue;
      }
      if (term instanceof Struct) {
        seen ??= new Set();
        for (const field of itemsOf(term.fields).reverse()) postponed = { term: field, next: postponed };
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
  if (!atomic && !disunify(state, absent, term)) return false;
  if (!isVariable(term)) return !(atomic && sameAtom(absent, term));
  for (let cell = term.attached; cell !== null; cell = cell.next) {
    if (cell.constraint === absence && sameAtom(cell.data as Term, absent)) return true;
  }
  attach(state, term, absence, absent);
  return true;
}

function forbid(state: State, absent: Term, term: Term): boolean {
  return everySubterm(state, term, walk(absent), keepApart);
}

function contains(state: State, whole: Term, part: Term): boolean {
  return !everySubterm(state, whole, part, (_state, _part, term) => unifier(state, part, term)?.length !== 0);
}

/** A variable with a type is an atom, so all that is left to say is that it differs. */
function printsAsDisequality(variable: Variable, absent: Term): boolean {
  return isAtom(absent) && atomTypeOf(variable) !== undefined && atomTypeOf(variable) === atomTypeOf(absent);
}

function residueOf(state: State, variable: Variable, absents: Term[], answer: AnswerView): Residue[] {
  const name = answer.name(variable);
  if (atomTypeOf(variable) !== undefined) {
    return absents
      .filter((absent) => printsAsDisequality(variable, absent))
      .map((absent) => printDisequality([[variable, absent]], answer));
  }
  const kept = new Map([...absents.filter((absent) => answer.covers(absent) && !occurs(variable, absent)).entries()]);
  for (const [at, absent] of kept) {
    if (isAtom(absent)) continue;
    if ([...kept].some(([other, smaller]) => other !== at && contains(state, absent, smaller))) kept.delete(at);
  }
  return [...kept.values()].map((absent) => ({ kind: 'absento', rank: 4, term: list([answer.name(absent), name]) }));
}

/** Its data is the term that must not appear in the variable. */
const absence: Excluding<Term> = {
  wake: forbid,
  onlyForbids: true,
  restate: (variable, absent) => ({ operation: forbid, left: absent, right: variable }),

  residue(state, carried, answer) {
    const byVariable = new Map<Variable, Term[]>();
    for (const [variable, absent] of carried) {
      if (!byVariable.has(variable)) byVariable.set(variable, []);
      byVariable.get(variable)?.push(absent);
    }
    return [...byVariable].flatMap(([variable, absents]) => residueOf(state, variable, absents, answer));
  },

  excludes(state, variable, absent, bindings, answer) {
    const printed = atomTypeOf(variable) === undefined ? answer.covers(absent) : printsAsDisequality(variable, absent);
    return printed && entails(state, bindings, [[variable, absent]]);
  },
};

/** `absento('tag', x)`: the first term is not `x` and appears nowhere inside it, however `x` is bound later. */
export function absento(absent: Argument, term: Argument): Goal;
export function absento(...args: unknown[]): Goal {
  const terms = toTerms('absento', 2, args);
  refuseWildcard('absento', terms);
  return new Primitive(forbid, terms[0], terms[1]);
}
