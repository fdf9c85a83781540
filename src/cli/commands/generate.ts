import { readLayout } from '../../puzzle/english/layout.js';
import type { Difficulty } from '../../puzzle/explain/index.js';
import { generatePuzzle } from '../../puzzle/generate/index.js';
import { Meter, startClock } from '../../puzzle/limits.js';
import { puzzleToHtml } from '../../puzzle/print.js';
import { Budget, type Limits } from '../../search/limits.js';
import { readProse } from '../files.js';
import { complain, print, printableLines, printLine } from '../output.js';

interface Flags {
  readonly size?: { readonly rows: number; readonly categories: number };
  readonly seed?: number;
  readonly difficulty?: Difficulty;
  /** A file's path. */
  readonly categories?: string;
  readonly html?: boolean;
}

const USUAL_SIZE = { rows: 5, categories: 4 };

function shapeOf({ size, categories: path }: Flags, limits: Limits): { rows: number; categories: number | string } {
  if (path === undefined) return size ?? USUAL_SIZE;
  const { text } = readProse(path);
  const { categories } = readLayout(text, new Meter(new Budget(limits)));
  const rows = categories[0].values.length;
  if (size === undefined || (size.rows === rows && size.categories === categories.length))
    return { rows, categories: text };
  const made = `${rows}x${categories.length}`;
  throw new Error(`--size is ${size.rows}x${size.categories}, but the category lines make ${made}`);
}

export function generate(flags: Flags, given: Limits): void {
  const { seed = Math.floor(Math.random() * 1e6), difficulty } = flags;
  const limits = startClock(given);
  const { text } = generatePuzzle({ ...shapeOf(flags, limits), seed, difficulty, ...limits });
  if (flags.html) print(puzzleToHtml(text, { blank: true, ...limits }));
  else printLine(printableLines(text.trimEnd()));
  if (flags.seed === undefined) complain(`relato: --seed ${seed} gives this puzzle again`);
}
