// The goals of a clause that are no calls of predicates.
import { Call } from '../../kernel/goals.js';
import type { Definition } from '../../kernel/streams.js';
import { GROUND, isPair, ownerOf, spine, walk } from '../../kernel/terms.js';
import type { Rule } from '../../plan/rule.js';
import type { RunState } from '../state.js';
import { type Predicate, type Step, UNKNOWN } from './predicate.js';
import { type FactsDefinition, requireRelational } from './traits.js';

/** Such a goal comes after those that are forced, and before any choice. */
const BEFORE_CHOICES = 1.5;
/** Relations that are defined inside others can hide a recursion from `findDrivers`. */
const DEEPEST_SAFE_STEP = 8;
const CELLS_IN_A_STEP = 2;
/** What reading and translating the next levels of a plain recursion costs. */
const STEPS_OF_UNROLLING = 1000;

/** The race gives each order its share by steps, so slow work must count as many. */
function chargeSteps(count: number, { budget }: RunState): void {
  for (let left = count; left >= 1; left--) budget.charge();
}

/** A call of facts or of a tabled relation. */
export function lookUpStep(definition: Definition): Step {
  const { countRows } = definition as Partial<FactsDefinition>;
  return {
    estimate(args, state) {
      // Both an index and a table read all of a term.
      for (const arg of args) if (isPair(walk(arg))) chargeSteps(spine(arg).length / CELLS_IN_A_STEP, state);
      return (
        countRows?.(state, args) ?? (args.every((arg) => ownerOf(walk(arg)) === GROUND) ? BEFORE_CHOICES : UNKNOWN)
      );
    },
    open: (args) => new Call(definition, args),
  };
}

/** A relation whose body is a negation, an aggregate or a `when`. */
export function waitingStep(part: Rule): Step {
  return { estimate: () => BEFORE_CHOICES, open: (args, state) => part.body(args, state) };
}

/** A call whose relation is known only when the search reaches it. */
export function lateStep(part: Rule, isEndless: boolean, translate: (rule: Rule, state: RunState) => Predicate): Step {
  return {
    isEndless,
    estimate: (_args, _state, depth) => (isEndless || depth >= DEEPEST_SAFE_STEP ? UNKNOWN : BEFORE_CHOICES),
    open(values, state) {
      if (isEndless) chargeSteps(STEPS_OF_UNROLLING, state);
      const { definition, args } = part.body(values, state) as Call;
      requireRelational(definition as Rule, state);
      return [translate(definition as Rule, state), args.map((arg) => state.instantiate(arg))];
    },
  };
}
