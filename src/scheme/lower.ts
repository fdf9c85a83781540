// Turns a relation or a goal form into a plan. What is the same at every call is worked out now. Any other expression
// becomes one node, which evaluates it at just the moment when Scheme would have: as its clause or body is entered.

import { commit } from '../control/commit.js';
import { requireInside } from '../control/inquiring.js';
import { Call, conjunction, Disjunction, FAIL, Fresh, Primitive, Suspension } from '../kernel/goals.js';
import { Goal, type State } from '../kernel/streams.js';
import { GROUND, isCompound, list, ownerOf, type Term, Variable } from '../kernel/terms.js';
import { places, spellings } from '../plan/places.js';
import { Binder, type Computation, Host, Let, type Plan } from '../plan/plan.js';
import { substitute, variablesIn } from '../plan/rebuild.js';
import { newPlaceholder } from '../plan/templates.js';
import { tracedGoal } from '../plan/trace.js';
import { Budget } from '../search/limits.js';
import { Closure } from './closure.js';
import { positionOf } from './errors.js';
import {
  arityOf,
  type Compound,
  type Environment,
  type Expression,
  freeLocals,
  type GoalForm,
  type Lambda,
  packed,
  type Runtime,
  takes,
} from './expressions.js';
import { evaluate, evaluateGoal, within } from './machine.js';
import { Loop, type Names, Outside, Planned, placeholdersOf, valueIn, withEnvironment } from './planned-names.js';
import { Builtin, goalIn } from './procedures.js';
import { textAt } from './tokens.js';

const MOST_INLINED_CALLS = 2000;
const MOST_COMPUTATIONS_IN_A_TERM = 20;
const MOST_STEPS_OF_A_CONSTANT = 2000;
const DEEPEST_EXPRESSION = 300;

/** Whether an expression must give a goal. Only then may the result be a goal that mentions placeholders. */
type Wanted = 'goal' | 'term';

class Lowering {
  /** The inputs of every computation that could tell a bound variable from its value. */
  readonly #lookedAt: Term[] = [];
  /** What is evaluated as the innermost clause or body is entered, in order. */
  #computations: [Variable, Computation][] = [];
  /** The procedures whose goals are being written out. */
  readonly #unfolding = new Set<Lambda>();
  #callsInlined = 0;
  #depth = 0;

  constructor(
    private readonly runtime: Runtime,
    private readonly author: object,
  ) {}

  /** A clause or a body. */
  entered(make: () => Goal): Goal {
    const outer = this.#computations;
    this.#computations = [];
    const goal = make();
    const computations = this.#computations;
    this.#computations = outer;
    return computations.reduceRight((body, [name, how]) => new Let(new Binder([name], this.author), body, how), goal);
  }

  /** A scope that is assigned to must exist at run time, where all that use it can share it. */
  open(values: readonly Term[], parent: Names, hasState: boolean): Names {
    const names = new Planned(values, parent);
    return hasState ? new Outside(this.#look(withEnvironment(names, null, (env) => env))) : names;
  }

  plan(variables: readonly Variable[], body: Goal): Plan {
    const parameters = new Binder(variables, this.author);
    const looksAtArguments = variablesIn(list(this.#lookedAt)).some((variable) => parameters.positions.has(variable));
    return { parameters, body, looksAtArguments };
  }

  goal(expression: Expression, names: Names): Goal {
    return this.#lower(expression, names, 'goal') as Goal;
  }

  #compute(computation: Computation): Variable {
    for (const input of computation.inputs) if (input instanceof Loop) input.escapes = true;
    const name = newPlaceholder();
    this.#computations.push([name, computation]);
    return name;
  }

  #look(computation: Computation): Variable {
    this.#lookedAt.push(list(computation.inputs));
    return this.#compute(computation);
  }

  #lower(expression: Expression, names: Names, wanted: Wanted): Term {
    const [computed, looked] = [this.#computations.length, this.#lookedAt.length];
    const result = this.#attempt(expression, names, wanted);
    const isScattered = wanted === 'term' && this.#computations.length - computed > MOST_COMPUTATIONS_IN_A_TERM;
    if (result !== undefined && !isScattered) return result;
    this.#computations.length = computed;
    this.#lookedAt.length = looked;
    const { home } = this.runtime;
    const valueFor = wanted === 'goal' ? evaluateGoal : evaluate;
    const run = (env: Environment, state: State): Term => valueFor(expression, env, within(state, home));
    const value = this.#look(withEnvironment(names, freeLocals(expression), run));
    return wanted === 'term' ? value : at(expression, new Host([value], ([goal]) => goal as Goal));
  }

  /** Undefined if it must be evaluated. */
  #attempt(expression: Expression, names: Names, wanted: Wanted): Term | undefined {
    const known = ++this.#depth > DEEPEST_EXPRESSION ? undefined : this.#known(expression, names, wanted);
    this.#depth--;
    if (wanted === 'term' || known === undefined) return known;
    // Each `fail` is a goal of its own, so that it has a place.
    return known === FAIL ? at(expression, new Primitive(FAIL.operation)) : goalIn(known);
  }

