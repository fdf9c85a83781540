// Fourth stage: matches the symbols of a clue's marks, which sentence.ts lists, against tables of forms.
import type { Clue, Item } from '../grid/model.js';
import { remembering } from './remembering.js';
import { type Mark, NotUnderstood, type Sentence } from './sentence.js';

type Marks = readonly Mark[];
type Predicate = (subject: Item) => Clue;

const itemsIn = (marks: Marks): Item[] => marks.filter((mark) => mark.symbol === 'M').map(({ item }) => item);
const not = (clue: Clue): Clue => (clue.kind === 'not' ? clue.clue : { kind: 'not', clue });
const differ = (...items: Item[]): Clue => ({ kind: 'different', items });
const exactlyOne = (a: Clue, b: Clue): Clue => all([{ kind: 'or', clues: [a, b] }, not(all([a, b]))]);

function all(clues: readonly Clue[]): Clue {
  return clues.length === 1
    ? clues[0]
    : { kind: 'and', clues: clues.flatMap((clue) => (clue.kind === 'and' ? clue.clues : clue)) };
}

function find<Symbol extends Mark['symbol']>(marks: Marks, ...symbols: Symbol[]): Mark & { symbol: Symbol } {
  return marks.find((mark) => symbols.includes(mark.symbol as Symbol)) as Mark & { symbol: Symbol };
}

/** `make` gets the marks of each group of the pattern. */
type Form<Result> = [pattern: RegExp, make: (groups: Marks[], sentence: Sentence) => Result];

/** Reads marks by the first form that fits and can be read. */
function matcher<Result>(forms: readonly Form<Result>[]): (marks: Marks, sentence: Sentence) => Result {
  const formsFitting = remembering((symbols) =>
    forms.flatMap(([pattern, make]) => {
      const spans = pattern.exec(symbols)?.indices?.slice(1);
      return spans ? { spans, make } : [];
    }),
  );
  return (marks, sentence) => {
    let failure: NotUnderstood | undefined;
    for (const { spans, make } of formsFitting(marks.reduce((symbols, { symbol }) => symbols + symbol, ''))) {
      const groups = spans.map((span) => (span ? marks.slice(span[0], span[1]) : []));
      try {
        return make(groups, sentence);
      } catch (error) {
        if (!(error instanceof NotUnderstood)) throw error;
        failure ??= error;
      }
    }
    throw failure ?? new NotUnderstood('');
  };
}

function between(a: Item, marks: Marks): Clue {
  const [b, c] = itemsIn(marks);
  const { inOrder, by } = find(marks, 'B');
  if (inOrder)
    return all([
      { kind: 'left', a: b, b: a, by },
      { kind: 'left', a, b: c, by },
    ]);
  const somewhere: Clue = { kind: 'between', a, b, c };
  return by ? all([somewhere, { kind: 'distance', a: b, b: c, by: 2 }]) : somewhere;
}

/** "A is B or C" may or may not allow both; "either" does not. */
function alternatives(sides: Marks[], isEither: boolean, sentence: Sentence): Predicate {
  const [b, c] = sides.map((side) => (side.length === 1 ? itemsIn(side)[0] : undefined));
  const isExclusive = isEither || b?.category === c?.category || sentence.choose('shared sense of or', [false, true]);
  if (b && c && isExclusive) return (a) => ({ kind: 'either', a, b, c });
  const [one, other] = sides.map((side) => predicate(side, sentence));
  return (a) => (isEither ? exactlyOne(one(a), other(a)) : { kind: 'or', clues: [one(a), other(a)] });
}

function each(parts: readonly Marks[], sentence: Sentence, change = (clue: Clue): Clue => clue): Predicate {
  const predicates = parts.map((part) => predicate(part, sentence));
  return (a) => all(predicates.map((holds) => change(holds(a))));
}

const singly = (marks: Marks): Marks[] => marks.filter(({ symbol }) => symbol === 'M').map((mark) => [mark]);

/** The words between two marks. */
function gapBetween({ words }: Sentence, one: Mark | undefined, next: Mark): string {
  return words
    .slice(one?.to ?? 0, next.from)
    .map(({ text }) => text)
    .join(' ');
}

