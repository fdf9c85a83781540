// Picks the next goal of a branch.
//
// A goal is safe if its relation is not recursive, or if one of its drivers has a known size. Safe goals lead only to
// finitely many more, so they go first: one with a single clause left at once, and otherwise the one with the fewest
// answers in view. The others are guesses, and take turns by age. So every goal is picked in the end, and the search
// ends whenever some order of the goals does (Ruggieri, "∃-Universal termination of logic programs").
import { GROUND, isPair, isVariable, ownerOf, Struct, type Term, walk } from '../../kernel/terms.js';
import type { RunState } from '../state.js';
import { Matcher } from './matcher.js';
import { type Clause, type Driver, type Predicate, type Step, UNKNOWN } from './predicate.js';

/** A goal that a branch has yet to solve. */
export class Pending {
  /** Those that have not been ruled out. */
  clauses: readonly Clause[] | undefined = (this.callee as Partial<Predicate>).clauses;

  constructor(
    readonly callee: Predicate | Step,
    readonly args: Term[],
    /** About how deep its recursion goes, if that is known. */
    public size: number,
    /** How many guesses the branch had made before it. */
    readonly born: number,
    /** How many steps it came out of. */
    readonly depth: number,
    /** The step of the search that made it. Until that ends no other branch has it, so it may change. */
    readonly madeIn: number,
    /** Shared by all branches, and with the goals that only carry this one on. */
    readonly record = { failures: 0 },
    /** If it is a recursive call, how many goals follow it in its clause. */
    readonly lead = 0,
  ) {}
}

export type Goals = { readonly first: Pending; readonly rest: Goals } | null;

/** Once a safe goal is in hand, looking at more than this many costs more than it saves. */
const MOST_GOALS_COMPARED = 256;
const LONGEST_LIST_COUNTED = 128;
/** Shared parts can make a small term exponentially large. */
const MOST_NODES_CHECKED = 100_000;
const NODES_IN_A_STEP = 32;
/** How many answers to expect of a clause with further goals, where no list's length tells. */
const USUAL_SIZE = 6;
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
  private nodesRead = 0;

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
      if (at % NODES_IN_A_STEP === NODES_IN_A_STEP - 1) state.budget.charge();
      if (!matcher.mayEnter(clause, args)) continue;
      viable[count++] = clause;
      const { subgoals } = clause;
      if (subgoals.length === 0) ending++;
      else if (subgoals.length === 1 && subgoals[0].isRecursive) recurring++;
    }
    if (count === 0) return 0;
    const { drivers } = callee as Predicate;
    const size =
      drivers === null || count === ending ? 0 : goal.size === UNKNOWN ? this.sizeOf(drivers, args) : goal.size;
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

  private sizeOf(drivers: readonly Driver[], args: readonly Term[]): number {
    let size = UNKNOWN;
    for (const { position, measure } of drivers) {
      if (measure === 'length') size = Math.min(size, this.lengthOf(args[position]));
      else if (size === UNKNOWN && this.isGround(args[position])) size = USUAL_SIZE;
    }
    return size;
  }

  private read(): void {
    if (++this.nodesRead % NODES_IN_A_STEP === 0) this.state.budget.charge();
  }

  private lengthOf(term: Term): number {
    let length = 0;
    let rest = walk(term);
    for (; isPair(rest); rest = walk(rest.tail)) {
      if (++length > LONGEST_LIST_COUNTED && rest.owner === GROUND) break;
      this.read();
    }
    return isVariable(rest) ? UNKNOWN : Math.max(length, 1);
  }

  private isGround(term: Term): boolean {
    const whole = walk(term);
    if (isVariable(whole) || ownerOf(whole) === GROUND) return !isVariable(whole);
    const pending = [whole];
    for (let nodes = 0; pending.length > 0; nodes++) {
      const node = walk(pending.pop() as Term);
      if (ownerOf(node) === GROUND) continue;
      if (isVariable(node) || nodes > MOST_NODES_CHECKED) return false;
      this.read();
      if (isPair(node)) pending.push(node.tail, node.head);
      else if (node instanceof Struct) pending.push(node.fields);
    }
    return true;
  }
}
