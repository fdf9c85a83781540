import type { Goal, State } from './streams.js';
import type { Attachment, Term, Variable } from './terms.js';

/** How a constraint plugs in. It hangs `Data` on unbound variables with `attach` and is told when they are bound. */
export interface Constraint<Data = Term> {
  /** A variable that carried `data` is now bound to `value`, which may be another variable. False to fail. */
  wake(state: State, data: Data, value: Term): boolean;
  /** The goal that would attach this data to the variable again, for copying an answer out of its branch. */
  restate(variable: Variable, data: Data): Restated;
  /** It only rules values out, so it can always be met if it mentions a variable that nothing else constrains. */
  readonly onlyForbids?: boolean;
  /** What is left to print of all that the answer's variables carry. */
  residue?(state: State, carried: [Variable, Data][], answer: AnswerView): Residue[];
  /** A goal to run last, before `answer` is given, in each branch of a run that has used this constraint. */
  finish?(state: State, answer: Term): Goal;
  /** Whether that goal must also run before a tabled answer is copied, for the sake of variables outside the answer. */
  hides?(state: State, answer: Term): boolean;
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

/** Runs the constraints of the variables just bound, and of those that they bind, until none is left or one fails. */
export function propagate(state: State): boolean {
  while (state.woken !== null) {
    const { variable, next } = state.woken;
    state.woken = next;
    for (let cell = variable.attached; cell !== null; cell = cell.next) {
      if (!(cell.constraint as Constraint<unknown>).wake(state, cell.data, variable.value as Term)) return false;
    }
  }
  return true;
}
