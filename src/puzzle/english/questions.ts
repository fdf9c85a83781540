// Answers a question from the table.
import { type Item, POSITION, rowIn, spelledOut } from '../grid/model.js';
import { refuseDoubtfulWords } from './doubts.js';
import { excessOf, markUp } from './read-clue.js';
import { NotUnderstood, Sentence, TooIntricate } from './sentence.js';
import type { Trial } from './settle.js';
import type { Vocabulary } from './vocabulary.js';
import { rootsOf, textOf, wordsOf } from './words.js';

const PEOPLE =
  /^(name|girl|boy|man|men|woman|women|child|children|kid|friend|owner|student|player|contestant|nationality)$/;

/** Question words, and the names of the categories that they ask for. */
const ASKED_FOR: [RegExp, RegExp][] = [
  [/\bhow old\b/, /^age$/],
  [/\bhow (much|expensive)\b/, /^(price|cost)$/],
  [/\bhow tall\b/, /^height$/],
  [/\bwhen\b/, /^(time|day|date|month|year|birthday)$/],
  [/\bwhere\b/, /^(city|town|country|location|place|room)$/],
  [/\bwho(m|se)?\b/, PEOPLE],
];

/** The category that a question asks for, POSITION for a place in the line, or undefined for the whole row. */
function askedCategory(sentence: Sentence, given: readonly Item[], isLine: boolean): number | undefined {
  const { categories, keywords, dimensions } = sentence.vocabulary;
  const others = [...categories.keys()].filter((category) => given.every((item) => item.category !== category));
  const text = textOf(sentence.words);
  if (isLine && /\b(which|what) (house|position|seat)( (number|does|is|has)|$)/.test(text)) return POSITION;
  const named = (keyword: RegExp): number | undefined =>
    others.find((category) => [...keywords[category]].some((word) => keyword.test(word)));
  const asked = ASKED_FOR.find(([question]) => question.test(text.replace(/\b(the|a) \w+ who(se)?\b/g, '')));
  if (asked?.[1] === PEOPLE)
    return (
      named(PEOPLE) ??
      others.find((category) => !dimensions[category] && /^\p{Lu}/u.test(categories[category].values[0]))
    );
  const byQuestionWord = asked && named(asked[1]);
  if (byQuestionWord !== undefined) return byQuestionWord;
  const cues = sentence.words
    .filter((_word, at) => sentence.isFree(at))
    .flatMap((word) => [word.keyword, ...rootsOf(word.text)]);
  const scores = others.map((category) => cues.filter((cue) => keywords[category].has(cue)).length);
  const best = others.filter((_category, at) => scores[at] > 0 && scores[at] === Math.max(...scores));
  return best.length === 1 ? best[0] : isLine && text.includes('where') ? POSITION : undefined;
}

/** Null unless there is one solution and the question asks about the row of one value. */
export function answerQuestion(question: string, vocabulary: Vocabulary, { puzzle, solutions }: Trial): string | null {
  vocabulary.meter.count(question.length);
  const words = wordsOf(question);
  if (excessOf(question, words)) return null;
  let isAmbiguous = false;
  const sentence = new Sentence(words, vocabulary, (key, options) => {
    isAmbiguous ||= options.length > 1 && !key.startsWith('allusion');
    return options[0];
  });
  try {
    markUp(sentence);
    refuseDoubtfulWords(sentence);
  } catch (error) {
    if (error instanceof NotUnderstood || error instanceof TooIntricate) return null;
    throw error;
  }
  const marks = sentence.marks().filter(({ symbol }) => symbol !== 'A');
  const given = marks.flatMap((mark) => (mark.symbol === 'M' ? mark.item : []));
  const isOrdered = puzzle.order !== 'none';
  const canAnswer = given.length === 1 && marks.length === 1 && (isOrdered || given[0].category !== POSITION);
  if (isAmbiguous || !canAnswer || solutions.length !== 1) return null;
  const row = rowIn(solutions[0], given[0]);
  const asked = askedCategory(sentence, given, puzzle.order === 'line');
  if (asked === POSITION) return `position ${row + 1}`;
  const cells = spelledOut(solutions[0], puzzle.categories)[row];
  return asked === undefined ? cells.join(', ') : cells[asked];
}
