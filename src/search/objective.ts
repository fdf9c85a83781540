// What branch and bound shares between the branches of a search.
import { Ledger } from '../kernel/store.js';
import type { State } from '../kernel/streams.js';
import type { Term } from '../kernel/terms.js';

export type Cost = number | bigint;

export function isCost(term: Term): term is Cost {
  return typeof term === 'bigint' || (typeof term === 'number' && !Number.isNaN(term));
}

export class Objective {
  /** The cost of the best answer so far. */
  best: Cost | undefined;
  /** Set once a goal has kept only a first answer, which another search might not give first. */
  hasCut = false;
  /** Set once a goal has looked at what is bound. No branch may then keep what the best cost rules out. */
  isWatched = false;
  /** Whether a branch of the current search has kept that. */
  hasNarrowed = false;

  constructor(readonly name: 'minimize' | 'maximize') {}

  get isLeast(): boolean {
    return this.name === 'minimize';
  }

  /** False only for a cost that is no better than the best. */
  admits(cost: Term): boolean {
    if (this.best === undefined || !isCost(cost)) return true;
    return this.isLeast ? cost < this.best : cost > this.best;
  }

  unbounded(): Error {
    const fault = `the cost to ${this.name}, its first variable, has no ${this.isLeast ? 'lower' : 'upper'} bound that its constraints show`;
    return new Error(`${fault}: bind it, or give it a domain with within (in Scheme, infd)`);
  }
}

/** An objective as one branch sees it. It is kept in a ledger, so a negation or a run inside the branch has none. */
export interface Aim {
  readonly objective: Objective;
  readonly cost: Term;
  /** In the question of a committed choice, where a failure that is due to the cost would choose another clause. */
  readonly isSuspended: boolean;
}

type Aiming = State & { aims?: Ledger<Aim> };

export function aimOf(state: Aiming): Aim | undefined {
  return state.aims?.latest?.data;
}

export function noteLooking(state: Aiming): void {
  const aim = aimOf(state);
  if (aim) aim.objective.isWatched = true;
}

export function setAim(state: Aiming, aim: Aim): void {
  state.aims ??= new Ledger(state);
  state.aims.add(aim);
}
