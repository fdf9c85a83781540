import { _, membero } from 'relato';
import { showPuzzle, solvePuzzle } from 'relato/puzzle';
import { expect, test } from 'vitest';

const shown = (structures, title) =>
  showPuzzle(solvePuzzle({ title, structure: _, clues: (x) => ({ only: membero(x, structures) }) }));

test('records become columns, aligned by their width in a terminal', () => {
  const rows = [
    { name: '太郎', age: 9 },
    { name: 'Zoe\u0308', age: 10 },
  ];
  expect(shown([rows], 'Ages')).toBe('Ages\nOne solution.\n\nname  age\n----  ---\n太郎  9\nZoe\u0308   10');
});

test('the verdict says how many solutions there are', () => {
  expect(shown([])).toBe('No solution.');
  expect(shown([1, 2, 3])).toBe('3 solutions. The first 2 are shown.\n\n1\n\n2');
  expect(shown([[['a', _]]])).toMatch(/^Many solutions: .*\n\na {2}_\.0$/);
});

test('control characters are escaped', () => {
  expect(shown([['\u001b[2J']], 'a\nb')).toBe('a\\u000ab\nOne solution.\n\n\\u001b[2J');
});

test('an unsolved puzzle is refused', () => {
  expect(() => showPuzzle({ structure: _ })).toThrow(/takes the result of solvePuzzle/);
});
