import { expect, test } from 'vitest';
import { EXAMPLES } from '../../src/playground/programs/examples.js';
import { Runner } from '../../src/playground/programs/runner.js';

function run(text, timeLimitMs = 100_000, search = undefined) {
  let lines = [];
  const runner = new Runner((line) => lines.push(line), timeLimitMs);
  const ask = (request) => {
    lines = [];
    const reply = runner.answer(request);
    const texts = (kind) => lines.filter((line) => line.kind === kind).map((line) => line.text);
    return { ...reply, texts, answers: texts('answer'), more: () => ask({ kind: 'more' }) };
  };
  return ask({ kind: 'run', text, search });
}

const EXPECTED = {
  'List relations': [10, 'whole = (a b c d)'],
  'Three friends': [1, 'sport = rowing'],
  'A day at the zoo': [1, 'girl = Ellie'],
  'Four boys on a couch': [1, 'films = thriller'],
  "Einstein's fish": [1, 'owner = German'],
  Arithmetic: [9, 'n = 25'],
  Quines: [3, 'p = ((lambda (_.0)'],
  Queens: [4, 'columns = ('],
};

test.each(EXAMPLES)('the example $name runs', ({ name, text }) => {
  const { fault, answers } = run(text);
  expect(fault).toBeUndefined();
  expect(answers).toHaveLength(EXPECTED[name][0]);
  expect(answers[0]).toContain(EXPECTED[name][1]);
});

test('a bare goal is a query that More continues', () => {
  const first = run("(membero x '(1 2 3 4 5 6))");
  expect(first).toMatchObject({ answers: ['x = 1', 'x = 2', 'x = 3', 'x = 4', 'x = 5'], hasMore: true });
  expect(first.more()).toMatchObject({ answers: ['x = 6'], hasMore: false });
  expect(run('(== 1 1) (== 1 2)')).toMatchObject({ answers: ['yes', 'no'], hasMore: false });
});

test('More continues a last run, in the order of a longer run', () => {
  const goal = "(conde [(membero q '(1 2 3))] [(fresh () (membero q '(a b c)))] [(== q 'z)])";
  const first = run(`(run 3 (q) ${goal})`);
  const found = [...first.answers, ...first.more().answers].map((answer) => answer.slice('q = '.length));
  expect([`(${found.join(' ')})`]).toEqual(run(`(begin (run 6 (q) ${goal}))`).texts('value'));
});

test('a run may be written in any of its ways', () => {
  expect(run('(run* q (symbolo q))').answers).toEqual(['q = _.0, where (sym _.0)']);
  expect(run('(run 1 (list fresh) (== list 1) (== fresh 2))').texts('value')).toEqual(['((1 2))']);
  expect(run('(run (+ 1 1) (q) (alwayso)) (run 0 (q) (alwayso))').texts('value')).toEqual(['(_.0 _.0)', '()']);
  expect(run('(define (run a b c) c) (run 1 2 3)').texts('value')).toEqual(['3']);
});

test('an endless run* pauses', () => {
  const { answers, hasMore } = run('(run* (q) (alwayso))');
  expect([answers.length, hasMore]).toEqual([200, true]);
});

test('a fault has its place, and earlier output stays', () => {
  const { fault, texts } = run('(display "a") (display "b")\n(run 1 (q) (membro q))');
  expect(fault).toMatchObject({ line: 2, column: 13, message: expect.stringContaining('membero') });
  expect(texts('printed')).toEqual(['ab']);
  expect(run('(test "sum" (+ 1 1) 3)').fault.message).toContain('expected 3, but got 2');
});

test.each(['(run 1 (q) (nevero))', '(let loop () (loop))', '(let loop () (display "x\n") (loop))'])(
  '%s stops at the time limit',
  (text) => {
    const { texts, hasMore } = run(text, 100);
    expect(texts('error')).toEqual([expect.stringContaining('limit of 0.1 s')]);
    expect(hasMore).toBe(false);
  },
);

test('the time limit suggests reordering, under which the query ends', () => {
  const hanging = "(run* (q) (listo q) (== q '(1)))";
  expect(run(hanging, 100).texts('error')).toEqual([expect.stringContaining('choose Reorder')]);
  expect(run(hanging, undefined, 'reorder')).toMatchObject({ answers: ['q = (1)'], hasMore: false });
});

test.each(['(display (iota 200000))', '(for-each (lambda (n) (printf "~a~%" n)) (iota 5000))'])(
  'the output of %s is cut off',
  (text) => {
    const { texts } = run(text);
    expect(texts('printed').length).toBeLessThanOrEqual(2000);
    expect(texts('printed').join('').length).toBeLessThanOrEqual(200_000);
    expect(texts('remark')).toEqual([expect.stringContaining('cut off')]);
  },
);
