import { _, everyo, membero, SearchStopped } from 'relato';
import { analysePuzzle, generatePuzzle, grid, puzzleToHtml, solveGrid, solvePuzzle, solveText } from 'relato/puzzle';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { findConflict } from '../../src/puzzle/diagnose/clues.js';
import { readLayout } from '../../src/puzzle/english/layout.js';
import { readClue } from '../../src/puzzle/english/read-clue.js';
import { Vocabulary } from '../../src/puzzle/english/vocabulary.js';
import { stepsOf } from '../../src/puzzle/explain/index.js';
import { toPuzzle } from '../../src/puzzle/grid/grid.js';
import { Meter } from '../../src/puzzle/limits.js';
import { Budget } from '../../src/search/limits.js';

const HEAD = 'Name: Ann, Bo, Cy\nPet: cat, dog, eel\n\n';
const SOLVED = `${HEAD}1. Ann has the cat.\n2. Bo has the dog.\n`;

const times = (count, make) => Array.from({ length: count }, (_none, at) => make(at));
const repeated = (count, text, between) => times(count, () => text).join(between);
const categoriesOf = (count, rows) =>
  Object.fromEntries(times(count, (at) => [`c${at}`, times(rows, (row) => `${at}.${row}`)]));

const AND_OR = repeated(40, 'Ann is left of cat or dog', ' and ');

function abortedAfter(reads) {
  let left = reads;
  return {
    get aborted() {
      return left-- <= 0;
    },
  };
}

function stopOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof SearchStopped) return error;
    throw error;
  }
  return undefined;
}

