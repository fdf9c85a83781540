import { cellPartsOf, rebuild, withParts } from './rebuild.js';
import {
  type Attachment,
  forgetShortcuts,
  GROUND,
  HAS_WILDCARD,
  ownerOf,
  type Term,
  Variable,
  WILDCARD,
} from './terms.js';

/**
 * A substitution, named by its latest change. Versions are immutable and form a tree, as the search does.
 * A change binds `variable` if `before` is undefined, and otherwise replaces its attachments.
 */
export class Version {
  constructor(
    readonly variable: Variable,
    readonly before: Attachment | null | undefined,
    readonly after: unknown,
    readonly parent: Version,
    readonly depth: number,
  ) {}
}

export const EMPTY = new Version(WILDCARD, undefined, undefined, null as never, 0);

let runsStarted = 0;

/** What is made in one era can hold no variable of a run whose `owner` is higher. */
export function currentEra(): number {
  return runsStarted;
}

/** Whether a variable stands in for one of another run. */
export function isAdopted(variable: Variable): boolean {
  return variable.id < 0;
}

/**
 * The bindings of one run. Variables hold the values of one version at a time, so a look-up is a field read;
 * `restore` moves to another by undoing and redoing the changes between them (Baker's rerooting).
 */
export class Store {
  readonly owner = ++runsStarted;
  version = EMPTY;
  nextId = 1;
  /** Variables from this id on were made since the last branch: no other branch sees them, so need no version. */
  privateFrom = 1;
  /** Constrained variables that have been bound and whose constraints have not run yet. */
  woken: { readonly variable: Variable; readonly next: Store['woken'] } | null = null;
  readonly #adopted = new Map<Variable, Variable>();

  newVariable(): Variable {
    return new Variable(this.nextId++, this.owner);
  }

  newVariables(count: number): Variable[] {
    const variables = new Array<Variable>(count);
    for (let at = 0; at < count; at++) variables[at] = this.newVariable();
    return variables;
  }

  /** Must be called before two branches share the current version. */
  branch(): void {
    this.privateFrom = this.nextId;
  }

  bind(variable: Variable, value: Term): void {
    variable.value = value;
    if (variable.id < this.privateFrom) {
      this.version = new Version(variable, undefined, value, this.version, this.version.depth + 1);
    }
    if (variable.attached !== null) this.woken = { variable, next: this.woken };
  }

  setAttached(variable: Variable, attached: Attachment | null): void {
    if (variable.id < this.privateFrom) {
      this.version = new Version(variable, variable.attached, attached, this.version, this.version.depth + 1);
    }
    variable.attached = attached;
  }

  restore(target: Version): void {
    this.woken = null;
    if (this.version !== target) this.#reroot(target);
  }

  #reroot(target: Version): void {
    forgetShortcuts();
    let common = target;
    for (let from = this.version; from !== common; ) {
      if (from.depth < common.depth) {
        common = common.parent;
        continue;
      }
      if (from.before === undefined) from.variable.value = undefined;
      else from.variable.attached = from.before;
      from = from.parent;
    }
    // A variable is bound once, but its attachments may change often, so those are redone oldest first.
    let redo: { readonly change: Version; readonly next: typeof redo } | null = null;
    for (let change = target; change !== common; change = change.parent) {
      if (change.before === undefined) change.variable.value = change.after as Term;
      else redo = { change, next: redo };
    }
    for (; redo !== null; redo = redo.next) redo.change.variable.attached = redo.change.after as Attachment;
    this.version = target;
  }

  /** A goal's argument as a term of this run: each `_` is a new variable, and another run's variables are replaced. */
  instantiate(template: Term): Term {
    if (this.#owns(template)) return template;
    return rebuild<Term, Term>(template, {
      open: (node) => (this.#owns(node) || node === WILDCARD ? null : this.#partsOfForeign(node)),
      leaf: (node) => (this.#owns(node) ? node : node === WILDCARD ? this.newWildcard() : this.adopt(node as Variable)),
      close: (node, parts) => (node instanceof Variable ? parts[0] : withParts(node, parts)),
      unshared: (node) => ownerOf(node) === HAS_WILDCARD,
    });
  }

  #partsOfForeign(term: Term): Term[] | null {
    const value = term instanceof Variable ? this.valueOutside(term) : term;
    // Following a pair's tail would read the other run's bindings.
    return value === term ? cellPartsOf(term) : [value];
  }

  protected newWildcard(): Variable {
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
    // Every branch shares the stand-in, so its id makes it older than any branch.
    if (!this.#adopted.has(foreign)) this.#adopted.set(foreign, new Variable(-1 - this.#adopted.size, this.owner));
    return this.#adopted.get(foreign) as Variable;
  }
}
