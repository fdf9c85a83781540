// Tells whom a pronoun means.
import { MEN, WOMEN } from './lexicon.js';
import { isPerson } from './people.js';
import type { Mark, Sentence, ValueMark } from './sentence.js';
import { wordItem } from './wording.js';

export const PRONOUN = /^(he|she|it|his|her|him)$/;

function pronounOf({ from, to }: Mark, { words }: Sentence): string | undefined {
  const names = words.slice(Math.max(0, from - 1), to).map(({ text }) => text);
  if (names.some((name) => WOMEN.has(name))) return 'she';
  if (names.some((name) => MEN.has(name))) return 'he';
  return words[from].isCapitalised && words[from].text.endsWith('a') ? 'she' : undefined;
}

/** The earlier values that a pronoun may stand for, the likeliest first. */
function antecedents(sentence: Sentence, at: number): ValueMark[] {
  const earlier = sentence.values().filter(({ from }) => from < at && !PRONOUN.test(sentence.words[from].text));
  const { text } = sentence.words[at];
  const pronoun = text === 'it' ? text : /^(she|her)$/.test(text) ? 'she' : 'he';
  const rows = earlier.filter((mark, index) => {
    const before = sentence.markBefore(mark.from);
    return (
      index === 0 ||
      (before?.kind !== 'value' && (pronoun === 'it' || 'of' in (before ?? {}) || isPerson(mark, sentence)))
    );
  });
  const isUnlikely = (mark: ValueMark): boolean =>
    pronoun === 'it' ? isPerson(mark, sentence) : (pronounOf(mark, sentence) ?? pronoun) !== pronoun;
  return rows.sort((a, b) => Number(isUnlikely(a)) - Number(isUnlikely(b)));
}

/** Makes a value of each pronoun that starts a clause or ends a relation. Any other is said of its own row. */
export function resolvePronouns(sentence: Sentence): void {
  const { words, taken, vocabulary } = sentence;
  for (const [at, { text, written }] of words.entries()) {
    if (!PRONOUN.test(text) || !sentence.isFree(at)) continue;
    const before = taken[at - 1]?.kind ?? (words[at - 1]?.text === ',' && /^s?he$/.test(text) ? 'and' : '');
    const isSubject = /^(and|then|if|onlyIf|unless|or)$/.test(before) && text !== 'him';
    const candidates = isSubject || /^(relation|mutual)$/.test(before) ? antecedents(sentence, at) : [];
    if (candidates.length === 0) continue;
    const { item } = sentence.prefer(`pronoun at ${at}`, candidates);
    if (sentence.free(at - 1) === ',') sentence.mark(at - 1, at, { kind: 'and' });
    if (candidates.length > 1) sentence.assume(`takes "${written}" to mean ${wordItem(item, vocabulary.categories)}`);
    sentence.mark(at, at + 1, { kind: 'value', item: { ...item } });
  }
}
