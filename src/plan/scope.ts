import { isPair, isVariable, ownerOf, pair, type Term, type Variable } from '../kernel/terms.js';
import type { Binder } from './plan.js';
import { PLACEHOLDER, replaceVariables } from './templates.js';

/** Most templates are smaller than this, and are copied without `rebuild`. */
const PAIRS_COPIED_DIRECTLY = 64;

const mayHoldPlaceholder = (owner: number): boolean => owner <= PLACEHOLDER;

/** What the placeholders stand for at one place in one call of a plan. */
export class Scope {
  /** It is the scope of a body as it was traced, and of no call. */
  declare readonly isTracing?: true;
  /** Its `fill` must see each function or object that goes into a term. */
  declare readonly watchesObjects?: true;
  /** For how many more goals that host code makes in it the place is noted. */
  declare placesLeft?: number;
  #pairsLeft = 0;

  constructor(
    readonly binder: Binder,
    readonly values: readonly Term[],
    readonly parent: Scope | null,
  ) {}

  /** The placeholder itself if it is not in scope. */
  lookUp(variable: Variable): Term {
    for (let scope: Scope | null = this; scope !== null; scope = scope.parent) {
      const value = scope.own(variable);
      if (value !== undefined) return value;
    }
    return variable;
  }

  protected own(variable: Variable): Term | undefined {
    const position = this.binder.positions.get(variable);
    return position === undefined ? undefined : this.values[position];
  }

  fill(template: Term): Term {
    this.#pairsLeft = PAIRS_COPIED_DIRECTLY;
    return this.#copy(template);
  }

  fillAll(templates: readonly Term[]): Term[] {
    return templates.map((template) => this.fill(template));
  }

  #copy(term: Term): Term {
    if (!mayHoldPlaceholder(ownerOf(term))) return term;
    if (isVariable(term)) return term.owner === PLACEHOLDER ? this.lookUp(term) : term;
    if (isPair(term) && this.#pairsLeft-- > 0) return pair(this.#copy(term.head), this.#copy(term.tail));
    return replaceVariables(term, mayHoldPlaceholder, (variable) => this.#copy(variable));
  }

  /** Runs host code that may mention these placeholders. */
  during<Result>(work: () => Result): Result {
    const outer = ofHostCode;
    ofHostCode = this;
    try {
      return work();
    } finally {
      ofHostCode = outer;
    }
  }
}

let ofHostCode: Scope | null = null;

/** The scope of the host code that is running now, for the relations and runs that it makes. */
export function currentScope(): Scope | null {
  return ofHostCode;
}

/** For when host code has been dropped without running its `finally`. */
export function forgetScope(): void {
  ofHostCode = null;
}
