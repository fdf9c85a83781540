import type { Origin } from './store.js';
import type { Goal, State } from './streams.js';
import type { Attachment, Term, Variable } from './terms.js';

/**
 * How a constraint plugs in. It hangs `Data` on unbound variables with `attach`, and is told when they are bound.
 * What belongs to no one variable it keeps for the run with `State.kept`, and for a branch in a `Ledger`.
 */
export interface Constraint<Data = Term> {
  /** A variable that carried `data` is now bound to `value`, which may be another variable. False to fail. */
  wake(state: State, data: Data, value: Term): boolean;
  /** The goals that would attach this data to the variable again, for copying a term out of its branch. */
  restate(variable: Variable, data: Data, state: State): Restated[];
  /** It only rules values out, so it can always be met if it mentions a variable that nothing else constrains. */
  readonly onlyForbids?: boolean;

  /** Gives `answer.print` what is left of all that the answer's variables carry. Disequalities are seen to apart. */
  residue?(state: State, carried: ReadonlyMap<Variable, Data[]>, answer: AnswerView): void;
  /** Whether the variable cannot be this walked term, so that no disequality need say so. */
  excludes?(data: Data, term: Term): boolean;
  /** The terms that the residue says the variable is not. A disequality that follows from those is not printed. */
  barred?(variable: Variable, carried: Data[], answer: AnswerView): Term[];

  /** A branch's last goal, if the run has it in `finishing`. Variables may be older than the search's `origin`. */
  finish?(state: State, answer: Term, origin?: Origin): Goal;
  /** The unbound variables that that goal may find no value for, whether or not they are part of the answer. */
  unsettled?(state: State): Variable[];
  /** Set if that goal tries each value of the answer's variables. It says how many one has, or `Infinity`. */
  choices?(variable: Variable): number;
  /** With `choices`: a goal that gives the variable its first value, and then one that rules that value out. */
  split?(variable: Variable): Goal[];
}

/** For `State.kept`: the constraints with a last goal that the run has used. */
export const finishing = (): Set<Constraint<unknown>> => new Set();

/** Changes the state in place, and says whether it still holds. */
export type Operation = (state: State, left: Term, right: Term) => boolean;

/** Two that have the same operation and equal terms must mean the same. */
export interface Restated {
  readonly operation: Operation;
  readonly left: Term;
  readonly right: Term;
}

export interface AnswerView {
  /** Whether every variable in the term is part of the answer. */
  covers(term: Term): boolean;
  /** The term with its variables replaced by `_.0`, `_.1`, … */
  name(term: Term): Term;
  print(residue: Residue): void;
}

/** One printed constraint, with named variables. They are sorted by `rank`, then by `term`. */
export interface Residue {
  readonly kind: string;
  readonly rank: number;
  readonly term: Term;
}

export function attach<Data>(state: State, variable: Variable, constraint: Constraint<Data>, data: Data): void {
  if (constraint.finish !== undefined) state.kept(finishing).add(constraint);
  state.setAttached(variable, { constraint, data, next: variable.attached });
}

/** The latest data that a constraint attached to a variable. */
export function attachedData<Data>(variable: Variable, constraint: Constraint<Data>): Data | undefined {
  for (let cell = variable.attached; cell !== null; cell = cell.next) {
    if (cell.constraint === constraint) return cell.data as Data;
  }
  return undefined;
}

export function attachments(variable: Variable): Attachment<unknown, Constraint<unknown>>[] {
  const cells: Attachment[] = [];
  for (let cell = variable.attached; cell !== null; cell = cell.next) cells.push(cell);
  return cells as Attachment<unknown, Constraint<unknown>>[];
}

/** Further ones count as a step each, so that limits can stop a long propagation. */
const WAKES_IN_A_STEP = 100;

/** Runs the constraints of the variables just bound, and of those that they bind, until none is left or one fails. */
export function propagate(state: State): boolean {
  for (let wakes = 0; state.woken !== null; ) {
    const { variable, next } = state.woken;
    state.woken = next;
    for (let cell = variable.attached; cell !== null; cell = cell.next) {
      const value = variable.value as Term;
      if (!(++wakes <= WAKES_IN_A_STEP ? wake(state, cell, value) : wakeInTurn(state, cell, value))) return false;
    }
  }
  return true;
}

function wake(state: State, { constraint, data }: Attachment, value: Term): boolean {
  return (constraint as Constraint<unknown>).wake(state, data, value);
}

function wakeInTurn(state: State, cell: Attachment, value: Term): boolean {
  state.budget.charge();
  return state.budget.isOverdue ? state.putOff(() => wake(state, cell, value)) : wake(state, cell, value);
}
