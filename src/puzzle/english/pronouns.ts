// Tells whom a pronoun means.
import { MEN, WOMEN } from './lexicon.js';
import { isPerson } from './people.js';
import type { Mark, Sentence, ValueMark } from './sentence.js';
import { wordItem } from './wording.js';

export const PRONOUN = /^(he|she|it|his|her|him|they|their|former|latter)$/;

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
  const rows = earlier.filter((mark, index) => {
    const before = sentence.markBefore(mark.from);
    return (
      index === 0 || (before?.kind !== 'value' && (text === 'it' || 'of' in (before ?? {}) || isPerson(mark, sentence)))
    );
  });
  if (/^(former|latter)$/.test(text))
    return rows.length === 2 ? [rows[Number(text === 'latter')]] : sentence.refuse(at);
  if (/^the/.test(text)) return rows.length > 1 ? sentence.refuse(at) : rows;
  const pronoun = /^(she|her)$/.test(text) ? 'she' : 'he';
  const isUnlikely = (mark: ValueMark): boolean =>
    text === 'it' ? isPerson(mark, sentence) : (pronounOf(mark, sentence) ?? pronoun) !== pronoun;
  return rows.sort((a, b) => Number(isUnlikely(a)) - Number(isUnlikely(b)));
}

/** Makes a value of each pronoun that starts a clause or ends a relation. Any other must be the subject's. */
export function resolvePronouns(sentence: Sentence): void {
  const { words, taken, vocabulary } = sentence;
  for (const [at, { text, written }] of words.entries()) {
    if (!PRONOUN.test(text) || !sentence.isFree(at)) continue;
    const from = sentence.free(at - 1) === 'the' ? at - 1 : at;
    const followsComma = sentence.free(from - 1) === ',' && /^(s?he|former|latter)$/.test(text);
    const before = followsComma ? 'and' : (taken[from - 1]?.kind ?? '');
    const isRow =
      /^(relation|mutual)$/.test(before) || (/^(and|then|if|onlyIf|unless|or)$/.test(before) && text !== 'him');
    const candidates = isRow || /^(his|her)$/.test(text) ? antecedents(sentence, at) : [];
    if (candidates.length === 0) continue;
    if (!isRow) {
      const [owner] = candidates;
      const isOthers = owner !== sentence.values()[0] && /^(, )?(and|but) /.test(sentence.text(owner.to, at));
      if (isOthers && taken[at + 1]?.kind === 'value') sentence.refuse(at);
      continue;
    }
    const { item } = sentence.prefer(`pronoun at ${at}`, candidates);
    if (followsComma) sentence.mark(from - 1, from, { kind: 'and' });
    if (candidates.length > 1) sentence.assume(`takes "${written}" to mean ${wordItem(item, vocabulary.categories)}`);
    sentence.mark(at, at + 1, { kind: 'value', item: { ...item } });
  }
}
