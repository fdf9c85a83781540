import type { Asked } from '../debug/reruns.js';
import { list, pair } from '../kernel/terms.js';
import type { Reified } from '../language/reified.js';
import { residuesOf } from '../language/residues.js';
import { startImproving } from '../search/improving.js';
import { SearchStopped, withAnswers } from '../search/limits.js';
import { isInsideRun, readAtOnce, startRun } from '../search/nesting.js';
import type { Objective } from '../search/objective.js';
import type { Question } from '../search/solve.js';
import type { LastQuery, Runtime } from './expressions.js';
import type { Value } from './procedures.js';
import { Sharing } from './sharing.js';

const firstUnbound = /* @__PURE__ */ Array.from({ length: 32 }, (_, index) => Symbol.for(`_.${index}`));

/** In Scheme an unbound variable is the symbol `_.0`, so that an expected answer can be quoted. */
function unboundSymbol(index: number): symbol {
  return index < firstUnbound.length ? firstUnbound[index] : Symbol.for(`_.${index}`);
}

/** As The Reasoned Schemer prints it. */
const bookSymbol = (index: number): symbol => Symbol.for(`_${index}`);

type Residues = readonly { readonly kind: string; readonly term: Value }[];

/** One list for each kind of constraint, such as `(sym _.0 _.1)`. */
export function constraintLists(residues: Residues): Value[] {
  const byKind = new Map<string, Value[]>();
  for (const { kind, term } of residues) {
    if (!byKind.get(kind)?.push(term)) byKind.set(kind, [Symbol.for(kind), term]);
  }
  const lists: Value[] = [];
  for (const items of byKind.values()) lists.push(list(items));
  return lists;
}

/** An answer as it prints: alone, or in a list with what is left of its constraints. */
export function withConstraints(answer: Value, residues: Residues): Value {
  return residues.length === 0 ? answer : pair(answer, list(constraintLists(residues)));
}

export function* answersTo(
  question: Question,
  { engine, budget }: Runtime,
  start = startRun,
): Generator<Reified, void> {
  const next = start({ ...question, nameUnbound: engine.isBook ? bookSymbol : unboundSymbol }, engine, budget);
  for (let reified = next(); reified !== undefined; reified = next()) if (reified !== null) yield reified;
}

/** Keeps a query for `:why`, unless another run is around it. Its caller says when it has come to rest. */
export function noteQuery(asked: Asked, variables: readonly string[], { home }: Runtime): LastQuery {
  const query = { ...asked, variables, edition: home.edition, answers: 0, isUnderWay: true };
  if (!isInsideRun()) home.lastQuery = query;
  return query;
}

// A run inside a run is the one thing that uses the JavaScript stack.
const MAX_RUN_DEPTH = 200;

export function findAnswers(question: Question, most: number, runtime: Runtime): Value[] {
  if (most === 0) return [];
  return readAtOnce(() => collect(answersTo(question, runtime), most, runtime));
}

const improving = new WeakSet<readonly Value[]>();

/** Whether the answers of a stopped search are each better than the last. */
export const isImproving = (answers: readonly Value[]): boolean => improving.has(answers);

/** The best answer alone, if there is one. */
export function findBest(name: Objective['name'], question: Question, runtime: Runtime): Value[] {
  const answers: Value[] = [];
  improving.add(answers);
  const found = answersTo(question, runtime, (...args) => startImproving(name, ...args));
  return collect(found, Infinity, runtime, answers).slice(-1);
}

const ANSWERS_BEFORE_SHARING = 1000;

function collect(found: Iterable<Reified>, most: number, runtime: Runtime, answers: Value[] = []): Value[] {
  const open = runtime.home.openRuns;
  if (open.length >= MAX_RUN_DEPTH) throw new Error(`runs are nested deeper than the limit of ${MAX_RUN_DEPTH}`);
  open.push(answers);
  let sharing: Sharing | undefined;
  try {
    for (const reified of found) {
      const answer = withConstraints(reified.term, residuesOf(reified, runtime.budget));
      if (answers.length === ANSWERS_BEFORE_SHARING) sharing = new Sharing();
      if (answers.push(sharing ? sharing.share(answer) : answer) === most) break;
    }
  } catch (error) {
    throw error instanceof SearchStopped ? withAnswers(error, answers) : error;
  } finally {
    open.pop();
  }
  return answers;
}
