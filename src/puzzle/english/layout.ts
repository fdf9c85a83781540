// The first stage of reading: which text is the story, the categories, the clues and the questions.

import { Meter } from '../limits.js';
import { findCategoryLines } from './layout/categories.js';
import { checkedCategories, type ListedCategory } from './layout/checks.js';
import { type Parts, sortSentences } from './layout/clues.js';
import { enumerationsIn } from './layout/enumerations.js';
import { countWords, type Line, linesOf, UnreadablePuzzle } from './layout/lines.js';
import { unwrapped, withoutChoices } from './layout/passages.js';
import { withProse } from './layout/prose.js';

export interface Layout extends Parts {
  title: string | undefined;
  categories: ListedCategory[];
}

const MOST_WORDS_IN_TITLE = 12;

/** A first line that is a heading, or is short and not the start of a sentence. */
function titleOf([first, second]: readonly Line[]): string | undefined {
  if (!first || first.section) return undefined;
  const runsOn = second && !second.afterGap && (/^\p{Ll}/u.test(second.text) || first.text.length > 50);
  const brief = countWords(first.text) <= MOST_WORDS_IN_TITLE && !/[.:,?]$|[a-z]{3}\. /.test(first.text) && !runsOn;
  return first.marker === 'heading' || brief ? first.text.replace(/^title ?: ?/i, '') : undefined;
}

/** Throws `UnreadablePuzzle`. */
export function readLayout(text: string, meter = new Meter()): Layout {
  const lines = withoutChoices(linesOf(text, meter));
  const listed = findCategoryLines(lines, meter);
  const start = listed[0]?.from ?? lines.length;
  const isListing =
    listed.length < 2 && / are |: one /.test(lines[0].text) && enumerationsIn(lines[0], meter).length > 0;
  const title = isListing ? undefined : titleOf(lines.slice(0, start));
  const above = unwrapped(lines.slice(title === undefined ? 0 : 1, start), meter);
  const rest = lines.filter((_, at) => at > start && !listed.some(({ from, to }) => from <= at && at <= to));
  const passages = [...above, ...unwrapped(rest, meter)];
  const prose = withProse(listed, passages, meter);
  const categories = checkedCategories(prose.lists, listed.length > 0 ? lines : []);
  return { title, categories, ...sortSentences(passages, listed[0]?.line.number ?? 0, prose, meter) };
}

/** The layout, or why there is none. */
export function layoutOrFault(text: string, meter: Meter): Layout | string {
  try {
    return readLayout(text, meter);
  } catch (error) {
    if (error instanceof UnreadablePuzzle) return error.message;
    throw error;
  }
}