/** Time passes only when the test says so. */
function stoppedClock() {
  const clock = { now: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  return clock;
}

afterEach(() => vi.restoreAllMocks());

describe('reading', () => {
  // None of these can be read, so none comes to a search that could do the stopping.
  describe.each([
    ['long clues', `${HEAD}${repeated(5, AND_OR, '\n')}\nZed hums.`],
    ['many clues', HEAD + repeated(2000, 'Zed hums.', '\n')],
    ['many lines', repeated(20_000, 'x.', '\n')],
    ['many lists', times(2000, (at) => `c${at}: a${at}, b${at}\nx.`).join('\n')],
    ['long values', `${times(20, (at) => `c${at}: "${'1 '.repeat(2000)}", "b"`).join('\n')}\nZed hums.`],
  ])('%s', (_name, text) => {
    test.each([solveText, analysePuzzle, puzzleToHtml])('stop $name', (call) => {
      expect(stopOf(() => call(text, { maxSteps: 50 }))?.reason).toBe('maxSteps');
      expect(stopOf(() => call(text, { signal: abortedAfter(20) }))?.reason).toBe('signal');
      expect(stopOf(() => call(text, { timeoutMs: 0 }))?.reason).toBe('timeoutMs');
    });
  });

  test('questions are stopped too', () => {
    expect(solveText(SOLVED, { maxSteps: 200 }).status).toBe('unique');
    const asking = SOLVED + repeated(800, 'Who has the cat?', '\n');
    expect(() => readLayout(asking, new Meter(new Budget({ maxSteps: 300 })))).not.toThrow();
    expect(stopOf(() => solveText(asking, { maxSteps: 300 }))?.reason).toBe('maxSteps');
  });

  test('so are the categories given to the generator', () => {
    const categories = repeated(20_000, 'x.', '\n');
    expect(stopOf(() => generatePuzzle({ categories, seed: 1, maxSteps: 50 }))?.reason).toBe('maxSteps');
  });

  test('a clue is marked up once for all the ways to group it', () => {
    const vocabulary = new Vocabulary(readLayout(HEAD).categories);
    expect(readClue(AND_OR, vocabulary).length).toBeGreaterThan(0);
    expect(vocabulary.meter.budget.steps).toBeLessThan(30_000);
  });

  test.each([
    ['doubles its parts', `${repeated(40, 'either Ann has cat or', ' ')} Bo has dog`, 'too many ways'],
    ['doubles its forms', `${repeated(40, 'dog and', ' ')} Bo have the cat`, 'too many ways'],
    ['doubles its readings', repeated(20, 'Ann is in the middle school', ' and '), 'too many ways'],
    ['wraps without end', `Ann and\n${repeated(3, `${'x'.repeat(5000)} and`, '\n')}\ncat`, 'limit of 10000 characters'],
  ])('a clue that %s is refused', (_name, clue, reason) => {
    expect(solveText(`${HEAD}1. ${clue}`, { maxSteps: 50_000 }).warnings).toEqual([expect.stringContaining(reason)]);
  });

  test('a question longer than a clue may be is not answered', () => {
    const answerTo = (words) => solveText(`${SOLVED}Who ${'really '.repeat(words)}has the cat?`).answers[0].answer;
    expect([answerTo(390), answerTo(400)]).toEqual(['Ann', null]);
  });

  test('a passage may hold more questions than a call takes arguments', () => {
    const text = `${HEAD}1. Ann and\n${repeated(48, `${'A? '.repeat(3300)}A, and`, '\n')}`;
    expect(readLayout(text).questions).toHaveLength(48 * 3300);
  });
});

describe('grids', () => {
  const categories = categoriesOf(3, 12);
  const between = ['between', '0.0', '1.1', '2.2'];
  const stopOfGrid = (clues, limits) => stopOf(() => solveGrid({ categories, order: 'line', clues }, limits))?.reason;

  test('a long clue about few values costs steps by its length', () => {
    expect(stopOfGrid([['or', between, between]], { maxSteps: 2000 })).toBeUndefined();
    expect(stopOfGrid([['or', ...times(1000, () => between)]], { maxSteps: 2000 })).toBe('maxSteps');
  });

  test('explaining a wide clue costs steps by its width', () => {
    const clues = [
      ['or', ...times(360, (at) => ['end', `${at % 30}.${Math.floor(at / 30)}`])],
      ['same', '0.0', '1.0'],
    ];
    const puzzle = toPuzzle({ categories: categoriesOf(30, 12), order: 'line', clues });
    expect(stopOf(() => stepsOf(puzzle, [], { maxSteps: 100 }).next())?.reason).toBe('maxSteps');
  });

  test('looking for two clues that clash costs steps', () => {
    const clues = [...times(900, (at) => ['end', `${at % 30}.${Math.floor(at / 30)}`]), ['different', '0.0', '0.0']];
    const puzzle = toPuzzle({ categories: categoriesOf(30, 30), order: 'line', clues });
    expect(stopOf(() => findConflict(puzzle, { maxSteps: 1000 }))?.reason).toBe('maxSteps');
  });

  test('a list longer than the rows cannot differ, however long', () => {
    const clues = [['different', ...times(50_000, (at) => `${at % 3}.${at % 12}`)]];
    const analysis = analysePuzzle({ categories, order: 'line', clues }, { explain: true, maxSteps: 5000 });
    expect(analysis).toMatchObject({ status: 'none', conflict: [1] });
  });

  test('too many values in all are refused', () => {
    const clue = ['different', ...times(1000, () => '0.0')];
    expect(() => grid({ categories, order: 'line', clues: times(601, () => clue) })).toThrow(
      'clue 601: the clues can name 600000 values in all at most',
    );
  });
});

describe('one clock', () => {
  /** Each look at it takes a millisecond. */
  const slowSignal = (clock) => ({
    get aborted() {
      clock.now++;
      return false;
    },
  });

  test.each([
    ['a page', (limits) => puzzleToHtml(`${HEAD}1. Ann has the cat.`, limits)],
    ['a new puzzle', (limits) => generatePuzzle({ rows: 3, categories: 3, seed: 1, difficulty: 'easy', ...limits })],
  ])('bounds all the work on %s', (_name, make) => {
    const clock = stoppedClock();
    make({ signal: slowSignal(clock), timeoutMs: 1e9 });
    const timeoutMs = clock.now - 5;
    expect(stopOf(() => make({ signal: slowSignal(clock), timeoutMs }))?.message).toContain(`limit of ${timeoutMs} ms`);
  });

  test("counts the wording of a template's answers, and keeps those so far", () => {
    const clock = stoppedClock();
    const definition = {
      structure: [_, _],
      clues: (pair) => ({ digits: everyo((digit) => membero(digit, [1, 2, 3]), pair) }),
      queries: (pair) => ({ 'Which?': { find: (digit) => membero(digit, pair), say: () => `${clock.now++}` } }),
    };
    const { reason, answers } = stopOf(() => solvePuzzle(definition, { timeoutMs: 2.5 }));
    expect([reason, answers.map(({ structure }) => structure.join(''))]).toEqual(['timeoutMs', ['11', '12']]);
  });

  test('leaves a grid the solutions so far', () => {
    const limits = { maxSolutions: Infinity, signal: slowSignal(stoppedClock()), timeoutMs: 300 };
    const { reason, answers } = stopOf(() =>
      solveGrid({ categories: categoriesOf(2, 6), order: 'line', clues: [] }, limits),
    );
    expect([reason, Object.keys(answers[0][0])]).toEqual(['timeoutMs', ['c0', 'c1']]);
  });
});
