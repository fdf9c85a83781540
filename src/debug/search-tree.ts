// The start of a search as a tree of branches, and the turns that they took.
import type { Term } from '../kernel/terms.js';
import { type Position, placeOf } from '../plan/places.js';
import { type Attempt, latestMark, type Mark, type Observer } from './attempts.js';
import type { Writer } from './report/writer.js';
import type { Reruns } from './reruns.js';
import { Names } from './values.js';

/** A stretch of the search in which there is no choice. The query is branch 0, and a parent comes before its children. */
export interface Branch {
  readonly parent: number | null;
  /** The turn that made it. */
  readonly born: number;
  readonly label: string;
  place?: Position;
}

/** What one branch did before another had its turn. */
export interface Turn {
  readonly branch: number;
  readonly goals: string[];
  /** The values of the query's variables when it was over, or before the goal that failed. */
  values: string[];
  end: 'waits' | 'splits' | 'fails' | 'answers';
}

export interface SearchTree {
  readonly branches: Branch[];
  readonly turns: Turn[];
  /** `enough`: it had the answers that were wanted. `cut`: it goes on past what is kept here. */
  readonly end: 'done' | 'enough' | 'cut';
}

const MOST_BRANCHES = 1500;
const MOST_GOALS_IN_A_TURN = 30;
const MOST_STEPS = 50_000;

class Grower implements Observer {
  readonly branches: Branch[] = [{ parent: null, born: -1, label: 'query' }];
  readonly turns: Turn[] = [];
  readonly #branchAt = new WeakMap<Mark, number>();
  /** For each choice that starts all its clauses at once, the branch of the first. */
  readonly #firstClause = new WeakMap<Attempt, number>();
  readonly #names = new Names();
  #variables: readonly Term[] = [];
  #answers = 0;

  constructor(private readonly write: Writer) {}

  get isFull(): boolean {
    return this.branches.length >= MOST_BRANCHES;
  }

  enter(attempt: Attempt): void {
    const { subject, parent, entry, caller } = attempt;
    const { kind, number = 0 } = subject;
    if (kind === 'query') this.#variables = subject.args;
    // What happens inside a table or a negation is not drawn.
    let branch = kind === 'query' ? 0 : this.#branchOf(entry.previous);
    if (branch === undefined || parent?.isLeaf) return;
    const label = (clause: number): string => `${caller?.subject.name ?? 'clause'} ${clause}`;
    if (kind === 'clause') {
      const first = this.#firstClause.get(parent as Attempt);
      const isAsked = entry.previous?.isExit === true;
      branch = first === undefined ? (isAsked ? branch : this.#split(branch, label(number))) : first + number - 1;
      this.branches[branch].place ??= placeOf(subject.site);
    } else if (kind === 'choice' && number > 0) {
      if (this.branches.length + number > 2 * MOST_BRANCHES) return;
      this.#turnOf(branch);
      this.#firstClause.set(attempt, this.branches.length);
      for (let clause = 1; clause <= number; clause++) this.#split(branch, label(clause));
    } else if (kind !== 'choice') {
      const { goals } = this.#turnOf(branch);
      if (kind !== 'query' && goals.length >= MOST_GOALS_IN_A_TURN) goals.splice(0, 2, '…');
      if (kind !== 'query') goals.push(this.#textOf(attempt));
    }
    this.#branchAt.set(entry, branch);
  }

  exit(mark: Mark): void {
    const { attempt } = mark;
    const branch = this.#branchOf(attempt.isLeaf ? attempt.entry : mark.previous);
    if (branch === undefined) return;
    const hasRows =
      attempt.subject.kind === 'fact' || attempt.subject.kind === 'tabled' || (attempt.isLeaf && attempt.answers > 1);
    const next = hasRows ? this.#split(branch, this.#rowOf(attempt)) : branch;
    this.#branchAt.set(mark, next);
    if (hasRows) this.branches[next].place = placeOf(attempt.subject.site);
    if (attempt.isLeaf) this.#turnOf(next).values = this.#values();
  }

  fail(attempt: Attempt): void {
    const branch = this.#branchOf(attempt.entry);
    if (branch !== undefined && attempt.isLeaf) this.#turnOf(branch).end = 'fails';
  }

  answer(mark: Mark | null): void {
    const branch = this.#branchOf(mark);
    if (branch !== undefined) this.#turnOf(this.#split(branch, `answer ${++this.#answers}`)).end = 'answers';
  }

  #branchOf(mark: Mark | null): number | undefined {
    return mark === null || this.isFull ? undefined : this.#branchAt.get(mark);
  }

  /** A branch that is not made by its parent's own turn comes with its own first one. */
  #split(parent: number, label: string): number {
    const { turns, branches } = this;
    const latest = turns.findLast(({ branch }) => branch === parent) ?? this.#turnOf(parent);
    latest.end = 'splits';
    return branches.push({ parent, born: turns.length - Number(latest === turns.at(-1)), label }) - 1;
  }

  #turnOf(branch: number): Turn {
    if (this.turns.at(-1)?.branch !== branch)
      this.turns.push({ branch, goals: [], values: this.#values(), end: 'waits' });
    return this.turns[this.turns.length - 1];
  }

  #values(): string[] {
    return this.#variables.map((variable) => this.write.value(this.#names.value(variable)));
  }

  #rowOf({ subject }: Attempt): string {
    return subject.args.map((arg) => this.write.value(this.#names.value(arg))).join(' ');
  }

  #textOf({ subject }: Attempt): string {
    return this.write.goal(this.#names.goal(subject));
  }
}

export function growTree(reruns: Reruns, write: Writer): SearchTree {
  const grower = new Grower(write);
  const { most } = reruns.asked;
  let given = 0;
  const { isStopped } = reruns.watch(grower, {
    share: 0.5,
    maxSteps: MOST_STEPS,
    pace: () => 1,
    isEnough({ state }) {
      grower.answer(latestMark(state));
      return ++given >= most || grower.isFull;
    },
  });
  const { branches, turns, isFull } = grower;
  return { branches, turns, end: isStopped || isFull ? 'cut' : given >= most ? 'enough' : 'done' };
}
