// Reads the record of a search that has failed: which goals had no answer, and how far each had come.

import type { Definition, Goal } from '../kernel/streams.js';
import { addTo, getOrAdd } from '../language/groups.js';
import type { TabledDefinition } from '../search/reorder/traits.js';
import { Variants } from '../search/variants.js';
import type { Attempt, Mark, Observer } from './attempts.js';

/** The numbers of the clauses that a goal is in, outermost first, within the body of its caller. */
export function clausesAround(attempt: Attempt): number[] {
  const numbers: number[] = [];
  for (let at = attempt.parent; at !== null && at.subject.kind !== 'call'; at = at.parent)
    if (at.subject.kind === 'clause') numbers.unshift(at.subject.number as number);
  return numbers;
}

export class DeadEnds implements Observer {
  /** By the call that they are in, or null for the query: its goals, in the order in which they started. */
  readonly #goals = new Map<Attempt | null, Attempt[]>();
  /** For a call, the most goals that a branch in it has met. */
  readonly #reach = new Map<Attempt | null, number>();
  readonly #clausesThatHeld = new Set<Goal | undefined>();
  readonly #answersInside = new Map<Attempt, Mark>();
  readonly #calls: Attempt[] = [];
  readonly #variants = new Variants();
  /** The call that fills each table, by relation and by the key of its arguments. */
  readonly #tables = new Map<Definition | undefined, Map<number, Attempt>>();
  readonly #tableKeys = new Map<Attempt, number>();

  enter(attempt: Attempt): void {
    const { subject, parent, caller, state, entry } = attempt;
    if (subject.kind === 'call') this.#calls.push(attempt);
    if (subject.kind === 'tabled') this.#tableKeys.set(attempt, this.#keyOf(attempt));
    if (parent === null && state.isTable) {
      getOrAdd(this.#tables, subject.definition, () => new Map()).set(this.#keyOf(attempt), attempt);
    }
    // What fails inside a negation or an aggregate is no failure of the call around it.
    if (parent === null || parent.isLeaf || !(attempt.isLeaf || subject.kind === 'call')) return;
    addTo(this.#goals, caller, attempt);
    this.#reach.set(caller, Math.max(entry.progress, this.#reach.get(caller) ?? 0));
  }

  exit(mark: Mark): void {
    const { subject, parent } = mark.attempt;
    if (subject.kind === 'clause') this.#clausesThatHeld.add(subject.site);
    if (parent?.subject.denied) this.#answersInside.set(parent, mark);
  }

  /** Where the call that a negation denies last had an answer. */
  answerInside(negation: Attempt): Mark | undefined {
    return this.#answersInside.get(negation);
  }

  /** Having this makes the search mark the attempts that fail. */
  fail(): void {}

  /** Whether the innermost clause around a goal has had no answer in any call. */
  isInUselessClause({ parent }: Attempt): boolean {
    return parent?.subject.kind === 'clause' && !this.#clausesThatHeld.has(parent.subject.site);
  }

  /** Must be called once the search is over. */
  close(): void {
    for (const call of this.#calls.reverse())
      if (call.parent?.isLeaf === false)
        this.#reach.set(call.caller, Math.max(this.reachOf(call), this.#reach.get(call.caller) ?? 0));
  }

  reachOf(attempt: Attempt): number {
    const table = attempt.isLeaf ? this.callBehind(attempt) : undefined;
    return table ? attempt.entry.progress + this.reachOf(table) : (this.#reach.get(attempt) ?? attempt.entry.progress);
  }

  /** The attempt whose goals say why this one failed, if there is one. */
  callBehind(attempt: Attempt): Attempt | undefined {
    const { kind, definition } = attempt.subject;
    if (kind !== 'tabled') return kind === 'call' ? attempt : undefined;
    return this.#tables.get((definition as TabledDefinition).untabled)?.get(this.#tableKeys.get(attempt) as number);
  }

  /** The goals of a call's own body that had no answer. */
  failuresIn(call: Attempt | null): Attempt[] {
    return (this.#goals.get(call) ?? []).filter(
      ({ answers, hasFailed, state }) => hasFailed || (state.isTable && answers === 0),
    );
  }

  #keyOf({ subject }: Attempt): number {
    return this.#variants.keyOfCopy(this.#variants.copyAnswer(subject.args, () => []));
  }
}
