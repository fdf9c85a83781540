// The earlier goals of a branch that have a part in its failure. A fault is often in one that succeeded.
import { hypothetically } from '../kernel/disequality.js';
import { Primitive } from '../kernel/goals.js';
import type { State } from '../kernel/streams.js';
import { isPair, isVariable, type Term, type Variable } from '../kernel/terms.js';
import { cellPartsOf } from '../plan/rebuild.js';
import { type Attempt, asWritten, attemptAt, type Mark, marksUpTo } from './attempts.js';
import { followed, holdersOf, type Side, termsOn } from './clashes.js';
import { keyOfPlace, type Names, type ShownGoal } from './values.js';

/**
 * - `source`: it gave a `value` that the goal could not use.
 * - `broken`: a constraint that the goal would have made false. Its arguments show how.
 * - `constraint`: one on the same variables.
 * - `proof`: it made true what a `not` denies.
 * - `base`: the call before the goal rests on it.
 */
export interface Accomplice {
  readonly role: 'source' | 'broken' | 'constraint' | 'proof' | 'base';
  readonly goal: ShownGoal;
  readonly value?: unknown;
  /** The call that it is in, if that had already answered. */
  readonly call?: ShownGoal;
}

const MOST_OF_A_ROLE = 2;
const CELLS_READ = 100;

/** The first parts of some terms. What a variable is bound to counts only if `isDeep`. */
function cellsOf(terms: readonly Term[], isDeep: boolean): Set<Term> {
  const cells = new Set(terms);
  for (const cell of cells) {
    if (cells.size > CELLS_READ) break;
    const value = isDeep && isVariable(cell) ? cell.value : undefined;
    for (const part of value === undefined ? (cellPartsOf(cell) ?? []) : [value]) cells.add(part);
  }
  return cells;
}

/** Looks back along the branch of a goal that failed. The state must be at that goal's entry. */
export class Hindsight {
  readonly #marks: Mark[];
  /** The calls that the goal is inside. */
  readonly #around = new Set<Attempt | null>([null]);

  constructor(
    private readonly failed: Attempt,
    private readonly state: State,
    private readonly names: Names,
  ) {
    this.#marks = marksUpTo(failed.entry.previous);
    for (let call = failed.caller; call !== null; call = call.caller) this.#around.add(call);
  }

