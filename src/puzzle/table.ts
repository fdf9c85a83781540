import { describe } from '../language/checks.js';
import { show } from '../language/index.js';
import { isRecord } from '../language/values.js';
import { isGround } from './identity.js';
import type { PuzzleResult, PuzzleSolution } from './template.js';

const MOST_SOLUTIONS_SHOWN = 2;
const CONTROL = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
const DOUBLE_WIDTH = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/gu;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/gu;

/** Text with the characters that a terminal would obey written as escapes. */
export function escapeControls(text: string): string {
  return text.replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** About how many columns of a terminal the text takes. The exact tables would be a dependency. */
function roughWidthOf(text: string): number {
  return [...text.replace(ZERO_WIDTH, '').replace(DOUBLE_WIDTH, '..')].length;
}

function cellText(value: unknown): string {
  return escapeControls(typeof value === 'string' ? value : show(value));
}

/** Lines of aligned columns, under a ruled header if there is one. */
export function tableLines(
  rows: readonly (readonly unknown[])[],
  header?: readonly string[],
  widthOf = roughWidthOf,
): string[] {
  const lines = (header ? [header, ...rows] : rows).map((row) => row.map(cellText));
  const widths: number[] = [];
  for (const cells of lines) {
    for (const [column, cell] of cells.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  const rule = widths.map((width) => '-'.repeat(width));
  if (header) lines.splice(1, 0, rule);
  const padded = (cell: string, column: number): string => cell + ' '.repeat(widths[column] - widthOf(cell));
  return lines.map((cells) => cells.map(padded).join('  ').trimEnd());
}

function structureLines(structure: unknown): string[] {
  const rows: unknown[] = Array.isArray(structure) && structure.length > 0 ? structure : [structure];
  if (!rows.every(isRecord)) return tableLines(rows.map((row) => (Array.isArray(row) ? row : [row])));
  const fields = [...new Set(rows.flatMap(Object.keys))];
  const cells = rows.map((row) => fields.map((field) => (Object.hasOwn(row, field) ? row[field] : '')));
  return tableLines(cells, fields);
}

function verdict(solutions: PuzzleSolution[]): string {
  const count = solutions.length;
  if (count === 0) return 'No solution.';
  const found = count === 1 ? 'One solution' : `${count} solutions`;
  const shown = count > MOST_SOLUTIONS_SHOWN ? ` The first ${MOST_SOLUTIONS_SHOWN} are shown.` : '';
  if (solutions.every(({ structure }) => isGround(structure))) return `${found}.${shown}`;
  return `Many solutions: the clues leave parts open, written _.0, _.1 and so on.${shown}`;
}

/** `showPuzzle(solvePuzzle(race))`: the title, the verdict, and up to two solutions as tables with their answers. */
export function showPuzzle(result: PuzzleResult): string {
  if (!Array.isArray(result?.solutions)) {
    throw new TypeError(`showPuzzle takes the result of solvePuzzle, but was given ${describe(result)}`);
  }
  const { title, solutions } = result;
  const paragraphs = [title ? [escapeControls(title), verdict(solutions)] : [verdict(solutions)]];
  for (const { structure, answers } of solutions.slice(0, MOST_SOLUTIONS_SHOWN)) {
    paragraphs.push(structureLines(structure));
    if (answers.length > 0)
      paragraphs.push(answers.map((answer) => escapeControls(`${answer.question} ${answer.sentence}`)));
  }
  return paragraphs.map((lines) => lines.join('\n')).join('\n\n');
}
