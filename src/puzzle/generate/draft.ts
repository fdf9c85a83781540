// A list of clues for one table, which grows until no other table fits and shrinks until each clue is needed.
import type { Clue, Solution } from '../grid/model.js';
import { ClueDrawer, drawTable, type Mix } from './drawing.js';
import type { Random } from './random.js';
import { Writer } from './sentences.js';
import type { Setting } from './setting.js';

export interface WordedClue {
  readonly clue: Clue;
  readonly text: string;
}

export interface Draft {
  readonly table: Solution;
  readonly clues: readonly WordedClue[];
}

/** Up to `most` tables that fit the clues. */
export type Solver = (clues: readonly Clue[], most: number) => Solution[];

const MOST_DRAWS = 500;

const meaningsOf = (clues: readonly WordedClue[]): Clue[] => clues.map(({ clue }) => clue);

/** The error for a rival table that no readable clue rules out. It names the values that the rival has moved. */
function cannotTellApart({ vocabulary: { categories } }: Setting, table: Solution, rival: Solution): RangeError {
  const moved = table.flatMap((row, at) =>
    row.flatMap((value, category) => (value === rival[at][category] ? [] : categories[category].values[value])),
  );
  return new RangeError(
    `no clue can tell apart ${moved.map((value) => JSON.stringify(value)).join(', ')}; rename them`,
  );
}

/** One pass is enough: a clue that is needed among many is still needed among fewer. */
function withoutSpares(clues: readonly WordedClue[], solve: Solver): readonly WordedClue[] {
  let kept = clues;
  for (const candidate of clues) {
    const others = kept.filter((other) => other !== candidate);
    if (solve([...meaningsOf(others), { kind: 'not', clue: candidate.clue }], 1).length === 0) kept = others;
  }
  return kept;
}

export function draftPuzzle(setting: Setting, mix: Mix, random: Random, solve: Solver): Draft {
  const table = drawTable(setting, random);
  const drawer = new ClueDrawer(setting, table, mix, random);
  const writer = new Writer(setting, random);
  const clues: WordedClue[] = [];

  function clueAgainst(rival: Solution): WordedClue {
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const clue = drawer.against(rival);
      const text = clue && writer.sentence(clue);
      if (clue && text) return { clue, text };
    }
    throw cannotTellApart(setting, table, rival);
  }

  const findRival = (): Solution | undefined => solve(meaningsOf(clues), 2).find((found) => `${found}` !== `${table}`);
  for (let rival = findRival(); rival; rival = findRival()) clues.push(clueAgainst(rival));
  return { table, clues: random.shuffled(withoutSpares(clues, solve)) };
}
