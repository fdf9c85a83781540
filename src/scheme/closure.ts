import { Call } from '../kernel/goals.js';
import type { Definition, Goal } from '../kernel/streams.js';
import { arityOf, type Environment, type Home, type Lambda, type Runtime } from './expressions.js';
import { Procedure, type Value } from './procedures.js';

/** See compile/hot.ts. */
export type Code = (env: Environment, depth: number, chain: number, ...args: Value[]) => Value | undefined;

/** What all the closures of one lambda share. */
export class Entry {
  calls = 0;
  /** How many arguments a call of `code` has. It is -1 while there is no code, and infinite with a rest parameter. */
  count = -1;
  code!: Code;
  /** A call of it has used up the stack that it was given. */
  goesDeep = false;

  constructor(readonly lambda: Lambda) {}
}

const entries = new WeakMap<Lambda, Entry>();

export function entryOf(lambda: Lambda): Entry {
  return entries.get(lambda) ?? (entries.set(lambda, new Entry(lambda)).get(lambda) as Entry);
}

/** Until then a relation inside a procedure shares one plan with the others that the same text makes. */
const CALLS_BEFORE_OWN_PLAN = 200;
const MOST_SPECIALISATIONS = 16;

interface Plans {
  specialised: { readonly known: Value[]; readonly definition: Definition }[];
  general: Definition | undefined;
  edition: number;
  calls: number;
}

export class Closure extends Procedure {
  /** Most closures are no relations, and never need these. */
  private made: Plans | undefined;

  constructor(
    readonly lambda: Lambda,
    readonly env: Environment,
    private readonly home: Home,
    readonly entry = entryOf(lambda),
  ) {
    super();
  }

  private get plans(): Plans {
    this.made ??= { specialised: [], general: undefined, edition: 0, calls: 0 };
    return this.made;
  }

  get goal(): Goal | undefined {
    const { name, required, variadic, place } = this.lambda;
    return name === 'lambda' && required === 1 && !variadic ? this.home.goalOfProcedure(this, place) : undefined;
  }

  get name(): string {
    return this.lambda.name;
  }

  /** It has a plan for each set of procedures among `args`, in which calling those is no host code. */
  definitionIn(home: Home, args: readonly Value[] = []): Definition {
    const { lambda, env, plans } = this;
    // Those of an earlier edition may hold procedures that have since been replaced.
    if (plans.edition !== home.edition)
      plans.specialised = plans.specialised.filter(({ known }) => !known.some(Boolean));
    plans.edition = home.edition;
    const definitions = plans.specialised;
    const maySpecialise = !lambda.isTabled && definitions.length < MOST_SPECIALISATIONS;
    const known = Array.from(
      { length: arityOf(lambda) },
      (_, at) => maySpecialise && args[at] instanceof Procedure && args[at],
    );
    let found = definitions.find((each) => each.known.every((procedure, at) => procedure === known[at]));
    if (found === undefined) {
      found = { known, definition: home.definitionOf(lambda, env, known) };
      definitions.push(found);
    }
    return found.definition;
  }

  goalFor(args: Value[], { home }: Runtime): Goal {
    const { lambda, env, plans } = this;
    const isPassing = env.parent !== null && !lambda.isTabled && plans.calls++ < CALLS_BEFORE_OWN_PLAN;
    if (isPassing) return home.goalFor(lambda, env, args);
    plans.general ??= this.definitionIn(home);
    return new Call(plans.general, args);
  }
}
