// Cuts `Name: a, b and c.` into a name and values.

import type { Line } from './lines.js';

export interface List {
  readonly line: Line;
  readonly name: string;
  /** The ways to cut it, likeliest first: `a, b and c` is three values or two, and `100,200` is one or two. */
  readonly cuts: readonly (readonly string[])[];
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

/** A last stop ends the line, unless it belongs to the value, as in `Acme Inc.` or `3 ft., 4 ft.` */
function withoutFinalStop(values: readonly string[]): string[] {
  const others = values.slice(0, -1);
  const last = values[others.length];
  const owned = ABBREVIATION.test(last) || (others.length > 0 && others.every((value) => value.endsWith('.')));
  return [...others, owned && !last.endsWith('..') ? last : last.replace(/ ?\.$/, '')];
}

function cutsAt(separator: RegExp, text: string): string[][] {
  const values = withoutFinalStop(text.split(separator).map((value) => value.trim()));
  const others = values.slice(0, -1);
  const last = values[others.length];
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

export function listOf(line: Line): List | undefined {
  const [, label, rest] = LABELLED.exec(line.text) ?? [];
  if (label === undefined) return undefined;
  const name = unquoted(label);
  const text = rest.replace(/ ?[,;]$/, '').replace(/^[[{](.*)[\]}]\.?$/, '$1');
  const inQuotes = quotedValues(text);
  if (inQuotes) return { line, name, cuts: [inQuotes], quoted: true };
  const separators = /[;|]/.test(text) ? [/[;|]/] : [COMMA_OUTSIDE_NUMBER, /, /, COMMA_OUTSIDE_DATE];
  if (!/, |[;|]/.test(text)) separators.push(/,/);
  const cuts = separators.flatMap((separator) => cutsAt(separator, text)).map((cut) => cut.map(unquoted));
  const several = cuts.filter((cut) => cut.length > 1);
  return { line, name, cuts: several.length > 0 ? several : cuts, quoted: false };
}

/** The number of values that most lists can be cut into. The earlier list and the likelier cut settle a tie. */
export function commonSize(lists: readonly List[]): number {
  const votes = new Map<number, number>();
  for (const { cuts } of lists) {
    for (const size of new Set(cuts.map((cut) => cut.length))) {
      if (size > 1) votes.set(size, (votes.get(size) ?? 0) + 1);
    }
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 1;
}

export function valuesOf({ cuts }: List, size: number): readonly string[] {
  return cuts.find((cut) => cut.length === size) ?? cuts[0];
}
