// First pass: flattens a plan into blocks, with small relations inlined.
import type { Operation } from '../../kernel/constraint.js';
import { Call, Conjunction, Disjunction, FAIL, Primitive, Suspension } from '../../kernel/goals.js';
import { Store } from '../../kernel/store.js';
import type { Definition, Goal, State } from '../../kernel/streams.js';
import { GROUND, ownerOf, Pair, Struct, type Term, Variable } from '../../kernel/terms.js';
import { Binder, type Computation, Let, nodesOf } from '../../plan/plan.js';
import { Rule, unfold } from '../../plan/rule.js';
import { Scope } from '../../plan/scope.js';
import { replaceVariables, WILDCARD } from '../../plan/templates.js';

export type Step =
  | 'suspend'
  | { readonly operation: Operation; readonly left: Term; readonly right: Term }
  | ({ readonly local: Variable } & Computation);

export interface PlannedCall {
  readonly definition: Definition;
  readonly args: readonly Term[];
  /** The arguments must be passed as written, and not with values in place of bound variables. */
  readonly isExact?: boolean;
}

/** A conjunction: steps that cannot branch, then a call or a choice, and then the blocks that each answer goes through. */
export interface Block {
  /** The variables that it uses and does not make. */
  readonly inputs: readonly Variable[];
  /** The variables that it makes, oldest first. */
  readonly locals: readonly Variable[];
  readonly steps: readonly Step[];
  readonly call?: PlannedCall;
  readonly clauses?: readonly Block[];
  readonly rest: readonly Block[];
}

export interface Blocks {
  readonly parameters: readonly Variable[];
  readonly body: Block;
  /** The variables that host code can see, so that no value may take their place. */
  readonly seen: ReadonlySet<Variable>;
}

const MOST_GOALS = 2000;
const VARIABLES_IN_A_GOAL = 4;
const DEEPEST_BLOCK = 30;
/** Each clause has one bit of a small integer. */
const WIDEST_CHOICE = 30;
const MOST_PATTERN_NODES = 400;
const MOST_GOALS_TO_INLINE = 600;

class TooLarge extends Error {}

type Pending = readonly [goal: Goal, scope: Scope];

class Flattener {
  readonly store = new Store();
  readonly seen = new Set<Variable>();
  #goalsSeen = 0;

  constructor(
    private readonly rule: Rule,
    private readonly state: State,
  ) {}

  /** A clause starts ahead of its turn, and so does what follows a suspension. Host code must wait for its own. */
  block(goals: readonly Pending[], depth: number, startsInTurn: boolean): Block {
    if (depth > DEEPEST_BLOCK) throw new TooLarge();
    const { store } = this;
    const firstId = store.nextId;
    const steps: Step[] = [];
    const used = new Set<Variable>();
    // The next goal is last. Until something can branch, a goal inside a goal may as well stand in its place.
    const pending = goals.toReversed();
    let isInTurn = startsInTurn;
    let call: PlannedCall | undefined;
    let choice: Pending[] | undefined;
    while (pending.length > 0 && !call && !choice) {
      if (++this.#goalsSeen > MOST_GOALS) throw new TooLarge();
      const [goal, scope] = pending[pending.length - 1];
      if (goal instanceof Let && goal.computation && !isInTurn) break;
      pending.pop();
      const termOf = (template: Term, isSeen = false): Term => this.#term(scope.fill(template), steps, used, isSeen);
      const termsOf = (all: readonly Term[], areSeen = false): Term[] => all.map((each) => termOf(each, areSeen));
      if (goal instanceof Primitive) {
        steps.push({ operation: goal.operation, left: termOf(goal.left), right: termOf(goal.right) });
      } else if (goal instanceof Suspension) {
        steps.push('suspend');
        isInTurn = false;
        pending.push([goal.goal, scope]);
      } else if (goal instanceof Let) {
        const { binder, computation } = goal;
        const inputs = termsOf(computation?.inputs ?? [], true);
        this.#goalsSeen += binder.variables.length / VARIABLES_IN_A_GOAL;
        const values = store.newVariables(binder.variables.length);
        if (computation) steps.push({ local: termOf(values[0]) as Variable, inputs, compute: computation.compute });
        pending.push([goal.body, new Scope(binder, values, scope)]);
      } else if (goal instanceof Conjunction) {
        for (const part of goal.goals.toReversed()) pending.push([part, scope]);
      } else if (goal instanceof Disjunction) {
        if (goal.clauses.length > 1) choice = narrowed(goal.clauses).map((clause) => [clause, scope]);
        else pending.push([goal.clauses[0] ?? FAIL, scope]);
      } else if (goal instanceof Call && !this.#isLocal(goal.definition)) {
        const { definition } = goal;
        if (definition instanceof Rule && this.#isWorthInlining(definition)) {
          const { parameters, body } = definition.planFor(this.state);
          pending.push([body, new Scope(parameters, termsOf(goal.args), null)]);
        } else {
          const isExact = (definition as Partial<Rule>).source?.session?.looksAtArguments(definition, this.state);
          const callee = definition instanceof Rule ? definition.seenFrom(this.rule.outer) : definition;
          call = { definition: callee, args: termsOf(goal.args, isExact), isExact };
        }
      } else {
        const { definition, args, isExact } = this.#interpreted(goal, scope);
        call = { definition, args: termsOf(args, isExact), isExact };
      }
    }
    const endId = store.nextId;
    const clauses = choice?.map((clause) =>
      this.block([clause], choice.length < WIDEST_CHOICE ? depth + 1 : depth, false),
    );
    const rest = upToEachBranch(pending.reverse()).map((group) => this.block(group, depth + 1, true));
    for (const inner of [...(clauses ?? []), ...rest]) for (const input of inner.inputs) used.add(input);
    const byAge = [...used].sort((a, b) => a.id - b.id);
    const inputs = byAge.filter(({ id }) => id < firstId);
    return { inputs, locals: byAge.filter(({ id }) => id >= firstId && id < endId), steps, call, clauses, rest };
  }

  /** A node that is not compiled is called as if it were a relation, of all that it may mention. */
  #interpreted(node: Goal, scope: Scope): PlannedCall {
    const { name, outer, source } = this.rule;
    const args: Variable[] = [];
    for (let level = scope; level !== outer; level = level.parent as Scope) args.push(...level.binder.variables);
    const binder = new Binder(args, scope.binder.author);
    const body = (values: Term[], state: State): Goal => unfold(node, new Scope(binder, values, outer), state);
    return { definition: { name, arity: args.length, body }, args, isExact: source.session !== undefined };
  }

