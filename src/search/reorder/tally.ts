// Decides which answers of two racing orders to give, so that each way of solving the goals gives just one.
//
// Both orders find the same solutions. They are grouped by what they bind outside the race. If those of a group have no
// constraints they are all alike, and either order gives one when it has found more than have been given. Otherwise
// they cannot be compared, so one order gives all the group. A constraint that may yet bind or fail can even change
// the groups, so from the first answer with one, a single order gives all new groups.
import { finishing } from '../../kernel/constraint.js';
import type { Origin, Version } from '../../kernel/store.js';
import type { RunState } from '../state.js';
import { openWaits } from '../waits.js';
import { Grouping } from './grouping.js';
import type { Order } from './lane.js';

const OTHER = { written: 'chosen', chosen: 'written' } as const;
/** Each keeps its branch's bindings alive. */
const MOST_UNGROUPED = 1000;

/** How many answers each order has found, and how many have been given. */
interface Group extends Record<Order, number> {
  given: number;
  soleGiver: Order | null;
}

export class Tally {
  readonly #origin: Origin;
  #grouping: Grouping | undefined;
  readonly #groups = new Map<number, Group>();
  /** The chosen order's answers, until the written order has one. Most races end first, and need no groups. */
  #ungrouped: Version[] | null = [];
  /** The order that alone gives new groups. */
  #soleGiver: Order | null = null;
  /** The orders that are the sole giver of some group. */
  readonly #responsible = new Set<Order>();
  #ended: Order | null = null;
  /** How many of the answers that the ended order found are still to give. */
  #owed = 0;

  constructor(
    private readonly state: RunState,
    private readonly callsBack: boolean,
  ) {
    this.#origin = { version: state.version, firstId: state.nextId };
  }

  #groupOf(): ReturnType<Grouping['groupOf']> {
    this.#grouping ??= new Grouping(this.state, this.#origin);
    return this.#grouping.groupOf();
  }

  /** Whether the other order's answer for the same solution might fall in another group, or be missing. */
  #isIncomparable(): boolean {
    const { state } = this;
    // A callback may make a new object each time.
    if (state.hasOrderedValue || (this.callsBack && this.#groupOf() && this.#grouping?.hasMetObject)) return true;
    const finishers = [...state.kept(finishing)];
    if (finishers.length === 0) return false;
    return finishers.some(({ unsettled }) => unsettled?.(state).length) || openWaits(state).length > 0;
  }

  /** Whether the current answer would make its order the sole giver of new groups. */
  wouldTakeOver(): boolean {
    return this.#soleGiver === null && this.#isIncomparable();
  }

  /** Whether to give the current answer. */
  admits(order: Order): boolean {
    if (this.wouldTakeOver()) {
      this.#groupEarlier();
      this.#soleGiver = this.#ended ?? order;
    }
    if (this.#ungrouped !== null) {
      if (order === 'chosen' && this.#ungrouped.length < MOST_UNGROUPED)
        return this.#ungrouped.push(this.state.version) > 0;
      this.#groupEarlier();
    }
    return this.#soleGiver !== null && this.#groups.size === 0 ? order === this.#soleGiver : this.#count(order);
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
      group = { written: 0, chosen: 0, given: 0, soleGiver: null };
      this.#groups.set(key, group);
    }
    if (isConstrained && group.soleGiver === null) {
      group.soleGiver = group[order] === group.given ? order : OTHER[order];
      this.#responsible.add(group.soleGiver);
    }
    if (++group[order] <= group.given || group.soleGiver === OTHER[order]) return false;
    if (this.#ended !== null && group.given < group[this.#ended]) this.#owed--;
    group.given++;
    return true;
  }

  noteEnd(order: Order): void {
    if (order === 'written') this.#groupEarlier();
    this.#ended = order;
    for (const group of this.#groups.values()) this.#owed += Math.max(0, group[order] - group.given);
  }

  /** Whether there may be answers that only this order can give. */
  needs(order: Order): boolean {
    return this.#soleGiver === order || this.#responsible.has(order);
  }

  hasUseFor(order: Order): boolean {
    if (this.#ended !== null) return this.#soleGiver === order || this.#owed > 0;
    return this.#soleGiver === null || this.needs(order);
  }
}