  #known(expression: Expression, names: Names, wanted: Wanted): Term | undefined {
    switch (expression.kind) {
      case 'constant':
        return expression.value;
      case 'local': {
        const value = valueIn(names, expression);
        return value instanceof Loop ? undefined : value;
      }
      case 'global':
        expression.global.reliedOn = !expression.global.varies;
        return expression.global.varies ? undefined : expression.global.value;
      case 'goal':
        return wanted === 'goal' ? at(expression, this.#form(expression, names)) : undefined;
      case 'call':
        return this.#call(expression, names, wanted);
      case 'if':
      case 'and':
      case 'or':
        return this.#conditional(expression, names, wanted);
      default:
        return undefined;
    }
  }

  #conditional({ kind, parts }: Compound, names: Names, wanted: Wanted): Term | undefined {
    for (const part of parts.slice(0, -1)) {
      const test = this.#lower(part, names, 'term');
      if (test instanceof Variable) return undefined;
      if (kind === 'if') return this.#attempt(parts[test === false ? 2 : 1], names, wanted);
      if ((test === false) === (kind === 'and')) return test;
    }
    return this.#attempt(parts[parts.length - 1], names, wanted);
  }

  #call(call: Compound, names: Names, wanted: Wanted): Term | undefined {
    const [operator, ...operands] = call.parts;
    const lowerAll = (): Term[] => operands.map((operand) => this.#lower(operand, names, 'term'));
    if (operator.kind === 'lambda') return this.#inline(operator, names, lowerAll(), wanted);
    const loop =
      operator.kind === 'local' ? valueIn(names, operator) : wanted === 'goal' && this.#loop(operator, names);
    if (loop instanceof Loop) {
      if (wanted === 'term' || !takes(loop.lambda, operands.length)) return undefined;
      return at(call, new Call(loop.definition, [...lowerAll(), ...loop.captures]));
    }
    const procedure = this.#lower(operator, names, 'term');
    if (procedure instanceof Builtin) {
      const { goalCount = 0 } = procedure.spec;
      if (goalCount > 0 && wanted === 'term') return undefined;
      const args = operands.map((operand, at) =>
        at < goalCount ? this.#attempt(operand, names, 'goal') : this.#lower(operand, names, 'term'),
      );
      return args.includes(undefined) ? undefined : this.#apply(procedure, args as Term[], call, wanted);
    }
    if (!(procedure instanceof Closure)) return undefined;
    const { lambda, env } = procedure;
    // A procedure whose body is one goal form does nothing until the search reaches that, just as a relation.
    const recurs = this.#unfolding.has(lambda) && lambda.body.kind === 'goal' && !lambda.variadic && !lambda.hasState;
    if (!lambda.isRelation && !recurs) return this.#inline(lambda, new Outside(env), lowerAll(), wanted);
    if (wanted === 'term' || !takes(lambda, operands.length)) return undefined;
    const args = packed(lambda, lowerAll());
    return at(call, new Call(procedure.definitionIn(this.runtime.home, args), args));
  }

  /** A named `let` that only makes a goal becomes a relation of its own, with no procedure behind it. */
  #loop(operator: Expression, names: Names): Loop | undefined {
    const lambda = (operator as Compound).loop;
    if (!lambda?.isRelation) return undefined;
    const own = Array.from({ length: lambda.required }, newPlaceholder);
    const captures = placeholdersOf(operator, names);
    const plan = (): Plan => this.plan([...own, ...captures], body);
    const loop = new Loop(lambda, this.runtime.home.ruleOf(lambda, plan), captures);
    const body = this.entered(() => this.goal(lambda.body, new Planned(own, new Planned([loop], names))));
    return loop.escapes ? undefined : loop;
  }

  #inline(lambda: Lambda, parent: Names, args: Term[], wanted: Wanted): Term | undefined {
    const { isRelation, hasState, body } = lambda;
    if (!takes(lambda, args.length) || isRelation || hasState || this.#unfolding.has(lambda)) return undefined;
    if (parent instanceof Outside && ++this.#callsInlined > MOST_INLINED_CALLS) return undefined;
    if (wanted === 'goal') this.#unfolding.add(lambda);
    const result = this.#attempt(body, new Planned(this.#sharing(packed(lambda, args), body), parent), wanted);
    this.#unfolding.delete(lambda);
    return result;
  }

  /** A term is built again at each use, so one that is used twice is built first, or it would not be `eq?` to itself. */
  #sharing(args: readonly Term[], body: Expression): Term[] {
    return args.map((arg, at) => {
      if (!isCompound(arg) || arg.owner === GROUND) return arg;
      // A name with a space is the expander's own, and is only matched.
      const uses = freeLocals(body).filter(({ depth, index, name }) => depth === 0 && index === at && name[0] !== ' ');
      return uses.length < 2 ? arg : this.#look({ inputs: [arg], compute: ([built]) => built });
    });
  }

  #apply({ name, spec, fewest, most }: Builtin, args: Term[], call: Compound, wanted: Wanted): Term | undefined {
    const isGround = args.every((arg) => ownerOf(arg) === GROUND);
    if (!('run' in spec) || spec.conduct === 'acts' || !(isGround || spec.conduct === 'builds')) return undefined;
    if (args.length < fewest || args.length > most) return undefined;
    const context = { ...this.runtime, budget: new Budget({ maxSteps: MOST_STEPS_OF_A_CONSTANT }) };
    let result: Term;
    try {
      result = spec.run(args, context, call.place);
    } catch {
      // It is called again if the search comes here, unless the run's own limits stopped it.
      this.runtime.budget.check();
      return undefined;
    }
    if (!(result instanceof Goal) || spec.conduct !== 'builds') return result;
    if (wanted === 'term') return undefined;
    // A comparison of integers makes its helper variables in a callback.
    const { budget, engine } = this.runtime;
    const goal = (result instanceof Fresh && tracedGoal(result, { budget, call: engine.call })) || result;
    const [operator] = call.parts;
    if (!spec.goalCount && !(goal instanceof Host))
      spellings.set(goal, { name: operator.kind === 'global' ? operator.global.name : name, args });
    return at(call, goal);
  }

  #form({ form, clauses, scope }: GoalForm, names: Names): Goal {
    const all = (goals: readonly Expression[], inner = names): Goal =>
      conjunction(goals.map((goal) => this.goal(goal, inner)));
    if (form === 'conde')
      return new Suspension(new Disjunction(clauses.map((goals) => this.entered(() => all(goals)))));
    const eachAlone = (goals: readonly Expression[]): Goal[] =>
      goals.map((goal) => this.entered(() => this.goal(goal, names)));
    if (form === 'conda' || form === 'condu') return commit(clauses.map(eachAlone), form === 'condu');
    if (scope === undefined) return all(clauses[0]);
    const body = (values: readonly Term[]): Goal => all(clauses[0], this.open(values, names, scope.hasState));
    if (form === 'fresh') {
      const variables = Array.from({ length: scope.count }, newPlaceholder);
      const goal = this.entered(() => body(variables));
      return new Suspension(new Let(new Binder(variables, this.author), goal));
    }
    const sources = scope.sources.map((source) => this.#lower(source, names, 'term'));
    const projects = form === 'project';
    const present = (source: Term): Term => this.#compute({ inputs: [source], projects, compute: presentValue });
    return new Suspension(this.entered(() => body(sources.map(present))));
  }
}

function presentValue([term]: Term[], state: State): Term {
  const value = substitute(state.instantiate(term));
  requireInside(state, [value]);
  return value;
}

/** A form that holds just one goal leaves it its own place. */
function at({ place }: Expression, goal: Goal): Goal {
  if (!places.has(goal)) places.set(goal, () => ({ ...positionOf(place), text: textAt(place) }));
  return goal;
}

/** `known` has the value of each parameter that is the same at every call, and false for the others. */
export function lower(source: GoalForm | Lambda, outer: Outside, known: Term[], runtime: Runtime): Plan {
  const lowering = new Lowering(runtime, source);
  const own = Array.from({ length: source.kind === 'lambda' ? arityOf(source) : 0 }, newPlaceholder);
  const values = own.map((parameter, at) => known[at] || parameter);
  const body = lowering.entered(() =>
    source.kind === 'lambda'
      ? lowering.goal(source.body, lowering.open(values, outer, source.hasState))
      : lowering.goal(source, outer),
  );
  return lowering.plan([...own, ...outer.parameters], body);
}
