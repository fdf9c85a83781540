import { describe, expect, test } from 'vitest';
import { relato } from './command.js';

const PUZZLE = 'Name: Ann, Bob\nPet: cat, dog\nAnn has the cat.\n';

describe.each([
  [[], '(== x 1)\n'],
  [['--js'], '1 + 1\n'],
  [['solve', '-'], PUZZLE],
])('relato %j in a pipe', (args, input) => {
  test.each([
    [{ TERM: 'xterm' }, false],
    [{ FORCE_COLOR: '1' }, true],
    [{ FORCE_COLOR: '0', TERM: 'xterm' }, false],
  ])('with %j, colour is %s', (env, coloured) => {
    const { status, stdout } = relato(args, { input, env });
    expect([status, stdout.includes('\x1b[')]).toEqual([0, coloured]);
  });
});

test('FORCE_COLOR leaves JSON as it is', () => {
  const { stdout } = relato(['solve', '-', '--json'], { input: PUZZLE, env: { FORCE_COLOR: '1' } });
  expect(JSON.parse(stdout).status).toBe('unique');
});

test.each([
  ['太郎', 4],
  ['Zoë', 3],
  ['Al👩‍🚀', 4],
  ['Al❤️', 4],
])('a table gives %s %i columns', (name, columns) => {
  const { stdout } = relato(['solve', '-'], { input: `Name: ${name}, Robert\nPet: cat, dog\nRobert has the dog.\n` });
  expect(stdout).toContain(`\n${name}${' '.repeat(8 - columns)}cat\nRobert  dog\n`);
});
