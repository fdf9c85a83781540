// Turns moves into steps. A cross that took some thought is told only once a later step needs it.
import type { Item } from '../grid/model.js';
import { groupBy } from '../groups.js';
import { cite, cluesOf, inOrder, premisesOf, traceBack } from './citing.js';
import type { Move } from './deduce.js';
import { Prose, runsOf } from './prose.js';
import type { Claim, Contradiction, Mark, Sheet } from './sheet.js';

/** One cell of the staircase grid. With order 'line', items of category POSITION take part. */
export type Fact = Claim<Item>;

export interface Step<Cell = Fact> {
  /** In the puzzle's own words. */
  readonly text: string;
  /** The clues that it uses, from 1. */
  readonly clues: number[];
  /** The facts of earlier steps that it uses. */
  readonly uses: Cell[];
  /** New facts: first what the text concludes, then what a tick carries with it. A last step that finds a contradiction has none. */
  readonly settles: Cell[];
  readonly supposes?: Cell;
}

export class Narrator {
  private readonly told = new Set<Mark>();
  private readonly isUntold = (mark: Mark): boolean => !this.told.has(mark);
  private readonly prose: Prose;

  constructor(private readonly sheet: Sheet) {
    this.prose = new Prose(sheet.axes);
  }

  /** The steps up to the move just made, or none if it can wait. If no move was left, all that is still untold. */
  *tell(move: Move | undefined): Generator<Step> {
    if (move === undefined) yield* this.remainder();
    else if (!Array.isArray(move)) yield* this.contradiction(move);
    else if (move[0].same || move[0].rule === 'stated') yield* this.leadUpTo(move);
  }

  private *contradiction(contradiction: Contradiction): Generator<Step> {
    const { clues, premises } = contradiction.grounds();
    yield* this.leadUpTo(premises);
    const cited = cite(premises);
    const text = this.prose.contradiction(contradiction, cited);
    yield { text, clues: [...clues], uses: this.facts(cited), settles: [] };
  }

  /** The crosses that no tick needed. Only a puzzle with several solutions has any left. */
  private *remainder(): Generator<Step> {
    const untold = (): Mark[] => this.sheet.marks.filter(this.isUntold);
    yield* this.leadUpTo(untold());
    for (const run of groupBy(untold(), ({ a }) => a).values()) {
      const cited = cite(run);
      yield { text: this.prose.carried(run, cited), clues: [], uses: this.facts(cited), settles: this.facts(run) };
    }
  }

  private *leadUpTo(marks: readonly Mark[]): Generator<Step> {
    for (const run of runsOf(traceBack(marks, this.isUntold))) yield this.step(run);
  }

  private step(run: readonly Mark[]): Step {
    const [mark] = run;
    const cited = cite(premisesOf(run));
    const joined = mark.same ? this.sheet.marks.slice(mark.time + 1).filter(({ same }) => same) : [];
    const bridges = premisesOf(joined).filter((premise) => premise !== mark);
    const made = [...run, ...joined];
    for (const each of made) this.told.add(each);
    return {
      text: this.prose.step(run, cited) + (joined.length > 0 ? ` ${this.prose.row(this.sheet.rowWith(mark.a))}` : ''),
      clues: cluesOf(run),
      uses: this.facts(inOrder([...cited, ...bridges])),
      settles: this.facts([...made, ...made.flatMap((each) => (each.same ? this.foldRivals(each) : []))]),
      ...(['chain', 'search'].includes(mark.rule) && { supposes: this.facts([{ ...mark, same: true }])[0] }),
    };
  }

  /** The crosses in a tick's row and column that no step has settled yet. */
  private foldRivals({ a, b }: Mark): Mark[] {
    const { sheet } = this;
    const line = (from: number, to: number): Mark[] =>
      sheet.axes.labelsOn(sheet.axes.axisOf(to)).flatMap((rival) => sheet.markAt(from, rival) ?? []);
    const crosses = [...line(a, b), ...line(b, a)].filter(this.isUntold);
    for (const cross of crosses) this.told.add(cross);
    return crosses;
  }

  private facts(claims: readonly Claim[]): Fact[] {
    const { axes } = this.sheet;
    return claims.map(({ a, b, same }) => ({ a: axes.itemOf(a), b: axes.itemOf(b), same }));
  }
}
