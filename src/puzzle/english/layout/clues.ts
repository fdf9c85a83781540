// Tells the clues from the story and the questions, and labels them.

import { runsIn } from '../../../language/groups.js';
import { MOST_CLUES } from '../../grid/model.js';
import type { Meter } from '../../limits.js';
import { type Line, mentioning, UnreadablePuzzle } from './lines.js';
import { commonSize, valuesOf } from './lists.js';
import { type Passage, partQuestions, textOf } from './passages.js';
import { type Prose, stemmed } from './prose.js';

interface ListedClue {
  /** Unwrapped, without its number or bullet, with single spaces and straight quotes. */
  text: string;
  /** Where it starts, from 1. */
  line: number;
  /** Its own number in the file, or its place if no clue has one. No two are alike: `3`, `3 (2nd)`, `unnumbered`. */
  label: string;
}

export type Parts = { story: string; clues: ListedClue[]; questions: Omit<ListedClue, 'label'>[] };

/** Words that pick out a row without a value. */
const RANK =
  /\b(?:(?:old|eld|young|tall|short|cheap|high|low|earli|lat|long|fast|slow|heavi|light|larg|small|bigg)est|(?:left|right)(?:most| of)|next to|most|least|first|second|third|last|middle|won|winner)\b/i;
const SETS_THE_TASK =
  /\b(?:can|could) you\b|\byour (?:answer|task|reasoning|solution)|\bstep by step\b|^(?:using [^,]{1,60}, )?(?:match|work out|figure out|determine|use the clues|good luck|have fun)\b/i;
/** Words that speak of the whole group. */
const ALL = /\b(?:each(?! other)|every\w*|no two|they|their|all|there are|in a (?:row|line))\b/i;
/** "One of these is false:" changes what the clues mean, so it is no mere lead-in. */
const LEAD_IN = /^(?=.*:$)(?!.*\b(?:false|untrue|lying|n?either|unless|n?one of)\b)/i;
const LOOKS_BACK =
  /^(?:(?:and|but|also|however),? )?(?:s?he|they|his|her|their|its|it(?! is (?:not )?(?:true|false|the case))|this|that|these|those|otherwise|so|nor|the (?:former|latter|other))\b|\b(?:him|them)\b|\bher\.$/i;

/** `start` is the number of the first category line. */
export function sortSentences(passages: Passage[], start: number, prose: Prose, meter: Meter): Parts {
  const { isProse, remainders, lists } = prose;
  const size = commonSize(lists);
  const values = lists.flatMap((list) => valuesOf(list, size));
  const mentions = mentioning(isProse ? values.map(stemmed) : values, meter);
  const namesValue = (text: string): boolean => mentions(isProse ? stemmed(text) : text);
  const mayBeClue = (text: string): boolean => namesValue(text) || (/^the /i.test(text) && RANK.test(text));
  const setsTask = (text: string, asks: boolean): boolean =>
    SETS_THE_TASK.test(text) && ((asks && /\beach\b/.test(text)) || !(RANK.test(text) || namesValue(text)));
  const below = passages.filter(({ number }) => number > start);
  const sign = below.find(({ text, label }) => label || LEAD_IN.test(text) || (!isProse && mayBeClue(text)));
  const leadIn = isProse || LEAD_IN.test(sign?.text ?? '') ? sign : undefined;
  const opener = below.find(({ section }) => section === 'clues') ?? leadIn;
  const storyEnd = Math.max(opener?.number ?? start, isProse ? lists[lists.length - 1].line.number + 1 : 0);
  const story: Line[] = [];
  const questions: Parts['questions'] = [];
  // What may be a clue, passage by passage. It is handed on to be read or refused.
  const stated: Line[][] = [];

  for (const { sentences, marker, within, number, text } of passages.filter(({ section }) => !section)) {
    meter.count(text.length);
    const clues: Line[] = [];
    const isOpening = within !== 'clues' && number < storyEnd;
    // Among category lines a passage is judged as a whole, and in prose each sentence is.
    const isAside = marker === 'heading' || isOpening || LEAD_IN.test(text);
    const isPreface = isOpening && number < start && marker === 'none';
    const isStory = !isProse && (isPreface || (isAside && !namesValue(partQuestions(text).stated)));
    for (const sentence of sentences) {
      const said = remainders.get(sentence) ?? sentence.text;
      const isQuery = (within === 'questions' ? /^(?:wh|how|find|name)/i : /^find (?:out )?wh/i).test(said);
      const [asked = isQuery ? said : undefined] = partQuestions(sentence.text).asked;
      const isTask = setsTask(said, asked !== undefined);
      const beforeClues = marker === 'none' && stated.length + clues.length === 0;
      const setsScene = marker === 'heading' || LEAD_IN.test(said) || (beforeClues && (isOpening || ALL.test(said)));
      const mayBeStory = remainders.has(sentence) || (isProse && setsScene);
      if (asked !== undefined && !isTask) questions.push({ text: asked, line: sentence.number });
      else (isTask || isStory || (mayBeStory && !mayBeClue(said)) ? story : clues).push(sentence);
    }
    if (clues.length > 0) stated.push(clues);
  }
  return { story: textOf(story), clues: cluesOf(stated, isProse, values), questions };
}

/** A passage with no marker is cut into sentences, unless the file has a clue on each line. */
function cluesOf(stated: readonly Line[][], isProse: boolean, values: readonly string[]): ListedClue[] {
  const withStops = values.filter((value) => /[.!] /.test(value));
  const isWhole = (sentences: Line[]): boolean =>
    sentences[0].marker !== 'none' || withStops.some((value) => textOf(sentences).includes(value));
  const pieces = stated.flatMap((sentences) => (isWhole(sentences) ? [sentences] : sentences.map((one) => [one])));
  const leansBack = (_run: unknown, [{ marker, text }]: Line[]): boolean => marker === 'none' && LOOKS_BACK.test(text);
  const cut = runsIn(pieces, leansBack).map((run) => run.flat());
  const clues = isProse || stated.length === 1 || cut.length > 2 * stated.length ? cut : stated;
  const tooMany = `there are ${clues.length} clues; the limit is ${MOST_CLUES}`;
  if (clues.length > MOST_CLUES) throw new UnreadablePuzzle(tooMany, clues[MOST_CLUES][0].number);
  const isNumbered = clues.some(([{ label }]) => label);
  const uses = new Map<string, number>();
  return clues.map((sentences, at) => {
    const { number, label = isNumbered ? 'unnumbered' : String(at + 1) } = sentences[0];
    const use = (uses.get(label) ?? 0) + 1;
    uses.set(label, use);
    const ending = (!/1.$/.test(String(use)) && ['th', 'st', 'nd', 'rd'][use % 10]) || 'th';
    return { text: textOf(sentences), line: number, label: use === 1 ? label : `${label} (${use}${ending})` };
  });
}
