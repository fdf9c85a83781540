import { Goal } from '../kernel/streams.js';
import { toAnswer } from '../language/answers.js';
import { checkCount, parameterCount, toGoal } from '../language/checks.js';
import type { Reified } from '../language/reified.js';
import type { Answer, Goals, Untyped, Vars } from '../language/types.js';
import { inScope } from '../plan/rule.js';
import { currentScope } from '../plan/scope.js';
import { engineFor } from './engines.js';
import { Budget, SearchStopped } from './limits.js';
import { enclosingBudget, readAtOnce, startRun } from './nesting.js';
import { checkOptions, type Options } from './options.js';
import type { Question } from './solve.js';

export type Body<Types extends unknown[]> = (...variables: Vars<Types>) => Goals;
export type Grounded = Options & { readonly ground: true };

/** One variable gives its value, several a tuple. */
export type Row<Types extends unknown[]> = number extends Types['length']
  ? Untyped
  : Types extends [infer Only]
    ? Only
    : Types;
export type OpenRow<Types extends unknown[]> = Row<{ [At in keyof Types]: Answer<Types[At]> }>;

/** A search that runs only as far as it is read, and starts again for each reader. */
export interface Query<T> extends Iterable<T>, AsyncIterable<T> {}

const PAUSED = Symbol('paused');
const LONGEST_TURN_MS = 8;

/** Checks the arguments now, though the search may start later. */
export function questionOf(name: string, body: Body<Untyped[]>, options: Options, extra: unknown[]): Question {
  const count = parameterCount(name, body);
  if (count === 0) throw new TypeError(`${name}'s callback needs a parameter to answer with, as in (q) => goal`);
  if (options instanceof Goal || typeof options === 'function' || extra.length > 0) {
    throw new TypeError(`${name} was given too many arguments: return several goals from its callback as an array`);
  }
  checkOptions(options);
  const place = `the result of ${name}'s callback`;
  // A query inside a relation may mention that relation's placeholders. It is in scope where it is made, or where read.
  const madeIn = currentScope();
  const goalFor = (variables: Untyped[]): Goal => {
    const goal = toGoal(body(...variables), place);
    const scope = madeIn && !madeIn.isTracing ? madeIn : currentScope();
    return scope ? inScope(goal, scope) : goal;
  };
  return { count, body: goalFor };
}

// Not nested in its callers: each new generator function costs V8 a new hidden class, which short runs would feel.
export function* answersTo(
  question: Question,
  options: Options,
  sharesThread = false,
  start = startRun,
): Generator<unknown> {
  // Only an error needs the answers, and an endless query without limits must not pile them up.
  const canStop = (options.maxSteps ?? options.timeoutMs ?? options.signal) !== undefined;
  const soFar: unknown[] = [];
  let given = 0;
  const budget = new Budget(options, soFar);
  budget.sharesThread = sharesThread;
  const next = start(question, engineFor(options.search), budget);
  for (let reified = advance(next, budget); reified !== undefined; reified = advance(next, budget)) {
    if (reified === null) {
      if (sharesThread) yield PAUSED;
      continue;
    }
    const answer = toAnswer(reified);
    given++;
    if (options.ground && reified.names.size > 0) {
      throw new TypeError(`ground is set, but answer ${given} has an unbound part`);
    }
    if (canStop) soFar.push(answer);
    const yieldedAt = canStop ? performance.now() : 0;
    yield answer;
    if (canStop) budget.resumeAfter(performance.now() - yieldedAt);
  }
}

function advance(next: () => Reified | null | undefined, budget: Budget): Reified | null | undefined {
  budget.outer = enclosingBudget();
  try {
    return next();
  } catch (error) {
    // A Scheme run inside this one gives a stop its own answers.
    if (error instanceof SearchStopped) budget.check();
    throw error;
  } finally {
    budget.outer = null;
  }
}

function take(count: number, answers: Generator<unknown>): unknown[] {
  const taken: unknown[] = [];
  if (count === 0) return taken;
  for (const answer of answers) if (taken.push(answer) === count) break;
  return taken;
}

/** `run(2, (q) => membero(q, [1, 2, 3]))` is `[1, 2]`: the first `n` answers. Several parameters give tuples. */
export function run<Types extends unknown[] = Untyped[]>(n: number, body: Body<Types>, options: Grounded): Row<Types>[];
export function run<Types extends unknown[] = Untyped[]>(
  n: number,
  body: Body<Types>,
  options?: Options,
): OpenRow<Types>[];
export function run(n: number, body: Body<Untyped[]>, options: Options = {}, ...extra: unknown[]): unknown[] {
  checkCount("run's first argument, the number of answers,", n);
  return readAtOnce(() => take(n, answersTo(questionOf('run', body, options, extra), options)));
}

/** `runAll((q) => membero(q, [1, 2]))` is `[1, 2]`: every answer. miniKanren's `run*`. */
export function runAll<Types extends unknown[] = Untyped[]>(body: Body<Types>, options: Grounded): Row<Types>[];
export function runAll<Types extends unknown[] = Untyped[]>(body: Body<Types>, options?: Options): OpenRow<Types>[];
export function runAll(body: Body<Untyped[]>, options: Options = {}, ...extra: unknown[]): unknown[] {
  return readAtOnce(() => take(Infinity, answersTo(questionOf('runAll', body, options, extra), options)));
}

/** `for (const q of query((q) => goal))`: answers on demand. With `for await`, the event loop runs meanwhile. */
export function query<Types extends unknown[] = Untyped[]>(body: Body<Types>, options: Grounded): Query<Row<Types>>;
export function query<Types extends unknown[] = Untyped[]>(body: Body<Types>, options?: Options): Query<OpenRow<Types>>;
export function query(body: Body<Untyped[]>, options: Options = {}, ...extra: unknown[]): Query<unknown> {
  const question = questionOf('query', body, options, extra);
  return {
    [Symbol.iterator]: () => answersTo(question, options),
    [Symbol.asyncIterator]: () => sharingTheThread(answersTo(question, options, true)),
  };
}

async function* sharingTheThread(answers: Generator<unknown>): AsyncGenerator<unknown> {
  let turnStarted = performance.now();
  for (const answer of answers) {
    if (answer !== PAUSED) yield answer;
    if (performance.now() - turnStarted < LONGEST_TURN_MS) continue;
    await new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
    turnStarted = performance.now();
  }
}
