// First pass: runs a relation's body once on placeholder variables, and writes down the goals that it makes.

import type { Operation } from '../../kernel/constraint.js';
import { Call, Conjunction, Disjunction, FAIL, Fresh, Primitive, Suspension } from '../../kernel/goals.js';
import type { Definition, Goal } from '../../kernel/streams.js';
import { GROUND, isCompound, ownerOf, Pair, Struct, type Term, Variable } from '../../kernel/terms.js';
import { partsOf, rebuild, substitute } from '../../plan/rebuild.js';
import { Budget } from '../limits.js';
import { enclosingBudget, Run } from '../nesting.js';
import type { Engine } from '../state.js';

export type Step = 'suspend' | { readonly operation: Operation; readonly left: Term; readonly right: Term };

export interface PlannedCall {
  readonly definition: Definition;
  readonly args: readonly Term[];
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

export interface Plan {
  readonly parameters: readonly Variable[];
  readonly body: Block;
}

/** The engine that a body sees while it is planned. Code that would then look at a placeholder, or act, must throw. */
export const REHEARSAL: Engine = { fair: true } as Engine;

/** The body is sound, but is not one that can be written down. */
class Unplannable extends Error {}

const MOST_GOALS = 2000;
const DEEPEST_BLOCK = 30;
const MOST_PATTERN_NODES = 400;
const MOST_INLINED_CALLS = 60;
const MOST_HOST_STEPS = 100_000;

/** The run that needs the plan can stop the planning, but is not charged for it. */
class PlanningBudget extends Budget {
  readonly ofRun = enclosingBudget();

  override check(): void {
    this.ofRun?.check();
    super.check();
  }
}

class Rehearsal extends Run {
  declare budget: PlanningBudget;

  override get budgetForInner(): Budget | null {
    return this.budget.ofRun;
  }

  override nest(): never {
    throw new Error('a run inside this body may look at its variables');
  }
}

class Planner {
  readonly state = new Rehearsal(REHEARSAL, new PlanningBudget({ maxSteps: MOST_HOST_STEPS }));
  readonly callees = new Set<Definition>();
  hasSpecialised = false;
  #goalsSeen = 0;
  #callsInlined = 0;

  constructor(private readonly canInline: (callee: Definition) => boolean) {}

  block(goals: readonly Goal[], depth = 0): Block {
    if (depth > DEEPEST_BLOCK) throw new Unplannable();
    const { state } = this;
    const firstId = state.nextId;
    const used = new Set<Variable>();
    const steps: Step[] = [];
    // The next goal is last. Until something can branch, a goal inside a goal may as well stand in its place.
    const pending = goals.toReversed();
    let call: PlannedCall | undefined;
    let choice: readonly Goal[] | undefined;
    while (pending.length > 0 && call === undefined && choice === undefined) {
      if (++this.#goalsSeen > MOST_GOALS) throw new Unplannable();
      const goal = pending.pop();
      if (goal instanceof Primitive) {
        steps.push({
          operation: goal.operation,
          left: this.#term(goal.left, used),
          right: this.#term(goal.right, used),
        });
      } else if (goal instanceof Suspension) {
        steps.push('suspend');
        pending.push(goal.goal);
      } else if (goal instanceof Fresh && goal.count <= MOST_GOALS) {
        pending.push(goal.body(state.newVariables(goal.count), state));
      } else if (goal instanceof Conjunction) {
        for (const part of goal.goals.toReversed()) pending.push(part);
      } else if (goal instanceof Disjunction) {
        if (goal.clauses.length > 1) choice = goal.clauses;
        else pending.push(goal.clauses[0] ?? FAIL);
      } else if (goal instanceof Call) {
        const { definition } = goal;
        // A relation that is given a procedure, or is defined inside this body, makes sense only here.
        if (goal.args.some(isOpaque) || definition.era >= state.owner) {
          this.hasSpecialised = true;
          pending.push(
            definition.body(
              goal.args.map((arg) => state.instantiate(arg)),
              state,
            ),
          );
          continue;
        }
        const args = goal.args.map((arg) => this.#term(arg, used));
        this.callees.add(definition);
        if (this.canInline(definition) && ++this.#callsInlined <= MOST_INLINED_CALLS)
          pending.push(definition.body(args, state));
        else call = { definition, args };
      } else {
        throw new Unplannable();
      }
    }
    const endId = state.nextId;
    const clauses = choice?.map((clause) => this.block([clause], depth + 1));
    const rest = upToEachBranch(pending.reverse()).map((group) => this.block(group, depth + 1));
    for (const inner of [...(clauses ?? []), ...rest]) for (const input of inner.inputs) used.add(input);
    const byAge = [...used].sort((a, b) => a.id - b.id);
    const inputs = byAge.filter(({ id }) => id < firstId);
    return { inputs, locals: byAge.filter(({ id }) => id >= firstId && id < endId), steps, call, clauses, rest };
  }

  #term(template: Term, used: Set<Variable>): Term {
    const term = substitute(this.state.instantiate(template));
    const pending = [term];
    for (let nodes = 0; pending.length > 0; nodes++) {
      const node = pending.pop() as Term;
      if (nodes > MOST_PATTERN_NODES) throw new Unplannable();
      if (ownerOf(node) === GROUND) refuseOpaque(node);
      else if (node instanceof Pair) pending.push(node.head, node.tail);
      else if (node instanceof Struct) pending.push(node.fields);
      else if (node instanceof Variable && node.id > 0) used.add(node);
      // A variable of some run, which the body has captured.
      else throw new Unplannable();
    }
    return term;
  }
}

function isOpaque(term: Term): boolean {
  return Object(term) === term && !(term instanceof Variable || isCompound(term));
}

/** A function or an object may hide a placeholder. */
function refuseOpaque(constant: Term): void {
  const leaf = (atom: Term): boolean => {
    if (isOpaque(atom)) throw new Unplannable();
    return true;
  };
  rebuild(constant, { open: partsOf, leaf, close: () => true });
}

/** Splits goals after each that is no primitive. Primitives take no turn, so can join the goal that follows them. */
function upToEachBranch(goals: readonly Goal[]): Goal[][] {
  const groups: Goal[][] = [];
  for (const [at, goal] of goals.entries()) {
    if (at > 0 && goals[at - 1] instanceof Primitive) groups[groups.length - 1].push(goal);
    else groups.push([goal]);
  }
  return groups;
}

/** What planning a relation found. `mayInspect` means that its body may look at its arguments, act or be faulty. */
export interface Survey {
  readonly plan: Plan | null;
  readonly mayInspect: boolean;
  readonly callees: ReadonlySet<Definition>;
}

export function planRelation(definition: Definition, canInline: (callee: Definition) => boolean): Survey {
  const planner = new Planner(canInline);
  const { state, callees } = planner;
  const parameters = state.newVariables(definition.arity);
  try {
    const body = state.during(() => planner.block([definition.body(parameters, state)]));
    return { plan: { parameters, body }, mayInspect: false, callees };
  } catch (error) {
    state.budget.ofRun?.check();
    // A real fault is raised again when the relation runs uncompiled.
    return { plan: null, mayInspect: planner.hasSpecialised || !(error instanceof Unplannable), callees };
  }
}
