// Why a query has no answer.

import { conjunction } from '../kernel/goals.js';
import { groupBy } from '../language/groups.js';
import { whenReached } from '../search/custom-goal.js';
import type { Budget } from '../search/limits.js';
import { type Attempt, marksUpTo } from './attempts.js';
import { type Cause, causeOf } from './causes.js';
import { nearness } from './clashes.js';
import { conflictIn, goalsOf } from './conflict.js';
import { clausesAround, DeadEnds } from './dead-ends.js';
import { type Outcome, outcomeOf, type Reruns } from './reruns.js';
import { subjectOf } from './subjects.js';
import { goBackTo, keyOfPlace, Names, type ShownGoal } from './values.js';

/** The goal at which one clause failed. */
export interface FailedClause {
  /** Its number from 1, after those of the clauses around it. Empty outside any choice. */
  readonly clause: number[];
  readonly goal: ShownGoal;
  /** For a call, that of the goal which got furthest inside it. */
  readonly cause: Cause;
}

export interface Failure {
  readonly outcome: Outcome;
  /** A smallest set of the query's goals that has no answer. `index` counts them from 0, with each `fresh` opened. */
  readonly goals: (ShownGoal & { readonly index: number })[];
  /** The call that got furthest, and then the calls that it is inside. Empty if the query itself did. */
  readonly calls: ShownGoal[];
  /** How each clause of that call failed, the nearest miss first. */
  readonly clauses: FailedClause[];
  /** In a call that did answer on the way there, a clause that got past its first goal, but held in no call at all. */
  readonly useless?: FailedClause & { readonly call: ShownGoal };
  /** A limit has stopped the search for the call, or some goal may not be needed. */
  readonly isPartial: boolean;
}

const MOST_CALLS = 100;
const MOST_CLAUSES = 100;

/** A plain function that calls itself has one clause at many depths, so a clause is known by its place if it has one. */
function clauseKeyOf(failed: Attempt): string {
  const numbers = clausesAround(failed);
  const place = numbers.length === 0 ? undefined : keyOfPlace(failed.parent?.subject.site);
  return String(place === undefined ? numbers : [place, numbers.at(-1)]);
}

class Reader {
  constructor(
    private readonly deadEnds: DeadEnds,
    private readonly names: Names,
    private readonly budget: Budget,
  ) {}

  read(): Pick<Failure, 'calls' | 'clauses' | 'useless'> {
    const path = this.#descent(null);
    // The last goal that a user wrote. Its caller is the call that got furthest.
    const end = path.findLastIndex(({ caller }) => !caller?.isBuiltIn);
    if (end < 0) return { calls: [], clauses: [] };
    const calls = path
      .slice(0, end)
      .filter(({ caller }) => !caller?.isBuiltIn)
      .reverse();
    const useless = this.#uselessBefore(path[end]);
    return {
      calls: calls.slice(0, MOST_CALLS).map((call) => this.#shown(call)),
      clauses: this.#byClause(path[end]).map((failed) => this.#clauseOf(failed)),
      ...(useless && { useless: { call: this.#shown(useless.caller as Attempt), ...this.#clauseOf(useless) } }),
    };
  }

  #clauseOf(failed: Attempt): FailedClause {
    return { clause: clausesAround(failed), goal: this.#shown(failed), cause: this.#causeOf(failed) };
  }

  /** It may be where the answer that was meant got lost. */
  #uselessBefore({ entry, caller }: Attempt): Attempt | undefined {
    const { deadEnds } = this;
    const blamed = new Set<unknown>();
    for (let call = caller; call !== null; call = call.caller) blamed.add(call.subject.definition);
    const isOther = ({ subject, isBuiltIn }: Attempt): boolean => !isBuiltIn && !blamed.has(subject.definition);
    const cameClose = (failed: Attempt): boolean => failed.entry.progress > (failed.parent as Attempt).entry.progress;
    return marksUpTo(entry)
      .flatMap(({ attempt, isExit }) => (isExit && isOther(attempt) ? deadEnds.failuresIn(attempt) : []))
      .findLast((failed) => failed.isLeaf && cameClose(failed) && deadEnds.isInUselessClause(failed));
  }

  #furthest(attempts: Attempt[]): Attempt | undefined {
    const { deadEnds } = this;
    return attempts.reduce<Attempt | undefined>(
      (best, each) => (best && deadEnds.reachOf(best) >= deadEnds.reachOf(each) ? best : each),
      undefined,
    );
  }

  /** The goal that got furthest in the call, the one that did in that goal, and so on. */
  #descent(from: Attempt | null): Attempt[] {
    const { deadEnds } = this;
    const path: Attempt[] = [];
    // Tables may fail only for each other's sake.
    const seen = new Set<Attempt | null | undefined>();
    for (let call: Attempt | null | undefined = from; call !== undefined; ) {
      seen.add(call);
      const failed = this.#furthest(
        deadEnds
          .failuresIn(call)
          .filter((each) => each.subject.kind !== 'tabled' || !seen.has(deadEnds.callBehind(each))),
      );
      if (failed !== undefined) path.push(failed);
      call = failed && deadEnds.callBehind(failed);
    }
    return path;
  }

  /** For each clause of the body that a goal is in, the goal that got furthest. */
  #byClause({ caller }: Attempt): Attempt[] {
    const clauses = groupBy(this.deadEnds.failuresIn(caller), clauseKeyOf);
    const ranked = [...clauses.values()].map((failures) => {
      const failed = this.#furthest(failures) as Attempt;
      return {
        failed,
        reach: this.deadEnds.reachOf(failed),
        near: nearness(failed.subject, goBackTo(failed.entry, this.budget)),
      };
    });
    return ranked
      .sort((a, b) => b.reach - a.reach || b.near - a.near)
      .slice(0, MOST_CLAUSES)
      .map(({ failed }) => failed);
  }

  #shown({ entry, subject }: Attempt): ShownGoal {
    goBackTo(entry, this.budget);
    return this.names.goal(subject);
  }

  #causeOf(failed: Attempt): Cause {
    const inner = this.deadEnds.callBehind(failed);
    const last = (inner && this.#descent(inner).at(-1)) ?? failed;
    return causeOf(last, this.deadEnds.answerInside(last), this.names, this.budget);
  }
}

export function explainFailure(reruns: Reruns): Failure {
  const whole = reruns.run({ share: 0.5, isEnough: () => true });
  const outcome = outcomeOf(whole);
  if (outcome !== 'none') return { outcome, goals: [], calls: [], clauses: [], isPartial: outcome === 'stopped' };
  const { kept, looks, isMinimal } = conflictIn(reruns, whole.steps);
  const names = new Names();
  const deadEnds = new DeadEnds();
  let goals: Failure['goals'] = [];
  const { isStopped } = reruns.watch(deadEnds, {
    share: 0.3,
    isEnough: () => true,
    goalFor: (query, watcher) =>
      whenReached((state) => {
        const uses = goalsOf(query, state);
        goals = kept.map((index) => ({ ...names.goal(subjectOf(uses[index], state)), index }));
        return conjunction((looks ? uses : kept.map((index) => uses[index])).map((use) => watcher.watching(use)));
      }),
  });
  deadEnds.close();
  const inside = new Reader(deadEnds, names, reruns.readingBudget()).read();
  return { outcome, goals, ...inside, isPartial: isStopped || !isMinimal };
}