  /** Where the values came from: those that clash, or else the goal's arguments. */
  sources(clashing?: Side[]): Accomplice[] {
    const { args } = this.failed.subject;
    const sides = clashing ?? [...cellsOf(args, false)].filter(isVariable).map((part) => followed({ part, way: null }));
    const boundAt = new Map<Variable, number>();
    for (let change = this.failed.entry.version; change.parent; change = change.parent)
      if (change.before === undefined) boundAt.set(change.variable, change.time);
    const bound = sides.map((side) => ({ side, giver: this.#binderOf(side, boundAt) }));
    const built = clashing?.map((side) => ({ side, giver: this.#builderOf(side) })) ?? [];
    const found = bound.some(({ giver }) => giver) ? bound : built;
    const [latest] = found
      .filter(({ giver }) => giver)
      .sort((a, b) => (b.giver as Attempt).entry.progress - (a.giver as Attempt).entry.progress);
    return latest
      ? [{ ...this.#shown('source', latest.giver as Attempt), value: this.names.value(latest.side.part) }]
      : this.#base();
  }

  /** The earliest constraint that cannot be posted again. The failed equation's bindings must be in place. */
  broken(): Accomplice[] {
    const { state } = this;
    const isBroken = ({ subject: { goal } }: Attempt): boolean =>
      goal instanceof Primitive &&
      hypothetically(state, () => {
        state.woken = null;
        return !goal.holds(state);
      });
    const broken = this.#constraints().find(isBroken);
    return broken ? [this.#shown('broken', broken)] : [];
  }

  /** Those that share the most variables with the goal, and of those the latest. One place counts once. */
  constraints(): Accomplice[] {
    const variables = [...cellsOf(this.failed.subject.args, true)].filter(isVariable);
    const sharing = this.#constraints()
      .reverse()
      .map((attempt) => {
        const { args, denied } = attempt.subject;
        const cells = cellsOf(denied?.args ?? args, true);
        return { attempt, shared: variables.filter((variable) => cells.has(variable)).length };
      });
    const ranked = sharing.filter(({ shared }) => shared > 0).sort((a, b) => b.shared - a.shared);
    const bySite = new Map(ranked.map(({ attempt }) => [keyOfPlace(asWritten(attempt).subject.site), attempt]));
    return [...bySite.values()].slice(0, MOST_OF_A_ROLE).map((attempt) => this.#shown('constraint', attempt));
  }

  /** For a negation, the last goals on the way to an answer inside it. The state must be at that answer. */
  proof(answer: Mark): Accomplice[] {
    const inside = marksUpTo(answer).slice(this.#marks.length + 1);
    const held = inside
      .filter(({ isExit, attempt }) => isExit && attempt.isLeaf)
      .map(({ attempt }) => asWritten(attempt));
    return [...new Set(held)]
      .filter(({ subject }) => subject.site)
      .slice(-MOST_OF_A_ROLE)
      .map((attempt) => this.#shown('proof', attempt));
  }

  #constraints(): Attempt[] {
    return this.#marks.flatMap(({ attempt, isExit }) =>
      isExit && attempt.subject.kind === 'constraint' ? [attempt] : [],
    );
  }

  /** The goal that bound the last variable on the way to a value, unless it only took an argument apart. */
  #binderOf(side: Side, boundAt: ReadonlyMap<Variable, number>): Attempt | undefined {
    const time = boundAt.get(holdersOf(side).find((variable) => boundAt.has(variable)) as Variable);
    const binder =
      time === undefined ? null : attemptAt(this.#marks.findLast(({ version }) => version.time < time) ?? null);
    if (!binder?.isLeaf) return undefined;
    const written = asWritten(binder);
    if (!this.#around.has(written.caller)) return written;
    const isBeside = written.caller === asWritten(this.failed).caller && !this.#around.has(written);
    return written.subject.kind === 'equation' || (written.isBuiltIn && !isBeside) ? undefined : written;
  }

  /** The first goal that has the pair with the value in it, unless the query or the failed goal itself wrote that. */
  #builderOf({ part, way }: Side): Attempt | undefined {
    const cell = [part, ...termsOn(way)].find(isPair);
    const first =
      cell && this.#marks.find(({ attempt, isExit }) => !isExit && cellsOf(attempt.subject.args, false).has(cell));
    const builder = first && asWritten(first.attempt);
    return builder?.caller && builder !== this.failed.caller && builder !== asWritten(this.failed)
      ? builder
      : undefined;
  }

  /** If the goal follows a call in its own body, the last goal of the first call to answer in that. */
  #base(): Accomplice[] {
    const isAnswer = ({ isExit, attempt }: Mark): boolean =>
      isExit && attempt.subject.kind === 'call' && !attempt.isBuiltIn;
    const before = this.#marks.findLast(isAnswer)?.attempt;
    if (before === undefined || before.caller !== this.failed.caller) return [];
    const inside = this.#marks.slice(this.#marks.indexOf(before.entry));
    const last = inside.slice(0, inside.findIndex(isAnswer)).findLast(({ attempt }) => attempt.isLeaf);
    return last ? [this.#shown('base', asWritten(last.attempt))] : [];
  }

  #shown(role: Accomplice['role'], attempt: Attempt): Accomplice {
    const { caller, subject } = asWritten(attempt);
    const goal = this.names.goal({ ...attempt.subject, site: subject.site });
    return { role, goal, ...(caller && !this.#around.has(caller) && { call: this.names.goal(caller.subject) }) };
  }
}
