// What a goal may do, in itself or in any relation that it calls, that bears on moving it.
import { Call, Conjunction, Disjunction, Primitive, Suspension } from '../../kernel/goals.js';
import type { Definition, Goal, State } from '../../kernel/streams.js';
import type { Term } from '../../kernel/terms.js';
import { Control, Let, type Plan, subgoalsOf, Unread } from '../../plan/plan.js';
import { rebuild } from '../../plan/rebuild.js';
import { Rule } from '../../plan/rule.js';
import type { RunState } from '../state.js';

export interface FactsDefinition extends Definition {
  /** At most how many answers a call would have now. */
  countRows(state: RunState, args: Term[]): number;
  /** The whole of the first record that a call finds, if the rows are records. */
  recordFor(state: RunState, args: Term[]): Term | undefined;
}

export interface TabledDefinition extends Definition {
  readonly untabled: Definition;
}

/** A set of the flags below. */
export type Traits = number;

/** It is not relational: its answers depend on what is bound when it runs. */
export const LOOKS = 1;
/** It may call a tabled relation, which in a table may be that table's own. */
export const REACHES_TABLES = 2;
/** It may call the user's code. */
export const CALLS_BACK = 4;
/** It may leave a goal waiting. */
export const WAITS = 8;
/** It `LOOKS`, and not just by evaluating a Scheme expression, which inside a `wheno` reads known values. */
export const SURELY_LOOKS = 16;

/** What must be assumed of relational goals that are not known until they run. */
const ANY_RELATIONAL = REACHES_TABLES | CALLS_BACK | WAITS;

const settled = /* @__PURE__ */ new WeakMap<Plan, Traits>();

function traitsOfNode(node: Goal, ofParts: Traits, ofCallee: (callee: Definition) => Traits): Traits {
  if (node instanceof Call) return ofCallee(node.definition);
  if (node instanceof Unread) return ANY_RELATIONAL;
  if (node instanceof Let)
    return ofParts | (node.computation ? LOOKS : 0) | (node.computation?.projects ? SURELY_LOOKS : 0);
  if (node instanceof Control) {
    if (node.conduct === 'waits') return ANY_RELATIONAL;
    if (node.conduct === 'wakes') return ANY_RELATIONAL | (ofParts & SURELY_LOOKS ? LOOKS | SURELY_LOOKS : 0);
    return node.conduct === 'denies' ? ofParts | WAITS : LOOKS | SURELY_LOOKS;
  }
  const isPlain = [Primitive, Conjunction, Disjunction, Suspension].some((kind) => node instanceof kind);
  return isPlain ? ofParts : LOOKS;
}

/** Only a Scheme relation can look by no more than an expression. */
function traitsOfCall(callee: Definition, ofBody: Traits): Traits {
  return ofBody & LOOKS && !(callee as Partial<Rule>).source?.session ? ofBody | SURELY_LOOKS : ofBody;
}

function traitsOfNodes(body: Goal, ofRule: (rule: Rule) => Traits): Map<Goal, Traits> {
  const ofCallee = (callee: Definition): Traits => {
    if ('untabled' in callee) return REACHES_TABLES | ofCallee((callee as TabledDefinition).untabled);
    return traitsOfCall(callee, callee instanceof Rule ? ofRule(callee) : 'countRows' in callee ? 0 : LOOKS);
  };
  const found = new Map<Goal, Traits>();
  const note = (node: Goal, parts: Traits[] = []): Traits => {
    const ofParts = parts.reduce((all, part) => all | part, 0);
    found.set(node, traitsOfNode(node, ofParts, ofCallee));
    return found.get(node) as Traits;
  };
  const open = (node: Goal): Goal[] => [...subgoalsOf(node)];
  rebuild<Goal, Traits>(body, { open, leaf: note, close: note });
  return found;
}

export function traitsOf(root: Rule, state: State): Traits {
  const known = settled.get(root.planFor(state));
  if (known !== undefined) return known;
  const callers = new Map<Plan, Set<Plan>>([[root.planFor(state), new Set()]]);
  const traits = new Map<Plan, Traits>();
  // A caller is read again when its callee gains a trait, as an aggregate or a `when` in between passes on only some.
  const stale = new Set(callers.keys());
  for (const plan of stale) {
    state.budget.check();
    stale.delete(plan);
    const ofRule = (rule: Rule): Traits => {
      const callee = rule.planFor(state);
      if (settled.has(callee)) return settled.get(callee) as Traits;
      if (!callers.has(callee)) stale.add(callee);
      callers.set(callee, (callers.get(callee) ?? new Set<Plan>()).add(plan));
      return traits.get(callee) ?? 0;
    };
    const before = traits.get(plan) ?? 0;
    traits.set(plan, traitsOfNodes(plan.body, ofRule).get(plan.body) as Traits);
    if (traits.get(plan) !== before) for (const caller of callers.get(plan) as Set<Plan>) stale.add(caller);
  }
  for (const [plan, all] of traits) settled.set(plan, all);
  return traits.get(root.planFor(state)) as Traits;
}

/** For a goal that the chosen order finds only when it gets there. The error leaves the race to the written order. */
export function requireRelational(rule: Rule, state: State, barred: Traits = LOOKS): void {
  if (traitsOfCall(rule, traitsOf(rule, state)) & barred) {
    throw new Error(
      "a goal that is not relational, in a when or deep in a plain function, cannot be run under 'reorder'",
    );
  }
}

/** Those of each node of a plan. */
export function traitsWithin(body: Goal, state: State): ReadonlyMap<Goal, Traits> {
  return traitsOfNodes(body, (rule) => traitsOf(rule, state));
}
