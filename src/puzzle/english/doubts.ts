// Any plain verb may join two values, so glue cannot be listed. What can be is the words that would change the meaning.
import { isWithinSlips } from '../../language/typos.js';
import { remembering } from '../remembering.js';
import { COMPARATIVES } from './comparisons.js';
import { NotUnderstood, type Sentence } from './sentence.js';
import { singular } from './words.js';

const setOf = (...lines: string[]): Set<string> => new Set(lines.join(' ').split(' '));

const LOADED = setOf(
  'not no nothing none nobody without except unless unlike instead rather hardly barely rarely seldom false wrong',
  'nowhere non unrelated differ differed < > ≤ ≥',
  'maybe perhaps might probably possibly if whether because although until every everyone other another',
  'than same twice thrice sum combined equal multiple consecutive apart',
  'near nearby opposite across facing next previous prior following beneath underneath',
  'leftmost rightmost outran outlived outlasted outsold outranked outbid outnumbered outnumber outrank beaten overtook trailed predate predated postdate succeeded',
  'clockwise anticlockwise counterclockwise diagonally flanked upstairs downstairs halfway midway respectively',
);

/** These deny a link, unless they are what the puzzle is about, as "allergic" is with a category of allergies. */
const DENIALS = setOf(
  'hate hated dislike disliked detest loathe despise avoid avoided refuse refused reject rejected deny denied lack lacked',
  'allergic afraid scared fear unable failed skipped missed shun stopped quit',
);

/** These are often plain nouns and adjectives, as in "side dish". If the story uses one, it is taken for that. */
const LOADED_UNLESS_IN_STORY = setOf(
  'half double triple even odd away close far face front end edge corner side lie since know knew met alongside border',
  'sister brother sibling twin wife husband spouse married marry cousin mother father son daughter',
);

const NOUNS_IN_EST = /^(gu|cont|for|inter|requ|qu|prot|harv|t|n|ch|v|r|w|p|cr|arr|pri)est$/;

// These two see the two words before a word and the one after it, with `§` for any that is taken or missing.
const HARMLESS_PHRASE =
  /(ends? up|married (in|at|on)|stopped (in|at|for)|(§|miles|feet|years) away (?!from)\S+|^(for|from) (his|her|their) \w+ [^,w]\S*)$/;
const LOADED_PHRASE =
  /((lost|used) to|(gave|gives|given) up|friends? (with|of)|^(at|on) the (back|rear|top|bottom) (of|§))$/;

const MATTERS_IN_PLACE =
  /^(left|right|over|under|about|around|nearly|almost|past|within|as|lost|used|back|rear|friends?|gave|gives|given)$|est$/;
const isListed = /* @__PURE__ */ remembering((text) =>
  [text, singular(text)].some(
    (form) =>
      [LOADED, LOADED_UNLESS_IN_STORY, DENIALS].some((set) => set.has(form)) ||
      COMPARATIVES.has(form) ||
      MATTERS_IN_PLACE.test(form),
  ),
);

/** Throws if a word that no stage has taken could matter. The words of category names are safe. */
export function refuseDoubtfulWords(sentence: Sentence): void {
  const { words, taken, vocabulary } = sentence;
  const doubtful = words.filter((word, at) => {
    const { text, number } = word;
    if (taken[at] !== undefined || (number === undefined && !isListed(text)) || vocabulary.isKeyword(word))
      return false;
    const [previous, next] = [sentence.free(at - 1), taken[at + 1]];
    const beforeAmount = next?.symbol === 'M' && vocabulary.dimensions[next.item.category] !== undefined;
    const isTopic = taken[at - 1]?.symbol !== 'M' && vocabulary.isInStory(word);
    const phrase = [at - 2, at - 1, at, at + 1].map((near) => sentence.free(near) ?? '§').join(' ');
    const isName = at > 0 && word.isCapitalised && isTopic;
    if (isName || HARMLESS_PHRASE.test(phrase)) return false;
    return (
      (number !== undefined && !(isTopic && number > vocabulary.rows)) ||
      LOADED.has(text) ||
      LOADED.has(word.keyword) ||
      (LOADED_UNLESS_IN_STORY.has(word.keyword) && !isTopic) ||
      ((DENIALS.has(text) || DENIALS.has(word.keyword)) && !vocabulary.isTheme(word)) ||
      LOADED_PHRASE.test(phrase) ||
      (word.keyword === 'friend' && words[at - 1]?.isPossessive) ||
      (COMPARATIVES.has(text) && !/^(up|down|short|top|bottom|front)$/.test(text)) ||
      (/^(over|under)$/.test(text) && vocabulary.dimensions.includes('height') && !isTopic) ||
      (/^(left|right)$/.test(text) && /^(the|his|her|their|its)$/.test(previous ?? '')) ||
      (/^(over|under|about|around|nearly|almost|past|within)$/.test(text) && beforeAmount) ||
      (text === 'as' && sentence.free(at + 2) === 'as') ||
      (previous === 'the' && text.endsWith('est') && !NOUNS_IN_EST.test(text))
    );
  });
  if (doubtful.length > 0)
    throw new NotUnderstood(`not understood: ${doubtful.map(({ written }) => `"${written}"`).join(', ')}`);
}

/** Words taken for glue that look like a value that is misspelt or not listed. */
export function suspectWords(sentence: Sentence): string[] {
  const { words, taken, vocabulary } = sentence;
  const suspects = words.filter((word, at) => {
    const { text, written } = word;
    if (taken[at] !== undefined || !word.isCapitalised || !/^.{2}\p{Ll}/u.test(written)) return false;
    // A title or the like stands next to its value.
    const standsAlone =
      at > 0 && taken[at - 1]?.symbol !== 'M' && taken[at + 1]?.symbol !== 'M' && words[at - 1].written !== '.';
    if (!standsAlone) vocabulary.meter.count(vocabulary.exact.size);
    const isSuspect =
      standsAlone || (text.length > 3 && [...vocabulary.exact.keys()].some((value) => isWithinSlips(1, text, value)));
    return isSuspect && !vocabulary.isInStory(word);
  });
  return suspects.map(({ written }) => written);
}
