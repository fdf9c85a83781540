// Finds the word that was meant by a misspelt one.
import { isWithinSlips } from '../../language/typos.js';
import type { Item } from '../grid/model.js';
import { remembering } from '../remembering.js';
import { DENIALS, isCommon, isIn, KIN, LOGIC, TWO_FACED } from './lexicon.js';
import { WORDS_IN_PHRASES } from './phrases.js';
import { COMPARATIVES } from './senses.js';
import type { Vocabulary } from './vocabulary.js';
import { type Word, wordsOf } from './words.js';

const IN_PHRASES = `never neither either nor between neighbour neighbor neighbours neighbors beside adjacent left right
  somewhere middle first second third fourth fifth last both only respectively together consecutively directly immediately
  doesnt didnt`;
const WORDS_OF_LOGIC = new Set([...IN_PHRASES.split(/\s+/), ...COMPARATIVES.keys(), ...LOGIC]);
const KNOWN = [DENIALS, KIN, TWO_FACED, WORDS_OF_LOGIC, WORDS_IN_PHRASES];

/** A slip seldom changes the first letter, whereas another real word often does: "night", "text", "fever". */
const logicMeantBy = /* @__PURE__ */ remembering((text) => {
  if (/^(wont|cant|(is|was|has|does|did)ent)$/.test(text)) return 'not';
  if (!/^\p{L}{3}/u.test(text) || isCommon({ text }) || KNOWN.some((known) => isIn(known, { text }))) return null;
  const isNear = (word: string): boolean =>
    (word[0] === text[0] || word.startsWith(text[1] + text[0])) && isWithinSlips(word.length > 8 ? 2 : 1, text, word);
  return [...WORDS_OF_LOGIC].find((word) => (word.length > 3 || word[0] === 'n') && isNear(word)) ?? null;
});

/** The word of logic that was probably meant, with the spelling that it replaces. */
export function slipAt(words: readonly Word[], at: number, vocabulary: Vocabulary): Word | undefined {
  const word = words[at];
  const previous = words[at - 1]?.text ?? '';
  const mended = (meant: string, written = word.written): Word => ({ ...(wordsOf(meant).at(-1) as Word), written });
  if (word.text.length < 3 && /^(is|was|are|were|do|does|did|has|have|had)n? n?t$/.test(`${previous} ${word.written}`))
    return mended('not', `${previous}'${word.written}`);
  if (word.text === 'then' && words[0].text !== 'if' && COMPARATIVES.has(previous)) return mended('than');
  const meant = logicMeantBy(word.text);
  if (meant === null || vocabulary.isTheme(word) || vocabulary.isInValue(word)) return undefined;
  // No article stands before a denial, so "a nut" is none.
  return /^n(ot|or|ever)$/.test(meant) && /^(an?|the)$/.test(previous) ? undefined : mended(meant);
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
