import { describePlace, type Position } from '../../plan/places.js';

/** A heading has depth 0. Any other line prints as its place, if it has one, and then its text. */
export interface ReportLine {
  readonly depth: number;
  readonly text: string;
  readonly place?: Position;
}

const DEEPEST_INDENT = 16;

export const line = (text: string, depth = 0, place?: Position): ReportLine => ({ depth, text, place });

/** Past a point, a number stands for the indent. */
export function indentOf(depth: number): string {
  return depth <= DEEPEST_INDENT ? '  '.repeat(depth) : `${depth}: `.padStart(2 * DEEPEST_INDENT + 2);
}

/** Places stand in a column on the left, where an editor or a terminal can follow them. */
export function printReport(lines: readonly ReportLine[]): string {
  const places = lines.map(({ place }) => (place ? describePlace(place) : ''));
  const width = places.reduce((most, { length }) => Math.max(most, length), 0);
  const print = ({ depth, text }: ReportLine, at: number): string =>
    depth === 0 ? text : `  ${width === 0 ? '' : places[at].padEnd(width + 2)}${indentOf(depth - 1)}${text}`;
  return lines.map(print).join('\n');
}

/** Only a plain function that calls itself has more. */
const DEEPEST_CLAUSE = 3;

export function clauseName(numbers: readonly number[]): string {
  return `clause ${numbers.length > DEEPEST_CLAUSE ? '…' : ''}${numbers.slice(-DEEPEST_CLAUSE).join('.')}`;
}
