import { type Attachment, forgetShortcuts, type Term, Variable } from './terms.js';

/**
 * A substitution, named by its latest change. Versions are immutable and form a tree, as the search does.
 * A change binds `variable` if `before` is undefined, and otherwise replaces its attachments. `time` is an id.
 */
export class Version {
  mark: unknown = undefined; // Free for whatever overrides `restore`.

  constructor(
    readonly variable: Variable,
    readonly before: Attachment | null | undefined,
    readonly after: unknown,
    readonly parent: Version,
    readonly time: number,
  ) {}

  undo(): void {
    if (this.before === undefined) this.variable.value = undefined;
    else this.variable.attached = this.before;
  }

  redo(): void {
    if (this.before === undefined) this.variable.value = this.after as Term;
    else this.variable.attached = this.after as Attachment;
  }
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
    forgetShortcuts();
    // A variable's attachments may change often, so changes are redone oldest first.
    const redo: Version[] = [];
    for (let from = this.version, to = target; from !== to; ) {
      if (from.time < to.time) {
        redo.push(to);
        to = to.parent;
      } else {
        from.undo();
        from = from.parent;
      }
    }
    for (const change of redo.reverse()) change.redo();
    this.version = target;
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
