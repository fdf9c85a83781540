// A `project`'s callback mentions the placeholders of the body around it. A function or object that it puts in a term
// may carry one to another callback, where it is out of scope or, in a recursion, means something else.
import { Goal, type State } from '../kernel/streams.js';
import { isPair, isVariable, type Term, Variable } from '../kernel/terms.js';
import { toGoal } from '../language/checks.js';
import { Binder } from '../plan/plan.js';
import { cellPartsOf, rebuild, substitute, withParts } from '../plan/rebuild.js';
import { inScope } from '../plan/rule.js';
import { currentScope, Scope } from '../plan/scope.js';
import { PLACEHOLDER } from '../plan/templates.js';

type Callback = (...values: never[]) => unknown;

const NOTHING = /* @__PURE__ */ new Binder([], {});

/** For each function or object of a run, the scope of the callback that first put it in a term. */
const origins = (): { of?: WeakMap<object, Scope> } => ({});

const isAtom = (term: Term): boolean =>
  typeof term !== 'function' && (typeof term !== 'object' || term === null || isVariable(term));

/** Most terms are a primitive, a variable or a list of those, and so plainly hold no object. */
function isFlat(term: Term): boolean {
  let rest = term;
  while (isPair(rest) && isAtom(rest.head)) rest = rest.tail;
  return isAtom(rest);
}

function mapObjects(term: Term, change: (object: object) => Term): Term {
  return rebuild<Term, Term>(term, {
    open: cellPartsOf,
    leaf: (atom) => (isAtom(atom) ? atom : change(atom as object)),
    close: (node, parts) =>
      cellPartsOf(node)?.every((part, at) => part === parts[at]) ? node : withParts(node, parts),
  });
}

class CallbackScope extends Scope {
  override readonly watchesObjects = true;
  #bound: Map<object, Callback> | undefined;

  /** `carried` has the origins of the objects that the callback is given. */
  constructor(
    private readonly callback: Callback,
    private readonly state: State,
    readonly carried: readonly Scope[],
    parent: Scope | null,
  ) {
    super(NOTHING, [], parent);
  }

  override lookUp(variable: Variable): Term {
    let value = super.lookUp(variable);
    for (const scope of this.carried) if (value === variable) value = scope.lookUp(variable);
    return value;
  }

  override fill(template: Term): Term {
    return super.fill(isFlat(template) ? template : mapObjects(template, (object) => this.#release(object)));
  }

  #release(object: object): Term {
    const known = this.state.kept(origins);
    known.of ??= new WeakMap();
    if (typeof object === 'function' && String(this.callback).includes(String(object))) {
      this.#bound ??= new Map();
      if (!this.#bound.has(object)) this.#bound.set(object, this.#bind(object as Callback));
    }
    const released = this.#bound?.get(object) ?? object;
    if (!known.of.has(released)) known.of.set(released, this);
    return released;
  }

  /** A function that is written in the callback is new, so one that has this scope can take its place. */
  #bind(written: Callback): Callback {
    const real = (value: unknown, scope: Scope | null): never => {
      if (!(value instanceof Variable && value.owner === PLACEHOLDER && scope)) return value as never;
      const variable = this.state.newVariable();
      variable.value = scope.lookUp(value);
      return variable as never;
    };
    return (...args) => {
      const given = args.map((arg) => real(arg, currentScope()));
      const result = this.during(() => written(...given));
      const isGoals = [result].flat(Infinity)[0] instanceof Goal;
      return isGoals ? inScope(toGoal(result, "a function's result"), this) : real(result, this);
    };
  }
}

/** The goal that `call` makes by calling `callback` on `terms`, with this run's terms for the placeholders in it. */
export function goalOfCallback(callback: Callback, terms: readonly Term[], state: State, call: () => Goal): Goal {
  const own = currentScope();
  // A callback inside a callback has the same placeholders, and a chain of their scopes would only grow.
  const parent = own instanceof CallbackScope && own.carried.length === 0 ? own.parent : own;
  const known = state.kept(origins).of;
  const carried: Scope[] = [];
  const note = (object: object): Term => {
    const origin = known?.get(object);
    if (origin && origin.parent !== parent && !carried.includes(origin)) carried.push(origin);
    return object;
  };
  if (known !== undefined) for (const term of terms) mapObjects(substitute(term), note);
  if (own === null && carried.length === 0) return call();
  const scope = new CallbackScope(callback, state, carried, parent);
  return inScope(scope.during(call), scope);
}
