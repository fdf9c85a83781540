// The forms of what a clue says of its subject.

import { all, any, type Clue, either, exactlyOne, type Item, not, oneOf, same } from '../grid/model.js';
import { PEOPLE } from './lexicon.js';
import { type Form, itemOf, itemsIn, type Marks, matcher, singly, split } from './marks.js';
import { type Mark, NotUnderstood, type Sentence } from './sentence.js';

export type Predicate = (subject: Item) => Clue;

/** A value, or one phrase with its objects. */
function simple([marks]: Marks[]): Predicate {
  const [mark] = marks;
  const [b, c] = itemsIn(marks);
  return (a) => ('of' in mark ? mark.of(a, b, c) : same(a, b));
}

/** Whether the clue says that just one side of its "or" holds, or that both may. `lead` is its "either", if any. */
export function isExclusive(lead: Marks, sentence: Sentence): boolean | undefined {
  if (/\bor (\w+ )?both\b|\band or\b/.test(sentence.text())) return false;
  return lead.length > 0 || /\bnot both$/.test(sentence.text()) || undefined;
}

/** A bare "A is B or C" may or may not allow both. */
function alternatives([lead, ...sides]: Marks[], sentence: Sentence): Predicate {
  const [b, c] = sides.map((side) => (side.length === 1 ? itemsIn(side)[0] : undefined));
  const said = isExclusive(lead, sentence);
  if (b && c && (b.category === c.category || (said ?? sentence.choose('shared sense of or', [false, true]))))
    return (a) => either(a, b, c);
  const [one, other] = sides.map((side) => predicate(side, sentence));
  return (a) => (said ? exactlyOne : any)([one(a), other(a)]);
}

/** Whether a noun follows an "and" or an "or", and not a verb. */
export function startsNoun({ words }: Sentence, joint: Mark, next: Mark): boolean {
  return next.from === joint.to || /^(the|a|an|whoever|someone|mrs?|ms|dr|to|of|than)$/.test(words[joint.to].text);
}

function checkNoun(sentence: Sentence, [joint]: Marks, [next]: Marks): void {
  if (!startsNoun(sentence, joint, next)) throw new NotUnderstood();
}

/** "Older than either Bo or Cy" may mean one, just one or both. The first says least. */
function alternativeObjects([before, link, after, one, or, other]: Marks[], sentence: Sentence): Predicate {
  checkNoun(sentence, or, other);
  const [first, second] = [one, other].map((object) => predicate([...link, ...object], sentence));
  const joins = [any, exactlyOne, ...(after.length > 0 && link[0].kind === 'relation' ? [all] : [])];
  const isSaid = isExclusive([], sentence) ?? (before.length + after.length === 0 ? false : undefined);
  const join = isSaid === undefined ? sentence.prefer(`either at ${or[0].from}`, joins) : joins[Number(isSaid)];
  return (a) => join([first(a), second(a)]);
}

function each(parts: readonly Marks[], sentence: Sentence, change = (clue: Clue): Clue => clue): Predicate {
  const predicates = parts.map((part) => predicate(part, sentence));
  return (a) => all(predicates.map((holds) => change(holds(a))));
}

const none = (parts: readonly Marks[], sentence: Sentence): Predicate => each(parts, sentence, not);

function notBoth([link, one, other]: Marks[], sentence: Sentence): Predicate {
  const both = each([[...link, ...one], other.length === 1 ? [...link, ...other] : other], sentence);
  return (a) => not(both(a));
}

function anyOfOneCategory([marks]: Marks[]): Predicate {
  const items = itemsIn(marks);
  if (items.some(({ category }) => category !== items[0].category)) throw new NotUnderstood();
  return (a) => oneOf(a, items);
}

function secondObjectOrValue([link, one, and, other]: Marks[], sentence: Sentence): Predicate {
  const isObject = startsNoun(sentence, and[0], other[0]) && sentence.choose('object or predicate', [true, false]);
  return each([[...link, ...one], isObject ? [...link, ...other] : other], sentence);
}

/** "Does not like cats and dogs" denies both, or at least one. "Has no cat and plays golf" does not. */
function deniedTogether([link, one, [and], other]: Marks[], sentence: Sentence): Predicate {
  const sharesDoes =
    /does not/.test(sentence.text(0, one[0].from)) && /^(?!will)\w*[^s]$/.test(sentence.words[and.to].text);
  if (sentence.words[and.from].text !== 'and' || !(sharesDoes || startsNoun(sentence, and, other[0])))
    throw new NotUnderstood();
  const isAlike = link.length === 0 && itemOf(one).category === itemOf(other).category;
  if (!isAlike && sentence.prefer(`denial at ${and.from}`, [true, false])) return notBoth([link, one, other], sentence);
  return none([link.concat(one), link.concat(other)], sentence);
}

