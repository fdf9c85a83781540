import { describe, expect, test } from 'vitest';
import { decodeProse } from '../../src/cli/encoding.js';

const utf16 = (text) => Buffer.from(text, 'utf16le');

// Libraries that detect encodings take some of these for binary files, or for the other byte order.
describe.each(['é', 'BMW owners\n', '\x1b[32mName: Ann, Bob\x1b[0m', 'Name: 😀, 😎\nPet: 🐈, 🐕\n'])('%j', (text) => {
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-16LE', utf16(text)],
    ['UTF-16BE', utf16(text).swap16()],
  ])('is read from %s with no mark', (_name, bytes) => {
    expect(decodeProse(bytes)).toEqual({ text, warnings: [] });
  });
});

test('one accented letter at the very end is enough to show Windows-1252', () => {
  expect(decodeProse(Buffer.from('José', 'latin1'))).toEqual({
    text: 'José',
    warnings: ['line 1, column 4 is not UTF-8, so the file was read as Windows-1252'],
  });
});

test('a byte-order mark outweighs the zeros', () => {
  expect(decodeProse(utf16('\ufeff一😀').swap16()).text).toBe('一😀');
});
