import type { Origin, Version } from '../../kernel/store.js';
import type { State } from '../../kernel/streams.js';
import { type Attachment, GROUND, isVariable, list, MIXED, type Term, Variable } from '../../kernel/terms.js';
import { TermKeys } from '../../language/term-keys.js';
import { substitute } from '../../plan/rebuild.js';

class WatchfulKeys extends TermKeys {
  hasMetObject = false;

  protected override keyOfAtom(atom: Term): number {
    this.hasMetObject ||= Object(atom) === atom && !isVariable(atom);
    return super.keyOfAtom(atom);
  }
}

/** Tells the answers of one search apart by what they bind outside it. */
export class Grouping {
  readonly #keys = new WatchfulKeys();
  readonly #standIns: Variable[] = [];
  /** The variables from outside that any answer has changed, with their constraints from before. */
  readonly #changed = new Map<Variable, Attachment | null>();
  #byAge: Variable[] = [];
  #checked: Version;

  constructor(
    private readonly state: State,
    private readonly origin: Origin,
  ) {
    this.#checked = origin.version;
  }

  /** It costs as much as the move from the last answer did. */
  #noteChanges(): void {
    const added = new Map<Variable, Attachment | null>();
    let known = this.#checked;
    for (let change = this.state.version; change !== known; ) {
      if (known.time > change.time) known = known.parent;
      else {
        const { variable, before } = change;
        // The variable of a ledger has no owner.
        if (variable.id < this.origin.firstId && variable.owner !== GROUND && !this.#changed.has(variable))
          added.set(variable, before === undefined ? variable.attached : before);
        change = change.parent;
      }
    }
    this.#checked = this.state.version;
    for (const entry of added) this.#changed.set(...entry);
    if (added.size > 0) this.#byAge = [...this.#changed.keys()].sort((a, b) => a.id - b.id);
  }

  /** Of the current version. `hasMetObject` says that it or an earlier one holds a function or a class instance. */
  groupOf(): { key: number; isConstrained: boolean; hasMetObject: boolean } {
    this.#noteChanges();
    const bindings: Term[] = [];
    let isConstrained = false;
    for (const variable of this.#byAge) {
      if (variable.value !== undefined) bindings.push(variable.id, variable.value);
      else isConstrained ||= variable.attached !== this.#changed.get(variable);
    }
    const names = new Map<Variable, Variable>();
    const name = (variable: Variable): Variable => {
      if (variable.id < this.origin.firstId) return variable;
      isConstrained ||= variable.attached !== null;
      this.#standIns[names.size] ??= new Variable(0, MIXED);
      if (!names.has(variable)) names.set(variable, this.#standIns[names.size]);
      return names.get(variable) as Variable;
    };
    const key = this.#keys.keyOf(substitute(list(bindings), name));
    return { key, isConstrained, hasMetObject: this.#keys.hasMetObject };
  }
}
