// Fourth stage: the forms of a whole clause.
import { all, any, type Clue, either, exactlyOne, type Item, itemKey, not, oneOf } from '../grid/model.js';
import { type Form, find, itemOf, itemsIn, type Marks, matcher, singly, split } from './marks.js';
import { isPerson } from './people.js';
import { isExclusive, predicate, startsNoun } from './predicates.js';
import { PRONOUN } from './pronouns.js';
import { NotUnderstood, type Sentence } from './sentence.js';

/** A sum is solved from a table with a row for each way to pick its values. */
const MOST_ROWS_IN_SUM = 30_000;

const differ = (...items: Item[]): Clue => ({ kind: 'different', items });
const implies = (clue: Clue, consequence: Clue): Clue => ({ kind: 'if', clue, consequence });

function check(fits: boolean, reason?: string): void {
  if (!fits) throw new NotUnderstood(reason);
}

/** Whether values that are parted by commas and an "and" name several rows, as in "Ann, the golfer and the rower". */
function isList(marks: Marks, sentence: Sentence): boolean {
  const and = marks.findIndex(({ kind }) => kind !== 'value');
  if (and < 2 || marks[and].kind !== 'and' || marks[and + 1]?.kind !== 'value') return false;
  const parted = marks
    .slice(1, and)
    .every((mark, at) => /,( the\b[^,]*)?$/.test(sentence.text(marks[at].to, mark.from)));
  return parted && startsNoun(sentence, marks[and], marks[and + 1]);
}

const clausesOf = (parts: readonly Marks[], sentence: Sentence): Clue[] => parts.map((part) => clause(part, sentence));

/** The same thing, said of each subject. */
const ofEach = (subjects: readonly Marks[], said: Marks, sentence: Sentence): Clue[] =>
  subjects.map((subject) => clause([...subject, ...said], sentence));

/** A form whose groups are clauses. */
function joined(join: (...clues: Clue[]) => Clue): Form<Clue>[1] {
  return (parts, sentence) => join(...clausesOf(parts, sentence));
}

/** A form that says the same as its groups do in another order. */
function reordered(...order: number[]): Form<Clue>[1] {
  return (groups, sentence) =>
    clause(
      order.flatMap((at) => groups[at]),
      sentence,
    );
}

function alternativeClauses([lead, ...sides]: Marks[], sentence: Sentence): Clue {
  return (isExclusive(lead, sentence) ? exactlyOne : any)(clausesOf(sides, sentence));
}

function alternativeSubjects([lead, one, other, rest]: Marks[], sentence: Sentence): Clue {
  return alternativeClauses([lead, [...one, ...rest], [...other, ...rest]], sentence);
}

/** "Ann and Bo …" speaks of both, and "Of Ann and Bo, one …" of just one. */
function ofTwo([one, other, rest]: Marks[], sentence: Sentence): Clue {
  const clauses = ofEach([one, other], rest, sentence);
  const lead = sentence.text(0, one[0].from);
  if (lead.startsWith('at least 1 of')) return any(clauses);
  if (!/^(out |(only |just |exactly )?1 )?of\b/.test(lead)) {
    const areTwo = [one, other].every((subject) => isPerson(find(subject, 'value'), sentence));
    check(!areTwo || rest[0].kind !== 'value', 'two people cannot share a value');
    return all(clauses);
  }
  check(/\b1\b/.test(lead) || /, (only |just |exactly )?1\b/.test(sentence.text(other[0].to, rest[0].from)));
  check(rest.every(({ kind }) => kind !== 'and'));
  const [b, c, a] = itemsIn([...one, ...other, ...rest]);
  return rest.length === 1 && a ? either(a, b, c) : exactlyOne(clauses);
}

function pairedInAnyOrder(lists: Marks[]): Clue {
  const [subjects, objects] = lists.map(itemsIn);
  check(subjects.length === objects.length);
  const [a, b, c, d] = [...subjects, ...objects];
  if (subjects.length === 2) return { kind: 'pairing', a, b, c, d };
  return all([differ(...subjects), differ(...objects), ...subjects.map((subject) => oneOf(subject, objects))]);
}

/** One row cannot have two values of a category, so "Ann and Bo have the cat and the dog" shares them out. */
function pairedUnsaid(lists: Marks[]): Clue {
  check(itemsIn(lists[1]).every(({ category }) => category === itemOf(lists[1]).category));
  return pairedInAnyOrder(lists);
}

function pairedInOrder([subjects, link, objects]: Marks[], sentence: Sentence): Clue {
  const [ones, others] = [subjects, objects].map(singly);
  check(ones.length === others.length);
  return all(ones.map((one, at) => clause([...one, ...link, ...others[at]], sentence)));
}

function countedList([list, marks]: Marks[]): Clue {
  check(find(list, 'counted').count === itemsIn(marks).length, 'the list is not as long as it says');
  return differ(...itemsIn(marks));
}

function summed([sum, ...lists]: Marks[], { vocabulary }: Sentence): Clue {
  const items = itemsIn(lists.flat());
  check(vocabulary.rows ** items.length <= MOST_ROWS_IN_SUM, 'it adds up too many values');
  return find(sum, 'total', 'sumOf').of(...items);
}

function neitherSubject([subjects, rest]: Marks[], sentence: Sentence): Clue {
  const items = itemsIn(subjects);
  const holds = predicate(rest, sentence);
  const isValue = rest.length === 1 && rest[0].kind === 'value';
  if (isValue) return differ(...items, ...itemsIn(rest));
  return all([differ(...items), ...items.map((item) => not(holds(item)))]);
}

