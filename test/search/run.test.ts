import { conde, cons, defrel, eq, fresh, query, run, runAll, SearchStopped, show } from 'relato';
import { expect, test } from 'vitest';

const never = defrel(() => fresh(() => never()));
const tally = defrel((marks) =>
  conde(
    eq(marks, []),
    fresh((rest) => [eq(marks, cons('i', rest)), tally(rest)]),
  ),
);
const oneThenNothing = (q) => conde(eq(q, 1), never());

test('run takes at most n answers', () => {
  expect(run(0, (_q) => never())).toEqual([]);
  expect(run(3, (q) => tally(q))).toEqual([[], ['i'], ['i', 'i']]);
  expect(run(9, (x, y) => eq([x, 2], [1, y]))).toEqual([[1, 2]]);
});

test.each([
  ['maxSteps', { maxSteps: 1000 }],
  ['timeoutMs', { timeoutMs: 200 }],
])('%s stops a search and keeps its answers', (reason, options) => {
  expect(() => runAll(oneThenNothing, options)).toThrow(SearchStopped);
  expect(() => runAll(oneThenNothing, options)).toThrow(expect.objectContaining({ reason, answers: [1] }));
});

test('a signal that is already aborted stops a search before it starts', () => {
  expect(() => runAll((q) => eq(q, 1), { signal: AbortSignal.abort('why') })).toThrow(
    expect.objectContaining({ reason: 'signal', answers: [], cause: 'why' }),
  );
});

test.each([oneThenNothing, tally])('the async form lets a timer abort it', async (body) => {
  const seen = [];
  const reading = (async () => {
    for await (const answer of query(body, { signal: AbortSignal.timeout(30) })) seen.push(answer);
  })();
  await expect(reading).rejects.toMatchObject({ reason: 'signal', answers: seen });
});

test('ground refuses an unbound part', () => {
  expect(runAll((q) => eq(q, [1]), { ground: true })).toEqual([[1]]);
  expect(() => runAll((x, _y) => eq(x, 1), { ground: true })).toThrow('answer 1 has an unbound part');
});

test('two readers of one query do not disturb each other', () => {
  const marks = query((q) => tally(q));
  const [a, b] = [marks[Symbol.iterator](), marks[Symbol.iterator]()];
  expect([a, a, b, a, b].map((reader) => reader.next().value.length)).toEqual([0, 1, 0, 2, 1]);
});

test('a variable, goal or Unbound kept from another run is fresh again', () => {
  let kept = null;
  let keptGoal = null;
  runAll((q) => {
    kept = q;
    keptGoal = eq([q], ['old']);
    return keptGoal;
  });
  const [unbound] = runAll((_q) => []);
  expect(runAll((q) => eq(q, cons(1, kept))).map(show)).toEqual(['cons(1, _.0)']);
  expect(runAll((q) => [conde(eq(kept, 1), eq(kept, 2)), eq(q, kept)])).toEqual([1, 2]);
  expect(runAll((q) => [eq(q, kept), keptGoal])).toEqual(['old']);
  expect(runAll((q) => eq([unbound, unbound], [1, q]))).toEqual([1]);
});

test('a run inside a run binds nothing outside', () => {
  const answers = runAll((q, inner) =>
    fresh(() => [
      eq(
        inner,
        runAll((z) => eq([q, z], ['in', q])),
      ),
      eq(q, 'out'),
    ]),
  );
  expect(answers).toEqual([['out', ['in']]]);
});
