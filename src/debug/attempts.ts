// The record of a watched search. Proofs, failures, profiles, traces and the search tree are all read from it.
import { Ledger, type Version } from '../kernel/store.js';
import type { Definition, Goal, State } from '../kernel/streams.js';
import type { Term } from '../kernel/terms.js';
import type { RunState } from '../search/state.js';

/** What a goal is to its reader. A `constraint` is any goal whose insides are not shown. */
export type GoalKind = 'call' | 'tabled' | 'fact' | 'equation' | 'constraint';

/** A goal with the terms of one use of it. */
export interface Subject {
  readonly kind: GoalKind | 'query' | 'choice' | 'clause';
  readonly name: string;
  readonly args: readonly Term[];
  /** The node that has its place. */
  readonly site?: Goal;
  readonly definition?: Definition;
  /** The goal itself, unless it has parts that are watched. */
  readonly goal?: Goal;
  /** What a negation denies. */
  readonly denied?: Subject;
  /** A clause's number, from 1, or how many clauses a choice starts at once. */
  readonly number?: number;
}

/** A branch has entered an attempt, or has come out of it with an answer. Branches share their earlier marks. */
export interface Mark {
  readonly attempt: Attempt;
  readonly isExit: boolean;
  readonly previous: Mark | null;
  /** How many goals the branch has met. */
  readonly progress: number;
  readonly version: Version;
}

/** Unlike other ledgers, it goes on into a sub-search. */
class Trail extends Ledger<Mark> {
  override clear(): void {}
}

const trail = (state: State): Trail => new Trail(state);

export function latestMark(state: State): Mark | null {
  return state.kept(trail).latest?.data ?? null;
}

/** The attempt that a branch is inside. */
export function attemptAt(mark: Mark | null): Attempt | null {
  return mark && (mark.isExit ? mark.attempt.parent : mark.attempt);
}

export function leaveMark(state: State, attempt: Attempt, isExit: boolean): Mark {
  const previous = latestMark(state);
  const progress = (previous?.progress ?? 0) + Number(isExit && attempt.isLeaf);
  // Every later binding gets a version, so the state can be put back as it is now.
  state.branch();
  const mark = { attempt, isExit, previous, progress, version: state.version };
  state.kept(trail).add(mark);
  return mark;
}

/** Oldest first. */
export function marksUpTo(last: Mark | null): Mark[] {
  const marks: Mark[] = [];
  for (let mark = last; mark !== null; mark = mark.previous) marks.push(mark);
  return marks.reverse();
}

/** One start of a goal, of a choice or of a clause, with all the branches that come of it. */
export class Attempt {
  readonly parent: Attempt | null;
  /** The call whose body it is part of. */
  readonly caller: Attempt | null;
  /** How many calls it is inside. */
  readonly depth: number;
  readonly entry: Mark;
  answers = 0;
  /** A table may always be given more answers, so nothing inside one is ever known to have failed. */
  hasFailed = false;

  constructor(
    readonly subject: Subject,
    readonly state: RunState,
    /** It calls one of relato's own relations. */
    readonly isBuiltIn = false,
  ) {
    const parent = attemptAt(latestMark(state));
    this.parent = parent;
    this.caller = callAround(parent);
    this.depth = this.caller === null ? 0 : this.caller.depth + 1;
    this.entry = leaveMark(state, this, false);
  }

  /** Whether it is one goal, and not the way to others. */
  get isLeaf(): boolean {
    return this.subject.goal !== undefined;
  }
}

export function callAround(attempt: Attempt | null): Attempt | null {
  return attempt && (attempt.subject.kind === 'call' ? attempt : attempt.caller);
}

/** The goal that a user wrote, for one that may be inside relato's own relations. */
export function asWritten(attempt: Attempt): Attempt {
  let written = attempt;
  while (written.caller?.isBuiltIn) written = written.caller;
  return written;
}

/** Hears of a watched search as it goes. */
export interface Observer {
  enter?(attempt: Attempt): void;
  exit?(mark: Mark): void;
  /** The attempt has ended with no answer. Finding that out has a cost, which only an observer with this pays. */
  fail?(attempt: Attempt): void;
}
