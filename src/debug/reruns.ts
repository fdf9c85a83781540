// An explanation runs its query again, often several times. All those runs share one allowance of time.
import type { Goal } from '../kernel/streams.js';
import type { Variable } from '../kernel/terms.js';
import type { Reified } from '../language/reified.js';
import { engineFor } from '../search/engines.js';
import { startImproving } from '../search/improving.js';
import { Budget, type Limits, SearchStopped } from '../search/limits.js';
import { enclosingBudget, Run } from '../search/nesting.js';
import type { Objective } from '../search/objective.js';
import type { Options } from '../search/options.js';
import type { Question } from '../search/solve.js';
import type { Engine } from '../search/state.js';
import type { Observer } from './attempts.js';
import type { Use } from './subjects.js';
import { OUTERMOST, placing, useOf, Watcher } from './watcher.js';

/** A query, as it was run. */
export interface Asked {
  readonly question: Question;
  /** How many answers were wanted. */
  readonly most: number;
  /** Only the best answer was wanted. */
  readonly best?: Objective['name'];
}

/** How a query came out: with an answer, with none, or stopped at a limit before either. */
export type Outcome = 'answer' | 'none' | 'stopped';

export const TIME_TO_EXPLAIN_MS = 5000;
/** This bounds the memory of a record. */
const MOST_WATCHED_STEPS = 1_000_000;
/** One step of compiled code may be this many of a watched search. */
const WATCHED_STEPS_IN_A_STEP = 50;

export interface Rerun {
  /** The part of the whole time that it may take. */
  readonly share: number;
  /** The part of the whole time that it must leave for later runs. */
  readonly keepsBack?: number;
  readonly body?: Question['body'];
  readonly engine?: Engine;
  readonly maxSteps?: number;
  /** Hears of each answer while its bindings are in place, and says whether that is enough. */
  isEnough?(answer: Reified): boolean;
}

interface WatchedRerun extends Omit<Rerun, 'body' | 'engine'> {
  /** What to run in place of the whole query. */
  goalFor?(whole: Use, watcher: Watcher, variables: Variable[]): Goal;
  readonly pace?: () => number;
}

export interface Result {
  readonly answers: number;
  readonly steps: number;
  readonly isStopped: boolean;
}

export const outcomeOf = ({ answers, isStopped }: Result): Outcome =>
  answers > 0 ? 'answer' : isStopped ? 'stopped' : 'none';

export class Reruns {
  readonly engine: Engine;
  readonly #timeoutMs: number;
  readonly #deadline: number;

  constructor(
    readonly asked: Asked,
    readonly options: Options,
  ) {
    this.engine = engineFor(options.search);
    this.#timeoutMs = options.timeoutMs ?? TIME_TO_EXPLAIN_MS;
    this.#deadline = performance.now() + this.#timeoutMs;
  }

  get isLate(): boolean {
    return performance.now() > this.#deadline;
  }

  /** For reading a record, which is done even when the time is up. */
  readingBudget(): Budget {
    return this.#budget({});
  }

  run({ share, keepsBack = 0, body, engine = this.engine, maxSteps = this.options.maxSteps, isEnough }: Rerun): Result {
    const { best, question, most } = this.asked;
    const timeoutMs = Math.min(
      share * this.#timeoutMs,
      this.#deadline - keepsBack * this.#timeoutMs - performance.now(),
    );
    const budget = this.#budget({ timeoutMs: Math.max(timeoutMs, 0), maxSteps });
    const improves = best !== undefined && body === undefined;
    const next = improves
      ? startImproving(best, question, engine, budget)
      : new Run(engine, budget).answersTo({ ...question, body: body ?? question.body });
    let answers = 0;
    try {
      for (let answer = next(); answer !== undefined; answer = next()) {
        if (answer === null) continue;
        answers++;
        if (isEnough ? isEnough(answer) : answers >= most) break;
      }
      return { answers, steps: budget.steps, isStopped: false };
    } catch (error) {
      // A signal, or a run around this one, ends the whole explanation.
      if (!(error instanceof SearchStopped) || error.reason === 'signal') throw error;
      budget.outer?.check();
      return { answers, steps: budget.steps, isStopped: true };
    }
  }

  /** Goals are watched in the order in which they are written, even if the query's search reorders them. */
  watch(observer: Observer, { goalFor, pace, ...rerun }: WatchedRerun): Result {
    const { question } = this.asked;
    const { search } = this.options;
    const watcher = new Watcher(engineFor(search === 'reorder' ? 'interleave' : search), observer, pace);
    const body = (variables: Variable[]): Goal => {
      const whole = useOfQuery(question, variables);
      return watcher.query(goalFor?.(whole, watcher, variables) ?? watcher.watching(whole), variables);
    };
    const maxSteps = Math.min(WATCHED_STEPS_IN_A_STEP * (this.options.maxSteps ?? Infinity), MOST_WATCHED_STEPS);
    return this.run({ maxSteps, ...rerun, engine: watcher, body });
  }

  #budget(limits: Limits): Budget {
    const budget = new Budget({ ...limits, signal: this.options.signal });
    budget.outer = enclosingBudget();
    return budget;
  }
}

export function useOfQuery({ body }: Question, variables: Variable[]): Use {
  return useOf(
    placing(OUTERMOST, () => body(variables)),
    OUTERMOST,
  );
}
