// Turns moves into steps. A cross that took some thought is told only once a later step needs it.

import { groupBy } from '../../language/groups.js';
import type { Item } from '../grid/model.js';
import { cite, cluesOf, inOrder, premisesOf, traceBack } from './citing.js';
import type { Move } from './deduce.js';
import { type Prose, runsOf } from './prose.js';
import type { Claim, Contradiction, Mark, Sheet } from './sheet.js';

/** One cell of the staircase grid. With order 'line', items of category POSITION take part. */
export type Fact = Claim<Item>;

export interface Step<Cell = Fact> {
  /** In the puzzle's own words and clue numbers. A supposition has several lines. */
  readonly text: string;
  /** The places of the clues that it uses, from 1. */
  readonly clues: number[];
  /** The facts of earlier steps that it uses. */
  readonly uses: Cell[];
  /** New facts: first what the text concludes, then what a tick carries with it. A last step that finds a contradiction has none. */
  readonly settles: Cell[];
  readonly supposes?: Cell;
}

/** Tells the steps up to the move just made, or none if it can wait. If no move was left, all that is still untold. */
export function narratorOf(sheet: Sheet, prose: Prose): (move: Move | undefined) => Iterable<Step> {
  const { axes } = sheet;
  const facts = (claims: readonly Claim[]): Fact[] => claims.map((claim) => axes.factOf(claim));
  const told = new Set(sheet.marks);
  const isUntold = (mark: Mark): boolean => !told.has(mark);

  function* leadToContradiction(contradiction: Contradiction): Generator<Step> {
    const { clues, premises } = contradiction.grounds();
    yield* leadUpTo(premises);
    const cited = cite(premises);
    const text = `${prose.contradiction(contradiction, cited)} So the puzzle has no solution.`;
    yield { text, clues: [...clues], uses: facts(cited), settles: [] };
  }

  /** The crosses that no tick needed. Only a puzzle with several solutions has any left. */
  function* remainder(): Generator<Step> {
    const untold = (): Mark[] => sheet.marks.filter(isUntold);
    yield* leadUpTo(untold());
    for (const run of groupBy(untold(), ({ a }) => a).values()) {
      const cited = cite(run);
      yield { text: prose.carried(run, cited), clues: [], uses: facts(cited), settles: facts(run) };
    }
  }

  function* leadUpTo(marks: readonly Mark[]): Generator<Step> {
    for (const run of runsOf(traceBack(marks, isUntold))) yield step(run);
  }

  function step(run: readonly Mark[]): Step {
    const [mark] = run;
    const cited = cite(premisesOf(run));
    const joined = mark.same ? sheet.marks.slice(mark.time + 1).filter(({ same }) => same) : [];
    const bridges = premisesOf(joined).filter((premise) => premise !== mark);
    const made = [...run, ...joined];
    for (const each of made) told.add(each);
    return {
      text: prose.step(run, cited) + (joined.length > 0 ? ` ${prose.row(sheet.rowWith(mark.a))}` : ''),
      clues: cluesOf(run),
      uses: facts(inOrder([...cited, ...bridges])),
      settles: facts([...made, ...made.flatMap((each) => (each.same ? foldRivals(each) : []))]),
      ...(['chain', 'search'].includes(mark.rule) && { supposes: axes.factOf({ ...mark, same: true }) }),
    };
  }

  /** The crosses in a tick's row and column that no step has settled yet. */
  function foldRivals({ a, b }: Mark): Mark[] {
    const line = (from: number, to: number): Mark[] =>
      axes.labelsOn(axes.axisOf(to)).flatMap((rival) => sheet.markAt(from, rival) ?? []);
    const crosses = [...line(a, b), ...line(b, a)].filter(isUntold);
    for (const cross of crosses) told.add(cross);
    return crosses;
  }

  return (move) => {
    if (move === undefined) return remainder();
    if (!Array.isArray(move)) return leadToContradiction(move);
    return move[0].same || move[0].rule === 'stated' ? leadUpTo(move) : [];
  };
}
