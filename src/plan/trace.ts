// Makes the plan of a body that is written in TypeScript, by calling it, and each `fresh` in it, on placeholders.

import { Call, Fresh, Primitive } from '../kernel/goals.js';
import { currentEra } from '../kernel/store.js';
import { type Definition, type Goal, State } from '../kernel/streams.js';
import { type Term, Variable } from '../kernel/terms.js';
import { CALLERS_FRAME, placedLike, places, spellings } from './places.js';
import { Binder, Host, Let, mapSubgoals, type Plan, Unread } from './plan.js';
import { cellPartsOf, rebuild } from './rebuild.js';
import { Deferred, Rule, unfold } from './rule.js';
import { currentScope, Scope } from './scope.js';
import { newPlaceholder } from './templates.js';

// A plain function that calls itself through `fresh` has no end. Past these, only the outermost callbacks are read.
const MOST_CALLBACKS = 5000;
const DEEPEST_CALLBACK = 25;
const DEEPEST_GOAL = 500;
const MOST_PLACES = 2000;
/** Most bodies have fewer, and are read without a look at the clock. */
const UNCHECKED_CALLBACKS = 25;

/** The scope of a body while it is traced. */
class Tracing extends Scope {
  override readonly isTracing = true;
  isOver = false;

  /** Only a run inside the body asks, and its answers would hold for just one call. So this throws. */
  protected override own(variable: Variable): undefined {
    return this.isOver ? undefined : variable.valueOf();
  }
}

/** A public function that makes a goal calls this itself, so that the plan has its caller's place. */
export function here(goal: Goal, name?: string, args: readonly unknown[] = []): Goal {
  const scope = currentScope();
  if (!scope?.placesLeft) return goal;
  scope.placesLeft--;
  if (name !== undefined) spellings.set(goal, { name, args });
  // More frames would cost time, and keep the run alive.
  const usual: unknown = Reflect.get(Error, 'stackTraceLimit');
  Reflect.set(Error, 'stackTraceLimit', CALLERS_FRAME + 1);
  places.set(goal, new Error());
  Reflect.set(Error, 'stackTraceLimit', usual);
  return goal;
}

type Tracee = Pick<State, 'call' | 'budget'>;

class Tracer extends State {
  /** The functions and class instances in its terms, any of which may hide a placeholder. */
  readonly objects: Term[] = [];
  /** Some goal mentions a variable of a `fresh` that it is not inside. */
  hasStrays = false;
  readonly #scope = new Tracing(new Binder([], {}), [], null);
  readonly #traced = new Map<Goal, Goal>();
  readonly #outOfScope = new Set<Term>();
  #made: Variable[] = [];
  #callbacks = 0;
  #isTooDeep = false;

  constructor(
    run: Tracee,
    mostPlaces: number,
    private readonly mostCallbacks: number,
  ) {
    super(run.call);
    this.budget = run.budget;
    this.#scope.placesLeft = mostPlaces;
  }

  override newVariable(): Variable {
    const placeholder = newPlaceholder();
    this.#made.push(placeholder);
    return placeholder;
  }

  /** Null if the body throws. */
  plan({ arity, body }: Definition): Plan | null {
    const whole = this.#open(new Fresh(arity, body), 0, 0);
    this.#scope.isOver = true;
    return whole instanceof Let ? { parameters: whole.binder, body: whole.body } : null;
  }

