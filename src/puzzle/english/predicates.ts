// The forms of what a clue says of its subject.

import { all, any, type Clue, either, exactlyOne, type Item, not, same } from '../grid/model.js';
import { type Form, gapBetween, itemOf, itemsIn, type Marks, matcher, singly, split } from './marks.js';
import { type Mark, NotUnderstood, type Sentence } from './sentence.js';

type Predicate = (subject: Item) => Clue;

/** A value, or one phrase with its objects. */
function simple([marks]: Marks[]): Predicate {
  const [mark] = marks;
  const [b, c] = itemsIn(marks);
  return (a) => {
    if (mark.symbol === 'B') return between(mark, a, b, c);
    return 'of' in mark ? mark.of(a, b) : same(a, b);
  };
}

function between({ inOrder, by }: Mark & { symbol: 'B' }, a: Item, b: Item, c: Item): Clue {
  const left = (a: Item, b: Item): Clue => ({ kind: 'left', a, b, by });
  if (inOrder) return all([left(b, a), left(a, c)]);
  const somewhere: Clue = { kind: 'between', a, b, c };
  return by ? all([somewhere, { kind: 'distance', a: b, b: c, by: 2 }]) : somewhere;
}

/** "A is B or C" may or may not allow both; "either" does not. */
function alternatives(sides: Marks[], isEither: boolean, sentence: Sentence): Predicate {
  const [b, c] = sides.map((side) => (side.length === 1 ? itemsIn(side)[0] : undefined));
  const isExclusive = isEither || b?.category === c?.category || sentence.choose('shared sense of or', [false, true]);
  if (b && c && isExclusive) return (a) => either(a, b, c);
  const [one, other] = sides.map((side) => predicate(side, sentence));
  return (a) => (isEither ? exactlyOne : any)([one(a), other(a)]);
}

/** "A is left of either B or C." */
function alternativeObjects([before, relation, after, ...objects]: Marks[], sentence: Sentence): Predicate {
  const sides = objects.map((object) => [...relation, ...object]);
  return alternatives(sides, before.length + after.length > 0, sentence);
}

function each(parts: readonly Marks[], sentence: Sentence, change = (clue: Clue): Clue => clue): Predicate {
  const predicates = parts.map((part) => predicate(part, sentence));
  return (a) => all(predicates.map((holds) => change(holds(a))));
}

function oneOf(items: readonly Item[]): Predicate {
  if (items.some(({ category }) => category !== items[0].category)) throw new NotUnderstood();
  return (a) => any(items.map((b) => same(a, b)));
}

/** What follows "left of Bo" or "not Bo" is said of Bo from a "who" up to a comma, and otherwise of the subject. */
function afterObject([said, rest]: Marks[], sentence: Sentence): Predicate {
  const object = said[said.length - 1];
  const gap = gapBetween(sentence, object, rest[0]);
  if (!/\b(who|whose|which|that)\b[^,)]*$/.test(gap)) {
    if (rest[0].symbol !== 'M' || /[,)]/.test(gap)) return each([said, rest], sentence);
    // "… left of the red house drinks tea" speaks of the subject, and "… left of the man in red drinking tea" does not.
    if (said[0].symbol === 'N' || rest.length > 1) throw new NotUnderstood();
    if (sentence.choose('subject or object', [true, false])) return each([said, rest], sentence);
  }
  const endsAside = (mark: Mark, at: number): boolean =>
    /[,)]/.test(gapBetween(sentence, rest[at - 1], mark)) ||
    (mark.symbol === 'A' && sentence.choose(`end of an aside at ${mark.from}`, [false, true]));
  const end = rest.findIndex((mark, at) => at > 0 && endsAside(mark, at));
  const ofObject = predicate(end < 0 ? rest : rest.slice(0, end), sentence)(itemOf(said));
  const ofSubject = each(end < 0 ? [said] : [said, rest.slice(rest[end].symbol === 'A' ? end + 1 : end)], sentence);
  return (a) => all([ofSubject(a), ofObject]);
}

/** What is said of a subject. */
const PREDICATES: Form<Predicate>[] = [
  [/^(M|U|[RS]M|BMAM)$/d, simple],
  [/^N(M+(?:[OG]M)+)$/d, ([marks], sentence) => each(singly(marks), sentence, not)],
  [/^[HN]([^GA]+)A?G([^A]+)$/d, ([first, rest], sentence) => each([first, ...split(rest, 'G')], sentence, not)],
  [/^N(M|U|[RS]M|BMAM)$/d, (parts, sentence) => each(parts, sentence, not)],
  [/^(E?)([MU]|[RS]M)O([MU]|[RS]M)$/d, ([lead, ...sides], sentence) => alternatives(sides, lead.length > 0, sentence)],
  [/^(E?)([RS])(E?)(M)O(M)$/d, alternativeObjects],
  [/^E?(M+(?:OM)+)$/d, ([marks]) => oneOf(itemsIn(marks))],
  [
    /^([RS]M)A(M)$/d,
    ([said, other], sentence) =>
      each([said, sentence.choose('object or predicate', [true, false]) ? [said[0], ...other] : other], sentence),
  ],
  [/^(N?(?:M|U|[RS]M|BMAM)|N?M+OM|E[^O]+O[^A]+|H[^GA]+G[^A]+)A(.+)$/d, each],
  [/^(M|U)([^AOG].*)$/d, each],
  [/^(N?[RS]M|NM)([MNRSUEBH].*)$/d, afterObject],
];

export const predicate = /* @__PURE__ */ matcher(PREDICATES);
