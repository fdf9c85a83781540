// A list of clues for one table, which grows until no other table fits and shrinks until each clue is needed.

import { type Board, boardOf, holds } from '../grid/meaning.js';
import type { Clue, Solution } from '../grid/model.js';
import { ClueDrawer, drawTable, type Mix } from './drawing.js';
import type { Random } from './random.js';
import { Writer } from './sentences.js';
import type { Setting } from './setting.js';

interface WordedClue {
  readonly clue: Clue;
  readonly text: string;
}

/** Up to `most` tables that fit the clues. */
type Solver = (clues: readonly Clue[], most: number) => Solution[];

const MOST_DRAWS = 500;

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
  readonly table: Solution;
  /** Oldest first. */
  clues: readonly WordedClue[] = [];
  private readonly drawer: ClueDrawer;
  private readonly writer: Writer;
  /** The other tables met so far. One that fits a list of clues saves a search. */
  private readonly rivals: { table: Solution; board: Board }[] = [];

  constructor(
    private readonly setting: Setting,
    private readonly random: Random,
    private readonly solve: Solver,
  ) {
    this.table = drawTable(setting, random);
    this.drawer = new ClueDrawer(setting, this.table, random);
    this.writer = new Writer(setting, random);
  }

  /** Adds clues until no other table fits, then drops the spare ones. */
  complete(mix: Mix): void {
    for (let rival = this.rivalTo(this.clues); rival; rival = this.rivalTo(this.clues))
      this.clues = [...this.clues, this.clueAgainst(rival, mix)];
    // One pass is enough: a clue that is needed among many is still needed among fewer.
    for (const candidate of this.clues) {
      const others = this.clues.filter((other) => other !== candidate);
      if (this.rivalTo(others, candidate.clue) === undefined) this.clues = others;
    }
  }

  /** Drops a few of the clues that say outright what goes with what, or of the others. Always at least one clue. */
  drop(sort: 'plain' | 'subtle', count: number): void {
    const suited = this.clues.filter(({ clue }) => isPlain(clue) === (sort === 'plain'));
    const candidates = suited.length > 0 ? suited : this.clues;
    const dropped = this.random.sample(candidates, count);
    this.clues = this.clues.filter((clue) => !dropped.includes(clue));
  }

  /** Another table that fits the clues. `broken` is a clue that any such table must break, which narrows the search. */
  private rivalTo(worded: readonly WordedClue[], broken?: Clue): Solution | undefined {
    const clues = worded.map(({ clue }) => clue);
    const known = this.rivals.findLast(({ board }) => clues.every((clue) => holds(clue, board)));
    if (known) return known.table;
    const found = broken ? this.solve([...clues, { kind: 'not', clue: broken }], 1) : this.solve(clues, 2);
    const table = found.find((solution) => `${solution}` !== `${this.table}`);
    if (table) this.rivals.push({ table, board: boardOf(table, this.setting.vocabulary.categories) });
    return table;
  }

  private clueAgainst(rival: Solution, mix: Mix): WordedClue {
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const clue = this.drawer.against(rival, mix);
      const text = clue && this.writer.sentence(clue);
      if (clue && text) return { clue, text };
    }
    throw cannotTellApart(this.setting, this.table, rival);
  }
}
