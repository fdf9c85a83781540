import {
  _,
  aggregate,
  alwayso,
  conda,
  conde,
  cons,
  conso,
  constraint,
  defrel,
  eq,
  everyo,
  facts,
  fail,
  fresh,
  isVar,
  listo,
  match,
  membero,
  neq,
  nevero,
  not,
  ntho,
  numbero,
  onceo,
  partial,
  project,
  query,
  run,
  runAll,
  show,
  succeed,
  symbolo,
  tabled,
  when,
} from 'relato';
import { less, within } from 'relato/fd';
import { evaluate } from 'relato/scheme';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { ChosenLane } from '../../../src/search/reorder/lane.js';

const options = { search: 'reorder', maxSteps: 100_000 };
const all = (body, more = {}) => runAll(body, { ...options, ...more });
const upTo = (count) => Array.from({ length: count }, (_item, at) => at);
const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

/** The callback gives three goals. They must have these answers in each of their orders. */
function expectInAnyOrder(goalsOf, expected, more) {
  for (const order of ordersOf([0, 1, 2])) {
    const body = (q) =>
      fresh((a, b) => {
        const goals = goalsOf(q, a, b);
        return order.map((at) => goals[at]);
      });
    expect(all(body, more).map(show).sort()).toEqual(expected.map(show).sort());
  }
}

/** Makes a short search race as a long one does. */
const slowDownChosenOrder = () => vi.spyOn(ChosenLane.prototype, 'costOf').mockReturnValue(2000);
afterEach(() => vi.restoreAllMocks());

const append = defrel((l, s, o) =>
  conde(
    [eq(l, []), eq(s, o)],
    fresh((a, d, r) => [append(d, s, r), conso(a, d, l), conso(a, r, o)]),
  ),
);
const reverse = defrel((l, o) =>
  conde(
    [eq(l, []), eq(o, [])],
    fresh((a, d, r) => [eq(l, cons(a, d)), reverse(d, r), append(r, [a], o)]),
  ),
);

