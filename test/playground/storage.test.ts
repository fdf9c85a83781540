import { afterEach, expect, test, vi } from 'vitest';
import { save, savedWork } from '../../src/playground/storage.js';

afterEach(() => vi.unstubAllGlobals());

test('saving one part leaves the others', () => {
  const items = new Map();
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  expect(save({ program: '', tab: 'puzzles' })).toBe(true);
  save({ puzzle: 'clues' });
  expect(savedWork()).toEqual({ tab: 'puzzles', program: '', puzzle: 'clues' });
});

test('storage may be unavailable', () => {
  vi.stubGlobal('localStorage', null);
  expect(savedWork()).toEqual({});
  expect(save({ program: '1' })).toBe(false);
});
