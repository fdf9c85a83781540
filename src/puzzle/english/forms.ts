// Fourth stage: the forms of a whole clause.
import { all, any, type Clue, either, exactlyOne, type Item, not } from '../grid/model.js';
import { type Form, find, gapBetween, itemOf, itemsIn, type Marks, matcher, singly, split } from './marks.js';
import { predicate } from './predicates.js';
import { type Mark, NotUnderstood, type Sentence } from './sentence.js';

const differ = (...items: Item[]): Clue => ({ kind: 'different', items });

/** Whether the words after an "and" could be a subject, and not a verb. */
function startsClause({ words }: Sentence, and: Mark, next: Mark): boolean {
  return next.from === and.to || /^(the|a|an|whoever|someone|mr|mrs|ms|dr)$/.test(words[and.to].text);
}

/** Whether values that are parted by commas and an "and" name several rows, as in "Ann, the golfer and the rower". */
function isList(marks: Marks, sentence: Sentence): boolean {
  const and = marks.findIndex(({ symbol }) => symbol !== 'M');
  if (and < 2 || marks[and].symbol !== 'A' || marks[and + 1]?.symbol !== 'M') return false;
  const parted = marks
    .slice(1, and)
    .every((mark, at) => /,( the\b[^,]*)?$/.test(gapBetween(sentence, marks[at], mark)));
  return parted && startsClause(sentence, marks[and], marks[and + 1]);
}

function clausesOf(parts: readonly Marks[], sentence: Sentence): Clue[] {
  return parts.map((part) => clause(part, sentence));
}

/** The same thing, said of each subject. */
function ofEach(subjects: readonly Marks[], said: Marks, sentence: Sentence): Clue[] {
  return subjects.map((subject) => clause([...subject, ...said], sentence));
}

/** "Ann and Bo …" speaks of both, and "Of Ann and Bo, one …" of just one. */
function ofTwo([one, other, rest]: Marks[], sentence: Sentence): Clue {
  const clauses = ofEach([one, other], rest, sentence);
  const lead = gapBetween(sentence, undefined, one[0]);
  if (!/^(out |(only |just |exactly )?1 )?of\b/.test(lead)) return all(clauses);
  if (!/\b1\b/.test(lead) && !/, (only |just |exactly )?1\b/.test(gapBetween(sentence, other[0], rest[0])))
    throw new NotUnderstood();
  const [b, c, a] = itemsIn([...one, ...other, ...rest]);
  if (rest.some(({ symbol }) => symbol === 'A')) throw new NotUnderstood();
  return rest.length === 1 && a ? either(a, b, c) : exactlyOne(clauses);
}

function conditional([test, result]: Marks[], sentence: Sentence): Clue {
  return { kind: 'if', clue: clause(test, sentence), consequence: clause(result, sentence) };
}

function pairing(groups: Marks[]): Clue {
  const [a, b, c, d] = itemsIn(groups.flat());
  return { kind: 'pairing', a, b, c, d };
}

function countedList([list, marks]: Marks[]): Clue {
  if (find(list, 'T').count !== itemsIn(marks).length) throw new NotUnderstood('the list is not as long as it says');
  return differ(...itemsIn(marks));
}

function neitherSubject([subjects, rest]: Marks[], sentence: Sentence): Clue {
  const items = itemsIn(subjects);
  const holds = predicate(rest, sentence);
  const isValue = rest.length === 1 && rest[0].symbol === 'M';
  if (isValue) return differ(...items, ...itemsIn(rest));
  return all([differ(...items), ...items.map((item) => not(holds(item)))]);
}

/** "Ann has no cat, nor does Bo." */
function norDoes([one, said, [nor], other]: Marks[], sentence: Sentence): Clue {
  if (!/^(does|did|do|is|was|are|were|has|had|will)( the\b.*)?$/.test(gapBetween(sentence, nor, other[0])))
    throw new NotUnderstood();
  return all(ofEach([one, other], said, sentence));
}

/** "Ann is on Bo's left." */
function onOwnSide([one, negation, other, relation]: Marks[], sentence: Sentence): Clue {
  if (!sentence.words[other[0].to - 1].isPossessive || other[0].to !== relation[0].from) throw new NotUnderstood();
  return clause([...other, ...negation, ...relation, ...one], sentence);
}

function deniedOfList([subjects, rest]: Marks[], sentence: Sentence): Clue {
  if (!isList(subjects, sentence)) throw new NotUnderstood();
  return all(ofEach(singly(subjects), rest, sentence));
}

function twoClauses([one, [and], other]: Marks[], sentence: Sentence): Clue {
  if (!startsClause(sentence, and, other[0]) || !sentence.choose(`new clause at ${and.from}`, [true, false]))
    throw new NotUnderstood();
  return all(clausesOf([one, other], sentence));
}

function subjectAndPredicate([subject, rest]: Marks[], sentence: Sentence): Clue {
  if (rest.length > 2 && isList([...subject, ...rest], sentence)) throw new NotUnderstood();
  return predicate(rest, sentence)(itemOf(subject));
}

const CLAUSES: Form<Clue>[] = [
  [/^(K)$/d, ([marks]) => find(marks, 'K').clue],
  [/^(K(?:AK)+)$/d, ([marks], sentence) => all(clausesOf(split(marks, 'A'), sentence))],
  [/^(K(?:OK)+)$/d, ([marks], sentence) => any(clausesOf(split(marks, 'O'), sentence))],
  [/^X(.+)$/d, ([marks], sentence) => ({ kind: 'not', clue: clause(marks, sentence) })],
  [/^I(.+)W(.+)$/d, conditional],
  [/^(MAM)(M)A?P(M)$/d, pairing],
  [/^(T)(M+A?M)$/d, countedList],
  [/^(M+A?M)D$/d, ([marks]) => differ(...itemsIn(marks))],
  [/^(M)A(M)(N?S)$/d, ([one, other, relation], sentence) => clause([...one, ...relation, ...other], sentence)],
  [/^(S)(M)A(M)$/d, ([relation, one, other], sentence) => clause([...one, ...relation, ...other], sentence)],
  [/^H(M+(?:GM)+)([^G].*)$/d, neitherSubject],
  [/^(M)(N[^AGH]+)A?([GH])(M)$/d, norDoes],
  [/^(M)(N?)(M)(R)$/d, onOwnSide],
  [/^(M{2,}AM)(N.+)$/d, deniedOfList],
  [/^(MOM)(M)$/d, ([sides, subject], sentence) => clause([...subject, ...sides], sentence)],
  [/^E(M)O(M)(M)$/d, ([one, other, subject]) => either(itemOf(subject), itemOf(one), itemOf(other))],
  [/^E(M)O(M)([^M].*)$/d, ([one, other, rest], sentence) => exactlyOne(ofEach([one, other], rest, sentence))],
  [/^E([^O]+)O(.+)$/d, (sides, sentence) => exactlyOne(clausesOf(sides, sentence))],
  [/^(M)A(M)(.+)$/d, ofTwo],
  [/^(M[^AO]+)O(M[^AO]+)$/d, (sides, sentence) => any(clausesOf(sides, sentence))],
  [/^(M[^AB]+)(A)(M[^A].*)$/d, twoClauses],
  [/^(M)(.+)$/d, subjectAndPredicate],
  [/^(U|NM|NU|[RS]M|BMAM)(M)$/d, ([said, subject], sentence) => clause([...subject, ...said], sentence)],
];

export const clause = /* @__PURE__ */ matcher(CLAUSES);