describe('ends where the written order does not', () => {
  test('for a relation that is run backwards', () => {
    expect(() => all((q) => reverse(q, [1, 2, 3]), { search: 'interleave', maxSteps: 5000 })).toThrow('5000 steps');
    expect(all((q) => reverse(q, [1, 2, 3]))).toEqual([[3, 2, 1]]);
  });

  test('for an endless goal beside one that fails', () => {
    expectInAnyOrder((q) => [nevero(), alwayso(), membero(q, [])], []);
  });

  test('for plain functions that call themselves', () => {
    const plain = (l, o) =>
      conde(
        [eq(l, []), eq(o, [])],
        fresh((a, d, r) => [plain(d, r), eq(l, cons(a, d)), append(r, [a], o)]),
      );
    expect(all((q) => plain(q, upTo(40)))).toEqual([upTo(40).reverse()]);
    expectInAnyOrder((q, a) => [listo(a), ntho(q, a, 'b'), eq(a, ['a', 'b'])], [1]);
    const program = `
      (define (reverso l o)
        (conde ((== l '()) (== o '())) ((fresh (a d r) (reverso d r) (== l (cons a d)) (appendo r (list a) o)))))
      (run* (q) (reverso q (iota 40)))`;
    expect(evaluate(program, options)).toEqual([upTo(40).reverse()]);
  });

  test('for relations that are defined inside others, also if they hide a recursion', () => {
    const allOf = defrel((x, items) => everyo((item) => eq(item, x), items));
    expectInAnyOrder((q, a) => [allOf(null, a), reverse(a, [_, _]), eq(q, a)], [[null, null]]);
    const tree = defrel((node) => fresh((child) => [eq(node, [child]), everyo(tree, node)]));
    expectInAnyOrder((q, a) => [tree(a), membero(q, [1, 2]), membero(q, [3, 4])], []);
  });

  test('for records and match', () => {
    const leaves = defrel((tree, items) =>
      match(tree)
        .with((x) => [{ leaf: x }, eq(items, [x])])
        .with((left, right) => [
          { left, right },
          fresh((a, b, c, d) => [
            leaves(left, cons(a, b)),
            leaves(right, cons(c, d)),
            append(cons(a, b), cons(c, d), items),
          ]),
        ]),
    );
    expect(all((q) => leaves(q, [1, 2, 3, 4]))).toHaveLength(5);
  });

  test('for partial records, which bound a recursion unless they are instances in a cycle', () => {
    const leaves = defrel((tree, items) =>
      match(tree)
        .with({ kind: 'leaf' }, () => eq(items, [1]))
        .with({ kind: 'fork' }, ({ left, right }) =>
          fresh((a, b) => [append(a, b, items), leaves(left, a), leaves(right, b)]),
        ),
    );
    const tree = upTo(6).reduce((part) => ({ kind: 'fork', left: part, right: part }), { kind: 'leaf' });
    expect(all((q) => leaves(tree, q))).toEqual([Array(64).fill(1)]);
    class Link {
      next = this;
    }
    const follow = defrel((link) => fresh((next) => [partial(link, { next }), follow(next)]));
    const start = { next: new Link() };
    expectInAnyOrder((q) => [follow(start), membero(q, [1, 2]), membero(q, [3, 4])], []);
    expect(all((q) => fresh((next) => [partial(start.next, { next }), eq(q, 1)]))).toEqual([1]);
  });

  test('with constraints, finite domains and waiting goals', () => {
    const backwards = (q) => reverse(q, [1, 2]);
    const even = constraint('even', (n) => (isVar(n) ? undefined : n % 2 === 0));
    expectInAnyOrder((q, a) => [backwards(a), membero(q, a), even(q)], [2]);
    expectInAnyOrder((q, a) => [backwards(a), membero(q, a), not(membero(q, [2, 3]))], [1]);
    expectInAnyOrder((q, a) => [listo(a), when([a], (items) => eq(q, items.join())), backwards(a)], ['2,1']);
    expectInAnyOrder((q, a) => [listo(a), aggregate('sum', (x) => membero(x, a), q), backwards(a)], [3]);
    expectInAnyOrder((q, a, b) => [reverse(q, [a, b]), within([a, b], [1, 2]), less(a, b)], [[2, 1]]);
    const program = "(run* (q) (fresh (a b) (listo q) (<fd a b) (infd a b '(1 2)) (== q (list b a))))";
    expect(evaluate(program, options)).toEqual([[2, 1]]);
  });

  test('inside a negation, an aggregate, a conda, a callback and a table', () => {
    const backwards = (q) => reverse(q, [1, 2]);
    expect(all((q) => [eq(q, 1), not(fresh((x) => [backwards(x), membero(3, x)]))])).toEqual([1]);
    expect(all((q) => aggregate('count', (x) => backwards(x), q))).toEqual([1]);
    expect(all((q) => conda([backwards(q), listo(q)], succeed))).toEqual([[2, 1]]);
    expect(all((q) => conda([succeed, listo(q), backwards(q)]))).toEqual([[2, 1]]);
    expect(all((q) => project([], () => fresh((x) => [listo(x), backwards(x), eq(q, x)])))).toEqual([[2, 1]]);
    expect(all((q) => tabled((x) => [listo(x), backwards(x)])(q))).toEqual([[2, 1]]);
  });
});

test('a negation that is left waiting prints as it does elsewhere', () => {
  const body = (q) => [not(membero(q, [1, 2])), numbero(q)];
  expect(all(body).map(show)).toEqual(runAll(body).map(show));
});

test('an endless query gives each answer once, and all of them in the end', () => {
  const pairs = (a, b) => [listo(a), everyo((x) => eq(x, 0), b)];
  for (const prepare of [() => {}, slowDownChosenOrder]) {
    prepare();
    const sizes = run(300, pairs, { search: 'reorder' }).map(([a, b]) => `${a.length} ${b.length}`);
    expect(new Set(sizes).size).toBe(300);
    expect(sizes).toEqual(expect.arrayContaining(['0 0', '3 0', '0 3', '2 2']));
  }
});

