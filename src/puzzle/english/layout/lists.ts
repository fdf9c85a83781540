// Finds whatever has the form `Name: a, b and c.`, on one line or several, and cuts it into a name and values.

import { groupBy, preferring } from '../../../language/groups.js';
import type { Meter } from '../../limits.js';
import { countWords, type Line } from './lines.js';

export interface List {
  readonly line: Line;
  readonly name: string;
  /** The ways to cut it, likeliest first: `a, b and c` is three values or two, and `100,200` is one or two. */
  readonly cuts: readonly (readonly string[])[];
}

export interface ListLine extends List {
  /** The indexes of its first and last lines. */
  readonly from: number;
  readonly to: number;
  /** Every value is in quotes or backticks. */
  readonly quoted: boolean;
}

/** The colon of `7:00` ends no name. */
const LABELLED = /^(.+?) ?(?:(?<!\d):|:(?!\d\d(?!\d))|：) ?(.*)$/;
const QUOTED = /`([^`]*)`|["“„]([^"“”„]*)["”“]|(?<![\p{L}\p{N}])['‘](.{0,200}?)['’](?=$|[ ,;.])/gu;
const BETWEEN_QUOTED = /^(?:[ ,;.]|and|or)*$/i;
const COMMA_OUTSIDE_NUMBER = /(?<!\d),|,(?!\d{3}(?!\d))/;
const COMMA_OUTSIDE_DATE = /,(?= )(?! \d{4}(?!\d))/;
const LAST_CONJUNCTION = /^(.+) (?:and|or|&) (.+)$/i;
const ABBREVIATION = /(?:\b(?:inc|ltd|co|corp|bros|jr|sr|st|ave|rd)|\.\p{L})\.$/iu;

function unquoted(text: string): string {
  return text.trim().replace(/^[`"“'‘*_](.+)[`"”'’*_]$/, '$1');
}

function cutsAt(separator: RegExp, text: string): string[][] {
  const parts = text.split(separator).map((value) => value.trim());
  const [others, end] = [parts.slice(0, -1), parts[parts.length - 1]];
  // A last stop ends the line, unless it belongs to the value, as in `Acme Inc.` or `3 ft., 4 ft.`
  const ownsStop = ABBREVIATION.test(end) || (others.length > 0 && others.every((value) => value.endsWith('.')));
  const last = ownsStop && !end.endsWith('..') ? end : end.replace(/ ?\.$/, '');
  const values = [...others, last];
  if (others.length > 0 && /^(?:and|or|&) /i.test(last)) return [[...others, last.replace(/^\S+ /, '')]];
  const pair = LAST_CONJUNCTION.exec(last);
  return pair ? [[...others, pair[1], pair[2]], values] : [values];
}

/** Undefined unless all that the text lists is in quotes. */
function quotedValues(text: string): string[] | undefined {
  const values: string[] = [];
  const between = text.replace(QUOTED, (_quoted, ticked, double, single) => {
    values.push((ticked ?? double ?? single).trim());
    return '';
  });
  return values.length > 0 && BETWEEN_QUOTED.test(between) ? values : undefined;
}

export function cutsOf(text: string): string[][] {
  const separators = /[;|]/.test(text) ? [/[;|]/] : [COMMA_OUTSIDE_NUMBER, /, /, COMMA_OUTSIDE_DATE];
  if (!/, |[;|]/.test(text)) separators.push(/,/);
  const cuts = separators.flatMap((separator) => cutsAt(separator, text)).map((cut) => cut.map(unquoted));
  return preferring(cuts, (cut) => cut.length > 1);
}

export const NARROWEST_PAGE = 55;

const hasLabel = (line: Line): boolean => /[:：](?!\d\d)/.test(line.text);
export const withoutStop = (line: Line): Line => ({ ...line, text: line.text.replace(/\.$/, '') });
export const isBrief = (line: Line, mostWords = 3): boolean =>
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

function listAt(lines: readonly Line[], from: number): ListLine | undefined {
  const first = lines[from];
  const bulleted = first.text.endsWith(':') && isBulletedValue(lines[from + 1]);
  let to = from;
  while (bulleted ? isBulletedValue(lines[to + 1]) : wrapsOnto(lines[to], lines[to + 1])) to++;
  const more = lines.slice(from + 1, to + 1).map((line) => line.text);
  const line = { ...first, text: `${first.text} ${more.join(bulleted ? '; ' : ' ')}`.trim() };
  const [, label, rest] = LABELLED.exec(line.text) ?? [];
  if (label === undefined) return undefined;
  const text = rest.replace(/ ?[,;]$/, '').replace(/^[[{](.*)[\]}]\.?$/, '$1');
  const inQuotes = quotedValues(text);
  return { line, from, to, name: unquoted(label), cuts: inQuotes ? [inQuotes] : cutsOf(text), quoted: !!inQuotes };
}

export function listsIn(lines: readonly Line[], meter: Meter): ListLine[] {
  const lists: ListLine[] = [];
  let inClues = false;
  for (let at = 0; at < lines.length; at++) {
    const { text, marker, section } = lines[at];
    meter.count(text.length);
    if (section) inClues = section !== 'categories' && lists.length > 1;
    const list = section || inClues || marker === 'heading' || !/[:：]/.test(text) ? undefined : listAt(lines, at);
    if (!list) continue;
    // A name with nothing after it is a heading, unless it stands between two lists.
    const amongLists = lists.at(-1)?.to === at - 1 && /: .*,/.test(lines[at + 1]?.text ?? '') && !lines[at].afterGap;
    if (list.cuts[0].join('') !== '' || (amongLists && countWords(list.name) === 1)) lists.push(list);
    at = list.to;
  }
  return lists;
}

/** The number of values that most lists can be cut into. The earlier list and the likelier cut settle a tie. */
export function commonSize(lists: readonly List[]): number {
  const sizes = lists.flatMap(({ cuts }) => [...new Set(cuts.map((cut) => cut.length))]).filter((size) => size > 1);
  const votes = [...groupBy(sizes, (size) => size).values()];
  return votes.sort((a, b) => b.length - a.length)[0]?.[0] ?? 1;
}

export function valuesOf({ cuts }: List, size: number): readonly string[] {
  return cuts.find((cut) => cut.length === size) ?? cuts[0];
}
