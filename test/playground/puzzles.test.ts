import { expect, test } from 'vitest';
import { answer as answerPuzzleRequest } from '../../src/playground/jobs.js';

const PETS = 'Name: Ada, Ben, Cleo\nPet: cat, dog, fish\n\n1. Ada has the cat.\n';
const UNIQUE = `${PETS}2. Ben has the dog.`;

/** As a reply arrives from the worker. */
const ask = (request) => structuredClone(answerPuzzleRequest(request));
const solve = (text) => ask({ kind: 'solve', text });

test('the verdict does not wait for an explanation', () => {
  const { verdict, analysis } = solve(UNIQUE);
  expect(verdict).toBe('The solution is unique.');
  expect(analysis.solutions[0][2]).toEqual(['Cleo', 'fish']);
  expect(analysis.steps).toBeUndefined();
});

test('the steps settle each cell of the grid once', () => {
  const facts = ask({ kind: 'explain', text: UNIQUE }).steps.flatMap(({ settles }) => settles);
  expect(facts).toHaveLength(9);
  expect(facts.filter(({ same }) => same)).toHaveLength(3);
});

test('contradicting clues are named', () => {
  expect(solve(`${UNIQUE}\n3. Cleo has the cat.`).analysis.conflict).toEqual([1, 3]);
});

test('several solutions come with what is certain', () => {
  expect(solve(PETS).analysis.certain.map(([, pet]) => pet)).toEqual(['cat', null, null]);
});

test.each(['', `${PETS}2. Bananas.`])('text that cannot be read has a reason and no grid: %j', (text) => {
  const { puzzle, analysis } = solve(text);
  expect(puzzle).toBeNull();
  expect(analysis.warnings).toHaveLength(1);
});

test('a seed always gives the same puzzle, which has one solution', () => {
  const request = { kind: 'generate', options: { rows: 3, categories: 3, seed: 7 } };
  expect(ask(request)).toEqual(ask(request));
  expect(solve(ask(request).text).analysis.status).toBe('unique');
});

test('a bad size is an error reply', () => {
  expect(ask({ kind: 'generate', options: { rows: 99, categories: 3, seed: 1 } })).toEqual({
    kind: 'error',
    message: 'the number of rows must be a whole number from 2 to 10, but is 99',
  });
});
