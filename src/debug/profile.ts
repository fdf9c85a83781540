// Where the steps of a query go, and what keeps it from ending.

import { withTable } from '../data/tabling/index.js';
import { interpretCall } from '../kernel/goals.js';
import type { Definition } from '../kernel/streams.js';
import { getOrAdd } from '../language/groups.js';
import type { Position } from '../plan/places.js';
import type { Rule } from '../plan/rule.js';
import { engineFor } from '../search/engines.js';
import { SearchStopped } from '../search/limits.js';
import type { Engine } from '../search/state.js';
import type { Attempt, Mark, Observer } from './attempts.js';
import { type Growth, Growths, relationOf } from './growth.js';
import type { Reruns } from './reruns.js';

export interface RelationCost {
  /** Empty for the query's own goals. */
  readonly name: string;
  /** Where its body starts. */
  readonly place?: Position;
  readonly calls: number;
  /** The goals of its body that were tried. One of relato's own relations has those of its helpers too. */
  readonly steps: number;
}

export interface Profile {
  /** Whether the query ended within the limits. */
  readonly hasEnded: boolean;
  /** How many it had given by then. */
  readonly answers: number;
  /** The busiest first. */
  readonly relations: RelationCost[];
  readonly growth?: Growth;
  /** What was tried and did end the query. `tabled` is for the relation that grows. */
  readonly cures: ('reorder' | 'tabled')[];
  /** The counts are of the start of the search. */
  readonly isPartial: boolean;
}

type Cost = { -readonly [Key in keyof RelationCost]: RelationCost[Key] };

class Counter implements Observer {
  readonly ofQuery: Cost = { name: '', calls: 1, steps: 0 };
  readonly costs = new Map<unknown, Cost>();
  readonly growths = new Growths();
  /** For each call, what its goals count for. */
  readonly #costInside = new WeakMap<Attempt, Cost>();

  enter(attempt: Attempt): void {
    const { subject, caller, isLeaf } = attempt;
    this.growths.enter(attempt);
    if (!isLeaf && subject.kind !== 'call') return;
    const outer = (caller && this.#costInside.get(caller)) ?? this.ofQuery;
    if (attempt.parent !== null) outer.steps++;
    if (isLeaf) return;
    const cost = attempt.isBuiltIn && caller?.isBuiltIn ? outer : this.#costOf(attempt);
    if (cost.name === subject.name) cost.calls++;
    this.#costInside.set(attempt, cost);
  }

  exit(mark: Mark): void {
    this.growths.exit(mark);
  }

  #costOf(call: Attempt): Cost {
    const {
      subject: { name, definition },
      isBuiltIn,
    } = call;
    return getOrAdd(this.costs, relationOf(call), () => {
      const place = isBuiltIn ? undefined : (definition as Rule).place;
      return { name, ...(place && { place }), calls: 0, steps: 0 };
    });
  }
}

/** Compiled code calls a relation directly, so this engine compiles nothing. */
function tabling(plain: Engine, relation: Definition): Engine {
  const table = withTable({
    name: relation.name,
    arity: relation.arity,
    body: (args, state) => relation.body(args, state),
  });
  return {
    ...plain,
    call: (state, definition, args, next, chain) =>
      interpretCall(state, definition === relation ? table : definition, args, next, chain),
  };
}

function curesFor(reruns: Reruns, growing: Attempt | undefined): Profile['cures'] {
  const endsUnder = (engine: Engine): boolean => {
    try {
      return !reruns.run({ share: 0.15, engine }).isStopped;
    } catch (error) {
      if (error instanceof SearchStopped) throw error;
      // Not every program can be reordered or tabled.
      return false;
    }
  };
  const { search } = reruns.options;
  const cures: Profile['cures'] = [];
  if (search !== 'reorder' && endsUnder(engineFor('reorder'))) cures.push('reorder');
  const mayTable = growing !== undefined && !growing.isBuiltIn && !growing.state.isTable && search !== 'reorder';
  if (mayTable && endsUnder(tabling(reruns.engine, growing.subject.definition as Definition))) cures.push('tabled');
  return cures;
}

export function takeProfile(reruns: Reruns): Profile {
  const { answers, isStopped } = reruns.run({ share: 0.2 });
  const counter = new Counter();
  const watched = reruns.watch(counter, { share: 0.15 });
  const relations = [...counter.costs.values(), counter.ofQuery]
    .filter(({ steps }) => steps > 0)
    .sort((a, b) => b.steps - a.steps);
  const found = { hasEnded: !isStopped, answers, relations, cures: [], isPartial: watched.isStopped };
  if (!isStopped) return found;
  const { growth, call } = counter.growths.find(reruns.readingBudget()) ?? {};
  return { ...found, ...(growth && { growth }), cures: curesFor(reruns, call) };
}