  /** Whether it is defined inside this relation, and so differs from one call of it to the next. */
  #isLocal(callee: Definition): boolean {
    return callee instanceof Rule && callee.outer === this.rule.planFor(this.state).parameters.author;
  }

  /** Inlining a relation that makes no choice lets a clause see at once that it fails. */
  #isWorthInlining(callee: Rule): boolean {
    if (callee.outer || !canLink(this.rule, callee)) return false;
    const isPlain = (node: Goal): boolean => {
      if (node instanceof Call) return node.definition !== callee && !(node.definition as Rule).outer;
      if (node instanceof Let) return !node.computation;
      if (node instanceof Disjunction) return node.clauses.length < 2;
      return node instanceof Primitive || node instanceof Suspension || node instanceof Conjunction;
    };
    const nodes = nodesOf(callee.planFor(this.state));
    return nodes.every(isPlain) && this.#goalsSeen + nodes.length < MOST_GOALS_TO_INLINE;
  }

  #term(template: Term, steps: Step[], used: Set<Variable>, isSeen: boolean): Term {
    const { store } = this;
    const isForeign = (owner: number): boolean => owner !== store.owner && owner !== GROUND;
    const pending = [template];
    for (let nodes = 0; pending.length > 0; nodes++) {
      const node = pending.pop() as Term;
      if (nodes > MOST_PATTERN_NODES) throw new TooLarge();
      if (ownerOf(node) === GROUND) continue;
      if (node instanceof Pair) pending.push(node.head, node.tail);
      else if (node instanceof Struct) pending.push(node.fields);
      else if (node instanceof Variable && !isForeign(node.owner)) {
        used.add(node);
        if (isSeen) this.seen.add(node);
      }
    }
    return replaceVariables(template, isForeign, (foreign) => {
      const local = store.newVariable();
      used.add(local);
      if (foreign !== WILDCARD) steps.push({ local, inputs: [], compute: () => foreign });
      return local;
    });
  }
}

/** A disjunction nests to the right, so its last clauses can stand as one. */
function narrowed(clauses: readonly Goal[]): readonly Goal[] {
  if (clauses.length <= WIDEST_CHOICE) return clauses;
  return [...clauses.slice(0, WIDEST_CHOICE - 1), new Disjunction(clauses.slice(WIDEST_CHOICE - 1))];
}

/** Splits goals after each that is no primitive. Primitives take no turn, so can join the goal that follows them. */
function upToEachBranch(goals: readonly Pending[]): Pending[][] {
  const groups: Pending[][] = [];
  for (const [at, goal] of goals.entries()) {
    if (at > 0 && goals[at - 1][0] instanceof Primitive) groups[groups.length - 1].push(goal);
    else groups.push([goal]);
  }
  return groups;
}

/** Whether the caller's code is dropped whenever the callee's is. */
export function canLink(caller: Rule, callee: Rule): boolean {
  return !callee.source.session || callee.source.session === caller.source.session;
}

/** Null if there would be too much code. */
export function flatten(rule: Rule, state: State): Blocks | null {
  const plan = rule.planFor(state);
  const flattener = new Flattener(rule, state);
  const parameters = flattener.store.newVariables(plan.parameters.variables.length);
  try {
    const body = flattener.block([[plan.body, new Scope(plan.parameters, parameters, rule.outer)]], 0, true);
    return { parameters, body, seen: flattener.seen };
  } catch (error) {
    if (error instanceof TooLarge) return null;
    throw error;
  }
}
