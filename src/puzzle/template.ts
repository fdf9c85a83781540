// The template is from Sterling and Shapiro, The Art of Prolog: a structure, clues and queries, and one solver for all.

import { describe, parameterCount, toGoal } from '../language/checks.js';
import { type Answer, eq, fresh, type Goal, type Goals, type Term, type Var } from '../language/index.js';
import type { Untyped } from '../language/types.js';
import { isRecord } from '../language/values.js';
import { SearchStopped, withAnswers } from '../search/limits.js';
import type { Options } from '../search/options.js';
import { query as answersTo } from '../search/run.js';
import { answerNumbering, isGround } from './identity.js';
import { startClock } from './limits.js';

export interface PuzzleQuery {
  /** A goal with a new variable for each parameter. It must hold as a clue must, so it can place what no clue names. */
  readonly find: (...unknowns: Var[]) => Goals;
  /** Makes a sentence of the values found for those variables. */
  readonly say: (...values: Untyped[]) => string;
}

export interface Puzzle<Structure = Untyped> {
  readonly title?: string;
  /** The shape of a solution, with `_` for each part that is to be found. */
  readonly structure: Term<Structure>;
  /** Each clue's goal, under its statement. */
  readonly clues: (structure: Var<Structure>) => Readonly<Record<string, Goals>>;
  /** Each query, under its question. */
  readonly queries?: (structure: Var<Structure>) => Readonly<Record<string, PuzzleQuery>>;
}

export interface PuzzleSolution<Structure = Untyped> {
  readonly structure: Structure;
  /** In the order of the questions. A question with several answers in this solution has an entry for each. */
  readonly answers: { readonly question: string; readonly values: Untyped[]; readonly sentence: string }[];
}

export interface PuzzleResult<Structure = Untyped> {
  readonly title?: string;
  /** A structure with a part left unbound can be completed in many ways, so it makes the status `'multiple'`. */
  readonly status: 'none' | 'unique' | 'multiple';
  /** Each different structure once, however many proofs it has. */
  readonly solutions: PuzzleSolution<Structure>[];
}

type Queries = [question: string, query: PuzzleQuery][];
/** One answer of the search: the structure, and the values found by each query. */
type Proof = [structure: unknown, found: unknown[][]];

const PARTS = ['title', 'structure', 'clues', 'queries'];

/**
 * Checks a puzzle's form and returns it, for `solvePuzzle`.
 *
 * ```ts
 * const race = puzzle({
 *   structure: [_, _],
 *   clues: (order) => ({ 'The tortoise beat the hare.': beforeo('tortoise', 'hare', order) }),
 *   queries: (order) => ({ 'Who won?': { find: (who) => caro(order, who), say: (who) => `The ${who} won.` } }),
 * });
 * ```
 */
export function puzzle<Structure = Untyped>(definition: Puzzle<Structure>): Puzzle<Structure> {
  if (!isRecord(definition as unknown)) {
    throw new TypeError(`a puzzle must be an object with a structure and clues, but is ${describe(definition)}`);
  }
  const stray = Object.keys(definition).find((part) => !PARTS.includes(part));
  if (stray !== undefined) throw new TypeError(`a puzzle has no ${describe(stray)}; it has ${PARTS.join(', ')}`);
  const { title = '', structure, clues, queries = () => ({}) } = definition;
  if (typeof title !== 'string') throw new TypeError(`a puzzle's title must be a string, but is ${describe(title)}`);
  if (structure === undefined || typeof structure === 'function') {
    throw new TypeError(`a puzzle's structure must be a term such as [_, _, _], but is ${describe(structure)}`);
  }
  for (const [part, value] of Object.entries({ clues, queries })) {
    if (typeof value === 'function') continue;
    throw new TypeError(`a puzzle's ${part} must be a function of its structure, but are ${describe(value)}`);
  }
  return definition;
}

