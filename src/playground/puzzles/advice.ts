// What Check and Hint say of a player's marks. It runs in the worker.
import { counted } from '../../language/plural.js';
import { Axes } from '../../puzzle/explain/axes.js';
import { spare } from '../../puzzle/explain/citing.js';
import { type Fact, type Step, stepsOf } from '../../puzzle/explain/index.js';
import { clueOf } from '../../puzzle/explain/oracle.js';
import { type PrintedClue, Prose } from '../../puzzle/explain/prose.js';
import { type Claim, Sheet } from '../../puzzle/explain/sheet.js';
import { type GridPuzzle, rowIn, type Solution } from '../../puzzle/grid/model.js';
import { findSolutions } from '../../puzzle/grid/solve.js';
import { keyOf, signsOf } from './marks.js';

export interface AdviceRequest {
  readonly kind: 'check' | 'hint';
  readonly puzzle: GridPuzzle;
  readonly clues: readonly PrintedClue[];
  /** Oldest first. */
  readonly marks: readonly Fact[];
}

export interface Advice {
  readonly tone: 'step' | 'wrong' | 'right' | 'plain';
  readonly text: string;
  /** The places of the clues that it uses, from 1. */
  readonly clues: readonly number[];
  /** The marks that a step leads to, or those that are wrong. */
  readonly cells: readonly Fact[];
}

export const remark = (tone: Advice['tone'], text: string, cells: readonly Fact[] = []): Advice => ({
  tone,
  text,
  clues: [],
  cells,
});

/** The crosses beside a tick go without saying. */
export function adviceOf({ text, clues, settles }: Pick<Step, 'text' | 'clues' | 'settles'>): Advice {
  const ticks = settles.filter((fact) => fact.same);
  return { tone: 'step', text, clues, cells: ticks.length > 0 ? ticks : settles };
}

const SOLVED = remark('right', 'Solved! Your ticks fit every clue and settle the whole table.');

/** Points at the marks that no solution has, at most `most` of them, or else at some that none has together. */
function faultsIn({ puzzle, marks }: AdviceRequest, most = Infinity): Advice | undefined {
  const solutions = findSolutions(puzzle);
  if (solutions.length === 0) return remark('wrong', 'The clues contradict each other, so no marks can fit them all.');
  const hasSeveral = solutions.length > 1;
  const canHold = (some: readonly Fact[]): boolean => {
    const fits = (solution: Solution): boolean =>
      some.every((mark) => (rowIn(solution, mark.a) === rowIn(solution, mark.b)) === mark.same);
    if (solutions.some(fits)) return true;
    const found = hasSeveral ? findSolutions({ ...puzzle, clues: [...some.map(clueOf), ...puzzle.clues] }, 1) : [];
    solutions.push(...found);
    return found.length > 0;
  };
  if (canHold(marks)) return undefined;
  const wrong = marks.filter((mark) => !canHold([mark]));
  if (wrong.length > most)
    return remark('wrong', 'Put this mark right first: it is your earliest mistake.', wrong.slice(0, most));
  if (wrong.length > 0)
    return remark('wrong', `${counted(wrong.length, 'mark')} ${wrong.length === 1 ? 'is' : 'are'} wrong.`, wrong);
  const clashing = spare(marks, (rest) => !canHold(rest));
  return remark('wrong', `Each of these ${clashing.length} marks fits some solution, but none has them all.`, clashing);
}

/** Marks that are right, and all that their ticks carry across the grid. */
function sheetOf({ puzzle, marks }: AdviceRequest): { sheet: Sheet; known: Claim[]; isSolved: boolean } {
  const axes = new Axes(puzzle);
  const sheet = new Sheet(axes);
  const known = marks.map((mark) => ({ a: axes.labelOf(mark.a), b: axes.labelOf(mark.b), same: mark.same }));
  sheet.assume(known);
  return { sheet, known, isSolved: axes.labelsOn(0).every((label) => sheet.rowWith(label).length === axes.count) };
}

export function check(request: AdviceRequest): Advice {
  const faults = faultsIn(request);
  if (faults) return faults;
  if (request.marks.length === 0)
    return remark('plain', 'There is nothing to check yet. Mark a cell, or ask for a hint.');
  return sheetOf(request).isSolved ? SOLVED : remark('right', 'No mistakes so far.');
}

/** The next step from the player's marks. Copying ticks from block to block is the easiest, so it comes first. */
export function hint(request: AdviceRequest): Advice {
  const faults = faultsIn(request, 1);
  if (faults) return faults;
  const { puzzle, clues, marks } = request;
  const { sheet, known, isSolved } = sheetOf(request);
  if (isSolved) return SOLVED;
  const { axes } = sheet;
  const signs = signsOf(marks, puzzle);
  const missing = sheet.marks.filter((mark) => !signs.has(keyOf(axes.factOf(mark))));
  const carried = (made: readonly Claim[], premises: readonly Claim[]): Advice =>
    remark(
      'step',
      new Prose(axes, clues).carried(made, premises),
      made.map((claim) => axes.factOf(claim)),
    );

  const tick = missing.find((mark) => mark.same);
  if (tick) {
    const row = sheet.rowWith(tick.a);
    const joinsRow = (claim: Claim): boolean => claim.same && row.includes(claim.a);
    return carried(missing.filter(joinsRow), known.filter(joinsRow));
  }
  const [step] = stepsOf(puzzle, clues, {}, known);
  if (step) return adviceOf(step);
  if (missing.length > 0) return carried([missing[0]], missing[0].grounds().premises);
  return remark('plain', 'Nothing more follows from the clues: the puzzle has more than one solution.');
}