  /** A callback that throws stays in the plan as it is, to be called when the search reaches it. */
  #open(fresh: Fresh, depth: number, nesting: number): Goal {
    this.#isTooDeep =
      nesting > 1 && (this.#isTooDeep || nesting > DEEPEST_CALLBACK || this.#callbacks > this.mostCallbacks);
    if (this.#isTooDeep) return new Unread(fresh.count, fresh.body);
    if (++this.#callbacks > UNCHECKED_CALLBACKS) this.budget.check();
    const made: Variable[] = [];
    this.#made = made;
    let goal: Goal;
    try {
      goal = this.#scope.during(() => fresh.body(this.newVariables(fresh.count), this));
    } catch {
      // The run's own limits may be what it threw.
      this.budget.check();
      return fresh;
    }
    const body = this.#trace(goal, depth + 1, nesting + 1);
    for (const variable of made) this.#outOfScope.add(variable);
    return new Let(new Binder(made, this.#scope), body);
  }

  #trace(goal: Goal, depth: number, nesting: number): Goal {
    if (goal instanceof Primitive) return this.#noteTerms(goal, [goal.left, goal.right]);
    if (goal instanceof Call) return this.#noteTerms(goal, goal.args);
    if (goal instanceof Host) return this.#noteTerms(goal, goal.terms);
    // Unfolding a node may call a `project`'s callback.
    if (depth > DEEPEST_GOAL || goal instanceof Deferred) return goal;
    if (!this.#traced.has(goal)) {
      const traced =
        goal instanceof Fresh
          ? this.#open(goal, depth, nesting)
          : mapSubgoals(goal, (part) => this.#trace(part, depth + 1, nesting));
      this.#traced.set(goal, placedLike(goal, traced));
    }
    return this.#traced.get(goal) as Goal;
  }

  #noteTerms(goal: Goal, terms: readonly Term[]): Goal {
    const leaf = (atom: Term): boolean => {
      if (atom instanceof Variable) this.hasStrays ||= this.#outOfScope.has(atom);
      else if (Object(atom) === atom) this.objects.push(atom);
      return true;
    };
    for (const term of terms) rebuild(term, { open: cellPartsOf, leaf, close: () => true });
    return goal;
  }
}

/** The plan that is one node, and calls the body each time. */
function untraced(definition: Definition): Plan {
  const variables = Array.from({ length: definition.arity }, newPlaceholder);
  const goalFor = (terms: Term[], state: State): Goal =>
    unfold(definition.body(terms, state), currentScope() as Scope, state);
  return { parameters: new Binder(variables, definition), body: new Host(variables, goalFor) };
}

export interface Reading {
  readonly mostPlaces?: number;
  readonly mostCallbacks?: number;
  /** Give up on any function or class instance in a term. */
  readonly refusesObjects?: boolean;
}

/** Null if the body must be read at each call. */
function trace(definition: Definition, run: Tracee, reading: Reading): Plan | null {
  const { mostPlaces = 0, mostCallbacks = MOST_CALLBACKS, refusesObjects } = reading;
  const tracer = new Tracer(run, mostPlaces, mostCallbacks);
  const plan = tracer.plan(definition);
  if (plan === null || tracer.hasStrays) return null;
  if (tracer.objects.length === 0) return plan;
  if (refusesObjects) return null;
  // An object that a second reading does not give again was made by the body, perhaps around its variables.
  const again = new Tracer(run, 0, mostCallbacks);
  again.plan(definition);
  return tracer.objects.every((object, at) => object === again.objects[at]) ? plan : null;
}

/** The goal as a node of a plan, with each `fresh` read, or null if it must run as it is. */
export function tracedGoal(goal: Goal, run: Tracee, reading: Reading = {}): Goal | null {
  return trace({ name: '', arity: 0, body: () => goal }, run, reading)?.body ?? null;
}

export function tracedRule(definition: Definition): Rule {
  const era = currentEra();
  let isTracing = false;
  const plan = (run: State): Plan => {
    // A run inside the body may call the relation itself.
    if (isTracing) return untraced(definition);
    isTracing = true;
    try {
      // Places cost more than all else, and one that is defined during a run is often used once.
      return trace(definition, run, { mostPlaces: era < run.owner ? MOST_PLACES : 0 }) ?? untraced(definition);
    } finally {
      isTracing = false;
    }
  };
  return new Rule({ name: definition.name, arity: definition.arity, era, plan }, currentScope());
}