describe('goals that are not relational', () => {
  const seenBy = (body, search) => {
    const seen = [];
    const look = (x) => project([x], (value) => seen.push(isVar(value) ? 'unbound' : value) && succeed);
    const answers = all((q) => body(q, look), { search });
    return [answers.map(show).sort(), seen.sort()];
  };

  test.each([
    ['in a query', (q, look) => [membero(q, [1, 2, 3]), look(q), neq(q, 2)]],
    ['before what binds', (q, look) => [look(q), eq(q, 1)]],
    ['in a relation', (q, look) => [defrel((x) => conde(look(x), eq(x, 2)))(q), membero(q, [1, 2])]],
    ['in a fresh', (q, look) => [fresh((x) => [membero(x, [1, 2]), look(q), eq(q, x)]), eq(q, 2)]],
    ['in a negation', (q, look) => [membero(q, [1, 2]), not([look(q), fail]), eq(q, 2)]],
    ['in a table', (q, look) => [tabled((x) => [look(x), eq(x, 1)])(q), eq(q, 1)]],
    ['as conda', (q, look) => [conda([eq(q, 1), look(q)], look(q)), eq(q, 2)]],
    ['as onceo', (q, look) => [onceo([conde(membero(q, [1, 2]), eq(q, 3)), listo(_)]), look(q)]],
    ['in a when', (q, look) => [when([], () => [look(q), conda(eq(q, 1), eq(q, 2))]), eq(q, 2)]],
    ['as a run in a callback', (q) => [eq(q, 1), fresh(() => (run(1, (_x) => eq(q, 2)).length ? fail : succeed))]],
  ])('see what they do in the written order, and as often: %s', (_name, body) => {
    slowDownChosenOrder();
    expect(seenBy(body, 'reorder')).toEqual(seenBy(body, 'interleave'));
    vi.restoreAllMocks();
    expect(seenBy(body, 'reorder')).toEqual(seenBy(body, 'interleave'));
  });

  test.each([
    '(conda ((== q 1)) ((== q 2)))',
    '(onceo (membero q (list 1 2)))',
    '(project (q) (if (var? q) fail succeed))',
    '(firsto q)',
    '(if (even? n) (firsto q) fail)',
    '(wheno (n) (firsto q))',
  ])('hold a wheno in its place in Scheme: %s', (goal) => {
    const program = `
      (defrel (firsto x) (conda ((== x 1)) ((== x 2))))
      (run* (q) (fresh (n) (membero n '(0 2)) (wheno (n) ${goal}) (== q 2)))`;
    expect(evaluate(program)).toEqual([]);
    expect(evaluate(program, options)).toEqual([]);
  });

  test('do not include arithmetic in a wheno', () => {
    const program = `
      (defrel (doubleo n q) (== q (* 2 n)))
      (defrel (twiceo n q) (wheno (n) (doubleo n q)))
      (run* (q) (fresh (a n) (listo a) (twiceo n q) (== a (list n)) (== n 4)))`;
    expect(evaluate(program, options)).toEqual([8]);
  });

  test('hold nothing in place from inside an aggregate, which waits for what they read', () => {
    const doubled = defrel((n, x) => project([n], (value) => eq(x, 2 * value)));
    const total = defrel((n, sum) => aggregate('sum', (x) => doubled(n, x), sum));
    expect(all((q) => fresh((a, n) => [listo(a), total(n, q), eq(a, [n]), eq(n, 4)]))).toEqual([8]);
  });

  test('are found even at the end of a long plain recursion', () => {
    const down = (n, q, look) => (n === 0 ? look(q) : fresh(() => down(n - 1, q, look)));
    const body = (q, look) => [down(100, q, look), eq(q, 1)];
    expect(seenBy(body, 'reorder')).toEqual([['1'], ['unbound']]);
  });

  test('divide a conjunction into stretches, each of which is reordered', () => {
    const body = (q) =>
      fresh((a, b) => [
        listo(a),
        fresh(() => [reverse(a, [1, 2]), project([a], (items) => eq(b, [...items, 0])), listo(q)]),
        reverse(q, b),
      ]);
    expect(all(body)).toEqual([[0, 1, 2]]);
  });
});

