// Where the steps of a query go, and what keeps it from ending.
import { withTable } from '../data/tabling/index.js';
import { interpretCall } from '../kernel/goals.js';
import type { Definition } from '../kernel/streams.js';
import { show } from '../language/answers.js';
import { type Position, placeOf } from '../plan/places.js';
import { type Rule, UNNAMED } from '../plan/rule.js';
import { engineFor } from '../search/engines.js';
import { type Budget, SearchStopped } from '../search/limits.js';
import type { Engine } from '../search/state.js';
import { abridged } from './abridged.js';
import type { Attempt, Observer, Subject } from './attempts.js';
import type { Reruns } from './reruns.js';
import { goBackTo, Names, type ShownGoal } from './values.js';

export interface RelationCost {
  /** Empty for the query's own goals. */
  readonly name: string;
  /** Where its body starts. */
  readonly place?: Position;
  readonly calls: number;
  /** The goals of its body that were tried. One of relato's own relations has those of its helpers too. */
  readonly steps: number;
}

/** The recursion that went deepest. */
export interface Growth {
  /** Its first few calls. If `repeats`, the outermost call, as the first few had left it. */
  readonly samples: ShownGoal[];
  /** Each call knows no more than the one before. */
  readonly repeats: boolean;
  readonly depth: number;
  /** Where it calls itself, or where it is called if it is one of relato's own relations. */
  readonly place?: Position;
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

const SAMPLES = 3;
const CELLS_COMPARED = 500;
/** A recursion that is no deeper than this is taken for the usual work of a relation. */
const SHALLOW = 4;

type Cost = { -readonly [Key in keyof RelationCost]: RelationCost[Key] };

/** A call, linked to the one that it is inside, even if a table lies between them. */
interface Link {
  readonly call: Attempt;
  readonly site: Subject['site'];
  readonly outer: Link | undefined;
  readonly depth: number;
  readonly cost: Cost;
}

/** One text may have several plans, so a relation is known by its name if it has one. */
function relationOf({ subject: { definition } }: Attempt): unknown {
  return definition?.name === UNNAMED ? definition : definition?.name;
}

class Counter implements Observer {
  readonly ofQuery: Cost = { name: '', calls: 1, steps: 0 };
  readonly costs = new Map<unknown, Cost>();
  deepest: Link | undefined;
  steps = 0;
  stepsAtDeepest = 0;
  readonly #links = new WeakMap<Attempt, Link>();
  #lastTabled: Attempt | undefined;

  enter(attempt: Attempt): void {
    const { subject, parent, state, isLeaf } = attempt;
    if (!isLeaf && subject.kind !== 'call') return;
    if (subject.kind === 'tabled') this.#lastTabled = attempt;
    const {
      caller,
      subject: { site },
    } = (parent === null && state.isTable && this.#lastTabled) || attempt;
    const outer = caller === null ? undefined : this.#links.get(caller);
    (outer?.cost ?? this.ofQuery).steps++;
    this.steps++;
    if (isLeaf) return;
    const cost = attempt.isBuiltIn && outer?.call.isBuiltIn ? outer.cost : this.#costOf(attempt);
    if (cost.name === subject.name) cost.calls++;
    const link = { call: attempt, site: site ?? outer?.site, outer, depth: 1 + (outer?.depth ?? 0), cost };
    this.#links.set(attempt, link);
    if (link.depth <= (this.deepest?.depth ?? 0)) return;
    this.deepest = link;
    this.stepsAtDeepest = this.steps;
  }

  #costOf(call: Attempt): Cost {
    const {
      subject: { name, definition },
      isBuiltIn,
    } = call;
    const key = relationOf(call);
    if (!this.costs.has(key)) {
      const place = isBuiltIn ? undefined : (definition as Rule).place;
      this.costs.set(key, { name, ...(place && { place }), calls: 0, steps: 0 });
    }
    return this.costs.get(key) as Cost;
  }
}

/** The largest group of links that have the same key. Of equal ones, the first. */
function mostAlike(links: readonly Link[], keyOf: (link: Link) => unknown): Link[] {
  const groups = new Map<unknown, Link[]>();
  for (const link of links) if (!groups.get(keyOf(link))?.push(link)) groups.set(keyOf(link), [link]);
  return [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most), []);
}

/** The calls of the relation that the deepest call is most often inside, outermost first. */
function recursionAround(deepest: Link | undefined): Link[] {
  const links: Link[] = [];
  for (let link = deepest; link !== undefined; link = link.outer) links.push(link);
  return mostAlike(links.reverse(), ({ call }) => relationOf(call));
}

function growthOf(links: Link[], budget: Budget): Growth {
  const shown = ({ call }: Link, when: Link, names = new Names()): ShownGoal => {
    goBackTo(when.call.entry, budget);
    return names.goal({ ...call.subject, site: when.site });
  };
  const textOf = ({ args }: ShownGoal): string => show(abridged(args, CELLS_COMPARED));
  const first = links.slice(0, SAMPLES + 1);
  const [one, ...others] = first.slice(1).map((link) => textOf(shown(link, link)));
  const repeats = others.every((text) => text === one);
  const [start] = links;
  const names = new Names();
  const samples = first.map((link) =>
    shown(repeats && link.call.state === start.call.state ? start : link, link, names),
  );
  const changing = samples.filter((sample, at) => at === 0 || textOf(sample) !== textOf(samples[at - 1]));
  const place = placeOf(mostAlike(links, ({ site }) => site)[0].site);
  return { samples: changing, repeats, depth: links.length, ...(place && { place }) };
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
  // A recursion that reached its depth early in the search is not what keeps it going.
  const links = counter.stepsAtDeepest > counter.steps / 10 ? recursionAround(counter.deepest) : [];
  const growth = links.length > SHALLOW ? growthOf(links, reruns.readingBudget()) : undefined;
  return { ...found, ...(growth && { growth }), cures: curesFor(reruns, growth && links[0].call) };
}
