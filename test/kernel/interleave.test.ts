import fc from 'fast-check';
import { conde, defrel, eq, fail, fresh, run, runAll } from 'relato';
import { expect, test } from 'vitest';
import { conjunction } from '../../src/kernel/goals.js';
import { interleave } from '../../src/kernel/interleave.js';
import { show, toAnswer } from '../../src/language/answers.js';
import { answerToTerm, fromTerm } from '../../src/language/values.js';
import { write } from '../../src/scheme/printer.js';
import { Budget, SearchStopped } from '../../src/search/limits.js';
import { solve } from '../../src/search/solve.js';
import { RunState as State } from '../../src/search/state.js';
import { WorkingAhead as Interleaving } from '../../src/search/work-ahead.js';
import { effort } from '../support/effort.js';
import { plainEngine } from '../support/engine.js';
import { build, programs } from '../support/programs.js';

const never = defrel(() => fresh(() => never()));
const oneOf = (x, ...values) => conde(...values.map((value) => eq(x, value)));

test('nested choices take turns', () => {
  const hands = runAll((suit, rank) =>
    conde([eq(suit, 'club'), oneOf(rank, 1, 2, 3)], [eq(suit, 'heart'), oneOf(rank, 4, 5)]),
  );
  expect(hands.join(' ')).toBe('club,1 heart,4 club,2 heart,5 club,3');
});

test('a diverging branch starves no other', () => {
  const bare = defrel(() => bare());
  const several = defrel(() => [several(), several()]);
  for (const diverge of [never, bare, several]) {
    expect(run(2, (q) => conde(diverge(), eq(q, 1), [diverge(), fail], eq(q, 2)))).toEqual([1, 2]);
  }
});

// The textbook definition of the order: a stream is a lazy list of ticks, each an answer or null.
const merge = (a, b) => () => {
  const cell = a();
  return cell ? [cell[0], merge(b, cell[1])] : b();
};
const empty = () => null;
const bind = (stream, goal) => () => {
  const cell = stream();
  if (!cell) return null;
  return cell[0] === null ? [null, bind(cell[1], goal)] : merge(goal(cell[0]), bind(cell[1], goal))();
};
const ticksOf = ([kind, parts]) => {
  if (kind === 'mark') return (path) => () => [`${path}${parts}`, empty];
  if (kind === 'fail') return () => empty;
  const goals = parts.map(ticksOf);
  if (kind === 'fresh') return (path) => () => [null, goals.slice(1).reduce(bind, goals[0](path))];
  return (path) => () => [null, goals.reduceRight((rest, goal) => merge(goal(path), rest), empty)];
};
const goalOf = ([kind, parts], before, after) => {
  if (kind === 'mark') return eq(after, [before, parts]);
  if (kind === 'fail') return fail;
  if (kind === 'conde') return conde(...parts.map((part) => goalOf(part, before, after)));
  return fresh(parts.length - 1, (between) => {
    const paths = [before, ...between, after];
    return parts.map((part, at) => goalOf(part, paths[at], paths[at + 1]));
  });
};
const { shape } = fc.letrec((tie) => ({
  shape: fc.oneof(
    { maxDepth: 4, depthSize: 'xlarge' },
    fc.tuple(fc.constantFrom('mark', 'mark', 'mark', 'mark', 'fail'), fc.constantFrom(...'abcdefgh')),
    {
      weight: 4,
      arbitrary: fc.tuple(fc.constantFrom('fresh', 'conde'), fc.array(tie('shape'), { minLength: 1, maxLength: 3 })),
    },
  ),
}));

function paced(body, count, horizon, most, maxSteps) {
  const engine = { ...plainEngine, search: (state, stream) => new Interleaving(state, stream, () => horizon) };
  const question = { count, body: (variables) => conjunction([body(...variables)].flat()) };
  const answers = [];
  try {
    const next = solve(question, new State(engine, new Budget({ maxSteps })));
    for (let reified = next(); reified !== undefined; reified = next()) {
      if (reified && answers.push(toAnswer(reified)) === most) break;
    }
  } catch (error) {
    if (!(error instanceof SearchStopped)) throw error;
  }
  return answers;
}

test('answers come in the textbook order, however far the search works ahead', () => {
  const law = (tree, horizon) => {
    const expected = [];
    for (let cell = ticksOf(tree)('')(); cell && expected.length < 60; cell = cell[1]()) {
      if (cell[0] !== null) expected.push(cell[0]);
    }
    const paths = paced((q) => goalOf(tree, '', q), 1, horizon, 60);
    expect(paths.map((path) => [path].flat(Infinity).join(''))).toEqual(expected);
  };
  fc.assert(fc.property(shape, fc.constantFrom(1, 2, 3, 7, 1000), law), { numRuns: effort(100, 500) });
});

test('working ahead changes no answer of a recursive program', () => {
  const law = (program, horizon) => {
    const strict = paced(build(program), 2, 1, 10, 1000).map(show);
    if (strict.length > 0) expect(paced(build(program), 2, horizon, strict.length).map(show)).toEqual(strict);
  };
  fc.assert(fc.property(programs(), fc.integer({ min: 2, max: 12 }), law), { numRuns: effort(50, 200) });
});

/** The kernel by itself: its first answers, as far as it gets in so many ticks. */
function turnByTurn(goalFor, most, ticks = Infinity) {
  const answers = [];
  let left = ticks;
  for (const answer of interleave(goalFor)) {
    if ((answer !== undefined && answers.push(answer) === most) || --left === 0) break;
  }
  return answers;
}

test('the kernel alone gives the textbook ticks, the silent ones too', () => {
  const law = (tree) => {
    let cell = ticksOf(tree)('')();
    let left = 200;
    for (const path of interleave((q) => goalOf(tree, '', q))) {
      expect(path === undefined ? null : [fromTerm(path)].flat(Infinity).join('')).toBe(cell[0]);
      cell = cell[1]();
      if (--left === 0) return;
    }
    expect(cell).toBeNull();
  };
  fc.assert(fc.property(shape, law), { numRuns: effort(100, 500) });
});

test("working ahead gives the kernel's answers to a recursive program, in the kernel's order", () => {
  const law = (program, horizon) => {
    const query = (q) => fresh((x, y) => [eq(q, [x, y]), build(program)(x, y)]);
    const strict = turnByTurn(query, 10, 400).map((term) => write(term));
    const ahead = strict.length === 0 ? [] : paced(query, 1, horizon, strict.length);
    expect(ahead.map((answer) => write(answerToTerm(answer)))).toEqual(strict);
  };
  fc.assert(fc.property(programs(), fc.integer({ min: 1, max: 12 }), law), { numRuns: effort(50, 200) });
});

test('an error is raised only when the search reaches it', () => {
  const after = (ticks, goal) => fresh(() => (ticks === 0 ? goal() : after(ticks - 1, goal)));
  const explode = () => {
    throw new Error('reached');
  };
  const race = (q) =>
    conde(
      after(20_001, explode),
      after(20_000, () => eq(q, 'first')),
    );
  expect(run(1, race)).toEqual(['first']);
  expect(() => run(2, race)).toThrow('reached');
});