describe('when both orders find answers', () => {
  const times = (answers) => Object.values(Object.fromEntries(answers.map((each) => [show(each), each]))).length;
  const digits = upTo(10);

  test('one that repeats is given as often as it has solutions', () => {
    slowDownChosenOrder();
    const answers = all((q) => [membero(_, digits), membero(q, [1, 2, 1])]);
    expect(answers.sort().join('')).toBe('1'.repeat(20) + '2'.repeat(10));
  });

  test.each([1, 3, 10, 40, 200])('many are given once each, if a chosen goal costs %d', (cost) => {
    vi.spyOn(ChosenLane.prototype, 'costOf').mockReturnValue(cost);
    const pair = facts(upTo(600).map((n) => [n % 30, n % 7]));
    const inBothOrders = (a, b, c) => [
      membero(a, upTo(30)),
      pair(a, b),
      conde(eq(c, 0), neq(c, b)),
      membero(b, [5, 1, 3]),
    ];
    const expected = runAll(inBothOrders).map(show).sort();
    expect(expected.length).toBeGreaterThan(400);
    expect(all(inBothOrders).map(show).sort()).toEqual(expected);
    const thenHanging = (a, b, c) => fresh((l) => [listo(l), inBothOrders(a, b, c), eq(l, [])]);
    expect(all(thenHanging, { maxSteps: 5_000_000 }).map(show).sort()).toEqual(expected);
  });

  test('those that differ only in their constraints are all given', () => {
    slowDownChosenOrder();
    const answers = all((q) => fresh((a, b) => [membero(a, digits), membero(b, [1, 2]), neq(q, [a, b]), symbolo(_)]));
    expect([answers.length, times(answers)]).toEqual([20, 20]);
  });

  test('a list of answers or a new object is given once, though the two would differ', () => {
    slowDownChosenOrder();
    const listed = (x, list) => [
      membero(x, digits),
      aggregate('list', (a, b) => [membero(a, digits), membero(b, [0, 1])], list),
    ];
    expect(all(listed)).toHaveLength(10);
    expect(all((x, date) => [membero(x, digits), when([x], (n) => eq(date, new Date(n)))])).toHaveLength(10);
  });

  test('an error that the written order avoids is not raised, and one that it meets is', () => {
    const isNumber = defrel((x) => membero(x, [1, 2, 3, 4, 5]));
    const fixed = (q, guard) => fresh((x) => [membero(x, [1, null]), guard(x), when([x], (n) => eq(q, n.toFixed(1)))]);
    expect(all((q) => fixed(q, isNumber))).toEqual(['1.0']);
    expect(() => all((q) => fixed(q, () => succeed))).toThrow('toFixed');
  });

  test('nor is it raised late, after an answer with a constraint', () => {
    const age = facts([['ann', 30], ...upTo(60_000).map((n) => [n, n]), ['bo', null], ['cy', 5]]);
    const member = facts([['ann'], ['cy'], ...upTo(90_000).map((n) => [-1 - n])]);
    const body = (name, text, free) =>
      fresh((years) => [neq(free, 1), member(name), age(name, years), when([years], (n) => eq(text, n.toFixed()))]);
    expect(all(body, { maxSteps: 5_000_000 })).toHaveLength(2);
  });

  test('a stream that is too long to remember still gives each answer once', () => {
    const number = facts(upTo(300).map((n) => [n]));
    const answers = all((a, b) => [number(a), number(b)], { maxSteps: 5_000_000 });
    expect([answers.length, new Set(answers.map(String)).size]).toEqual([90_000, 90_000]);
  });

  test('an endless negation that the written order never reaches holds nothing up', () => {
    const body = (q) => conde(numbero(q), [membero(q, [1, 2]), membero(q, [3, 4]), not(nevero())]);
    expect(all(body).map(show)).toEqual(runAll((q) => numbero(q)).map(show));
  });
});

describe('facts', () => {
  const people = facts(upTo(5000).map((id) => ({ id, town: id % 500, name: `p${id}` })));
  const orders = facts(upTo(20_000).map((id) => [id, id % 5000]));
  const towns = facts(upTo(500).map((id) => [id, `t${id}`]));

  test('the smallest look-up goes first, in any written order', () => {
    const join = (q, id, town) => [orders(q, id), people({ id, town }), towns(town, 't7')];
    const expected = upTo(20_000).filter((id) => id % 500 === 7);
    expectInAnyOrder(join, expected, { maxSteps: 1000 });
  });

  test('also in a table, and beside a recursion over them', () => {
    const bought = tabled((q) => fresh((id) => [orders(q, id), people({ id, name: 'p7' })]));
    expect(all((q) => bought(q), { maxSteps: 1000 })).toHaveLength(4);
    const parent = facts(upTo(5000).map((id) => [id + 1, id >> 2]));
    const body = (self) => (a, b) =>
      conde(
        parent(a, b),
        fresh((via) => [parent(a, via), self()(via, b)]),
      );
    for (const form of [defrel, tabled]) {
      const ancestor = form(body(() => ancestor));
      const join = (q, id) => [people({ id, name: q }), ancestor(100, id), succeed];
      expectInAnyOrder(join, ['p24', 'p5', 'p1', 'p0'], { maxSteps: 1000 });
    }
  });
});

