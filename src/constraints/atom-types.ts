import { attach, attachedData, type Constraint } from '../kernel/constraint.js';
import { Primitive } from '../kernel/goals.js';
import type { Goal, State } from '../kernel/streams.js';
import { NIL, type Term, UNDEFINED, Variable, walk } from '../kernel/terms.js';
import { toTerms } from '../language/checks.js';
import type { Term as Argument } from '../language/types.js';
import { here } from '../plan/trace.js';

const RANKS = { num: 1, str: 2, sym: 3 };
type AtomType = keyof typeof RANKS;

/** The type of a walked term, or the one that a variable is constrained to. */
export function atomTypeOf(term: Term): AtomType | undefined {
  if (typeof term === 'symbol') return term === NIL || term === UNDEFINED ? undefined : 'sym';
  if (typeof term === 'number' || typeof term === 'bigint') return 'num';
  if (typeof term === 'string') return 'str';
  return term instanceof Variable ? attachedData(term, atomType) : undefined;
}

function constrain(state: State, type: Term, term: Term): boolean {
  const value = walk(term);
  const known = atomTypeOf(value);
  if (known !== undefined || !(value instanceof Variable)) return known === type;
  attach(state, value, atomType, type as AtomType);
  return true;
}

const atomType: Constraint<AtomType> = {
  wake: constrain,
  restate: (variable, type) => [{ operation: constrain, left: type, right: variable }],
  residue(_state, carried, answer) {
    for (const variable of carried.keys()) {
      const kind = atomTypeOf(variable) as AtomType;
      answer.print({ kind, rank: RANKS[kind], term: answer.name(variable) });
    }
  },
  excludes(type, term) {
    const other = atomTypeOf(term);
    return other !== type && !(other === undefined && term instanceof Variable);
  },
};

function typeConstraint(name: string, type: AtomType): (term: Argument) => Goal {
  return (...args) => here(new Primitive(constrain, type, toTerms(name, 1, args)[0]), name, args);
}

/** `symbolo(x)`: `x` is a symbol, such as `Symbol.for('a')`, whenever it is bound. */
export const symbolo = /* @__PURE__ */ typeConstraint('symbolo', 'sym');

/** `numbero(x)`: `x` is a number or a bigint, whenever it is bound. */
export const numbero = /* @__PURE__ */ typeConstraint('numbero', 'num');

/** `stringo(x)`: `x` is a string, whenever it is bound. */
export const stringo = /* @__PURE__ */ typeConstraint('stringo', 'str');
