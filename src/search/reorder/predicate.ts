// A relation as the chosen order reads it: Prolog's clauses, with all of a clause's equations solved into its head.
import type { Operation } from '../../kernel/constraint.js';
import type { Definition, Goal } from '../../kernel/streams.js';
import type { Term } from '../../kernel/terms.js';
import type { RunState } from '../state.js';
import type { Pattern } from './patterns.js';

/** A size or a count that is not known. A small integer, unlike `Infinity`, is stored with no box. */
export const UNKNOWN = 0x3fff_ffff;

/** A test that takes its left term apart: the variables of its right term are smaller parts of that. */
export interface ShapeTest extends Operation {
  /** False only if the test is sure to fail on this walked term. It binds nothing. */
  mayHold(subject: Term, pattern: Term): boolean;
}

export const isShapeTest = (operation: Operation): operation is ShapeTest => 'mayHold' in operation;

export interface Clause {
  readonly head: readonly Pattern[];
  /** No test was written after a subgoal. */
  readonly isAsWritten: boolean;
  /** It has a `ShapeTest`, which may go into a class instance, and those can form a cycle. */
  readonly takesApart: boolean;
  /** The slots that a glance at the head compares. */
  readonly compared: readonly number[];
  readonly tests: readonly { readonly operation: Operation; readonly left: Pattern; readonly right: Pattern }[];
  /** The last is first, as they are pushed in this order. */
  readonly subgoals: readonly Subgoal[];
}

export interface Subgoal {
  readonly callee: Predicate | Step;
  readonly args: readonly Pattern[];
  /** It can lead back to the clause's own predicate. */
  isRecursive: boolean;
}

/** An argument that shrinks around every cycle of calls: as a list, or as a whole term. */
export interface Driver {
  readonly position: number;
  readonly measure: 'length' | 'size';
}

export class Predicate {
  readonly clauses: Clause[] = [];
  /** Variables from outside its body. They follow the arguments of each call. */
  readonly imports: Term[] = [];
  /** Null if it is not recursive. */
  drivers: Driver[] | null = null;
  /** It is part of a plain function's recursion, which was unrolled and so has no drivers. */
  isUnrolled = false;

  constructor(readonly definition: Definition) {}
}

/** A goal that has no clauses to look at. */
export interface Step {
  /** About how many answers it has, or `UNKNOWN` if it may not end. `depth` counts the steps that it came out of. */
  estimate(args: Term[], state: RunState, depth: number): number;
  /** The goal to start, or the call that it turns out to be. */
  open(args: Term[], state: RunState): Goal | [Predicate, readonly Term[]];
  /** It stands for the rest of a recursion that was unrolled. */
  readonly isEndless?: boolean;
}
