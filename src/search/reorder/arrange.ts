// Rewrites a plan for the reordering search. Goals that are not relational keep their places, and each stretch of
// relational goals between them becomes one race.
import { Call, Conjunction, conjunction, Fresh, Primitive, Suspension } from '../../kernel/goals.js';
import type { Definition, Goal, State } from '../../kernel/streams.js';
import type { Term } from '../../kernel/terms.js';
import { Binder, Control, Host, Let, mapSubgoals, type Plan } from '../../plan/plan.js';
import { Deferred, Rule } from '../../plan/rule.js';
import { currentScope } from '../../plan/scope.js';
import type { RunState } from '../state.js';
import { Turns } from '../turns.js';
import { inChosenOrder } from './branch.js';
import { Chooser } from './choice.js';
import { predicateOf } from './clauses.js';
import { CALLBACKS_OF_PASSING_GOAL, opening, partOf, ruleOf, type Surround } from './parts.js';
import { race } from './race.js';
import {
  LOOKS,
  REACHES_TABLES,
  requireRelational,
  SURELY_LOOKS,
  type Traits,
  traitsOf,
  traitsWithin,
} from './traits.js';

// What lies beyond these, among goals that are not relational, runs as it is written. Shared nodes count each time.
const DEEPEST_NODE = 200;
const MOST_NODES = 100_000;

/** The traits that keep a goal in its place. A race must learn that it has ended, which a table's recursion hides. */
const fixedIn = (state: RunState): Traits => (state.isTable ? LOOKS | REACHES_TABLES : LOOKS);

/** For each plan, the rewritten relation, by the traits that are fixed. */
const rewritten = /* @__PURE__ */ new WeakMap<Rule, Rule[]>();

function arrangedRule(definition: Definition, fixed: Traits): Definition {
  if (!(definition instanceof Rule)) return definition;
  const versions = rewritten.get(definition) ?? [];
  rewritten.set(definition, versions);
  const plan = (state: State): Plan => {
    const written = definition.planFor(state);
    const arranger = new Arranger(definition, fixed, state);
    return { ...written, body: arranger.whole(written.body, { binder: written.parameters, parent: null }) };
  };
  versions[fixed] ??= new Rule({ ...definition.source, plan }, definition.outer);
  return versions[fixed];
}

export function arranged(goal: Goal, state: RunState, mostCallbacks?: number): Goal {
  if (goal instanceof Primitive) return goal;
  if (goal instanceof Suspension && goal.goal instanceof Deferred)
    return new Suspension(arranged(goal.goal, state, mostCallbacks));
  const { definition, args } = goal instanceof Call ? goal : new Call(ruleOf(goal, state, mostCallbacks), []);
  // Outside a negation or aggregate, this is the result of a woken `when`.
  const isWoken = state.lane === 'chosen' && !(state.budget instanceof Turns);
  if (isWoken && definition instanceof Rule) requireRelational(definition, state, SURELY_LOOKS);
  return new Call(arrangedRule(definition, fixedIn(state)), args);
}

/** Tests, and then perhaps one look-up, are in their best order already. */
function hasOneOrder(goals: readonly Goal[]): boolean {
  const isLookUp = (goal: Goal): boolean => goal instanceof Call && !(goal.definition instanceof Rule);
  return goals.every((goal, at) => goal instanceof Primitive || (at === goals.length - 1 && isLookUp(goal)));
}

class Arranger {
  readonly #traits = new Map<Goal, Traits>();
  #depth = 0;
  #nodes = 0;

  constructor(
    private readonly rule: Rule,
    private readonly fixed: Traits,
    private readonly state: State,
  ) {}

