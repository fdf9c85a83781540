// A player's ticks and crosses, and the form in which a document keeps them.
import type { Fact } from '../../puzzle/explain/index.js';
import type { PrintedClue } from '../../puzzle/explain/prose.js';
import { type GridPuzzle, type Item, itemKey, POSITION } from '../../puzzle/grid/model.js';
import { axesOf } from '../../puzzle/headings.js';
import { cellKey } from '../../puzzle/page/staircase.js';

/** Cells go by their values' names, such as `Pet: cat`, so that an edit to the text cannot move a mark to another. */
export interface SavedMarks {
  /** The clues that the marks were made from. */
  readonly clues: readonly string[];
  /** Oldest first. `true` is a tick. */
  readonly cells: readonly (readonly [string, string, boolean])[];
}

export const keyOf = ({ a, b }: Pick<Fact, 'a' | 'b'>): number => cellKey(a, b);

function itemsByName(puzzle: GridPuzzle): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const { category, name, values } of axesOf(puzzle)) {
    for (const [value, text] of values.entries()) {
      let itemName = category === POSITION ? text : `${name}: ${text}`;
      // Two categories may have one name.
      while (items.has(itemName)) itemName += '′';
      items.set(itemName, { category, value });
    }
  }
  return items;
}

export function saveMarks(
  marks: readonly Fact[],
  puzzle: GridPuzzle,
  clues: readonly PrintedClue[],
): SavedMarks | undefined {
  if (marks.length === 0) return undefined;
  const names: string[] = [];
  for (const [name, item] of itemsByName(puzzle)) names[itemKey(item)] = name;
  return {
    clues: clues.map(({ text }) => text),
    cells: marks.map(({ a, b, same }) => [names[itemKey(a)], names[itemKey(b)], same]),
  };
}

/** The marks whose cells are still there. With most of their clues gone it is another puzzle, and none is. */
export function restoreMarks(saved: unknown, puzzle: GridPuzzle, clues: readonly PrintedClue[]): Fact[] {
  const { clues: earlier, cells } = Object(saved);
  if (!Array.isArray(earlier) || !Array.isArray(cells)) return [];
  const texts = new Set(clues.map(({ text }) => text));
  if (earlier.filter((text) => texts.has(text)).length < earlier.length / 2) return [];
  const items = itemsByName(puzzle);
  return cells.filter(Array.isArray).flatMap(([one, other, same]) => {
    const [a, b] = [items.get(one), items.get(other)];
    return a && b && a.category !== b.category && typeof same === 'boolean' ? { a, b, same } : [];
  });
}

/** `changed` takes the place of any mark in the same cell. */
export function withMarks(marks: readonly Fact[], changed: readonly Fact[]): Fact[] {
  const cells = new Set(changed.map(keyOf));
  return [...marks.filter((mark) => !cells.has(keyOf(mark))), ...changed];
}

/** An `implied` cross is in the row or column of a tick, and goes when the tick does. */
export type Sign = 'yes' | 'no' | 'implied';

/** By `keyOf`, what each cell that is not empty shows. */
export function signsOf(marks: readonly Fact[], { categories }: GridPuzzle): Map<number, Sign> {
  const signs = new Map<number, Sign>();
  for (const { a, b } of marks.filter(({ same }) => same)) {
    for (const value of categories[0].values.keys()) {
      signs.set(cellKey(a, { ...b, value }), 'implied').set(cellKey({ ...a, value }, b), 'implied');
    }
  }
  for (const mark of marks) signs.set(keyOf(mark), mark.same ? 'yes' : 'no');
  return signs;
}
