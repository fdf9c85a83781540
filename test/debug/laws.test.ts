import fc from 'fast-check';
import * as relato from 'relato';
import { why, whyNot } from 'relato/debug';
import * as fd from 'relato/fd';
import { expect, test } from 'vitest';
import { Reruns } from '../../src/debug/reruns.js';
import { toAnswer } from '../../src/language/answers.js';
import { toGoal } from '../../src/language/checks.js';
import { effort } from '../support/effort.js';
import {
  build,
  cutting,
  firstAnswers,
  inspecting,
  lenient,
  programs,
  relational,
  withTables,
} from '../support/programs.js';

const { Cons, show } = relato;
const numRuns = effort(150, 1500);
const LIMITS = { maxSteps: 1500, timeoutMs: 60_000 };

/** The program's relations are r0, r1 and r2. */
function named(program) {
  let count = 0;
  const naming = (form) => (body) => form(`r${count++}`, body);
  return build(program, { ...relato, ...fd, defrel: naming(relato.defrel), tabled: naming(relato.tabled) });
}

const isList = (value) => value instanceof Cons || (Array.isArray(value) && value.length > 0);
const headOf = (list) => (Array.isArray(list) ? list[0] : list.head);
const tailOf = (list) => (Array.isArray(list) ? list.slice(1) : list.tail);
const isSame = (a, b) => show([a]).split(' where ')[0] === show([b]).split(' where ')[0];

/** Whether a value is what a term of the program stands for. A variable is a box, which its first value fills. */
function matches(term, value, scope) {
  if (typeof term !== 'object' || term === null) return Object.is(term, value);
  if ('v' in term) {
    const box = scope[term.v % scope.length];
    if (box.length === 0) box.push(value);
    return isSame(box[0], value);
  }
  if ('key' in term)
    return value?.constructor === Object && term.key in value && matches(term.field, value[term.key], scope);
  if (Array.isArray(term) && term.length === 0) return Array.isArray(value) && value.length === 0;
  const [head, tail] = Array.isArray(term) ? [term[0], term.slice(1)] : [term.head, term.tail];
  return isList(value) && matches(head, headOf(value), scope) && matches(tail, tailOf(value), scope);
}

const EDGES = [
  [0, 1],
  [1, 2],
  [2, 0],
  [1, 'a'],
];

/** Follows the clauses that a step names through the body, and takes one step for each goal. */
function checkBody(program, body, args, proof, checked = new Set()) {
  const [clauses, steps] = [[...proof.clauses], [...proof.steps]];
  function check([kind, ...operands], scope) {
    if (kind === 'conde') return checkAll(operands[0][clauses.shift() - 1], scope);
    if (kind === 'fresh') return checkAll(operands[1], [...Array.from({ length: operands[0] }, () => []), ...scope]);
    const step = steps.shift();
    const at = kind === 'call' ? operands.shift() : undefined;
    expect(step.name).toBe(at === undefined ? kind : `r${at}`);
    expect(matches(operands, step.args, scope)).toBe(true);
    if (kind === 'eq' || kind === 'neq') expect(isSame(...step.args)).toBe(kind === 'eq');
    if (kind === 'facts') expect(EDGES).toContainEqual(step.args);
    if (kind !== 'call') return;
    expect(checked.has(step.steps), 'a proof must not rest on itself').toBe(false);
    checkBody(program, program.relations[at], step.args, step, new Set([...checked, step.steps]));
  }
  const checkAll = (goals, scope) => {
    for (const goal of goals) check(goal, scope);
  };
  checkAll(
    body,
    args.map((arg) => [arg]),
  );
  expect({ clauses, steps }).toEqual({ clauses: [], steps: [] });
}

const withFacts = programs(() => [
  fc.tuple(fc.constant('facts'), fc.record({ v: fc.nat(7) }), fc.record({ v: fc.nat(7) })),
]);

test.each([
  ['relations', lenient(withFacts)],
  ['tabled relations', withTables(lenient(withFacts))],
])('every proof checks against the clauses of its %s', (_name, arbitrary) => {
  let checked = 0;
  fc.assert(
    fc.property(
      arbitrary,
      fc.nat(5),
      fc.constantFrom('interleave', 'depth-first', 'reorder', 'book'),
      (program, wanted, search) => {
        const body = named(program);
        const { answers } = firstAnswers(body, { search }, wanted + 1);
        if (answers.length === 0) return;
        const proof = why(body, { ...LIMITS, search, answer: answers.length - 1 });
        if (proof.isPartial && search !== 'interleave') return;
        expect(proof.isPartial).toBe(false);
        expect(show(proof.answer)).toBe(answers.at(-1));
        checkBody(program, program.query, proof.answer, proof);
        checked++;
      },
    ),
    { numRuns },
  );
  expect(checked).toBeGreaterThan(numRuns / 2);
});

const anyGoal = programs((goals) => [...relational(goals), ...inspecting(goals), fc.tuple(fc.constant('not'), goals)]);

test('every set of goals that is reported does fail, and stops failing without any one of them', () => {
  let conflicts = 0;
  fc.assert(
    fc.property(anyGoal, anyGoal, ({ relations, query }, other) => {
      // A `conde` is one goal, where a `fresh` would be opened.
      const goals = [...query, ...other.query].map((goal) => ['conde', [[goal]]]);
      const outcomeOf = (some) => {
        try {
          const { complete, answers } = firstAnswers(build({ relations, query: some }), {}, 1);
          return answers.length > 0 ? 'answer' : complete ? 'none' : 'stopped';
        } catch {
          return 'error';
        }
      };
      if (outcomeOf(goals) !== 'none') return;
      const failure = whyNot(build({ relations, query: goals }), LIMITS);
      const reported = failure.goals.map(({ index }) => goals[index]);
      expect(outcomeOf(reported)).toBe('none');
      expect(String(failure).split('\n').length).toBeLessThanOrEqual(22);
      for (const goal of reported) {
        const without = outcomeOf(reported.filter((each) => each !== goal));
        expect(failure.isPartial ? ['answer', 'error', 'stopped'] : ['answer', 'error']).toContain(without);
      }
      conflicts += Number(reported.length > 1);
    }),
    { numRuns },
  );
  expect(conflicts).toBeGreaterThan(numRuns / 20);
});

test.each(['interleave', 'depth-first', 'book'])('watching changes no answer and no order under %s', (search) => {
  const arbitrary = lenient(programs((goals) => [...relational(goals), ...inspecting(goals), ...cutting(goals)]));
  fc.assert(
    fc.property(arbitrary, (program) => {
      // A table gives its answers in turns of so many steps.
      if (JSON.stringify(program).includes('"path"')) return;
      const body = build(program);
      const { answers } = firstAnswers(body, { search });
      const question = { count: 2, body: (variables) => toGoal(body(...variables), 'the query') };
      const watched = [];
      const isEnough = (answer) => watched.push(show(toAnswer(answer))) >= answers.length;
      if (answers.length > 0)
        new Reruns({ question, most: 0 }, { ...LIMITS, search }).watch({ fail() {} }, { share: 1, isEnough });
      expect(watched).toEqual(answers);
    }),
    { numRuns },
  );
});
