// A list of clues for one table, which grows until no other table fits and shrinks until each clue is needed.

import type { Limits } from '../../search/limits.js';
import type { Difficulty } from '../explain/index.js';
import { type Board, boardOf, holds } from '../grid/meaning.js';
import type { Clue, GridPuzzle, Solution } from '../grid/model.js';
import { findSolutions } from '../grid/solve.js';
import { drawClue, type Mix } from './drawing.js';
import type { Random } from './random.js';
import { sentenceFor } from './sentences.js';
import type { Setting } from './setting.js';

interface WordedClue {
  readonly clue: Clue;
  readonly text: string;
}

export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard'];

/** Alternatives take many direct steps to use up, while chains of exact offsets tend to need a supposition. */
const MIXES: Record<Difficulty | 'any' | 'plain', Mix> = {
  plain: { same: 10, place: 6, offset: 0, not: 2, neither: 2, either: 1, pairing: 0, order: 2, near: 0, between: 0 },
  any: { same: 5, place: 1, offset: 4, not: 2, neither: 2, either: 2, pairing: 1, order: 2, near: 2, between: 1 },
  easy: { same: 8, place: 4, offset: 2, not: 3, neither: 2, either: 1, pairing: 0, order: 2, near: 1, between: 0 },
  medium: { same: 1, place: 3, offset: 1, not: 1, neither: 1, either: 5, pairing: 5, order: 2, near: 1, between: 0 },
  hard: { same: 3, place: 1, offset: 7, not: 1, neither: 1, either: 2, pairing: 1, order: 2, near: 2, between: 1 },
};

/** A grid with more cells than this is hard enough with plainer clues, and much quicker to check. */
const CELLS_OF_LARGE_GRID = 50;
const FEWEST_CLUES_REVISED = 3;
const MOST_DRAWS = 500;

function firstMix({ rows, categories }: Setting['vocabulary'], difficulty?: Difficulty): Mix {
  if (rows * categories.length <= CELLS_OF_LARGE_GRID) return MIXES[difficulty ?? 'any'];
  return difficulty === 'easy' || difficulty === 'medium' ? MIXES.plain : MIXES.any;
}

/** The error for a rival table that no readable clue rules out. It names the values that the rival has moved. */
function cannotTellApart({ vocabulary: { categories } }: Setting, table: Solution, rival: Solution): RangeError {
  const moved = table.flatMap((row, at) =>
    row.flatMap((value, category) => (value === rival[at][category] ? [] : categories[category].values[value])),
  );
  return new RangeError(
    `no clue can tell apart ${moved.map((value) => JSON.stringify(value)).join(', ')}; rename them`,
  );
}

const isPlain = (clue: Clue): boolean => ['same', 'not', 'different'].includes(clue.kind);

export class Draft {
  /** Oldest first. */
  clues: readonly WordedClue[] = [];
  /** The other tables met so far. One that fits a list of clues saves a search. */
  private readonly rivals: { table: Solution; board: Board }[] = [];

  constructor(
    readonly setting: Setting,
    readonly table: Solution,
    readonly random: Random,
    private readonly limits: Limits,
    private readonly wanted?: Difficulty,
  ) {
    this.complete(firstMix(setting.vocabulary, wanted));
  }

  puzzleOf(clues = this.clues.map(({ clue }) => clue)): GridPuzzle {
    return { categories: this.setting.vocabulary.categories, order: this.setting.order, clues };
  }

  /** Adds clues until no other table fits, then drops the spare ones. */
  private complete(mix: Mix): void {
    for (let rival = this.rivalTo(this.clues); rival; rival = this.rivalTo(this.clues))
      this.clues = [...this.clues, this.clueAgainst(rival, mix)];
    // One pass is enough: a clue that is needed among many is still needed among fewer.
    for (const candidate of this.clues) {
      const others = this.clues.filter((other) => other !== candidate);
      if (this.rivalTo(others, candidate.clue) === undefined) this.clues = others;
    }
  }

  /** Swaps a few clues: subtle ones for those that say outright what goes with what if it is too hard, or the reverse. */
  revise(grade: Difficulty = 'medium'): void {
    const { wanted = 'medium' } = this;
    const isTooHard = DIFFICULTIES.indexOf(grade) > DIFFICULTIES.indexOf(wanted);
    const suited = this.clues.filter(({ clue }) => isPlain(clue) !== isTooHard);
    const candidates = suited.length > 0 ? suited : this.clues;
    const dropped = this.random.sample(candidates, Math.max(FEWEST_CLUES_REVISED, Math.floor(this.clues.length / 8)));
    this.clues = this.clues.filter((clue) => !dropped.includes(clue));
    this.complete(MIXES[isTooHard ? 'plain' : wanted]);
  }

  /** Another table that fits the clues. `broken` is a clue that any such table must break, which narrows the search. */
  private rivalTo(worded: readonly WordedClue[], broken?: Clue): Solution | undefined {
    const clues = worded.map(({ clue }) => clue);
    const known = this.rivals.findLast(({ board }) => clues.every((clue) => holds(clue, board)));
    if (known) return known.table;
    const puzzle = this.puzzleOf(broken ? [...clues, { kind: 'not', clue: broken }] : clues);
    const found = findSolutions(puzzle, broken ? 1 : 2, this.limits);
    const table = found.find((solution) => `${solution}` !== `${this.table}`);
    if (table) this.rivals.push({ table, board: boardOf(table, this.setting.vocabulary.categories) });
    return table;
  }

  private clueAgainst(rival: Solution, mix: Mix): WordedClue {
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const clue = drawClue(this.setting, this.table, rival, mix, this.random);
      const text = clue && sentenceFor(clue, this.setting, this.random);
      if (clue && text) return { clue, text };
    }
    throw cannotTellApart(this.setting, this.table, rival);
  }
}
