// The order of answers in The Reasoned Schemer, 2nd edition, by Friedman, Byrd, Kiselyov and Hemann. Only `defrel`
// suspends, conjunctions nest to the right, and two streams swap at a suspension but not at an answer.
import { Conjunction, conjunction, Disjunction, Fresh, Primitive, Suspension } from '../kernel/goals.js';
import type { Version } from '../kernel/store.js';
import {
  type Caller,
  type Frame,
  type Goal,
  GoalFrame,
  Merge,
  SOLVED,
  type Stream,
  type Task,
} from '../kernel/streams.js';
import { Control, Host } from '../plan/plan.js';
import { Rule } from '../plan/rule.js';
import { step } from './backlog.js';
import { CustomGoal } from './custom-goal.js';
import { sampleCall } from './samples.js';
import type { RunState, Search } from './state.js';
import { isTrial } from './sub-search.js';

/** It opens one node of the goal when the search reaches that. What the book does not have runs in its own way. */
export function asInBook(goal: Goal): Goal {
  if (goal instanceof Primitive) return goal;
  return new CustomGoal((state, next) => {
    const then = (inner: Goal): Stream => state.proceed(new GoalFrame(asInBook(inner), next));
    if (goal instanceof Suspension) return then(goal.goal);
    if (goal instanceof Fresh) return then(goal.body(state.newVariables(goal.count), state));
    if (goal instanceof Host)
      return then(
        goal.goalFor(
          goal.terms.map((term) => state.instantiate(term)),
          state,
        ),
      );
    if (goal instanceof Disjunction)
      return new Disjunction(goal.clauses.slice(goal.from).map(asInBook)).start(state, next);
    if (goal instanceof Conjunction) return nestedRight(goal.goals).start(state, next);
    const isChoice = goal instanceof Control && (goal.conduct === 'looks' || goal.conduct === 'cuts');
    return isChoice ? then(goal.combine(goal.parts.map(asInBook))) : goal.start(state, next);
  });
}

function nestedRight(goals: readonly Goal[]): Goal {
  return goals.reduceRight(
    (rest, goal, at) => (at === goals.length - 1 ? asInBook(goal) : conjunction([asInBook(goal), rest])),
    conjunction([]),
  );
}

export const bookCall: Caller = (state, definition, args, next) => {
  sampleCall(definition);
  const body = asInBook(new Fresh(0, () => definition.body(args, state)));
  const suspends = definition instanceof Rule && !definition.source.isPlainFunction;
  return state.proceed(new GoalFrame(body, next), Number(suspends));
};

/** One tick at a time, as the kernel's `interleave`, but with a stack of its own. */
export class BookSearch implements Search {
  /** The merges from the root down, each through its `first`, to the stream at work. */
  private readonly path: Merge[] = [];

  constructor(
    private readonly state: RunState,
    private stream: Stream,
  ) {}

  next(): Version | 'paused' | 'done' {
    const { state, path } = this;
    for (;;) {
      const { stream } = this;
      if (stream.lag > 0) this.suspend();
      else if (stream.kind === 'merge') {
        path.push(stream);
        this.stream = stream.first;
      } else if (stream.frame === null) {
        const parent = path.pop();
        if (parent === undefined) return 'done';
        this.stream = parent.second;
      } else if (stream.frame === (path.at(-1)?.barrier ?? SOLVED)) {
        const rest = this.restAfterAnswer(stream.frame);
        // In a conjunction the answer goes on to the next goal, ahead of the rest of its stream.
        this.stream = stream.frame === SOLVED ? rest : new Merge(stream, rest, stream.frame.next as Frame);
        if (stream.frame === SOLVED) return stream.version;
      } else {
        const pauses = state.budget.spend();
        this.stream = step(state, stream as Task);
        if (pauses) return 'paused';
      }
    }
  }

  private suspend(): void {
    this.stream.lag--;
    for (let parent = this.path.pop(); parent !== undefined; parent = this.path.pop()) {
      if (isTrial(parent)) parent.first = this.stream;
      else [parent.first, parent.second] = [parent.second, this.stream];
      this.stream = parent;
    }
  }

  /** Leaves the merges whose answers end at the barrier. */
  private restAfterAnswer(barrier: Frame): Stream {
    const { path, state } = this;
    let rest: Stream | null = null;
    while (path.at(-1)?.barrier === barrier) {
      const parent = path.pop() as Merge;
      if (isTrial(parent)) rest = parent.once ? null : rest;
      else if (rest === null) rest = parent.second;
      else {
        parent.first = rest;
        rest = parent;
      }
    }
    return rest ?? state.proceed(null);
  }
}
