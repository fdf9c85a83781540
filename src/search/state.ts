import { Ledger, type Version } from '../kernel/store.js';
import { type Caller, State, type Stream } from '../kernel/streams.js';
import { GROUND, ownerOf, type Term, Variable } from '../kernel/terms.js';
import { cellPartsOf, rebuild, withParts } from '../plan/rebuild.js';
import { valueOfStray } from '../plan/scope.js';
import { HAS_WILDCARD, PLACEHOLDER, WILDCARD } from '../plan/templates.js';
import type { Budget } from './limits.js';

/** Reads a stream. */
export interface Search {
  /** A version in which the query holds, or `paused` at a check of the budget, or `done`. */
  next(): Version | 'paused' | 'done';
}

/** The parts of a run that can be swapped for faster ones, or ones that steer or watch. */
export interface Engine {
  /** Whether suspensions decide the order of answers. */
  readonly fair: boolean;
  search(state: RunState, stream: Stream): Search;
  readonly call: Caller;
}

/** A part of a goal's work. It changes the state in place, and says whether it still holds. */
export type Work = () => boolean;

const WILDCARDS_IN_A_STEP = 512;

/** Whether a variable stands in for one of another run. */
export function isAdopted(variable: Variable): boolean {
  return variable.id < 0;
}

/** The kernel's state, with what a real run needs: limits, an engine, and terms that it did not make itself. */
export class RunState extends State {
  declare budget: Budget;
  /** The work that the current branch has put off: see backlog.ts. */
  readonly backlog: Ledger<Work> = new Ledger(this);
  /** Whether any branch has put work off in this step. */
  hasPutOff = false;
  #adopted: Map<Variable, Variable> | undefined;

  constructor(
    readonly engine: Engine,
    budget: Budget,
  ) {
    super(engine.call);
    this.budget = budget;
  }

  override putOff(work: Work): true {
    this.hasPutOff = true;
    this.backlog.add(work);
    return true;
  }

  /** Each `_` is a new variable, and another run's variables are replaced. */
  override instantiate(template: Term): Term {
    if (this.#owns(template)) return template;
    return rebuild<Term, Term>(template, {
      open: (node) => (this.#owns(node) || node === WILDCARD ? null : this.#partsOfForeign(node)),
      leaf: (node) =>
        this.#owns(node) ? node : node === WILDCARD ? this.#newWildcard() : this.adopt(node as Variable),
      close: (node, parts) => (node instanceof Variable ? parts[0] : withParts(node, parts)),
      unshared: (node) => ownerOf(node) === HAS_WILDCARD,
    });
  }

  #partsOfForeign(term: Term): Term[] | null {
    const value = !(term instanceof Variable)
      ? term
      : term.owner === PLACEHOLDER
        ? valueOfStray(this, term)
        : this.valueOutside(term);
    // Following a pair's tail would read the other run's bindings.
    return value === term ? cellPartsOf(term) : [value];
  }

  // A small pattern with shared parts can stand for any number of them.
  #newWildcard(): Variable {
    if (this.nextId % WILDCARDS_IN_A_STEP === 0) this.budget.charge();
    return this.newVariable();
  }

  /** What another run's variable stands for: itself, unless this run can see a value for it. */
  protected valueOutside(foreign: Variable): Term {
    return foreign;
  }

  #owns(term: Term): boolean {
    const owner = ownerOf(term);
    return owner === this.owner || owner === GROUND;
  }

  protected adopt(foreign: Variable): Variable {
    this.#adopted ??= new Map();
    // Every branch shares the stand-in, so its id makes it older than any branch.
    if (!this.#adopted.has(foreign)) this.#adopted.set(foreign, new Variable(-1 - this.#adopted.size, this.owner));
    return this.#adopted.get(foreign) as Variable;
  }
}
