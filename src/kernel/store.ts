import { type Attachment, forgetShortcuts, type Term, Variable } from './terms.js';

/**
 * A substitution, named by its latest change. Versions are immutable and form a tree, as the search does.
 * A change binds `variable` if `before` is undefined, and otherwise replaces its attachments.
 * Its `time` comes from the same counter as variables' ids.
 */
export class Version {
  /** Free for whatever overrides `reroot`. */
  mark: unknown = undefined;
  constructor(
    readonly variable: Variable,
    readonly before: Attachment | null | undefined,
    readonly after: unknown,
    readonly parent: Version,
    readonly time: number,
  ) {}
}

export type Origin = { readonly version: Version; readonly firstId: number };

const EMPTY = new Version(null as never, undefined, undefined, null as never, 0);

let storesMade = 0;

/** What is made in one era is older than every store whose `owner` is higher. */
export function currentEra(): number {
  return storesMade;
}

/**
 * The bindings of one run. Variables hold the values of one version at a time, so a look-up is a field read;
 * `restore` moves to another by undoing and redoing the changes between them (Baker's rerooting).
 */
export class Store {
  owner = ++storesMade;
  version = EMPTY;
  nextId = 1;
  /** Variables from this id on were made since the last branch: no other branch sees them, so need no version. */
  privateFrom = 1;
  /** Constrained variables that have been bound and whose constraints have not run yet. */
  woken: { readonly variable: Variable; readonly next: Store['woken'] } | null = null;
  ledgers: Ledger<unknown> | null = null;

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
    if (variable.id < this.privateFrom)
      this.version = new Version(variable, undefined, value, this.version, this.nextId++);
    if (variable.attached !== null) this.woken = { variable, next: this.woken };
  }

  setAttached(variable: Variable, attached: Attachment | null): void {
    if (variable.id < this.privateFrom) {
      this.version = new Version(variable, variable.attached, attached, this.version, this.nextId++);
    }
    variable.attached = attached;
  }

  restore(target: Version): void {
    this.woken = null;
    if (this.version !== target) this.reroot(target);
    this.version = target;
  }

  protected reroot(target: Version): void {
    forgetShortcuts();
    let common = target;
    for (let from = this.version; from !== common; ) {
      if (from.time < common.time) {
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
  }
}

/** A list that grows within a branch, so that each branch has its own. */
export class Ledger<Item> {
  // Older than any branch, so every change to it gets a version.
  readonly #holder = new Variable(-(2 ** 30), 0);
  readonly next: Ledger<unknown> | null = this.store.ledgers;

  constructor(private readonly store: Store) {
    store.ledgers = this;
  }

  /** The newest entry, which links to the earlier ones. */
  get latest(): Attachment<Item> | null {
    return this.#holder.attached as Attachment<Item> | null;
  }

  add(data: Item): void {
    this.store.setAttached(this.#holder, { constraint: this, data, next: this.latest });
  }

  clear(): void {
    if (this.latest !== null) this.store.setAttached(this.#holder, null);
  }

  /** Oldest first. */
  since(mark: Attachment<Item> | null = null): Item[] {
    const items: Item[] = [];
    for (let entry = this.latest; entry !== mark && entry !== null; entry = entry.next) items.push(entry.data);
    return items.reverse();
  }
}
