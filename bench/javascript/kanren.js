import { ATTRIBUTES, CLUES, ITEMS } from './problems.js';

/** The problems, written once for every miniKanren. `list` makes an array into a list of that engine. */
export function kanrenProgram({ eq, fresh, conde, defrel, cons, runAll, list = (items) => items }) {
  const append = defrel((front, back, whole) =>
    conde(
      [eq(front, list([])), eq(back, whole)],
      fresh((head, tail, rest) => [eq(front, cons(head, tail)), eq(whole, cons(head, rest)), append(tail, back, rest)]),
    ),
  );
  const member = defrel((item, items) =>
    fresh((head, tail) => [eq(items, cons(head, tail)), conde(eq(item, head), member(item, tail))]),
  );
  const first = defrel((item, items) => fresh((tail) => eq(items, cons(item, tail))));
  const middle = defrel((item, items) => fresh((a, b, d, e) => eq(items, list([a, b, item, d, e]))));
  const left = defrel((a, b, items) =>
    fresh((head, tail) => [eq(items, cons(head, tail)), conde([eq(a, head), first(b, tail)], left(a, b, tail))]),
  );
  const next = defrel((a, b, items) => conde(left(a, b, items), left(b, a, items)));
  const relations = { member, first, middle, left, next };

  const withHouse = (known, use) =>
    fresh((a, b, c, d, e) => use(list([a, b, c, d, e].map((unknown, at) => known[ATTRIBUTES[at]] ?? unknown))));
  const holds = ([name, one, other], street) =>
    withHouse(one, (a) =>
      other ? withHouse(other, (b) => relations[name](a, b, street)) : relations[name](a, street),
    );

  return {
    einstein: () =>
      runAll((street) => [
        fresh((a, b, c, d, e) => eq(street, list([a, b, c, d, e]))),
        ...CLUES.map((clue) => holds(clue, street)),
      ]),
    join: () => runAll((whole) => append(list(ITEMS), list(ITEMS), whole)),
    split: () => runAll((q) => fresh((front, back) => [eq(q, list([front, back])), append(front, back, list(ITEMS))])),
  };
}
