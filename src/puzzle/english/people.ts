// Tells when a clue speaks of two people.
import { itemsIn, leavesOf, scaleOf } from '../grid/meaning.js';
import { type Clue, type Item, POSITION } from '../grid/model.js';
import { isCommon, isIn, LINKS, PEOPLE } from './lexicon.js';
import { NotUnderstood, type Sentence, type ValueMark } from './sentence.js';
import { rootsOf } from './words.js';

const CALLING = /^(job|occupation|profession|career|trade|nationality)$/;
const OPENS_DESCRIPTION = /^(who|whose|whom|that|with|from|in|at|on|of|aged|\w+ing)$/;
const PASSED_OVER = /^(the|an?|either|neither|not|never|both|also|still|really|actually|mrs?|ms|miss|dr|\(|=)$/;
const EQUATES =
  /(^|\b(is|was|are|were|be|been|became|named|called|as|that|1|\d|however|name|surnamed?|(house|home|that|name) of|belongs to|owned by)|[,;])$/;
const HAS_THING = /\b(in|by|to|ha[sd]|have|own|buy|bought|ch?oo?se|pick|took|take|g[eo]t|drive|wear|order)\w*$/;

/** The two words that link a phrase to its clause, or none if a word of logic does. */
function leadOf(sentence: Sentence, start: number): string {
  let end = start;
  while (end > 0 && PASSED_OVER.test(sentence.words[end - 1].text) && sentence.taken[end - 1]?.kind !== 'value') end--;
  const kind = sentence.taken[end - 1]?.kind ?? 'nothing';
  return kind === 'nothing' || kind === 'value' ? sentence.text(end - 2, end) : '';
}

function isNounForPerson(sentence: Sentence, at: number, cast = sentence.vocabulary.people[0]): boolean {
  if (!sentence.isFree(at)) return false;
  const { words, vocabulary } = sentence;
  const { text, keyword } = words[at];
  // "The girl" is no second person if the names are those of the girls' aunts.
  if (vocabulary.isKeyword(words[at])) return keyword !== 'name' && vocabulary.nouns[cast] === keyword;
  const isDoer =
    /(?<!jump|cook|plant|contain|hold|train)er$/.test(text) &&
    rootsOf(text).some((root) => LINKS.has(root) || LINKS.has(`${root}e`));
  return isDoer || PEOPLE.has(keyword);
}

/**
 * Where a value's phrase starts, if it names a person: "Ann", "the cat owner", "the man who keeps the cat". The noun of
 * the category `cast` counts as one for a person, as in "the red boat".
 */
function startOfPerson({ from, to, item }: ValueMark, sentence: Sentence, cast?: number): number | undefined {
  const { words, vocabulary } = sentence;
  for (let at = sentence.markBefore(from)?.to ?? 0; at < from - 1; at++) {
    if (/^(whoever|someone|somebody)$/.test(words[at].text)) return at;
    const next = words[at + 2].text;
    if (!/^(the|an?)$/.test(words[at].text) || !OPENS_DESCRIPTION.test(next)) continue;
    const isOne = words[at + 1].text === '1' && !HAS_THING.test(leadOf(sentence, at));
    if (next === 'who' || isOne || isNounForPerson(sentence, at + 1, cast)) return at;
  }
  const noun = vocabulary.nouns[item.category] ?? '';
  const isSurname = /surname|(last|family) name/i.test(vocabulary.categories[item.category]?.name);
  if (isSurname || item.category === vocabulary.people[0]) return from;
  if (sentence.free(from - 1) !== 'the') return undefined;
  const { text } = words[to - 1];
  const standsAlone =
    (CALLING.test(noun) && !/^(job|post|position|role|house)$/.test(sentence.free(to) ?? '')) ||
    (/(er|ist)$/.test(text) && !vocabulary.isInValue(words[to - 1]) && text !== 'winner') ||
    (/^years? old\b/.test(sentence.text(to)) && vocabulary.people.length > 0 && !sentence.isFree(to + 2));
  return standsAlone || isNounForPerson(sentence, to, cast) ? from - 1 : undefined;
}

export const isPerson = (mark: ValueMark, sentence: Sentence): boolean => startOfPerson(mark, sentence) !== undefined;

/** If no category is known to list people, any bare name may be a person's. */
function mayBeName({ from, item }: ValueMark, { words, vocabulary }: Sentence): boolean {
  const isBare = words[from - 1]?.text !== 'the' && !vocabulary.dimensions[item.category] && item.category !== POSITION;
  return vocabulary.people.length === 0 && isBare && /^\p{Lu}/u.test(vocabulary.listed(item));
}

/** The noun in "Ann's dentist", unless the puzzle uses it for a row or a value. */
function strangerOf(mark: ValueMark, sentence: Sentence): string | undefined {
  const { from, to } = mark;
  const { words, vocabulary } = sentence;
  const at = words[to - 1].isPossessive && (startOfPerson(mark, sentence) ?? from) >= from - 1 ? to : to + 1;
  if (!words[at - 1]?.isPossessive || !sentence.isFree(at)) return undefined;
  const isKnown = (isCommon(words[at]) && !isIn(PEOPLE, words[at])) || vocabulary.isOwnWording(words[at]);
  return isKnown ? undefined : words[at].written;
}

/** The words that lead to a person, unless they only say who someone is. */
export function relationTo(mark: ValueMark, sentence: Sentence, cast?: number): string | undefined {
  const { words, taken } = sentence;
  const start = startOfPerson(mark, sentence, cast);
  if (start === undefined || 'of' in (sentence.markBefore(start) ?? {})) return undefined;
  const lead = leadOf(sentence, start);
  const isApposed = taken[start - 1]?.kind === 'value' || isNounForPerson(sentence, start - 1);
  if (EQUATES.test(lead) || isApposed || (/^(go|goes|other) with$/.test(lead) && start === mark.from)) return undefined;
  const subjectEnd = sentence.values().findLast(({ to }) => to <= start)?.to ?? 0;
  return sentence.written(subjectEnd + Number(PEOPLE.has(words[subjectEnd].keyword)), start);
}

/** The pairs of items that a clue puts in one row, or keeps out of one. */
function pairsIn(leaf: Clue): Item[][] {
  const items = scaleOf(leaf) === undefined ? itemsIn(leaf) : [];
  if (leaf.kind === 'different') return items.slice(0, -1).map((item) => [item, items[items.length - 1]]);
  const subjects = items.slice(0, leaf.kind === 'pairing' ? 2 : 1);
  return subjects.flatMap((subject) => items.slice(subjects.length).map((item) => [subject, item]));
}

const twoRows = (words: string): NotUnderstood =>
  new NotUnderstood(`"${words}" links two people or things, in a way that is not understood`);

/** "Ann visited the cat owner" does not say that Ann has the cat, nor what else it means. */
export function refuseRelations(clue: Clue, sentence: Sentence): void {
  const { people, nouns, dimensions, meter } = sentence.vocabulary;
  const values = sentence.values();
  for (const pair of leavesOf(clue).flatMap(pairsIn)) {
    meter.count(sentence.words.length);
    const [one, other] = values.filter(({ item }) => pair.includes(item));
    if (other === undefined) continue;
    if (CALLING.test(nouns[other.item.category] ?? '') && sentence.words[other.from - 1].isPossessive)
      throw twoRows(sentence.written(one.from, other.to));
    const isOtherPerson = isPerson(other, sentence);
    const isThing = !isOtherPerson && !dimensions[one.item.category] && one.item.category !== other.item.category;
    const ofThings = isThing && relationTo(other, sentence, one.item.category);
    if (ofThings) throw twoRows(ofThings);
    if (!isOtherPerson) continue;
    const relation = relationTo(other, sentence) ?? strangerOf(other, sentence) ?? strangerOf(one, sentence);
    if (relation === undefined) continue;
    if (!isPerson(one, sentence) && (/\b(by|to)$/.test(relation) || !mayBeName(one, sentence))) continue;
    // The name may be an owner's if "the one" is a thing, or a coach's if there are two lists of names.
    const mayBeThing = /\bthe 1 (?!who)/.test(sentence.text(0, one.from));
    if ((people.length > 1 || mayBeThing) && other.item.category === people[0])
      sentence.assume(`assumes that "${relation}" is a plain link`);
    else throw twoRows(relation);
  }
}