/** Finds every solution, depth-first by default. If a limit stops the search, `SearchStopped` holds the solutions so far. */
export function solvePuzzle<Structure = Untyped>(
  definition: Puzzle<Structure>,
  options: Options & { readonly ground: true },
): PuzzleResult<Structure>;
export function solvePuzzle<Structure = Untyped>(
  definition: Puzzle<Structure>,
  options?: Options,
): PuzzleResult<Answer<Structure>>;
export function solvePuzzle(definition: Puzzle, options?: Options): PuzzleResult {
  const { title, structure: shape, clues, queries: queriesOn = () => ({}) } = puzzle(definition);
  let queries: Queries = [];
  const goals = (structure: Var, found: Var): Goals => {
    queries = entriesOf<PuzzleQuery>('queries', queriesOn(structure));
    return [
      eq(structure, shape),
      entriesOf('clues', clues(structure)).map(([name, goal]) => toGoal(goal, `the clue ${JSON.stringify(name)}`)),
      fresh(queries.length, (slots) => [eq(found, slots), queries.map((query, at) => queryGoal(query, slots[at]))]),
    ];
  };
  const settings = startClock<Options>({ search: 'depth-first', ...options });
  const solutions: PuzzleSolution[] = [];
  const add = gatheringInto(solutions);
  try {
    for (const proof of answersTo(goals, settings)) add(proof as Proof, queries);
  } catch (error) {
    throw error instanceof SearchStopped ? withAnswers(error, solutions) : error;
  }
  return { ...(title === undefined ? {} : { title }), status: statusOf(solutions), solutions };
}

function entriesOf<T>(part: string, named: Readonly<Record<string, T>>): [string, T][] {
  if (isRecord(named)) return Object.entries(named);
  throw new TypeError(
    `a puzzle's ${part} must return an object, as in (structure) => ({ 'its wording': … }), but returned ${describe(named)}`,
  );
}

function queryGoal([question, query]: Queries[number], values: Var): Goal {
  const place = `the query ${JSON.stringify(question)}`;
  if (typeof query?.find !== 'function' || typeof query.say !== 'function') {
    throw new TypeError(`${place} must be { find: (x) => goal, say: (x) => sentence }`);
  }
  return fresh(parameterCount(place, query.find), (unknowns) => [
    eq(values, unknowns),
    toGoal(query.find(...unknowns), `the result of find in ${place}`),
  ]);
}

/** Sorts proofs as they come, so that no work is left to do once a limit is reached. */
function gatheringInto(solutions: PuzzleSolution[]): (proof: Proof, queries: Queries) => void {
  const numberOf = answerNumbering();
  /** For each different structure: its answers, and the different values that each query found in it. */
  const groups = new Map<number, { answers: PuzzleSolution['answers']; seen: Set<number>[] }>();
  return ([structure, found], queries) => {
    const number = numberOf(structure);
    const group = groups.get(number) ?? { answers: [], seen: queries.map(() => new Set()) };
    if (!groups.has(number)) solutions.push({ structure, answers: group.answers });
    groups.set(number, group);
    let place = 0;
    for (const [at, values] of found.entries()) {
      const [seen, key] = [group.seen[at], numberOf(values)];
      if (!seen.has(key)) group.answers.splice(place + seen.size, 0, answerTo(queries[at], values));
      place += seen.add(key).size;
    }
  };
}

function answerTo([question, query]: Queries[number], values: unknown[]): PuzzleSolution['answers'][number] {
  const sentence = query.say(...values);
  if (typeof sentence === 'string') return { question, values, sentence };
  throw new TypeError(`say in the query ${JSON.stringify(question)} must return a string, not ${describe(sentence)}`);
}

function statusOf(solutions: PuzzleSolution[]): PuzzleResult['status'] {
  if (solutions.length === 0) return 'none';
  return solutions.length === 1 && isGround(solutions[0].structure) ? 'unique' : 'multiple';
}
