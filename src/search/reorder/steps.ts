// The goals of a clause that are no calls of predicates.
import { Call } from '../../kernel/goals.js';
import type { Definition } from '../../kernel/streams.js';
import { GROUND, ownerOf, walk } from '../../kernel/terms.js';
import type { Rule } from '../../plan/rule.js';
import type { RunState } from '../state.js';
import { type Predicate, type Step, UNKNOWN } from './predicate.js';
import { type FactsDefinition, LOOKS, traitsOf } from './traits.js';

/** Such a goal comes after those that are forced, and before any choice. */
const BEFORE_CHOICES = 1.5;
/** Relations that are defined inside others can hide a recursion from `findDrivers`. */
const DEEPEST_SAFE_STEP = 8;

/** A call of facts or of a tabled relation. */
export function lookUpStep(definition: Definition): Step {
  const { countRows } = definition as Partial<FactsDefinition>;
  return {
    estimate: (args, state) =>
      countRows?.(state, args) ?? (args.every((arg) => ownerOf(walk(arg)) === GROUND) ? BEFORE_CHOICES : UNKNOWN),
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
      const { definition, args } = part.body(values, state) as Call;
      if (traitsOf(definition as Rule, state) & LOOKS) {
        throw new Error('a goal that is not relational lies too deep in a plain function to reorder: use defrel');
      }
      return [translate(definition as Rule, state), args.map((arg) => state.instantiate(arg))];
    },
  };
}
