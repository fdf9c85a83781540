// Finds a smallest set of a query's goals that has no answer, by running the query with goals left out.

import { Call, Conjunction, conjunction, Suspension } from '../kernel/goals.js';
import type { Goal } from '../kernel/streams.js';
import { getOrAdd } from '../language/groups.js';
import { spellings } from '../plan/places.js';
import { Host, Let } from '../plan/plan.js';
import { Rule } from '../plan/rule.js';
import { whenReached } from '../search/custom-goal.js';
import { SearchStopped } from '../search/limits.js';
import { LOOKS, traitsWithin } from '../search/reorder/traits.js';
import type { RunState } from '../search/state.js';
import { type Reruns, useOfQuery } from './reruns.js';
import { goalOf, type Use } from './subjects.js';
import { bodyOf, opened, useOf } from './watcher.js';

/** A plain function may call itself through `fresh` without end. */
const DEEPEST_OPENED = 24;
/** Some of the goals may never end without the others, so a try gets only a few times the steps that all of them took. */
const STEPS_FOR_ANY_TRY = 20_000;
const TRY_TO_WHOLE = 10;
const MOST_TRIES_FOR_FEWER = 300;

function partsOf(use: Use, state: RunState): Use[] | undefined {
  const { node } = use;
  if (spellings.has(node)) return undefined;
  if (node instanceof Conjunction) return node.goals.map((goal) => useOf(goal, use));
  const inner = node instanceof Suspension ? node.goal : node;
  // What reads bindings must stay where it is.
  if (inner instanceof Host || (inner instanceof Let && inner.computation?.projects)) return undefined;
  if (node instanceof Suspension) return [useOf(inner, use)];
  if (node instanceof Call && node.definition instanceof Rule && node.definition.name === '') {
    const args = (goalOf(use) as Call).args.map((arg) => state.instantiate(arg));
    return [bodyOf(node.definition, args, state, use)];
  }
  const body = opened(use, state);
  return body && [body];
}

/** The goals that must all hold, with each `fresh` opened. They are the same in every run. */
export function goalsOf(use: Use, state: RunState, depth = 0): Use[] {
  const parts = depth < DEEPEST_OPENED ? partsOf(use, state) : undefined;
  return parts?.flatMap((part) => goalsOf(part, state, depth + 1)) ?? [use];
}

/** The sets of `size` numbers from `from` to below `count`. */
function* subsets(count: number, size: number, from = 0): Generator<number[]> {
  if (size === 0) yield [];
  else
    for (let first = from; first < count; first++)
      for (const rest of subsets(count, size - 1, first + 1)) yield [first, ...rest];
}

export interface Conflict {
  /** Positions among `goalsOf` the query. */
  readonly kept: number[];
  /** One of them depends on what is bound when it runs, and so may do other things in the whole query. */
  readonly looks: boolean;
  /** Each of them is known to be needed. */
  readonly isMinimal: boolean;
}

/** The query must have failed, in `steps`. */
export function conflictIn(reruns: Reruns, steps: number): Conflict {
  /** For each goal, whether it is relational. */
  let areRelational: boolean[] | undefined;
  const stopped = new Set<string>();
  const failing = new Map<string, boolean>();

  function tryOut(kept: number[]): boolean {
    const body = (variables: Parameters<typeof useOfQuery>[1]): Goal =>
      whenReached((state) => {
        const goals = goalsOf(useOfQuery(reruns.asked.question, variables), state);
        areRelational ??= goals.map(({ node }) => !((traitsWithin(node, state).get(node) as number) & LOOKS));
        const goal = conjunction(kept.map((at) => goalOf(goals[at])));
        return state.engine.arrange?.(goal, state) ?? goal;
      });
    try {
      const maxSteps = Math.min(STEPS_FOR_ANY_TRY + TRY_TO_WHOLE * steps, reruns.options.maxSteps ?? Infinity);
      const { answers, isStopped } = reruns.run({ share: 0.1, body, maxSteps, keepsBack: 0.3, isEnough: () => true });
      if (isStopped) stopped.add(String(kept));
      return answers === 0 && !isStopped;
    } catch (error) {
      if (error instanceof SearchStopped) throw error;
      // A goal that was left out gave another the value that it computes with.
      return false;
    }
  }

  const fails = (kept: number[]): boolean => getOrAdd(failing, String(kept), () => tryOut(kept));

  /** Long runs of goals go first. After a `not` or a `conda` has gone, a goal that was needed may be so no longer. */
  function reduced(goals: number[]): number[] {
    let kept = goals;
    for (let size = Math.ceil(kept.length / 2); kept.length > 1; size = Math.ceil(size / 2)) {
      const before = kept.length;
      for (let end = kept.length; end > 0 && !reruns.isLate; end -= size) {
        const rest = kept.filter((_goal, at) => at < end - size || at >= end);
        if (rest.length > 0 && fails(rest)) kept = rest;
      }
      if (size === 1 && kept.length === before) break;
    }
    return kept;
  }

  function fewerThan(goals: number[], among: number[]): number[] {
    let tries = 0;
    for (let size = 1; size < goals.length; size++) {
      for (const positions of subsets(among.length, size)) {
        const fewer = positions.map((at) => among[at]);
        if (++tries > MOST_TRIES_FOR_FEWER || reruns.isLate) return goals;
        if (fails(fewer)) return fewer;
      }
    }
    return goals;
  }

  tryOut([]);
  const all = [...(areRelational ?? []).keys()];
  const relational = all.filter((at) => areRelational?.[at]);
  // A `conda` may fail only because the goals before it are left out.
  const suspects = relational.length < all.length && fails(relational) ? relational : all;
  const kept = fewerThan(reduced(suspects), suspects);
  const isNeeded = (goal: number): boolean => {
    const rest = String(kept.filter((other) => other !== goal));
    return failing.has(rest) && !stopped.has(rest);
  };
  return { kept, looks: kept.some((at) => !areRelational?.[at]), isMinimal: kept.length === 1 || kept.every(isNeeded) };
}
