// The end of a branch in which goals have waited. Their variables are labelled if they can be, each gets a last try,
// and what is still undecided is printed with the answer or else is an error.

import { attach, attachedData, type Constraint, finishing } from '../kernel/constraint.js';
import { conjunction, Disjunction, equation, Primitive, SUCCEED } from '../kernel/goals.js';
import type { Origin } from '../kernel/store.js';
import type { Goal, State } from '../kernel/streams.js';
import { list, NIL, type Term, type Variable } from '../kernel/terms.js';
import { isNewTo } from '../kernel/unify.js';
import { Host } from '../plan/plan.js';
import { variablesIn } from '../plan/rebuild.js';
import { clustersFor } from '../search/reach.js';
import { outerVariables } from '../search/sub-search.js';
import { Variants } from '../search/variants.js';
import { commit } from './commit.js';
import { undecidedError } from './undecided.js';
import { openWaits, type Wait, waitsOn } from './waits.js';

const whenReached = (goalFor: (state: State) => Goal): Goal => new Host([], (_none, state) => goalFor(state));

/** Hangs on a variable of an answer, only to be printed. */
const leftOver: Constraint<Wait[]> = {
  wake: () => true,
  restate: () => [],
  residue: (state, carried, answer) =>
    [...carried.values()].flatMap(([waits]) =>
      waits.map(({ goal, variables }) => ({
        kind: goal.kind,
        rank: 6,
        term: answer.name(goal.shown(variablesIn(list(variables)), state)),
      })),
    ),
};

class Ending {
  constructor(
    private readonly answer: Term,
    /** A table has none. */
    private readonly origin: Origin | undefined,
    /** Whether a variable outside the answer has been labelled, so that an answer may come twice. */
    private readonly mayRepeat = false,
    private readonly hasWitnesses = false,
  ) {}

  get goal(): Goal {
    return whenReached((state) => {
      const waits = openWaits(state);
      const shown = variablesIn(this.answer);
      return this.#label(state, waits, shown) ?? this.#tryLast(waits) ?? this.#leave(waits, shown);
    });
  }

  /** The labeller that follows cannot run goals, so here each choice is a branch of the search. */
  #label(state: State, waits: readonly Wait[], shown: readonly Variable[]): Goal | null {
    const domains = [...state.kept(finishing)].find(({ split }) => split !== undefined);
    if (domains === undefined) return null;
    const { unsettled, choices, split } = domains as Required<Constraint<unknown>>;
    const outer = outerVariables(state, this.answer, this.origin).filter((each) => attachedData(each, domains));
    const open = [...unsettled(state), ...outer];
    const awaited = open.filter((variable) => waitsOn(variable).length > 0);
    if (awaited.length === 0 && waits.length === 0 && !this.mayRepeat) return null;

    const ofAnswer = smallest(shown, choices);
    // An awaited variable with no domain may get its value from the others.
    const variable = ofAnswer ?? smallest(awaited, choices) ?? (awaited.length > 0 ? smallest(open, choices) : null);
    if (variable === null) return null;
    const choose = [new Disjunction(split(variable)), this.#checksAgain()];
    if (ofAnswer !== null || this.mayRepeat) return conjunction([...choose, this.goal]);
    const rest = conjunction([...choose, new Ending(this.answer, this.origin, true, this.hasWitnesses).goal]);
    return shown.length === 0 ? commit([[rest]], true) : conjunction([rest, withoutRepeats(this.answer)]);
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

  #isOwn({ goal }: Wait): boolean {
    return goal.id >= (this.origin?.firstId ?? 0);
  }

  #tryLast(waits: readonly Wait[]): Goal | null {
    const untried = waits.filter((wait) => !wait.hadLastTry && this.#isOwn(wait));
    return untried.length === 0 ? null : conjunction([...untried.map(lastTry), this.goal]);
  }

  #leave(waits: readonly Wait[], shown: readonly Variable[]): Goal {
    const own = waits.filter((wait) => this.#isOwn(wait));
    if (shown.length > 0 && this.origin === undefined) return SUCCEED;
    const aggregate = own.find(({ goal }) => goal.kind === 'aggregate');
    if (aggregate !== undefined) return refuse(aggregate);
    if (shown.length > 0) return print(shown[0], [...new Set([...own, ...shown.flatMap(waitsOn)])]);
    if (own.length === 0) return SUCCEED;

    // The answer holds if some value of each hidden variable passes the negations.
    const other = own.find(({ goal }) => goal.kind !== 'not');
    const hidden = variablesIn(list(own.flatMap(({ variables }) => variables)));
    if (other !== undefined || this.hasWitnesses || hidden.some(({ id }) => id < (this.origin?.firstId ?? -Infinity))) {
      return refuse(other ?? own[0]);
    }
    const witnessed = conjunction([...hidden.map(witness), new Ending(NIL, this.origin, this.mayRepeat, true).goal]);
    return commit([[witnessed], [refuse(own[0])]], true);
  }
}

export function lastGoalOfWaits(_state: State, answer: Term, origin?: Origin): Goal {
  return new Ending(answer, origin).goal;
}

function smallest(variables: readonly Variable[], sizeOf: (variable: Variable) => number): Variable | null {
  let best: Variable | null = null;
  for (const variable of variables) if (sizeOf(variable) < (best === null ? Infinity : sizeOf(best))) best = variable;
  return best;
}

function withoutRepeats(answer: Term): Goal {
  const variants = new Variants();
  const seen = new Set<number>();
  return new Primitive((state) => {
    const copy = variants.copyAnswer([answer], (open) => clustersFor(state, open, state.nextId));
    return openWaits(state).length > 0 || isNewTo(seen, variants.keyOfCopy(copy));
  });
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

/** A value that no program is likely to mention, of whichever type the variable allows. */
function witness(variable: Variable): Goal {
  const values = [`\0witness ${variable.id}`, Number.MAX_SAFE_INTEGER - Math.abs(variable.id), Symbol('witness')];
  return commit(
    values.map((value) => [equation(variable, value)]),
    true,
  );
}