/** "… and a boy plays golf" has a subject of its own, which no value names. */
function twoPredicates([one, [and], other]: Marks[], sentence: Sentence): Predicate {
  const [, someone] =
    /^(?:(?:an?|the) )?(\w+) (?:is|was|has|had|\w+s|\w+ed)\b/.exec(sentence.text(and.to, other[0].from)) ?? [];
  if (PEOPLE.has(someone) || /^some/.test(someone))
    throw new NotUnderstood(`"${someone}" is a second person, whom no value names`);
  return each([one, other], sentence);
}

function noneOfObjects([link, objects]: Marks[], sentence: Sentence): Predicate {
  for (const [at, mark] of objects.entries()) if (mark.kind !== 'value') checkNoun(sentence, [mark], [objects[at + 1]]);
  return none(
    singly(objects).map((object) => link.concat(object)),
    sentence,
  );
}

/** What follows "left of Bo" or "not Bo" is said of Bo from a "who" up to a comma, and otherwise of the subject. */
function afterObject([said, rest]: Marks[], sentence: Sentence): Predicate {
  const gap = sentence.text(said[said.length - 1].to, rest[0].from);
  if (!/\b(who|whose|which|that)\b[^,)]*$/.test(gap)) {
    if (rest[0].kind !== 'value' || /[,)]/.test(gap)) return each([said, rest], sentence);
    // "… left of the red house drinks tea" speaks of the subject, and "… left of the man in red drinking tea" does not.
    const isDescribed = /\b(is|was) not the$/.test(sentence.text(0, said[1].from));
    if (isDescribed && said.length + rest.length === 3) return notBoth([[], said.slice(1), rest], sentence);
    if (said[0].kind === 'not' || rest.length > 1) throw new NotUnderstood();
    if (sentence.choose('subject or object', [true, false])) return each([said, rest], sentence);
  }
  const endsAside = (mark: Mark, at: number): boolean =>
    /[,)]/.test(sentence.text(rest[at - 1].to, mark.from)) ||
    (mark.kind === 'and' && sentence.choose(`end of an aside at ${mark.from}`, [false, true]));
  const end = rest.findIndex((mark, at) => at > 0 && endsAside(mark, at));
  const ofObject = predicate(end < 0 ? rest : rest.slice(0, end), sentence)(itemOf(said));
  const ofSubject = each(end < 0 ? [said] : [said, rest.slice(rest[end].kind === 'and' ? end + 1 : end)], sentence);
  return (a) => all([ofSubject(a), ofObject]);
}

const FIRST_OF_TWO = 'not? phrase | not? value+ or value | either [^or]+ or [^and]+ | neither [^nor and]+ nor [^and]+';

/** In order of priority. */
const PREDICATES: Form<Predicate>[] = [
  ['(phrase)', simple],
  ['not (phrase)', none],
  ['not either? (value+ (?:[or nor] value)+)', ([marks], sentence) => none(singly(marks), sentence)],
  ['[neither not] ([^nor and]+) and? nor ([^and]+)', ([one, rest], s) => none([one, ...split(rest, 'nor')], s)],
  ['not (link) either? (value (?:[or nor] value)+)', noneOfObjects],
  ['(link) neither (value (?:nor value)+)', noneOfObjects],
  ['not (link?) (value) (and) (value)', deniedTogether],
  ['notBoth (link?) (phrase) and (phrase)', notBoth],
  ['(either?) (link) (either?) (value) (or) (value)', alternativeObjects],
  ['(either?) (value | property | link value) or (value | property | link value)', alternatives],
  ['either? (value+ (?:or value)+)', anyOfOneCategory],
  ['(link) (value) (and) (value)', secondObjectOrValue],
  // "Left of, and next to, Bo".
  ['(link) and (link) (value)', ([one, other, b], s) => each([one.concat(b), other.concat(b)], s)],
  [`(${FIRST_OF_TWO}) (and) (.+)`, twoPredicates],
  ['([value property]) ([^and or nor] .*)', each],
  ['(not? link value | not value) ([value property not relation mutual between either neither] .*)', afterObject],
];

export const predicate = /* @__PURE__ */ matcher(PREDICATES);
