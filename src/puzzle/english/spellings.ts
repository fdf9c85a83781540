// The keys under which a value is found in a clue, however it is spelled there.
import { remembering } from '../remembering.js';
import { calendarName, minutesOf } from './scales.js';
import { openingOf, rootsOf, singular, type Word, wordsOf } from './words.js';

const asItIs = (text: string): string => text;
const inFull = (text: string): string => calendarName(text) ?? text;

/** Words run together, so that `Ford F-150` is `ford f150`. `last` may change the last word, and `other` the rest. */
export function keyOf(words: readonly Word[], last = asItIs, other = asItIs): string {
  let key = '';
  for (let at = 0; at < words.length - 1; at++) key += other(words[at].text);
  return key + last(words.at(-1)?.text ?? '');
}

/** The same up to a plural, or a month's short name. */
export const looseKeyOf = (words: readonly Word[]): string =>
  keyOf(words, (last) => singular(inFull(last)).replace(/ie$/, 'y'), inFull);

export const spellingsOf = /* @__PURE__ */ remembering((value) => {
  const listed = wordsOf(value);
  const hasArticle = listed.length > 1 && /^\W*(the|an?) /i.test(value);
  const words = hasArticle ? listed.slice(1) : listed;
  const exact = keyOf(listed);
  const numbers = words.flatMap(({ number }) => number ?? []);
  const isWordy = words.length > 0 && (numbers.length === 0 || (words[0].isOrdinal && words.length > 1));
  const last = singular(words.at(-1)?.text ?? '');
  const roots = isWordy ? new Set([last, last.replace(/(?<=...)[aeoy]$/, ''), ...rootsOf(last)]) : [];
  const names =
    numbers.length === 0 && words.length > 1 ? words.filter(({ written }) => /^\p{Lu}.../u.test(written)) : [];
  // An opening has three letters, and so three words at most.
  const starts = [exact, ...words.map((_word, at) => keyOf(words.slice(at, at + 3)))];
  return {
    exact,
    /** Without a leading article. */
    loose: looseKeyOf(words),
    /** By the roots of the last word. */
    derived: Array.from(roots, (root) => keyOf(words, () => root)),
    /** Each word of a name of several, such as a surname. */
    partsOfName: [...new Set(names.map(({ text }) => text))],
    /** The number in it, if there is just one. */
    number: numbers.length === 1 ? numbers[0] : undefined,
    minutes: minutesOf(value),
    /** Every `opening` that the first word of a mention can have. */
    openings: [...new Set(starts.flatMap((key) => [1, 2, 3].map((length) => openingOf(key.slice(0, length)))))],
    wordCount: listed.length,
  } as const;
});
