// What the phrases about whole rows mean: "the same", "together", "only".
import { same } from '../grid/model.js';
import { totalOrGap } from './amounts.js';
import { isPerson } from './people.js';
import { type Found, type Meaning, NOTHING, NotUnderstood, refused, type Sentence } from './sentence.js';
import { wordsOf } from './words.js';

/** "There are five houses" is a numbered clue of the best-known puzzle. It always holds. */
export function rowCount({ sentence, groups }: Found): Meaning {
  const { rows } = sentence.vocabulary;
  if (Number(groups.count) !== rows) throw new NotUnderstood(`each category has ${rows} values`);
  return { kind: 'clause', clue: { kind: 'and', clues: [] } };
}

/** "The same day" is the same row only if a category holds the days. */
export function ofCategory(meaning: Meaning): (found: Found) => Meaning {
  return ({ sentence, groups, from, to }) =>
    sentence.vocabulary.isKeyword(wordsOf(groups.noun ?? '')[0]) ? meaning : sentence.refuse(from, to);
}

export const SAME_ROW: Meaning = { kind: 'mutual', of: same };

/** Two people who do something together are still two. */
export function together({ sentence, from }: Found): Meaning {
  return sentence.values().filter((mark) => isPerson(mark, sentence)).length > 1 ? sentence.refuse(from) : SAME_ROW;
}

/** "A total of 9" may be one row's, and two values may just "go together". */
export function summed(found: Found): Meaning {
  const { word = '' } = found.groups;
  if (!/^(total|together)$/.test(word) || found.sentence.choose('sum', [false, true])) return totalOrGap(found);
  return word === 'total' ? NOTHING : together(found);
}

/** A row has one value of each category, so there "only" adds nothing. */
const isPlainLink = (sentence: Sentence): boolean =>
  sentence.marks().every(({ kind }) => kind === 'value' || kind === 'and');
export const onlyOne = ({ sentence }: Found): Meaning => (isPlainLink(sentence) ? NOTHING : { kind: 'only' });

export const otherOnly = (found: Found): Meaning => (isPlainLink(found.sentence) ? NOTHING : refused(found));