describe('size and limits', () => {
  test('long lists cost by their length, in either direction', () => {
    const long = upTo(50_000);
    const count = defrel((l, n) =>
      conde(
        [eq(l, []), eq(n, [])],
        fresh((d, m) => [append([0], m, n), count(d, m), eq(l, cons(_, d))]),
      ),
    );
    const more = { maxSteps: 5_000_000 };
    expect(all((q) => append(q, [49_999], long), more)[0]).toHaveLength(49_999);
    expect(all((q) => count(long, q), more)[0]).toHaveLength(50_000);
  });

  test('goals and terms may be deep, wide or shared', () => {
    const more = { maxSteps: 2_000_000 };
    const deep = (q) => upTo(20_000).reduce((goal, n) => conde(eq(q, n), goal), fail);
    expect(all(deep, more)).toHaveLength(20_000);
    const nested = (q) => upTo(20_000).reduce((term) => [term], q);
    expect(all((q) => fresh((x) => [membero(x, [nested(q)]), eq(x, nested(1))]), more)).toEqual([1]);
    const doubled = (goal) => upTo(60).reduce((each) => conde(each, each), goal);
    expect(run(1, (q) => conde(doubled(fail), eq(q, 1)), options)).toEqual([1]);
    expect(run(1, (q) => conde(doubled(project([], () => fail)), eq(q, 1)), options)).toEqual([1]);
    expect(all((q) => fresh(60_000, (items) => [eq(items.at(-1), q), listo(items), eq(q, 1)]), more)).toEqual([1]);
  });

  test('a recursion through callbacks or negations takes no stack', () => {
    const more = { maxSteps: 5_000_000 };
    const down = defrel((n) =>
      fresh((m) => [when([n], (left) => (left === 0 ? succeed : down(m))), when([n], (left) => eq(m, left - 1))]),
    );
    expect(all((q) => [eq(q, 3000), down(q)], more)).toEqual([3000]);
    const even = defrel((l) =>
      conde(
        eq(l, []),
        fresh((d) => [not(even(d)), eq(l, cons(_, d))]),
      ),
    );
    expect(all((q) => [eq(q, 1), even(upTo(3000))], more)).toEqual([1]);
  });

  test('every limit stops it, with the answers so far', async () => {
    const endless = (q) => conde(eq(q, 1), [listo(q), reverse(q, q), nevero()]);
    const stop = (reason) => expect.objectContaining({ reason, answers: [1] });
    expect(() => all(endless, { maxSteps: 50_000 })).toThrow(stop('maxSteps'));
    expect(() => runAll(endless, { search: 'reorder', timeoutMs: 200 })).toThrow(stop('timeoutMs'));
    const controller = new AbortController();
    const reading = async () => {
      for await (const _answer of query(endless, { search: 'reorder', signal: controller.signal }))
        setTimeout(() => controller.abort(), 20);
    };
    await expect(reading()).rejects.toThrow(stop('signal'));
  });
});

test('a timeout under another search suggests this one', () => {
  const hanging = (q) => [listo(q), eq(q, [1])];
  expect(() => runAll(hanging, { timeoutMs: 20 })).toThrow("try search: 'reorder'");
  expect(() => runAll((_q) => nevero(), { search: 'reorder', timeoutMs: 20 })).toThrow(
    /limit of 20 ms, mostly in nevero$/,
  );
});

test('Scheme sees a relation that has been defined again', () => {
  const program = `
    (defrel (inner x) (== x 1))
    (defrel (outer x) (listo x) (fresh (y) (== x (list y)) (inner y)))
    (define (ask) (run* (q) (outer q)))
    (define before (ask))
    (defrel (inner x) (conde ((== x 2))))
    (list before (ask))`;
  expect(evaluate(program, options)).toEqual([[[1]], [[2]]]);
});
