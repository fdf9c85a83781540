// The terms of a clause, as trees of one class, which V8 reads about twice as fast as it does terms.
import {
  GROUND,
  isCompound,
  isPair,
  isVariable,
  ownerOf,
  type Struct,
  type Term,
  type Variable,
} from '../../kernel/terms.js';
import { variablesIn } from '../../plan/rebuild.js';

/** A variable where the clause first uses it, and where it does again. */
export const FIRST = 0;
export const AGAIN = 1;
export const ATOM = 2;
export const GROUND_COMPOUND = 3;
export const PAIR = 4;
/** Its fields are its `head`. */
export const RECORD = 5;
/** Too large to read by recursion. Its variables are its `parts`. */
export const LARGE = 6;

const MOST_PAIRS = 64;

export class Pattern {
  /** Whether a glance at the clause reads this variable's value, here or later. */
  isCompared = false;

  constructor(
    readonly kind: number,
    readonly term: Term,
    readonly slot = 0,
    readonly head: Pattern = null as never,
    readonly tail: Pattern = null as never,
    readonly parts: readonly Pattern[] = null as never,
  ) {}
}

/** Makes the patterns of one clause, which must be asked for in the order in which they are used. */
export class PatternMaker {
  /** The slots of the variables that a glance compares. */
  readonly compared: number[] = [];
  readonly #firsts = new Map<Variable, Pattern>();
  #room = 0;

  /** The term must have no bound variable. `isGlanced` says that `Matcher.mayEnter` reads it. */
  of(term: Term, isGlanced = false): Pattern {
    this.#room = MOST_PAIRS;
    return this.#make(term, isGlanced);
  }

  #make(term: Term, isGlanced: boolean): Pattern {
    if (isVariable(term)) return this.#variable(term, isGlanced);
    if (ownerOf(term) === GROUND) return new Pattern(isCompound(term) ? GROUND_COMPOUND : ATOM, term);
    if (this.#room-- <= 0) {
      const parts = variablesIn(term).map((variable) => this.#variable(variable, false));
      return new Pattern(LARGE, term, 0, undefined, undefined, parts);
    }
    if (!isPair(term)) return new Pattern(RECORD, term, 0, this.#make((term as Struct).fields, isGlanced));
    return new Pattern(PAIR, term, 0, this.#make(term.head, isGlanced), this.#make(term.tail, isGlanced));
  }

  #variable(variable: Variable, isGlanced: boolean): Pattern {
    const first = this.#firsts.get(variable);
    const pattern = new Pattern(first ? AGAIN : FIRST, variable, first?.slot ?? this.#firsts.size);
    pattern.isCompared = first !== undefined && isGlanced;
    const origin = first ?? pattern;
    this.#firsts.set(variable, origin);
    if (first !== undefined && isGlanced && !origin.isCompared) {
      origin.isCompared = true;
      this.compared.push(origin.slot);
    }
    return pattern;
  }
}
