// Finds the word that was meant by a misspelt one.
import { isWithinSlips } from '../../language/typos.js';
import type { Item } from '../grid/model.js';
import { remembering } from '../remembering.js';
import { DENIALS, isCommon, isIn, KIN, LOGIC, TWO_FACED } from './lexicon.js';
import { WORDS_IN_PHRASES } from './phrases.js';
import { COMPARATIVES } from './senses.js';
import type { Vocabulary } from './vocabulary.js';
import { type Word, wordsOf } from './words.js';

const IN_PHRASES = `never neither either nor between neighbour neighbor neighbours neighbors beside adjacent left right somewhere middle first
  second third fourth fifth last both only respectively together consecutively directly immediately doesnt didnt`;
const WORDS_OF_LOGIC = new Set([...IN_PHRASES.split(/\s+/), ...COMPARATIVES.keys(), ...LOGIC]);

/** A slip seldom changes the first letter, whereas another real word often does: "night", "text", "fever". */
const logicMeantBy = /* @__PURE__ */ remembering((text) => {
  const isNear = (word: string): boolean =>
    (word[0] === text[0] || word.startsWith(text[1] + text[0])) && isWithinSlips(word.length > 8 ? 2 : 1, text, word);
  return [...WORDS_OF_LOGIC].find((word) => (word.length > 3 || word[0] === 'n') && isNear(word)) ?? null;
});

function meantAt(words: readonly Word[], at: number, vocabulary: Vocabulary): string | null {
  const word = words[at];
  const { text } = word;
  const previous = words[at - 1]?.text ?? '';
  if (/^n?t$/.test(word.written) && /^(is|was|are|were|do|does|did|has|have|had)n?$/.test(previous)) return 'not';
  if (text === 'then' && words[0].text !== 'if' && COMPARATIVES.has(previous)) return 'than';
  if (/^(wont|cant|(is|was|has|does|did)ent)$/.test(text)) return 'not';
  const isKnown =
    isCommon(word) || [DENIALS, KIN, TWO_FACED, WORDS_OF_LOGIC, WORDS_IN_PHRASES].some((known) => isIn(known, word));
  const meant = isKnown || word.number !== undefined || text.length < 3 ? null : logicMeantBy(text);
  if (meant === null || vocabulary.isTheme(word) || vocabulary.isInValue(word)) return null;
  // No article stands before a denial, so "a nut" is none.
  return /^n(ot|or|ever)$/.test(meant) && /^(an?|the)$/.test(previous) ? null : meant;
}

/** By their places: the words of logic that were probably meant, each with the spelling that it replaces. */
export function slipsIn(words: readonly Word[], vocabulary: Vocabulary): Map<number, Word> {
  const slips = new Map<number, Word>();
  for (const [at, { written }] of words.entries()) {
    const meant = wordsOf(meantAt(words, at, vocabulary) ?? '').at(-1);
    if (meant)
      slips.set(at, { ...meant, written: /^n?t$/.test(written) ? `${words[at - 1].written}'${written}` : written });
  }
  return slips;
}

/** The value that is a slip or two from the word. */
export function nearestValue({ text }: Word, { exact, partOfName, meter }: Vocabulary): Item | undefined {
  meter.count(exact.size + partOfName.size);
  const within = (slips: number): Item | undefined =>
    [...exact, ...partOfName].find(([key]) => key.length > 3 * slips - 1 && isWithinSlips(slips, text, key))?.[1][0];
  return text.length < 3 ? undefined : (within(1) ?? within(2));
}

/** A word that looks like a slip may be a real one if it is short, or has one letter for another: "loft", "trailer". */
export function mayBeMeant({ text }: Word, slip: Word): boolean {
  const hasOtherLetter = text.length === slip.text.length && String([...text].sort()) !== String([...slip.text].sort());
  return !slip.written.includes("'") && (text.length <= 6 || hasOtherLetter);
}
