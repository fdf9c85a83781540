// Takes a sentence through the stages, in one way of reading it.

import { groupBy } from '../../language/groups.js';
import { hasMorePartsThan, itemsIn, leavesOf, scaleOf } from '../grid/meaning.js';
import { type Clue, itemKey, POSITION } from '../grid/model.js';
import { extreme, takeNamedScale } from './comparisons.js';
import { accountForWords } from './doubts.js';
import { clause } from './forms.js';
import { releasePlainNouns, spotAllusions, spotNumbers, spotValues } from './mentions.js';
import { refuseRelations } from './people.js';
import { markPhrases } from './phrases.js';
import { PRONOUN, resolvePronouns } from './pronouns.js';
import { NotUnderstood, Sentence, TooIntricate } from './sentence.js';
import { wordItem } from './wording.js';

/** "Either … or" says each side twice, so the parts double with each one that is nested. */
const MOST_PARTS = 2000;

/** Reads each outermost pair of square brackets as a clue of its own. */
function readBrackets(sentence: Sentence): void {
  let depth = 0;
  let from = 0;
  for (let at = 0; at < sentence.words.length; at++) {
    const { text } = sentence.words[at];
    if (text === '[' && depth++ === 0) from = at;
    if (text !== ']' || --depth !== 0) continue;
    const inner = new Sentence(sentence.words.slice(from + 1, at), sentence.vocabulary, sentence.choose);
    markUp(inner);
    sentence.mark(from, at + 1, { kind: 'clause', clue: readMarks(inner) });
    sentence.speaksOfLine ||= inner.speaksOfLine;
    sentence.isFallback ||= inner.isFallback;
    for (const assumption of inner.assumptions) sentence.assume(assumption);
  }
}

/** Without a "then", the first comma ends a condition. */
function markEndOfCondition(sentence: Sentence): void {
  const { words, taken } = sentence;
  if (!/^(if|unless)$/.test(taken[0]?.kind ?? '') || taken.some((mark) => mark?.kind === 'then')) return;
  const comma = words.findIndex((word, at) => word.text === ',' && sentence.isFree(at));
  if (comma > 0) sentence.mark(comma, comma + 1, { kind: 'then' });
}

/** All the stages but the last. */
export function markUp(sentence: Sentence): void {
  readBrackets(sentence);
  takeNamedScale(sentence);
  spotValues(sentence);
  releasePlainNouns(sentence);
  markPhrases(sentence);
  spotNumbers(sentence);
  spotAllusions(sentence);
  markEndOfCondition(sentence);
  resolvePronouns(sentence);
  markWinner(sentence);
  accountForWords(sentence);
}

function markWinner(sentence: Sentence): void {
  // "Won" is mostly a plain verb, as in "won the red ribbon". With nothing to win, it means "came first".
  const { dimensions } = sentence.vocabulary;
  if (dimensions.length > 1 && !dimensions.includes('rank')) return;
  const won = sentence.words.findIndex(({ text }, at) => /^(won|wins?|winner)$/.test(text) && sentence.isFree(at));
  const isTheWinner = /^the winner (?!of|in|at)/.test(sentence.written(Math.max(0, won - 1), won + 2).toLowerCase());
  if (won >= 0 && (isTheWinner || sentence.values().length < 2)) {
    sentence.mark(won, won + 1, { kind: 'value', item: extreme(sentence, 'earliest', []) });
  }
}

/** A clue that makes two values of one category the same must have been misread. */
function refuseAbsurd(clue: Clue, sentence: Sentence): void {
  const pairs = (clue.kind === 'and' ? clue.clues : [clue]).filter((part) => part.kind === 'same');
  for (const links of groupBy(pairs, ({ a }) => itemKey(a)).values()) {
    const row = groupBy([links[0].a, ...links.map(({ b }) => b)], ({ category }) => category);
    const twins = [...row.values()].find((items) => items.some(({ value }) => value !== items[0].value));
    const names = twins?.map((item) => wordItem(item, sentence.vocabulary.categories)).join(' and ');
    if (names) throw new NotUnderstood(`${names} cannot be in one row, and no other link between them is understood`);
  }
}

export function checkOrder(leaf: Clue, sentence: Sentence): void {
  if (sentence.vocabulary.isCircle && scaleOf(leaf) === POSITION && leaf.kind !== 'distance')
    throw new NotUnderstood(
      'the rows are in a circle, where only seats by number, "next to" and distances are understood',
    );
  if (sentence.speaksOfLine && sentence.vocabulary.tellsOf(/numbered [^.]*right to left/i))
    throw new NotUnderstood('places are counted from the left, but the story numbers them from the right');
  const [a, b] = itemsIn(leaf);
  const isOfItself = scaleOf(leaf) !== undefined && b && itemKey(a) === itemKey(b);
  if (isOfItself && sentence.values().some(({ from }) => PRONOUN.test(sentence.words[from].text)))
    throw new NotUnderstood();
}

export function readMarks(sentence: Sentence): Clue {
  const clue = clause(sentence.marks(), sentence);
  if (hasMorePartsThan(MOST_PARTS, clue)) throw new TooIntricate();
  refuseRelations(clue, sentence);
  refuseAbsurd(clue, sentence);
  for (const leaf of leavesOf(clue)) checkOrder(leaf, sentence);
  return clue;
}
