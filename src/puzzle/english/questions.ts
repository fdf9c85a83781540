// Answers a question, if it is understood and every solution gives the same answer.
import type { Limits } from '../../search/limits.js';
import { boardOf, holds, leavesOf, scaleOf } from '../grid/meaning.js';
import { all, type Clue, type GridPuzzle, not, POSITION } from '../grid/model.js';
import { findSolutions } from '../grid/solve.js';
import { askedCategory } from './asking.js';
import { clause } from './forms.js';
import { itemsIn, matcher } from './marks.js';
import { relationTo } from './people.js';
import { type Predicate, predicate } from './predicates.js';
import { readSentence } from './read-clue.js';
import { NotUnderstood, type Sentence } from './sentence.js';
import { needsOrder, type Trial } from './settle.js';
import { checkOrder } from './stages.js';
import type { Vocabulary } from './vocabulary.js';
import { listed } from './wording.js';

const QUESTION_WORD = /\b(who|whom|whose|what|which|where|when|how)\b|^(find|name)/;
const REQUEST =
  /^(?:can|could|do) you (?:find|work|figure|tell|say|determine|know)(?: out| me)?|^find(?: out)?(?= wh)/i;

/** What a question says of the rows that it asks about. */
const rowsAskedFor = /* @__PURE__ */ matcher<Predicate>([
  ['(not? phrase | neither value nor value)', ([marks], sentence) => predicate(marks, sentence)],
  // "What does Ann not drink?" and "Who is Ann next to?"
  [
    '(value not? link?)',
    ([marks], sentence) =>
      (item) =>
        clause([...marks, { kind: 'value', item, from: 0, to: 0 }], sentence),
  ],
]);

/** For each category asked for, and each of its values: the clue that the value is in the answer. */
function candidatesOf(sentence: Sentence, { order }: GridPuzzle): Map<number, Clue[]> {
  const { vocabulary } = sentence;
  const marks = sentence.marks().filter(({ kind }, at, all) => kind !== 'and' || all[at - 2]?.kind === 'between');
  const isPlain = marks.every(({ kind }) => kind === 'value');
  const given = isPlain ? itemsIn(marks)[0]?.category : undefined;
  const asksSeveral = marks.length < sentence.marks().length;
  const category = asksSeveral ? undefined : askedCategory(sentence, given, order === 'line');
  const fits = rowsAskedFor(marks, sentence);
  const leaves = leavesOf(fits({ category: 0, value: 0 }));
  for (const leaf of leaves) checkOrder(leaf, sentence);
  const isLine = order === 'line' || (typeof order === 'number' && vocabulary.places.includes(order));
  const lacksOrder = leaves.some((leaf) =>
    order === 'none' ? needsOrder(leaf) : !isLine && scaleOf(leaf) === POSITION,
  );
  const isRelated = category === vocabulary.people[0] && sentence.values().some((mark) => relationTo(mark, sentence));
  if (lacksOrder || isRelated || !QUESTION_WORD.test(sentence.text())) throw new NotUnderstood();
  const asked = category === undefined ? [...vocabulary.categories.keys()] : [category];
  return new Map(asked.map((category) => [category, vocabulary.itemsOf(category).map(fits)]));
}

export function answerQuestion(question: string, vocabulary: Vocabulary, trial: Trial, limits: Limits): string | null {
  const { puzzle, solutions } = trial;
  if (solutions.length === 0) return null;
  const parts = question.split(/,? and (?=wh(?:o|at|ich|ere) (?:\S+ ){0,2}the )/, 3);
  if (parts.length === 2) {
    const answers = parts.map((part) => answerQuestion(part, vocabulary, trial, limits));
    return answers.includes(null) ? null : answers.join('; ');
  }
  const board = boardOf(solutions[0], puzzle.categories);

  function answer(sentence: Sentence): string | null {
    const candidates = candidatesOf(sentence, puzzle);
    const asFound = all([...candidates.values()].flat().map((clue) => (holds(clue, board) ? clue : not(clue))));
    const otherwise = { ...puzzle, clues: [...puzzle.clues, not(asFound)] };
    if (solutions.length > 1 && findSolutions(otherwise, 1, limits).length > 0) return null;
    const cells = Array.from(candidates, ([category, clues]) => {
      const names = puzzle.categories[category]?.values ?? clues.map((_clue, at) => `position ${at + 1}`);
      return names.filter((_name, value) => holds(clues[value], board));
    });
    if (cells.length > 1) return cells[0].length === 1 ? cells.join(', ') : null;
    return listed(cells[0], 'and') || 'none';
  }

  const readings = readSentence(question.replace(REQUEST, ''), vocabulary, answer);
  const likeliest = typeof readings === 'string' ? [] : readings.filter(({ isFallback }) => !isFallback);
  const isSure = likeliest.every(({ clue, assumptions }) => clue === likeliest[0].clue && assumptions.length === 0);
  return (isSure && likeliest[0]?.clue) || null;
}
