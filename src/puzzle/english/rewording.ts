// Says why a clue is refused, and how to say it with the same values.
import { type Item, POSITION } from '../grid/model.js';
import { isCommon, isIn } from './lexicon.js';
import { spotAllusions } from './mentions.js';
import { WORDS_IN_PHRASES } from './phrases.js';
import type { NotUnderstood, Sentence } from './sentence.js';
import { nearestValue } from './slips.js';
import type { Vocabulary } from './vocabulary.js';
import { listed, wordItem } from './wording.js';
import type { Word } from './words.js';

function wordingsWith(items: readonly Item[], { categories, scales, isCircle }: Vocabulary, areTwo: boolean): string[] {
  const names = items.map((item) => wordItem(item, categories));
  const [a, b, c, d] = names;
  const different = `${listed(names, 'and')} are all different`;
  if (names.length > 4 || (names.length > 2 && isCircle)) return [different];
  if (names.length === 4) return [`Of ${a} and ${b}, one goes with ${c} and the other with ${d}`, different];
  if (names.length === 3)
    return [`${a} goes with either ${b} or ${c}`, `${a} is somewhere between ${b} and ${c}`, different];
  const isLine = scales.length === 0 || items[1].category === POSITION;
  const order = isLine ? `${a} is somewhere left of ${b}` : `${a} is less than ${b} in ${categories[scales[0]].name}`;
  const links = items[0].category === items[1].category ? [] : [`${a} goes with ${b}`, `${a} does not go with ${b}`];
  return [...links.slice(Number(areTwo)), ...(isCircle ? [] : [order]), `${a} is next to ${b}`].slice(0, 3);
}

export function explainRefusal(failure: NotUnderstood, failed: Sentence): string {
  // The failure may have come before this stage.
  const sentence = failed.choosingBy((_key, [first]) => first);
  spotAllusions(sentence);
  const { words, taken, vocabulary } = sentence;
  const isStray = (word: Word): boolean =>
    !isCommon(word) && !isIn(WORDS_IN_PHRASES, word) && !vocabulary.isTheme(word);
  const meant = words.map((word, at) =>
    sentence.isFree(at) && isStray(word) ? nearestValue(word, vocabulary) : undefined,
  );
  const items = taken.flatMap((mark, at) =>
    mark?.kind === 'value' && mark.from === at ? mark.item : (meant[at] ?? []),
  );
  const count = sentence.values().length;
  const rest = words.filter(
    (word, at) =>
      sentence.isFree(at) && (!isCommon(word) || (count < 2 && !/^(,|the|an?|is|who|with)$/.test(word.text))),
  );
  const unread =
    rest.length === 0
      ? 'its parts fit no known form'
      : `not understood: "${rest.map(({ written }) => written).join(' ')}"`;
  const reason =
    failure.message || (count < 2 ? `it names ${count === 0 ? 'no' : 'only one'} listed value; ${unread}` : unread);
  const offers = meant.flatMap((item, at) =>
    item && !vocabulary.isInValue(words[at])
      ? ` Is "${words[at].written}" meant to be "${vocabulary.listed(item)}"?`
      : [],
  );
  const advice =
    items.length < 2
      ? 'Reword it with two values as they are listed'
      : `Reword it like ${wordingsWith(items, vocabulary, reason.includes('two people'))
          .map((wording) => `"${wording}."`)
          .join(' or ')}`;
  return `${reason}.${offers.join('')} ${advice}`;
}