/** What follows "left of Bo" or "not Bo" is said of Bo from a "who" up to a comma, and otherwise of the subject. */
function afterObject([said, rest]: Marks[], sentence: Sentence): Predicate {
  const object = said[said.length - 1];
  const gap = gapBetween(sentence, object, rest[0]);
  if (!/\b(who|whose|which|that)\b[^,)]*$/.test(gap)) {
    if (rest[0].symbol !== 'M' || /[,)]/.test(gap)) return each([said, rest], sentence);
    // "… left of the red house drinks tea" speaks of the subject, and "… left of the man in red drinking tea" does not.
    if (said[0].symbol === 'N' || rest.length > 1) throw new NotUnderstood('');
    if (sentence.choose('subject or object', [true, false])) return each([said, rest], sentence);
  }
  const endsAside = (mark: Mark, at: number): boolean =>
    /[,)]/.test(gapBetween(sentence, rest[at - 1], mark)) ||
    (mark.symbol === 'A' && sentence.choose(`end of an aside at ${mark.from}`, [false, true]));
  const end = rest.findIndex((mark, at) => at > 0 && endsAside(mark, at));
  const ofObject = predicate(end < 0 ? rest : rest.slice(0, end), sentence)(itemsIn(said)[0]);
  const ofSubject = each(end < 0 ? [said] : [said, rest.slice(rest[end].symbol === 'A' ? end + 1 : end)], sentence);
  return (a) => all([ofSubject(a), ofObject]);
}

/** What is said of a subject. */
const PREDICATES: Form<Predicate>[] = [
  [
    /^(M)$/d,
    ([marks]) =>
      (a) => ({ kind: 'same', a, b: itemsIn(marks)[0] }),
  ],
  [/^(U)$/d, ([marks]) => find(marks, 'U').of],
  [
    /^([RS]M)$/d,
    ([marks]) =>
      (a) =>
        find(marks, 'R', 'S').of(a, itemsIn(marks)[0]),
  ],
  [
    /^(BMAM)$/d,
    ([marks]) =>
      (a) =>
        between(a, marks),
  ],
  [/^N(M+(?:[OG]M)+)$/d, ([marks], sentence) => each(singly(marks), sentence, not)],
  [/^[HN]([^GA]+)A?G([^A]+)$/d, ([first, rest], sentence) => each([first, ...split(rest, 'G')], sentence, not)],
  [/^N(M|U|[RS]M|BMAM)$/d, (parts, sentence) => each(parts, sentence, not)],
  [
    /^(E?)([MU]|[RS]M)O([MU]|[RS]M)$/d,
    ([either, ...sides], sentence) => alternatives(sides, either.length > 0, sentence),
  ],
  [
    /^(E?)([RS])(E?)(M)O(M)$/d,
    ([before, relation, after, ...objects], sentence) =>
      alternatives(
        objects.map((object) => [...relation, ...object]),
        before.length + after.length > 0,
        sentence,
      ),
  ],
  [/^E?(M+(?:OM)+)$/d, ([marks]) => oneOf(itemsIn(marks))],
  [
    /^([RS])(M)A(M)$/d,
    ([relation, one, other], sentence) =>
      sentence.choose('object or predicate', [true, false])
        ? each(
            [
              [...relation, ...one],
              [...relation, ...other],
            ],
            sentence,
          )
        : each([[...relation, ...one], other], sentence),
  ],
  [/^(N?(?:M|U|[RS]M|BMAM)|N?M+OM|E[^O]+O[^A]+|H[^GA]+G[^A]+)A(.+)$/d, each],
  [/^(M|U)([^AOG].*)$/d, each],
  [/^(N?[RS]M|NM)([MNRSUEBH].*)$/d, afterObject],
];

const matchPredicate = /* @__PURE__ */ matcher(PREDICATES);

function oneOf(items: readonly Item[]): Predicate {
  if (items.some(({ category }) => category !== items[0].category)) throw new NotUnderstood('');
  return (a) => ({ kind: 'or', clues: items.map((b) => ({ kind: 'same', a, b })) });
}

function split(marks: Marks, symbol: Mark['symbol']): Marks[] {
  const parts: Mark[][] = [[]];
  for (const mark of marks) {
    if (mark.symbol === symbol) parts.push([]);
    else parts[parts.length - 1].push(mark);
  }
  return parts;
}

function predicate(marks: Marks, sentence: Sentence): Predicate {
  return matchPredicate(marks, sentence);
}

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

/** "Ann and Bo …" speaks of both, and "Of Ann and Bo, one …" of just one. */
function ofTwo([one, other, rest]: Marks[], sentence: Sentence): Clue {
  const clauses = [one, other].map((subject) => clause([...subject, ...rest], sentence));
  const lead = gapBetween(sentence, undefined, one[0]);
  if (!/^(out |(only |just |exactly )?1 )?of\b/.test(lead)) return all(clauses);
  if (!/\b1\b/.test(lead) && !/, (only |just |exactly )?1\b/.test(gapBetween(sentence, other[0], rest[0])))
    throw new NotUnderstood('');
  const [b, c, a] = itemsIn([...one, ...other, ...rest]);
  if (rest.some(({ symbol }) => symbol === 'A')) throw new NotUnderstood('');
  return rest.length === 1 && a ? { kind: 'either', a, b, c } : exactlyOne(clauses[0], clauses[1]);
}

