import { expect, test } from 'vitest';
import { titleOf } from '../../src/playground/documents/title.js';
import { EXAMPLES } from '../../src/playground/programs/examples.js';

test.each([
  [';;;;;;\n;; Family trees\n(defrel (parento a b))', 'Family trees'],
  ['\n(defrel (parento a b)\n  succeed)', 'parento'],
  ["(run* (q)\n  (== q 'tea))", "(run* (q) (== q 'tea))"],
  [' \n', 'Untitled program'],
  ['🐟'.repeat(100), `${'🐟'.repeat(60)}…`],
])('the program %j is called %s', (text, title) => {
  expect(titleOf({ kind: 'program', text })).toBe(title);
});

test.each(EXAMPLES)('$name keeps its name when edited', ({ name, text }) => {
  expect(titleOf({ kind: 'program', text })).toBe(name);
  expect(titleOf({ kind: 'program', text: `${text}more` })).toBe(`${name} (edited)`);
});

test('a puzzle is called by its first line, unless it has a name', () => {
  const puzzle = { kind: 'puzzle', text: '\nThe band\n\nName: Ada' };
  expect([titleOf(puzzle), titleOf({ ...puzzle, name: 'Mine', copy: true })]).toEqual(['The band', 'Mine (copy)']);
});
