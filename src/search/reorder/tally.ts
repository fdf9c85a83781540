// Decides which answers of two racing orders to give, so that each way of solving the goals gives just one.
//
// Both orders find the same solutions. They are grouped by what they bind outside the race. If those of a group have no
// constraints they are all alike, and either order gives one when it has found more than have been given. Otherwise
// they cannot be compared, so one order gives all the group. An answer that may yet be bound further, or fail, could
// be in another group in the other order. So from the first of those, a single order gives all that it can.
import { finishing } from '../../kernel/constraint.js';
import type { Origin, Version } from '../../kernel/store.js';
import type { RunState } from '../state.js';
import { openWaits } from '../waits.js';
import { Grouping } from './grouping.js';
import type { Order } from './lane.js';
import { CALLS_BACK, type Traits, WAITS } from './traits.js';

const OTHER = { written: 'chosen', chosen: 'written' } as const;
/** Each keeps its branch's bindings alive. */
const MOST_UNGROUPED = 1000;

/** How many answers each order has found, and how many have been given. */
interface Group extends Record<Order, number> {
  given: number;
  giver: Order | null;
}

export class Tally {
  readonly #origin: Origin;
  #grouping: Grouping | undefined;
  readonly #groups = new Map<number, Group>();
  /** The chosen order's answers, until the written order has one. Most races end first, and need no groups. */
  #ungrouped: Version[] | null = [];
  /** The order that alone gives answers, but for the groups that have the other as their `giver`. */
  #soleGiver: Order | null = null;
  /** The orders that are the `giver` of some group. */
  readonly #givers = new Set<Order>();
  #ended: Order | null = null;
  /** How many of the answers that the ended order found are still to give. */
  #owed = 0;

  constructor(
    private readonly state: RunState,
    private readonly traits: Traits,
  ) {
    this.#origin = { version: state.version, firstId: state.nextId };
  }

  #groupOf(): ReturnType<Grouping['groupOf']> {
    this.#grouping ??= new Grouping(this.state, this.#origin);
    return this.#grouping.groupOf();
  }

  /** Whether the current answer has a constraint or a waiting goal that may yet bind or fail. */
  #isUnsettled(): boolean {
    const { state } = this;
    const finishers = state.kept(finishing);
    if (finishers.size === 0) return false;
    return [...finishers].some(({ unsettled }) => unsettled?.(state).length) || openWaits(state).length > 0;
  }

  /** Whether the current answer calls for a sole giver. */
  wouldTakeOver(): boolean {
    const { state, traits } = this;
    if (this.#soleGiver !== null) return false;
    if (state.hasOrderedValue || this.#isUnsettled()) return true;
    if (!(traits & WAITS) && state.kept(finishing).size === 0) return false;
    const { isConstrained, hasMetObject } = this.#groupOf();
    // A constraint may have settled what still waits in the other order, and a callback may make a new object each time.
    return isConstrained || (hasMetObject && (traits & CALLS_BACK) !== 0);
  }

  giveAllTo(order: Order): void {
    this.#groupEarlier();
    this.#soleGiver = order;
  }

  /** Whether the other order has given answers that this one is yet to find. */
  #isBehind(order: Order): boolean {
    return [...this.#groups.values()].some((group) => group[order] < group.given);
  }

  /** Makes it the sole giver, unless only the other is sure to repeat no answer. */
  prefer(order: Order): void {
    this.#groupEarlier();
    this.giveAllTo(this.#isBehind(order) && !this.#isBehind(OTHER[order]) ? OTHER[order] : order);
  }

  /** Whether to give the current answer. */
  admits(order: Order): boolean {
    // Only after the other order has ended with no such answer.
    if (this.wouldTakeOver()) this.giveAllTo(OTHER[order]);
    if (order === 'chosen' && this.#ungrouped !== null && this.#ungrouped.length < MOST_UNGROUPED) {
      this.#ungrouped.push(this.state.version);
      return true;
    }
    this.#groupEarlier();
    const isInNoGroup = this.#soleGiver !== null && (this.#groups.size === 0 || this.#isUnsettled());
    return isInNoGroup ? order === this.#soleGiver : this.#count(order);
  }

  #groupEarlier(): void {
    const { state } = this;
    const { version } = state;
    for (const earlier of this.#ungrouped ?? []) {
      state.restore(earlier);
      state.budget.check();
      this.#count('chosen');
    }
    state.restore(version);
    this.#ungrouped = null;
  }

  #count(order: Order): boolean {
    const { key, isConstrained } = this.#groupOf();
    let group = this.#groups.get(key);
    if (group === undefined) {
      if (this.#soleGiver !== null) return order === this.#soleGiver;
      group = { written: 0, chosen: 0, given: 0, giver: null };
      this.#groups.set(key, group);
    }
    if (isConstrained && group.giver === null) {
      // The answers that the other order gave were unlike this one.
      if (this.#soleGiver !== null) return order === this.#soleGiver;
      group.giver = group[order] === group.given ? order : OTHER[order];
      this.#givers.add(group.giver);
    }
    if (++group[order] <= group.given || (group.giver ?? this.#soleGiver) === OTHER[order]) return false;
    if (this.#ended !== null && group.giver !== null && group.given < group[this.#ended]) this.#owed--;
    group.given++;
    return true;
  }

  noteEnd(order: Order): void {
    if (order === 'written') this.#groupEarlier();
    this.#ended = order;
    for (const group of this.#groups.values()) {
      if (group.giver === OTHER[order]) this.#owed += Math.max(0, group[order] - group.given);
    }
  }

  /** Whether there may be answers that only this order can give. */
  needs(order: Order): boolean {
    return this.#soleGiver === order || this.#givers.has(order);
  }

  hasUseFor(order: Order): boolean {
    if (this.#ended !== null) return this.#soleGiver === order || this.#owed > 0;
    return this.#soleGiver === null || this.needs(order);
  }
}