  #isMovable(node: Goal): boolean {
    if (!this.#traits.has(node)) for (const each of traitsWithin(node, this.state)) this.#traits.set(...each);
    return ((this.#traits.get(node) as Traits) & this.fixed) === 0;
  }

  /** A body, which races even if it is one call. */
  whole(node: Goal, around: Surround): Goal {
    return this.#isMovable(node) ? this.#stretch([node], around) : this.#fixedNode(node, around);
  }

  /** A call keeps its name and arguments, by which a negation that is left waiting prints. */
  #node(node: Goal, around: Surround): Goal {
    if (node instanceof Call) return this.#fixedNode(node, around);
    if (this.#depth >= DEEPEST_NODE || ++this.#nodes > MOST_NODES) return node;
    this.#depth++;
    const result = this.whole(node, around);
    this.#depth--;
    return result;
  }

  #fixedNode(node: Goal, around: Surround): Goal {
    if (node instanceof Call) return new Call(arrangedRule(node.definition, this.fixed), node.args);
    // It could not be read ahead, and so neither can the callbacks inside it.
    if (node instanceof Fresh) return opening(node, (goal, state) => arranged(goal, state, 0));
    if (node instanceof Host)
      return new Host(node.terms, (terms, state) =>
        arranged(node.goalFor(terms, state), state as RunState, CALLBACKS_OF_PASSING_GOAL),
      );
    if (node instanceof Conjunction) return this.#sequence(node, around);
    if (!(node instanceof Let)) return this.inside(node, around);
    return new Let(node.binder, this.#node(node.body, { binder: node.binder, parent: around }), node.computation);
  }

  /** Which answer of a question comes first must not change, so that one stays as it is written. */
  inside(node: Goal, around: Surround): Goal {
    const cuts = node instanceof Control && node.conduct === 'cuts';
    return mapSubgoals(node, (part, at) => (cuts && at % 2 === 0 ? part : this.#node(part, around)));
  }

  /** The goals of an inner `fresh` join those beside it, so that only what is not relational divides them. */
  #sequence(whole: Conjunction, outside: Surround): Goal {
    const binders = new Set<Binder>();
    const goals: Goal[] = [];
    const pending: Goal[] = [whole];
    let suspends = false;
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      if (++this.#nodes > MOST_NODES) {
        goals.push(node);
      } else if (node instanceof Conjunction) {
        for (const part of node.goals.toReversed()) pending.push(part);
      } else if (node instanceof Suspension && !this.#isMovable(node)) {
        suspends = true;
        pending.push(node.goal);
      } else if (node instanceof Let && !node.computation && !binders.has(node.binder)) {
        binders.add(node.binder);
        pending.push(node.body);
      } else {
        goals.push(node);
      }
    }
    const variables = [...binders].flatMap((each) => each.variables);
    const binder = new Binder(variables, ([...binders][0] ?? outside.binder).author);
    const around = { binder, parent: outside };
    const steps: Goal[] = [];
    let stretch: Goal[] = [];
    for (const goal of goals) {
      if (this.#isMovable(goal)) stretch.push(goal);
      else {
        if (stretch.length > 0) steps.push(this.#stretch(stretch, around));
        steps.push(this.#node(goal, around));
        stretch = [];
      }
    }
    if (stretch.length > 0) steps.push(this.#stretch(stretch, around));
    const result = new Let(binder, conjunction(steps));
    return suspends ? new Suspension(result) : result;
  }

  #stretch(goals: readonly Goal[], around: Surround): Goal {
    this.state.budget.check();
    if (hasOneOrder(goals)) return conjunction(goals);
    const [part, used] = partOf(this.rule, conjunction(goals), around);
    return new Host(used, (args, state) => racing(part.seenFrom(currentScope()), args, state as RunState));
  }
}

function racing(rule: Rule, args: Term[], state: RunState): Goal {
  const written = new Call(rule, args);
  // The race that this is inside makes sure of the end, and races in races would multiply the work.
  if (state.lane === 'written') return written;
  const inside = (owner: Rule, control: Goal, around: Surround): Goal =>
    new Arranger(owner, LOOKS, state).inside(control, around);
  const chooser = new Chooser(state);
  const chosen = inChosenOrder(predicateOf(rule, state, inside), args, chooser);
  return state.lane === 'chosen' ? chosen : race(written, chosen, chooser, traitsOf(rule, state));
}
