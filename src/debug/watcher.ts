// Runs plans as a rule does, tick for tick, and marks where each branch enters and leaves a goal.
import { isCommitment } from '../control/commit.js';
import {
  Call,
  Conjunction,
  conjunction,
  Disjunction,
  Fresh,
  LONGEST_CALL_CHAIN,
  SUCCEED,
  Suspension,
} from '../kernel/goals.js';
import { type Caller, type Definition, type Frame, type Goal, GoalFrame, type Stream } from '../kernel/streams.js';
import type { Term } from '../kernel/terms.js';
import { firstPlaced, places, spellings } from '../plan/places.js';
import { Binder, Host, Let } from '../plan/plan.js';
import { Deferred, entered, Rule } from '../plan/rule.js';
import { Scope } from '../plan/scope.js';
import { CustomGoal } from '../search/custom-goal.js';
import type { Engine, RunState } from '../search/state.js';
import { Trial } from '../search/sub-search.js';
import { WorkingAhead } from '../search/work-ahead.js';
import {
  Attempt,
  asWritten,
  attemptAt,
  callAround,
  latestMark,
  leaveMark,
  type Observer,
  type Subject,
} from './attempts.js';
import { isBuiltIn } from './built-in.js';
import { goalOf, subjectOf, subjectOfCall, type Use } from './subjects.js';

/** Runs host code, in which each goal notes its place. At a place in Scheme, that would be one in relato's own code. */
export function placing<Result>({ scope, site }: Omit<Use, 'node'>, work: () => Result): Result {
  const inner = new Scope(new Binder([], {}), [], scope);
  inner.placesLeft = site && typeof places.get(site) === 'function' ? 0 : Infinity;
  return inner.during(work);
}

export function useOf(node: Goal, { scope, site, isBuiltIn }: Omit<Use, 'node'>): Use {
  if (node instanceof Deferred) return useOf(node.node, { scope: node.scope, site, isBuiltIn });
  return { node, scope, site: places.has(node) && !isBuiltIn ? node : site, isBuiltIn };
}

export const OUTERMOST: Omit<Use, 'node'> = { scope: null, site: undefined, isBuiltIn: false };

/** What a `Let` or host code goes on with. Undefined for any other goal, and for one that is shown whole. */
export function opened(use: Use, state: RunState): Use | undefined {
  const { node, scope } = use;
  if (spellings.has(node)) return undefined;
  if (node instanceof Let) return useOf(node.body, { ...use, scope: entered(node, scope as Scope, state) });
  if (node instanceof Host) {
    const terms = (scope?.fillAll(node.terms) ?? node.terms).map((term) => state.instantiate(term));
    return useOf(
      placing(use, () => node.goalFor(terms, state)),
      use,
    );
  }
  if (!(node instanceof Fresh)) return undefined;
  return useOf(
    placing(use, () => node.body(state.newVariables(node.count), state)),
    use,
  );
}

export function bodyOf(rule: Rule, args: Term[], state: RunState, around: Omit<Use, 'node' | 'scope'>): Use {
  const { parameters, body } = rule.planFor(state);
  return useOf(body, { ...around, scope: new Scope(parameters, args, rule.outer) });
}

/** A frame that goes on with the one that `note` gives. */
function noting(next: Frame, note: () => Frame | null): Frame {
  return { next, resume: (state) => state.proceed(note()) };
}

/** The engine of a search that is watched. It compiles nothing. */
export class Watcher implements Engine {
  readonly fair: boolean;
  readonly isBook?: boolean;
  readonly arrange?: Engine['arrange'];

  constructor(
    private readonly plain: Engine,
    private readonly observer: Observer,
    /** See `WorkingAhead`. */
    private readonly pace?: (ticks: number) => number,
  ) {
    this.fair = plain.fair;
    this.isBook = plain.isBook;
    const asInBook = (goal: Goal): Goal => (goal instanceof CustomGoal ? goal : this.watching(useOf(goal, OUTERMOST)));
    this.arrange = plain.isBook ? asInBook : plain.arrange;
  }

  readonly search: Engine['search'] = (state, stream) =>
    this.fair && !this.isBook ? new WorkingAhead(state, stream, this.pace) : this.plain.search(state, stream);

  /** For the calls that goals which are not watched make. */
  readonly call: Caller = (state, definition, args, next, chain) =>
    this.startCall(state as RunState, definition, args, next, chain, undefined);

