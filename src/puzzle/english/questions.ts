// Answers a question, if it is understood and every solution gives the same answer.
import type { Limits } from '../../search/limits.js';
import { boardOf, holds, leavesOf, scaleOf } from '../grid/meaning.js';
import { all, type Clue, not, POSITION } from '../grid/model.js';
import { findSolutions } from '../grid/solve.js';
import { askedCategory } from './asking.js';
import { clause } from './forms.js';
import { itemsIn, matcher } from './marks.js';
import { relationTo } from './people.js';
import { type Predicate, predicate } from './predicates.js';
import { checkOrder, readSentence } from './read-clue.js';
import { NotUnderstood, type Sentence } from './sentence.js';
import { needsOrder, type Trial } from './settle.js';
import type { Vocabulary } from './vocabulary.js';
import { listed } from './wording.js';

const QUESTION_WORD = /^(who|whom|whose|what|which|where|when|how|find|name)$/;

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

/** For each value of the categories asked for, the clue that it is in the answer. */
function candidatesOf(sentence: Sentence, { order }: Trial['puzzle']): Clue[][] & { asked: number[] } {
  const { vocabulary } = sentence;
  const marks = sentence.marks().filter(({ kind }, at, all) => kind !== 'and' || all[at - 2]?.kind === 'between');
  const isPlain = marks.every(({ kind }) => kind === 'value');
  const category = askedCategory(sentence, isPlain ? itemsIn(marks)[0]?.category : undefined, order === 'line');
  if (vocabulary.people.includes(category ?? -1) && sentence.values().some((mark) => relationTo(mark, sentence)))
    throw new NotUnderstood();
  const fits = rowsAskedFor(marks, sentence);
  const asked = category === undefined ? [...vocabulary.categories.keys()] : [category];
  const candidates = asked.map((category) => vocabulary.itemsOf(category).map(fits));
  const leaves = leavesOf(all(candidates[0]));
  for (const leaf of leaves) checkOrder(leaf, sentence);
  const isLine = order === 'line' || (typeof order === 'number' && vocabulary.places.includes(order));
  if ((order === 'none' && leaves.some(needsOrder)) || (!isLine && leaves.some((leaf) => scaleOf(leaf) === POSITION)))
    throw new NotUnderstood();
  return Object.assign(candidates, { asked });
}

export function answerQuestion(question: string, vocabulary: Vocabulary, trial: Trial, limits: Limits): string | null {
  const { puzzle, solutions } = trial;
  if (solutions.length === 0) return null;
  const board = boardOf(solutions[0], puzzle.categories);

  function answer(sentence: Sentence): string | null {
    if (!sentence.words.some(({ text }) => QUESTION_WORD.test(text))) throw new NotUnderstood();
    const candidates = candidatesOf(sentence, puzzle);
    const asFound = all(candidates.flat().map((clue) => (holds(clue, board) ? clue : not(clue))));
    if (
      solutions.length > 1 &&
      findSolutions({ ...puzzle, clues: [...puzzle.clues, not(asFound)] }, 1, limits).length > 0
    )
      return null;
    const cells = candidates.asked.map((category, at) =>
      candidates[at].flatMap((clue, value) =>
        holds(clue, board) ? (puzzle.categories[category]?.values[value] ?? `position ${value + 1}`) : [],
      ),
    );
    if (cells.length > 1) return cells[0].length === 1 ? cells.join(', ') : null;
    return cells[0].length === 0 ? 'none' : listed(cells[0], 'and');
  }

  const readings = readSentence(
    question.replace(/^(?:can|could) you (?:find|work|figure|tell|say|determine)(?: out| me)?/i, ''),
    vocabulary,
    answer,
  );
  const likeliest = typeof readings === 'string' ? [] : readings.filter(({ isFallback }) => !isFallback);
  const isSure = likeliest.every(({ clue, assumptions }) => clue === likeliest[0].clue && assumptions.length === 0);
  return (isSure && likeliest[0]?.clue) || null;
}