/** "Ann has no cat, nor does Bo." */
function norDoes([one, said, [nor], other]: Marks[], sentence: Sentence): Clue {
  check(/^(does|did|do|is|was|are|were|has|had|will)( the\b.*)?$/.test(sentence.text(nor.to, other[0].from)));
  return all(ofEach([one, other], said, sentence));
}

/** "Ann is on Bo's left." */
function onOwnSide([one, negation, other, relation]: Marks[], sentence: Sentence): Clue {
  check(sentence.words[other[0].to - 1].isPossessive && other[0].to === relation[0].from);
  return clause([...other, ...negation, ...relation, ...one], sentence);
}

function onlySubject([subject, rest]: Marks[], sentence: Sentence): Clue {
  const holds = predicate(rest, sentence);
  const item = itemOf(subject);
  const named = [item, ...itemsIn(rest)].map(itemKey);
  const others = sentence.vocabulary.itemsOf(item.category).filter((other) => !named.includes(itemKey(other)));
  return all([holds(item), ...others.map((other) => not(holds(other)))]);
}

function saidOfList([subjects, rest]: Marks[], sentence: Sentence): Clue {
  check(isList(subjects, sentence));
  return all(ofEach(singly(subjects), rest, sentence));
}

function twoClauses([one, [and], other]: Marks[], sentence: Sentence): Clue {
  check(startsNoun(sentence, and, other[0]) && !/^(to|of|than)$/.test(sentence.words[and.to].text));
  // A pronoun has been made the value that it stands for, and is always a subject.
  check(
    PRONOUN.test(sentence.words[other[0].from].text) || sentence.choose(`new clause at ${and.from}`, [true, false]),
  );
  return all(clausesOf([one, other], sentence));
}

function subjectAndPredicate([subject, rest]: Marks[], sentence: Sentence): Clue {
  check(rest.length < 3 || !isList([...subject, ...rest], sentence));
  return predicate(rest, sentence)(itemOf(subject));
}

/** In order of priority. */
const CLAUSES: Form<Clue>[] = [
  ['(clause)', ([marks]) => find(marks, 'clause').clue],
  ['(clause (?:and clause)+)', ([marks], sentence) => all(clausesOf(split(marks, 'and'), sentence))],
  ['(clause (?:or clause)+)', ([marks], sentence) => any(clausesOf(split(marks, 'or'), sentence))],
  ['untrue (.+)', joined((clue) => ({ kind: 'not', clue }))],
  ['if (.+) then (.+)', joined(implies)],
  ['(.+) onlyIf (.+)', joined(implies)],
  ['(.+) if (.+)', joined((consequence, clue) => implies(clue, consequence))],
  ['(.+) ifAndOnlyIf (.+)', joined((one, other) => all([implies(one, other), implies(other, one)]))],
  ['(.+) unless (.+)', joined((consequence, clue) => implies(not(clue), consequence))],
  ['unless (.+) then (.+)', joined((clue, consequence) => implies(not(clue), consequence))],
  ['(total) (value+ and? value)', summed],
  ['(total) (value and? value) not', (groups, sentence) => not(summed(groups, sentence))],
  ['(sumOf) (value) (list)', summed],
  ['(sumOf) (list) (value)', ([sum, parts, whole], sentence) => summed([sum, whole, parts], sentence)],
  ['respectively (list) (link?) (list)', pairedInOrder],
  ['inAnyOrder (list) (list)', pairedInAnyOrder],
  ['inAnyOrder (value between value and value | value and value mutual)', joined((clue) => clue)],
  ['(value and value) (value and? theOther value)', pairedInAnyOrder],
  ['(list) (list)', pairedUnsaid],
  ['only (value) (link value | between value and value)', onlySubject],
  ['(counted) (value+ and? value)', countedList],
  ['(value+ and? value) different', ([marks]) => differ(...itemsIn(marks))],
  ['(value) and (value) (not? mutual)', reordered(0, 2, 1)],
  ['(not? mutual) (value) and (value)', reordered(1, 0, 2)],
  ['(value) and (value) notBoth (.+)', ([one, other, rest], s) => not(all(ofEach([one, other], rest, s)))],
  ['notBoth (value) and (value) (.+)', ([one, other, rest], s) => not(all(ofEach([one, other], rest, s)))],
  ['neither (value+ (?:nor value)+) ([^nor] .*)', neitherSubject],
  ['(value) (not [^and nor neither]+) and? ([nor neither]) (value)', norDoes],
  ['(value) (not?) (value) (relation)', onOwnSide],
  ['(value list) ([not relation property] .*)', saidOfList],
  ['(either? value or value) (value)', reordered(1, 0)],
  ['(either?) (value) or (value) ([^value] .*)', alternativeSubjects],
  ['(either) ([^or]+) or (.+)', alternativeClauses],
  ['(value) and (value) (.+)', ofTwo],
  ['() (value [^and or]+) or (value [^and or]+)', alternativeClauses],
  ['(value [^and between]+) (and) (value [^and] .*)', twoClauses],
  ['(value) (.+)', subjectAndPredicate],
  ['(not? property | not value | link value | between value and value) (value)', reordered(1, 0)],
];

export const clause = /* @__PURE__ */ matcher(CLAUSES);
