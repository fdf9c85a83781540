// Picks the next goal of a branch.
//
// A goal is safe if its relation is not recursive, or if one of its drivers has a known size. Safe goals lead only to
// finitely many more, so they go first: one with a single clause left at once, and otherwise the one with the fewest
// answers in view, or that has often failed. The others are guesses, and take turns by age. So every goal is picked in the end, and the search
// ends whenever some order of the goals does, as Ruggieri showed of any fair rule.
import { isVariable, type Term, walk } from '../../kernel/terms.js';
import type { RunState } from '../state.js';
import { Matcher } from './matcher.js';
import type { Goals, Pending } from './pending.js';
import { type Clause, type Predicate, type Step, UNKNOWN } from './predicate.js';
import { depthOf, USUAL_SIZE } from './sizes.js';

/** Once a safe goal is in hand, looking at more than this many costs more than it saves. */
const MOST_GOALS_COMPARED = 256;
const CLAUSES_IN_A_STEP = 32;
/** For this many guesses, a newer goal with one clause left goes before one with more. */
const PATIENCE = 8;
/** A safe goal with more answers than this waits for a guess with a bound argument. It doubles at each guess. */
const MANY_ANSWERS = 32;

function countUnbound(args: readonly Term[]): number {
  let count = 0;
  for (let at = 0; at < args.length; at++) if (isVariable(walk(args[at]))) count++;
  return count;
}

/** The best goal of its kind so far, which has the lowest rank. */
class Candidate {
  rank = UNKNOWN;
  args: readonly Term[] = [];
  place = 0;
  size = 0;
  clauses: readonly Clause[] = [];
}

/** Of equally old guesses, the one with the smallest share of unbound arguments goes first. */
function dueTime({ born, args }: Pending, answers: number): number {
  return 16 * (born + (answers > 1 ? PATIENCE : 0)) + (((15 * countUnbound(args)) / (args.length || 1)) | 0);
}

function isWorthGuessing({ args }: Candidate, safest: Candidate, guesses: number): boolean {
  return safest.rank > MANY_ANSWERS && safest.rank > MANY_ANSWERS * 2 ** guesses && countUnbound(args) < args.length;
}

export class Chooser {
  readonly matcher: Matcher;
  /** Where the chosen goal is: from 0 up in `after`, and from -1 down in `before`. */
  place = 0;
  /** That of the chosen goal, which is `UNKNOWN` for a guess. */
  size = 0;
  /** Those of its clauses that may hold. */
  clauses: readonly Clause[] = [];
  /** Counts the steps of the search. */
  step = 0;
  /** Whether all so far has been done just as the written order does it. */
  isAsWritten = true;
  private readonly viable: Clause[] = [];
  private readonly safest = new Candidate();
  private readonly guess = new Candidate();

  constructor(private readonly state: RunState) {
    this.matcher = new Matcher(state);
  }

  /** Looks outwards from the place of the last step, where the next is likeliest. False if some goal must fail. */
  choose(before: Goals, after: Goals, guesses: number): boolean {
    const { safest, guess } = this;
    safest.rank = guess.rank = UNKNOWN;
    let left = before;
    let right = after;
    let leftPlace = -1;
    let most = MOST_GOALS_COMPARED;
    for (let looked = 0; left !== null || right !== null; looked++) {
      if (looked > most && safest.rank !== UNKNOWN) break;
      const isRight = left === null || (right !== null && looked % 2 === 0);
      const { first: goal, rest } = (isRight ? right : left) as NonNullable<Goals>;
      if (isRight) right = rest;
      else left = rest;
      this.place = isRight ? looked + leftPlace + 1 : leftPlace--;
      const answers = this.assess(goal);
      if (answers === 0) {
        goal.record.failures++;
        return false;
      }
      if (this.size === UNKNOWN) this.consider(guess, goal, dueTime(goal, answers));
      else if (answers > 1) this.consider(safest, goal, answers / (1 + goal.record.failures) ** 2);
      else if (looked > 0 || goal.lead === 0) return true;
      else {
        // Its siblings may fail at once, and should not wait for a whole recursion only for being written after it.
        this.consider(safest, goal, 0);
        most = 2 * goal.lead;
      }
    }
    const isGuess = safest.rank === UNKNOWN || (guess.rank !== UNKNOWN && isWorthGuessing(guess, safest, guesses));
    const { place, size, clauses } = isGuess ? guess : safest;
    this.place = place;
    this.size = size;
    this.clauses = clauses;
    return true;
  }

  private consider(best: Candidate, { args }: Pending, rank: number): void {
    if (rank >= best.rank) return;
    best.rank = rank;
    best.args = args;
    best.place = this.place;
    best.size = this.size;
    best.clauses = this.clauses;
  }

  /** About how many answers the goal has. It sets `size` and `clauses`. */
  private assess(goal: Pending): number {
    const { callee, args, clauses } = goal;
    const { viable, matcher, state } = this;
    state.budget.charge();
    if (clauses === undefined) {
      const answers = (callee as Step).estimate(args, state, goal.depth);
      this.size = answers === UNKNOWN ? UNKNOWN : 0;
      return answers;
    }
    let count = 0;
    let ending = 0;
    let recurring = 0;
    for (let at = 0; at < clauses.length; at++) {
      const clause = clauses[at];
      if (at % CLAUSES_IN_A_STEP === CLAUSES_IN_A_STEP - 1) state.budget.charge();
      if (!matcher.mayEnter(clause, args)) continue;
      viable[count++] = clause;
      const { subgoals } = clause;
      if (subgoals.length === 0) ending++;
      else if (subgoals.length === 1 && subgoals[0].isRecursive) recurring++;
    }
    if (count === 0) return 0;
    const { drivers } = callee as Predicate;
    const size =
      drivers === null || count === ending ? 0 : goal.size === UNKNOWN ? depthOf(drivers, args, state) : goal.size;
    this.size = size;
    this.clauses = count === clauses.length ? clauses : count === 1 ? [viable[0]] : viable.slice(0, count);
    if (count === 1 && size !== UNKNOWN) return 1;
    if (goal.madeIn === this.step) {
      goal.size = size;
      goal.clauses = this.clauses;
    }
    if (size === UNKNOWN) return count;
    const further = recurring * size + (count - ending - recurring) * Math.max(size, USUAL_SIZE);
    return Math.min(ending + further * (1 << Math.min(countUnbound(args), 16)), UNKNOWN - 1);
  }
}
