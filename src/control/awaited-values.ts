// Labels the variables that goals wait for. The labeller of finite domains cannot run goals, so here each choice is a
// branch of the search.

import { attachedData, type Constraint, finishing } from '../kernel/constraint.js';
import { conjunction, Disjunction, FAIL, Primitive, SUCCEED } from '../kernel/goals.js';
import type { Origin } from '../kernel/store.js';
import type { Goal, State } from '../kernel/streams.js';
import { isVariable, type Term, type Variable, walk } from '../kernel/terms.js';
import { isNewTo } from '../kernel/unify.js';
import { variablesIn } from '../plan/rebuild.js';
import { whenReached } from '../search/custom-goal.js';
import { clustersFor } from '../search/reach.js';
import { outerVariables } from '../search/sub-search.js';
import { Variants } from '../search/variants.js';
import { openWaits, waitsOn } from '../search/waits.js';

/** The smallest domain is sought among this many variables, or labelling would be quadratic in their number. */
const MOST_CANDIDATES = 200;

type Domains = Required<Constraint<unknown>>;

/** Values of variables outside an answer may give it several times. It comes once, as it does without waiting goals. */
export class Repeats {
  /** The answer has come with nothing added to it, so no other choice can give more. */
  isExhausted = false;
  readonly #variants = new Variants();
  readonly #seen = new Set<number>();
  readonly #keyAtStart: number;

  constructor(
    state: State,
    private readonly answer: Term,
  ) {
    this.#keyAtStart = this.#keyOf(state, []);
  }

  isNew(state: State): boolean {
    const waiting = openWaits(state).map((wait) => wait.shown(state));
    const key = this.#keyOf(state, waiting);
    const isNew = !this.isExhausted && isNewTo(this.#seen, key);
    this.isExhausted ||= key === this.#keyAtStart;
    return isNew;
  }

  #keyOf(state: State, waiting: Term[]): number {
    const copy = this.#variants.copyAnswer([this.answer, ...waiting], (open) => clustersFor(state, open, state.nextId));
    return this.#variants.keyOfCopy(copy);
  }
}

/** A goal that labels some variables and then goes on with `rest`, or null if no goal waits for a value. */
export function labelAwaited(
  state: State,
  answer: Term,
  origin: Origin | undefined,
  repeats: Repeats | null,
  rest: (repeats: Repeats | null) => Goal,
): Goal | null {
  const domains = [...state.kept(finishing)].find(({ split }) => split !== undefined) as Domains | undefined;
  if (domains === undefined) return null;
  const hasDomain = (variable: Variable): boolean => domains.choices(variable) < Infinity;
  const outer = outerVariables(state, answer, origin).filter((variable) => attachedData(variable, domains));
  const open = [...domains.unsettled(state), ...outer];
  const awaited = open.filter((variable) => waitsOn(variable).length > 0);
  if (awaited.length === 0 && repeats === null && openWaits(state).length === 0) return null;

  const shown = variablesIn(answer).filter(hasDomain);
  if (shown.length > 0) return conjunction([labelling(domains, shown, repeats), rest(repeats)]);
  // An awaited variable with no domain may get its value from the others.
  const hidden = (awaited.every(hasDomain) ? awaited : open).filter(hasDomain);
  if (hidden.length === 0) return null;
  if (repeats !== null) return conjunction([labelling(domains, hidden, repeats), rest(repeats)]);

  const own = new Repeats(state, answer);
  // An answer counts as given only if the other hidden variables have values too.
  const witnesses = whenReached((later) =>
    domains.unsettled(later).every(hasDomain) ? domains.finish(later, answer, origin) : SUCCEED,
  );
  return conjunction([labelling(domains, hidden, own), rest(own), witnesses, new Primitive((end) => own.isNew(end))]);
}

function labelling(domains: Domains, variables: readonly Variable[], repeats: Repeats | null, from = 0): Goal {
  return whenReached(() => {
    if (repeats?.isExhausted) return FAIL;
    let first = from;
    while (first < variables.length && !isVariable(walk(variables[first]))) first++;
    const [best, ...others] = variables
      .slice(first, first + MOST_CANDIDATES)
      .map(walk)
      .filter(isVariable);
    if (best === undefined) return SUCCEED;
    const smallest = others.reduce((a, b) => (domains.choices(b) < domains.choices(a) ? b : a), best);
    return conjunction([new Disjunction(domains.split(smallest)), labelling(domains, variables, repeats, first)]);
  });
}
