// Makes a relation of a part of a plan, or of a goal that has none.
import { Call, Fresh, Primitive } from '../../kernel/goals.js';
import { currentEra } from '../../kernel/store.js';
import type { Goal } from '../../kernel/streams.js';
import { list, type Term, type Variable } from '../../kernel/terms.js';
import { Binder, Host, Let, nodesOf, type Plan } from '../../plan/plan.js';
import { Deferred, Rule, unfold } from '../../plan/rule.js';
import { currentScope, type Scope } from '../../plan/scope.js';
import { PLACEHOLDER, replaceVariables } from '../../plan/templates.js';
import { type Reading, tracedGoal } from '../../plan/trace.js';
import type { RunState } from '../state.js';

/** The binders around a node of a plan, innermost first. */
export interface Surround {
  readonly binder: Binder;
  readonly parent: Surround | null;
}

/** Host code, or a relation that is defined in this one, may mention any placeholder without showing it. */
function hidesPlaceholders(node: Goal): boolean {
  if (node instanceof Call) return (node.definition as Partial<Rule>).outer?.isTracing === true;
  return node instanceof Host || node instanceof Fresh || (node instanceof Let && node.computation !== undefined);
}

function termsOf(node: Goal): readonly Term[] {
  return node instanceof Call ? node.args : node instanceof Primitive ? [node.left, node.right] : [];
}

function placeholdersUsed(body: Goal, around: Surround): Variable[] {
  const binders: Binder[] = [];
  for (let at: Surround | null = around; at !== null; at = at.parent) binders.push(at.binder);
  const nodes = nodesOf({ body });
  if (nodes.some(hidesPlaceholders)) return [...new Set(binders.flatMap(({ variables }) => variables))];
  const used = new Set<Variable>();
  const note = (variable: Variable): Variable => {
    if (binders.some(({ positions }) => positions.has(variable))) used.add(variable);
    return variable;
  };
  replaceVariables(list(nodes.flatMap(termsOf)), (owner) => owner <= PLACEHOLDER, note);
  return [...used];
}

/** A node as a relation of the placeholders that it uses, which are also the arguments to call it with. */
export function partOf(rule: Rule, body: Goal, around: Surround): [Rule, Variable[]] {
  const used = placeholdersUsed(body, around);
  const plan: Plan = { parameters: new Binder(used, around.binder.author), body };
  return [new Rule({ ...rule.source, name: '', arity: used.length, plan: () => plan }, rule.outer), used];
}

/** A goal that is made during the search is often small, or the next level of a plain recursion. */
export const CALLBACKS_OF_PASSING_GOAL = 30;

function traced(node: Goal, state: RunState, reading: Reading): Goal | null {
  const { onMention } = state;
  // A run inside a callback must see the bindings of the callback's own turn, so that callback stays unread.
  state.onMention = () => {
    throw new Error('it is too early for this run');
  };
  try {
    return tracedGoal(node, state, reading);
  } finally {
    state.onMention = onMention;
  }
}

/** A goal that is about to start, as a relation with no parameters. So many of its callbacks may be read ahead. */
export function ruleOf(goal: Goal, state: RunState, mostCallbacks?: number): Rule {
  const { node, scope } = goal instanceof Deferred ? goal : { node: goal, scope: null };
  const refusesObjects = scope?.watchesObjects;
  const read = mostCallbacks === 0 ? null : traced(node, state, { mostCallbacks, refusesObjects });
  const body = read ?? (scope?.watchesObjects ? unfold(node, scope, state) : node);
  const plan: Plan = { parameters: new Binder([], {}), body };
  return new Rule({ name: '', arity: 0, era: currentEra(), plan: () => plan }, scope);
}

/** The node that calls the callback when the search reaches it, and goes on with `use` of its goal. */
export function opening(fresh: Fresh, use: (goal: Goal, state: RunState) => Goal): Host {
  return new Host([], (_none, state) => {
    const { count, body } = fresh;
    const goal =
      fresh instanceof Deferred ? fresh : new Deferred(body(state.newVariables(count), state), currentScope() as Scope);
    return use(goal, state as RunState);
  });
}
