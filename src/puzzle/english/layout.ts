// The first stage of reading: which lines are the story, the categories, the clues and the questions.

import { MOST_CLUES } from '../grid/model.js';
import { Meter } from '../limits.js';
import { findCategories, type ListedCategory } from './layout/categories.js';
import {
  countWords,
  type Line,
  linesOf,
  mentioning,
  type Section,
  straightened,
  UnreadablePuzzle,
} from './layout/lines.js';
import { partQuestions, unwrapped } from './layout/passages.js';

const MOST_WORDS_IN_TITLE = 12;

export interface Passage {
  /** Unwrapped, without its number or bullet, with single spaces and straight quotes. */
  text: string;
  /** Where it starts, from 1. */
  line: number;
}

export interface ListedClue extends Passage {
  /** What messages call it: its own number in the file, or else its place among the clues. */
  label: string;
}

export interface Layout {
  title?: string;
  story: string;
  categories: ListedCategory[];
  clues: ListedClue[];
  questions: Passage[];
}

/** A first line that is a heading, or is short and not the start of a sentence. */
function titleOf([first, second]: readonly Line[]): string | undefined {
  if (!first || first.section) return undefined;
  const runsOn = second && !second.afterGap && (/^\p{Ll}/u.test(second.text) || first.text.length > 50);
  const brief = countWords(first.text) <= MOST_WORDS_IN_TITLE && !/[.:,?]$|[a-z]{3}\. /.test(first.text) && !runsOn;
  return first.marker === 'heading' || brief ? first.text.replace(/^title ?: ?/i, '') : undefined;
}

/** Throws `UnreadablePuzzle`. */
export function readLayout(text: string, meter = new Meter()): Layout {
  const { categories, before, after } = findCategories(linesOf(text, meter), meter);
  const namesValue = mentioning(categories.flatMap((category) => category.values));
  const title = titleOf(before);
  const story: string[] = [];
  const clues: ListedClue[] = [];
  const questions: Passage[] = [];

  /** `isStory` judges a passage under no heading. */
  function sort(lines: readonly Line[], isStory: (passage: Line) => boolean): void {
    let section: Section | undefined;
    for (const passage of unwrapped(lines, meter)) {
      meter.count(passage.text.length);
      section = passage.section ?? section;
      if (passage.section) continue;
      const line = passage.number;
      const { asked, stated } = partQuestions(straightened(passage.text));
      for (const question of asked) questions.push({ text: question, line });
      if (stated === '') continue;
      const leadsIn = (passage.marker === 'heading' || stated.endsWith(':')) && !namesValue(stated);
      if (leadsIn || (section !== 'clues' && isStory(passage))) story.push(stated);
      else if (section === 'questions' && /^(?:wh|how|find|name)/i.test(stated)) questions.push({ text: stated, line });
      else clues.push({ text: stated, line, label: passage.label ?? String(clues.length + 1) });
    }
  }

  // What names a value may be a clue, and is handed on to be read or refused, unless it is the opening prose.
  const cluesStart = after.find((line) => line.section === 'clues')?.number ?? 0;
  sort(before.slice(title === undefined ? 0 : 1), ({ marker, text }) => marker === 'none' || !namesValue(text));
  sort(after, ({ number, text }) => number < cluesStart && !namesValue(text));
  if (clues.length > MOST_CLUES) {
    throw new UnreadablePuzzle(`there are ${clues.length} clues; the limit is ${MOST_CLUES}`, clues[MOST_CLUES].line);
  }
  return { ...(title === undefined ? {} : { title }), story: story.join(' '), categories, clues, questions };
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
