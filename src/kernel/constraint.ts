import type { Goal, State } from './streams.js';
import type { Attachment, Term, Variable } from './terms.js';

/** How a constraint plugs in. It hangs `Data` on unbound variables with `attach` and is told when they are bound. */
export interface Constraint<Data = Term> {
  /** A variable that carried `data` is now bound to `value`, which may be another variable. False to fail. */
  wake(state: State, data: Data, value: Term): boolean;
  /** The goals that would attach this data to the variable again, for copying a term out of its branch. */
  restate(variable: Variable, data: Data, state: State): Restated[];
  /** It only rules values out, so it can always be met if it mentions a variable that nothing else constrains. */
  readonly onlyForbids?: boolean;
  /** What is left to print of all that the answer's variables carry. */
  residue?(state: State, carried: ReadonlyMap<Variable, Data[]>, answer: AnswerView): Residue[];
  /** A goal to run last, before `answer` is given, in each branch of a run that has used this constraint. */
  finish?(state: State, answer: Term): Goal;
  /** The unbound variables that that goal may find no value for, whether or not they are part of the answer. */
  unsettled?(state: State): Variable[];
  /** Set if that goal tries each value of the answer's variables. It says how many one has, or `Infinity`. */
  choices?(variable: Variable): number;
}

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
}

/** One printed constraint, with named variables. They are sorted by `rank`, then by `term`. */
export interface Residue {
  readonly kind: string;
  readonly rank: number;
  readonly term: Term;
}

export function attach<Data>(state: State, variable: Variable, constraint: Constraint<Data>, data: Data): void {
  if (constraint.finish !== undefined) state.finishing.add(constraint);
  state.setAttached(variable, { constraint, data, next: variable.attached });
}

/** A goal that is tried again once the variable is bound. */
export const postponed: Constraint<Restated> = {
  wake: (state, { operation, left, right }) => operation(state, left, right),
  restate: (_variable, goal) => [goal],
};

/** The latest data that a constraint attached to a variable. */
export function attachedData<Data>(variable: Variable, constraint: Constraint<Data>): Data | undefined {
  for (let cell = variable.attached; cell !== null; cell = cell.next) {
    if (cell.constraint === constraint) return cell.data as Data;
  }
  return undefined;
}

export function attachments(variable: Variable): Attachment[] {
  const cells: Attachment[] = [];
  for (let cell = variable.attached; cell !== null; cell = cell.next) cells.push(cell);
  return cells;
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
