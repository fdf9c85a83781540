// Estimates the staircase's sizes in em, so that the style sheet can fit all of it to its box by choosing one font size.
import type { Axis } from './axes.js';

const CELL = 1.7;
const LETTER = 0.62;
const LINE = 1.2;
const PADDING = 1;
const WIDEST_LABEL = 14;

function widthOf(texts: readonly string[]): number {
  return texts.reduce((most, { length }) => Math.max(most, length), 0) * LETTER;
}

/** The class and the custom properties that `STAIRCASE_CSS` lays the table out by. */
export function sizingAttributes(across: readonly Axis[], down: readonly Axis[]): string {
  const block = across[0].values.length * CELL;
  const allNames = [...across, ...down].map(({ name }) => name);
  const longestName = widthOf(allNames);
  const longestWord = widthOf(allNames.flatMap((name) => name.split(/\s/)));
  // A name runs along its block, unless that would break a word: then all names are turned to point away from the grid.
  const isTurned = longestWord > block - PADDING / 2;
  const names = isTurned
    ? Math.min(WIDEST_LABEL, Math.max(longestWord, longestName / 2) + PADDING) + PADDING
    : Math.ceil(longestName / (block - PADDING / 2)) * LINE + PADDING;
  const labels = Math.min(WIDEST_LABEL, widthOf(down.flatMap(({ values }) => values))) + PADDING;
  const width = names + labels + across.length * block;
  const properties = Object.entries({ cell: CELL, block, names, labels, width, widest: WIDEST_LABEL }).map(
    ([name, size]) => `--em-${name}:${Number(size.toFixed(2))}`,
  );
  return `${isTurned ? 'class="turned" ' : ''}style="${properties.join(';')}"`;
}
