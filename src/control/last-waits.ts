// The end of a branch in which goals have waited. Their variables are labelled if they can be, each gets a last try,
// and what is still undecided is printed with the answer or else is an error.

import { witnessesFor } from '../constraints/witnesses.js';
import { attach, type Constraint, finishing } from '../kernel/constraint.js';
import { conjunction, equation, Primitive, SUCCEED } from '../kernel/goals.js';
import type { Origin } from '../kernel/store.js';
import type { Goal, State } from '../kernel/streams.js';
import { list, NIL, type Term, type Variable } from '../kernel/terms.js';
import { variablesIn } from '../plan/rebuild.js';
import { whenReached } from '../search/custom-goal.js';
import { openWaits, type Wait, waitsOn } from '../search/waits.js';
import { labelAwaited, type Repeats } from './awaited-values.js';
import { commit } from './commit.js';
import { undecidedError } from './undecided.js';

/** Hangs on a variable of an answer, only to be printed. */
const leftOver: Constraint<Wait[]> = {
  wake: () => true,
  restate: () => [],
  residue(state, carried, answer) {
    for (const wait of [...carried.values()].flatMap(([waits]) => waits))
      answer.print({ kind: wait.goal.kind, rank: 6, term: answer.name(wait.shown(state)) });
  },
};

class Ending {
  constructor(
    private readonly answer: Term,
    /** A table has none. */
    private readonly origin: Origin | undefined,
    private readonly repeats: Repeats | null = null,
  ) {}

  get goal(): Goal {
    return whenReached((state) => {
      const { answer, origin } = this;
      const rest = (repeats: Repeats | null): Goal =>
        conjunction([this.#checksAgain(), new Ending(answer, origin, repeats).goal]);
      const own = openWaits(state).filter(({ goal }) => goal.id >= (origin?.firstId ?? 0));
      return labelAwaited(state, answer, origin, this.repeats, rest) ?? this.#tryLast(own) ?? this.#leave(own);
    });
  }

  /** A woken goal may add to what the other last goals have checked. */
  #checksAgain(): Goal {
    const checksOf = (current: State): Goal[] =>
      [...current.kept(finishing)].flatMap(({ finish, choices }) =>
        finish === undefined || finish === lastGoalOfWaits || choices
          ? []
          : [finish(current, this.answer, this.origin)],
      );
    return whenReached((current) => conjunction(checksOf(current)));
  }

  #tryLast(waits: readonly Wait[]): Goal | null {
    const untried = waits.filter(({ hadLastTry }) => !hadLastTry);
    return untried.length === 0 ? null : conjunction([...untried.map(lastTry), this.goal]);
  }

  /** `own` has the waits of this search. Those of an enclosing run are that run's to settle. */
  #leave(own: readonly Wait[]): Goal {
    const shown = variablesIn(this.answer);
    if (shown.length > 0 && this.origin === undefined) return SUCCEED;
    const aggregate = own.find(({ goal }) => goal.kind === 'aggregate');
    if (aggregate !== undefined) return refuse(aggregate);
    const onShown = shown.flatMap(waitsOn).filter(({ goal }) => goal.kind !== 'screen');
    if (shown.length > 0) return print(shown[0], [...new Set([...own, ...onShown])]);
    if (own.length === 0) return SUCCEED;

    // The answer holds if some value of each hidden variable passes the negations.
    const other = own.find(({ goal }) => goal.kind !== 'not');
    const hidden = variablesIn(list(own.flatMap(({ variables }) => variables)));
    if (other !== undefined || hidden.some(({ id }) => id < (this.origin?.firstId ?? -Infinity))) {
      return refuse(other ?? own[0]);
    }
    const witnessed = conjunction([
      ...hidden.map((variable) => witness(variable, own[0])),
      new Ending(NIL, this.origin).goal,
    ]);
    return commit([[witnessed], [refuse(own[0])]], true);
  }
}

export function lastGoalOfWaits(_state: State, answer: Term, origin?: Origin): Goal {
  return new Ending(answer, origin).goal;
}

function lastTry(wait: Wait): Goal {
  return whenReached((state) => {
    if (!wait.isOpen) return SUCCEED;
    wait.end(state);
    return wait.goal.retry(true);
  });
}

function print(variable: Variable, waits: Wait[]): Goal {
  return new Primitive((state) => {
    if (waits.length > 0) attach(state, variable, leftOver, waits);
    return true;
  });
}

function refuse(wait: Wait): Goal {
  return whenReached((state) => {
    throw undecidedError(wait, state);
  });
}

function witness(variable: Variable, wait: Wait): Goal {
  return whenReached((state) => {
    const error = undecidedError(wait, state);
    const clauses = witnessesFor(state, variable, error).map((value) => [equation(variable, value)]);
    return commit(clauses, true);
  });
}
