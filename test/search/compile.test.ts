import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import * as relato from 'relato';
import { afterEach, expect, test, vi } from 'vitest';
import { effort } from '../support/effort.js';
import {
  build,
  cutting,
  firstAnswers,
  inspecting,
  lenient,
  programs,
  relational,
  terms,
  withTables,
} from '../support/programs.js';
import { compilation } from '../support/switches.js';

const { _, conde, cons, defrel, eq, everyo, fresh, neq, project, run, runAll, show } = relato;
const usual = compilation.afterCalls;
afterEach(() => {
  compilation.afterCalls = usual;
  vi.unstubAllGlobals();
});

function compilingAfter(calls, work) {
  compilation.afterCalls = calls;
  return work();
}

const withConstraints = programs((goals) => [
  fc.tuple(fc.constantFrom('symbolo', 'numbero'), terms),
  fc.tuple(fc.constant('absento'), terms, terms),
  fc.tuple(
    fc.constant('neq'),
    fc.array(fc.record({ v: fc.nat(7) }), { minLength: 2, maxLength: 2 }),
    fc.tuple(terms, terms),
  ),
  { weight: 1, arbitrary: fc.tuple(fc.constantFrom('conde', 'conde', 'conda'), fc.array(goals, { maxLength: 5 })) },
]);

const withEverything = programs((goals) => [...relational(goals), ...inspecting(goals), ...cutting(goals)]);
const anyProgram = fc.oneof(
  programs(),
  withConstraints,
  lenient(withEverything),
  withTables(lenient(programs(relational))),
);
const KINDS = ['fd', 'facts', 'path', 'tabled', 'partial', 'everyo', 'project', 'conda', 'condu', 'onceo', 'run'];

test.each(['interleave', 'depth-first'])(
  'compiled and uncompiled give identical answers in identical order: %s',
  (search) => {
    const numRuns = effort(240, 1200);
    const answered = [];
    const law = (program, afterCalls) => {
      const used = new Set();
      const plain = compilingAfter(Infinity, () =>
        firstAnswers(build(program, undefined, used), { search, maxSteps: 600 }),
      );
      // Tables take turns by steps, of which compiled code takes fewer, so only their whole set of answers is fixed.
      fc.pre(!program.tabled || (plain.complete && plain.answers.length < 12));
      const count = plain.complete ? 12 : plain.answers.length;
      const compiled = compilingAfter(afterCalls, () =>
        firstAnswers(build(program), { search, maxSteps: 3000 }, count),
      );
      if (program.tabled) expect(compiled.answers.sort()).toEqual(plain.answers.sort());
      else expect(compiled.answers).toEqual(plain.answers);
      if (plain.answers.length > 0) answered.push(used);
    };
    fc.assert(fc.property(anyProgram, fc.constantFrom(0, 0, 2), law), { numRuns });
    expect(answered.length).toBeGreaterThan(numRuns / 3);
    for (const kind of KINDS)
      expect(answered.filter((used) => used.has(kind)).length, kind).toBeGreaterThan(numRuns / 20);
  },
);

test('a compiled body is not called again, and no value of it becomes source text', () => {
  const sources = [];
  vi.stubGlobal(
    'Function',
    new Proxy(Function, { construct: (Real, args) => sources.push(args.at(-1)) && new Real(...args) }),
  );
  const body = vi.fn((list) =>
    conde(
      eq(list, []),
      fresh((rest) => [eq(list, cons({ secretKey: '"); secret' }, rest)), secreto(rest)]),
    ),
  );
  const secreto = defrel('secreto', (list) => body(list));
  expect(compilingAfter(0, () => run(100, (q) => secreto(q), { search: 'interleave' }))[1]).toEqual([
    { secretKey: '"); secret' },
  ]);
  expect(body.mock.calls.length).toBeLessThan(4);
  expect(sources).toHaveLength(1);
  expect(sources[0]).not.toContain('secret');
});

test('a name that needs no variable keeps its age in a printed disequality', () => {
  const answers = () => {
    const aged = defrel((out) =>
      fresh((a, b, c, box) => [eq(box, [c]), neq([b, b], [c, out]), eq(box, [a]), eq(c, c)]),
    );
    const shown = defrel((out) =>
      fresh((a, b, c, d, box) => [eq(out, [b, c, d, box]), eq(box, [d]), eq(box, [a]), neq([a, a], [b, c])]),
    );
    return runAll((q) => conde(shown(q), aged(q))).map(show);
  };
  expect(compilingAfter(0, answers)).toEqual(compilingAfter(Infinity, answers));
});

test('bodies that cannot be compiled still run', () => {
  compilation.afterCalls = 0;
  const endless = (list) =>
    conde(
      eq(list, []),
      fresh((rest) => [eq(list, cons(0, rest)), endless(rest)]),
    );
  const zeros = defrel((list) => endless(list));
  const allEqual = defrel((x, list) => everyo((item) => eq(item, x), list));
  const force = defrel((thunk) => project([thunk], (goal) => goal()));
  const hidden = defrel((x) => [force(() => eq(x, 'seen')), neq(x, 1)]);
  expect(run(2, (q) => zeros(q))).toEqual([[], [0]]);
  expect(runAll((q) => allEqual(q, [1, _]))).toEqual([1]);
  expect(runAll((q) => hidden(q))).toEqual(['seen']);
  expect(runAll((q) => defrel((x) => eq(x, q))('outer'))).toEqual(['outer']);
});

test('a relation may have many parameters', () => {
  compilation.afterCalls = 0;
  const gather = defrel((a, b, c, d, e, f, all) => conde(eq(all, [a, b, c, d, e, f]), eq(all, f)));
  const twice = defrel((x, y) => [gather(1, 2, 3, 4, 5, 6, x), gather(x, x, [x], 4, 5, x, y), eq(y, 6)]);
  expect(runAll((x, y) => twice(x, y))).toEqual([[6, 6]]);
});

test('where generated code is forbidden, relations run uncompiled', () => {
  const contents =
    "import { appendo, runAll } from 'relato'; console.log(String(runAll((a, b) => appendo(a, b, Array(99))).length))";
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    write: false,
    tsconfig: 'tsconfig.json',
  });
  const options = { input: outputFiles[0].text, encoding: 'utf8' };
  expect(execFileSync(process.execPath, ['--disallow-code-generation-from-strings'], options)).toBe('100\n');
});
