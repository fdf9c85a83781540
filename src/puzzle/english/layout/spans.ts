// Finds whatever has the form of a named list, on one line or several.

import type { Meter } from '../../meter.js';
import { countWords, type Line } from './lines.js';
import { type List, listOf } from './lists.js';

/** A list that takes the lines at indexes `from` to `to`. */
export interface Span extends List {
  readonly from: number;
  readonly to: number;
}

const NARROWEST_PAGE = 55;

const hasLabel = (line: Line): boolean => /[:：](?!\d\d)/.test(line.text);
const withoutStop = (line: Line): Line => ({ ...line, text: line.text.replace(/\.$/, '') });
const isBrief = (line: Line, mostWords = 3): boolean =>
  !/[.?!]$/.test(line.text) && line.text.split(',').every((part) => countWords(part.trim()) <= mostWords);

function wrapsOnto(line: Line, next?: Line): boolean {
  if (next?.marker !== 'none' || hasLabel(next) || next.section) return false;
  if (/(?:,| and)$/i.test(line.text)) return true;
  if (line.text.endsWith(':')) return next.text.includes(',') && isBrief(withoutStop(next));
  if (next.afterGap || /(?<! [A-Z])[.?!]$/.test(line.text) || !line.text.includes(',')) return false;
  // Cut inside a value, as in "Pall" and "Mall, Prince". After a short line, "Ann won." is a clue.
  if (line.text.length >= NARROWEST_PAGE) return isBrief(withoutStop(next), 2) || next.text.endsWith('`');
  return isBrief(next) && (next.text.includes(',') || countWords(next.text) === 1);
}

const isBulletedValue = (line?: Line): boolean => line?.marker === 'bullet' && !hasLabel(line) && isBrief(line);

function spanAt(lines: readonly Line[], from: number): Span | undefined {
  const first = lines[from];
  const bulleted = first.text.endsWith(':') && isBulletedValue(lines[from + 1]);
  let to = from;
  while (bulleted ? isBulletedValue(lines[to + 1]) : wrapsOnto(lines[to], lines[to + 1])) to++;
  const more = lines.slice(from + 1, to + 1).map((line) => line.text);
  const list = listOf(to === from ? first : { ...first, text: `${first.text} ${more.join(bulleted ? '; ' : ' ')}` });
  return list && { line: list.line, name: list.name, cuts: list.cuts, quoted: list.quoted, from, to };
}

export function spansIn(lines: readonly Line[], meter: Meter): Span[] {
  const spans: Span[] = [];
  let inClues = false;
  for (let at = 0; at < lines.length; at++) {
    const { text, marker, section } = lines[at];
    meter.count(text.length);
    if (section) inClues = section !== 'categories' && spans.length > 1;
    const span = section || inClues || marker === 'heading' || !/[:：]/.test(text) ? undefined : spanAt(lines, at);
    if (!span) continue;
    // A name with nothing after it is a heading, unless it stands between two lists.
    const amongLists = spans.at(-1)?.to === at - 1 && /: .*,/.test(lines[at + 1]?.text ?? '') && !lines[at].afterGap;
    if (span.cuts[0].join('') !== '' || (amongLists && countWords(span.name) === 1)) spans.push(span);
    at = span.to;
  }
  return spans;
}