/** Whole clauses. */
const CLAUSES: Form<Clue>[] = [
  [/^(K)$/d, ([marks]) => find(marks, 'K').clue],
  [/^(K(?:AK)+)$/d, ([marks], sentence) => all(split(marks, 'A').map((part) => clause(part, sentence)))],
  [
    /^(K(?:OK)+)$/d,
    ([marks], sentence) => ({ kind: 'or', clues: split(marks, 'O').map((part) => clause(part, sentence)) }),
  ],
  [/^X(.+)$/d, ([marks], sentence) => ({ kind: 'not', clue: clause(marks, sentence) })],
  [
    /^I(.+)W(.+)$/d,
    ([test, result], sentence) => ({ kind: 'if', clue: clause(test, sentence), consequence: clause(result, sentence) }),
  ],
  [
    /^(MAM)(M)A?P(M)$/d,
    (groups) => {
      const [a, b, c, d] = itemsIn(groups.flat());
      return { kind: 'pairing', a, b, c, d };
    },
  ],
  [
    /^(T)(M+A?M)$/d,
    ([list, marks]) => {
      if (find(list, 'T').count !== itemsIn(marks).length)
        throw new NotUnderstood('the list is not as long as it says');
      return differ(...itemsIn(marks));
    },
  ],
  [/^(M+A?M)D$/d, ([marks]) => differ(...itemsIn(marks))],
  [
    /^(MAM)(N?)(S)$/d,
    ([marks, negation, relation], sentence) => clause([marks[0], ...negation, ...relation, marks[2]], sentence),
  ],
  [/^(S)(MAM)$/d, ([relation, marks], sentence) => clause([marks[0], ...relation, marks[2]], sentence)],
  [
    /^H(M+(?:GM)+)([^G].*)$/d,
    ([subjects, rest], sentence) => {
      const items = itemsIn(subjects);
      const holds = predicate(rest, sentence);
      const isValue = rest.length === 1 && rest[0].symbol === 'M';
      if (isValue) return differ(...items, ...itemsIn(rest));
      return all([differ(...items), ...items.map((item) => not(holds(item)))]);
    },
  ],
  // "Ann has no cat, nor does Bo."
  [
    /^(M)(N[^AGH]+)A?([GH])(M)$/d,
    ([one, said, [nor], other], sentence) => {
      if (!/^(does|did|do|is|was|are|were|has|had|will)( the\b.*)?$/.test(gapBetween(sentence, nor, other[0])))
        throw new NotUnderstood('');
      return all([one, other].map((subject) => clause([...subject, ...said], sentence)));
    },
  ],
  // "Ann is on Bo's left."
  [
    /^(M)(N?)(M)(R)$/d,
    ([one, negation, other, relation], sentence) => {
      if (!sentence.words[other[0].to - 1].isPossessive || other[0].to !== relation[0].from)
        throw new NotUnderstood('');
      return clause([...other, ...negation, ...relation, ...one], sentence);
    },
  ],
  [
    /^(M{2,}AM)(N.+)$/d,
    ([subjects, rest], sentence) => {
      if (!isList(subjects, sentence)) throw new NotUnderstood('');
      return all(singly(subjects).map((subject) => clause([...subject, ...rest], sentence)));
    },
  ],
  [/^(MOM)(M)$/d, ([sides, subject], sentence) => clause([...subject, ...sides], sentence)],
  [
    /^E(M)O(M)(M)$/d,
    (groups) => {
      const [b, c, a] = itemsIn(groups.flat());
      return { kind: 'either', a, b, c };
    },
  ],
  [
    /^E(M)O(M)([^M].*)$/d,
    ([one, other, rest], sentence) =>
      exactlyOne(clause([...one, ...rest], sentence), clause([...other, ...rest], sentence)),
  ],
  [/^E([^O]+)O(.+)$/d, ([one, other], sentence) => exactlyOne(clause(one, sentence), clause(other, sentence))],
  [/^(M)A(M)(.+)$/d, ofTwo],
  [/^(M[^AO]+)O(M[^AO]+)$/d, (sides, sentence) => ({ kind: 'or', clues: sides.map((side) => clause(side, sentence)) })],
  [
    /^(M[^AB]+)(A)(M[^A].*)$/d,
    ([one, [and], other], sentence) => {
      if (!startsClause(sentence, and, other[0]) || !sentence.choose(`new clause at ${and.from}`, [true, false]))
        throw new NotUnderstood('');
      return all([clause(one, sentence), clause(other, sentence)]);
    },
  ],
  [
    /^(M)(.+)$/d,
    ([[subject], rest], sentence) => {
      if (rest.length > 2 && isList([subject, ...rest], sentence)) throw new NotUnderstood('');
      return predicate(rest, sentence)(itemsIn([subject])[0]);
    },
  ],
  [/^(U|NM|NU|[RS]M|BMAM)(M)$/d, ([said, subject], sentence) => clause([...subject, ...said], sentence)],
];

const matchClause = /* @__PURE__ */ matcher(CLAUSES);

export function clause(marks: Marks, sentence: Sentence): Clue {
  return matchClause(marks, sentence);
}
