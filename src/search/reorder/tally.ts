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
import { CALLS_BACK, REACHES_TABLES, type Traits, WAITS } from './traits.js';

const OTHER = { written: 'chosen', chosen: 'written' } as const;
/** An order that is behind by no more than this may well have a new answer, and should not sit on it. */
const CLOSE_BEHIND = 32;

/** Past this many answers one order takes over, so that a long stream does not fill the memory. */
const MOST_REMEMBERED = 50_000;

/** How many answers each order has found, and how many have been given. */
interface Group extends Record<Order, number> {
  given: number;
  giver: Order | null;
}

export class Tally {
  readonly #origin: Origin;
  #grouping: Grouping | undefined;
  readonly #groups = new Map<number, Group>();
  /** The latest answers of the `#leader`, which were sure to be new. They are grouped only if the other order asks. */
  #ungrouped: Version[] = [];
  #leader: Order = 'chosen';
  /** How many of the grouped answers that were given each order has yet to find. */
  readonly #behind = { written: 0, chosen: 0 };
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

  /** Whether either order may still give a new group. */
  get #isOpenToBoth(): boolean {
    return this.#soleGiver === null && this.#ended === null;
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

  get isFull(): boolean {
    return this.#isOpenToBoth && this.#groups.size + this.#ungrouped.length > MOST_REMEMBERED;
  }

  /** Whether the chosen order may meet an error or an endless goal that the written one avoids. */
  get isRisky(): boolean {
    return (this.traits & (WAITS | REACHES_TABLES)) !== 0;
  }

  giveAllTo(order: Order): void {
    if (order === this.#leader && this.#behind[order] === 0 && !this.#givers.has(OTHER[order])) {
      this.#ungrouped = [];
      this.#groups.clear();
      this.#grouping = undefined;
    }
    this.#groupEarlier();
    this.#soleGiver = order;
  }

  /** Whether an order is so far behind, even with `unread` further answers, that those need not be looked at yet. */
  isFarBehind(order: Order, unread: number): boolean {
    const behind = this.#behind[order] + (order === this.#leader ? 0 : this.#ungrouped.length);
    return this.#isOpenToBoth && !this.#givers.has(order) && behind > unread + CLOSE_BEHIND;
  }

  /** Makes it the sole giver, unless only the other is sure to repeat no answer. */
  prefer(order: Order): void {
    if (order !== this.#leader || this.#behind[order] > 0) this.#groupEarlier();
    this.giveAllTo(this.#behind[order] > 0 && this.#behind[OTHER[order]] === 0 ? OTHER[order] : order);
  }

  /** Whether to give the current answer. */
  admits(order: Order): boolean {
    // Only after the other order has ended with no such answer.
    if (this.wouldTakeOver()) this.giveAllTo(OTHER[order]);
    if (order !== this.#leader) this.#groupEarlier();
    if (this.#isOpenToBoth && this.#behind[order] === 0 && !this.#givers.has(OTHER[order])) {
      this.#leader = order;
      this.#ungrouped.push(this.state.version);
      return true;
    }
    const isInNoGroup = this.#soleGiver !== null && (this.#groups.size === 0 || this.#isUnsettled());
    return isInNoGroup ? order === this.#soleGiver : this.#count(order);
  }

  #groupEarlier(): void {
    const { state } = this;
    const { version } = state;
    for (const earlier of this.#ungrouped) {
      state.restore(earlier);
      state.budget.check();
      this.#count(this.#leader);
    }
    state.restore(version);
    this.#ungrouped = [];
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
    if (group[order] < group.given) this.#behind[order]--;
    if (++group[order] <= group.given || (group.giver ?? this.#soleGiver) === OTHER[order]) return false;
    if (this.#ended !== null && group.giver !== null && group.given < group[this.#ended]) this.#owed--;
    if (++group.given > group[OTHER[order]]) this.#behind[OTHER[order]]++;
    return true;
  }

  noteEnd(order: Order): void {
    if (order !== this.#leader) this.#groupEarlier();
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
