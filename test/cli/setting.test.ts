import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { relato } from './command.js';

const einstein = readFileSync('puzzles/text/einstein.txt', 'utf8');
const solve = (input, ...flags) => relato(['solve', '-', ...flags], { input });

test('--explain lists steps, and --hint gives one and no more', () => {
  const { steps } = JSON.parse(solve(einstein, '--explain', '--json').stdout);
  expect(solve(einstein, '--explain').stdout).toContain(`${steps.length}. ${steps.at(-1).text}`);
  expect(solve(einstein, '--hint').stdout).toBe(`${steps[0].text}\n`);
});

test('faults are named', () => {
  const broken = einstein.replace('\n\nWho', '\n16. The Dane does not drink tea.\n\nWho');
  expect(JSON.parse(solve(broken, '--json').stdout).conflict).toEqual([3, 16]);
  expect(solve(broken).stdout).toContain("contradict each other:\n  3. Tea is the Dane's drink.\n  16. The Dane");
  expect(solve(einstein.replace('directly', 'somewhere')).stdout).toMatch(
    /What is certain[\s\S]*\? [\s\S]*A clue that would/,
  );
  expect(solve(einstein, '--check').stdout).toMatch(/could be dropped:\n {2}15\. .*\n\nDifficulty: /);
});

const PETS = 'Name: Ada, Ben, Cleo\nPet: cat, dog, fish\nAge: 7, 8, 9\n\n4. Ada has the cat.\n10. Ben has the dog.\n';

test('every certain pairing is shown', () => {
  expect(solve(PETS).stdout).toMatch(/What is certain.*\n.*\n.*\nAda +cat +\?\nBen +dog +\?\nCleo +fish +\?\n/);
});

test("messages use the file's own clue numbers, and the JSON counts places", () => {
  const broken = `${PETS}12. Ben does not have the dog.\n`;
  const { stdout } = solve(broken, '--explain');
  expect(stdout).toMatch(/^ 4\. Ada has the cat\.\n.*\n10\. Ben/);
  expect(stdout).toMatch(/1\. Clue 4 says.*\n2\. Clue 10 says.*\n3\. .*contradicts clue 12/);
  expect(stdout).toContain('each other:\n  10. Ben has the dog.\n  12. Ben');
  const { conflict, steps } = JSON.parse(solve(broken, '--explain', '--json').stdout);
  expect([conflict, steps.map(({ clues }) => clues)]).toEqual([
    [2, 3],
    [[1], [2], [3]],
  ]);
});

test('a supposition is a list that ends in what goes wrong', () => {
  const hard = relato(['generate', '--size', '4x3', '--seed', '1', '--difficulty', 'hard']).stdout;
  expect(solve(hard, '--explain').stdout).toMatch(
    /\d\. Suppose .*\n( +- .*\n)* +- But .*, which (contradicts clue \d+: ".*"|leaves no.*)\n +So /,
  );
});

test('a generated puzzle repeats for its seed, and is solved with every clue needed', () => {
  const generate = () => relato(['generate', '--size', '4x3', '--seed', '7', '--difficulty', 'easy']).stdout;
  const text = generate();
  expect(generate()).toBe(text);
  expect(JSON.parse(solve(text, '--check', '--json').stdout)).toMatchObject({
    status: 'unique',
    droppable: [],
    difficulty: 'easy',
  });
});

test("a puzzle can be made from the user's categories", () => {
  const input = 'Cook: Ana, Ben, Cy\nDish: pie, soup, <b>stew';
  expect(relato(['generate', '--categories', '-', '--seed', '1'], { input }).stdout).toContain('Cook: Ana, Ben, Cy');
  expect(relato(['generate', '--categories', '-', '--seed', '1', '--html'], { input }).stdout).toMatch(
    /^<!doctype html>(?![\s\S]*<b>stew)/i,
  );
  expect(relato(['generate', '--categories', '-', '--size', '4x2'], { input }).stderr).toContain(
    'the category lines make 3x2',
  );
});

test.each([
  [['generate', '--size', 'big'], 2, 'such as 5x4'],
  [['generate', '--size', '500x500'], 1, 'rows'],
  [['generate', '--size', '2x2', '--difficulty', 'hard'], 1, 'hard'],
  [['generate', '--timeout', '0.001ms', '--html'], 1, 'limit of 0.001 ms'],
  [['solve', '-', '--html', '--json'], 2, 'cannot be used with'],
])('%j is refused', (args, status, message) => {
  expect(relato(args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});

test('--html gives a page', () => {
  expect(solve(einstein, '--html')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^<!doctype html>/i) });
});