  watching(use: Use): Goal {
    return new CustomGoal((state, next) => this.start(use, state, next));
  }

  /** The goal as the root of all attempts. */
  query(goal: Goal, variables: readonly Term[]): Goal {
    return this.attempting({ kind: 'query', name: '', args: variables }, goal);
  }

  private start(from: Use, state: RunState, next: Frame, chain = 0): Stream {
    let use = from;
    for (let inner: Use | undefined = use; inner !== undefined; inner = opened(use, state)) use = inner;
    const { node, site } = use;
    const part = (goal: Goal): Goal => this.watching(useOf(goal, use));
    const clause = (goal: Goal, number: number): Goal => {
      const subject = {
        kind: 'clause',
        name: '',
        args: [],
        number,
        site: use.isBuiltIn ? undefined : (firstPlaced(goal) ?? site),
      } as const;
      return this.attempting(subject, part(goal));
    };
    const choice = (number: number, goal: Goal): Stream =>
      this.attempt(new Attempt({ kind: 'choice', name: '', args: [], site, number }, state), goal, next);
    if (node === SUCCEED) return state.proceed(next);
    if (node instanceof Suspension) return state.proceed(new GoalFrame(part(node.goal), next), this.isBook ? 0 : 1);
    if (node instanceof Call) {
      const { definition, args } = goalOf(use) as Call;
      const own = args.map((arg) => state.instantiate(arg));
      return this.startCall(state, definition, own, next, chain, site);
    }
    if (!spellings.has(node)) {
      if (node instanceof Conjunction) return this.all(node.goals.map(part)).start(state, next);
      if (node instanceof Disjunction)
        return choice(node.clauses.length, new Disjunction(node.clauses.map((goal, at) => clause(goal, at + 1))));
      // Each clause of a committed choice is two parts, and starts only when the one before has failed.
      if (isCommitment(node)) return choice(0, node.combine(node.parts.map((goal, at) => clause(goal, 1 + (at >> 1)))));
    }
    const subject = subjectOf(use, state);
    return this.attempt(new Attempt(subject, state), subject.goal as Goal, next);
  }

  private all(goals: Goal[]): Goal {
    if (!this.isBook || goals.length === 0) return conjunction(goals);
    return goals.reduceRight((rest, goal) => conjunction([goal, rest]));
  }

  private startCall(
    state: RunState,
    definition: Definition,
    args: Term[],
    next: Frame,
    chain: number,
    site: Goal | undefined,
  ): Stream {
    const subject = subjectOfCall(definition, args, site);
    if (!(definition instanceof Rule)) {
      const body = new Fresh(0, () => definition.body(args, state));
      return this.attempt(new Attempt(subject, state), body, next);
    }
    const caller = callAround(attemptAt(latestMark(state)));
    const isOwn = isBuiltIn(definition, caller);
    // A relation that is defined during a run has no places of its own.
    const fallback = isOwn ? undefined : (site ?? (caller ? asWritten(caller).subject.site : undefined));
    const use = bodyOf(definition, args, state, { site: fallback, isBuiltIn: isOwn });
    const suspends = this.isBook ? !definition.source.isPlainFunction : chain === LONGEST_CALL_CHAIN;
    const body = new CustomGoal((_state, after) => {
      const later = new CustomGoal((same) => this.start(use, same, after, suspends ? 0 : chain + 1));
      return state.proceed(new GoalFrame(later, after), Number(suspends));
    });
    return definition.name === ''
      ? body.start(state, next)
      : this.attempt(new Attempt(subject, state, isOwn), body, next);
  }

  private attempting(subject: Subject, goal: Goal): Goal {
    return new CustomGoal((state, next) => this.attempt(new Attempt(subject, state), goal, next));
  }

  /** A `Trial` tells when the goal has ended with no answer, and changes no tick. */
  private attempt(attempt: Attempt, goal: Goal, next: Frame): Stream {
    const { observer } = this;
    const { state } = attempt;
    observer.enter?.(attempt);
    const exit = noting(next, () => {
      attempt.answers++;
      const mark = leaveMark(state, attempt, true);
      observer.exit?.(mark);
      return next;
    });
    const answers = state.proceed(new GoalFrame(goal, exit));
    if (observer.fail === undefined || state.isTable) return answers;
    const failure = noting(next, () => {
      attempt.hasFailed = true;
      observer.fail?.(attempt);
      return null;
    });
    state.branch();
    return new Trial(answers, state.proceed(failure), exit, false);
  }
}
