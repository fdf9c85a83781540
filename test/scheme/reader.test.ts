import fc from 'fast-check';
import { Cons } from 'relato';
import { evaluate, print, read, SchemeError } from 'relato/scheme';
import { expect, test } from 'vitest';
import { pretty } from '../../src/scheme/printer.js';
import { readAll } from '../../src/scheme/reader.js';
import { effort } from '../support/effort.js';

const anyText = fc.oneof(fc.string({ unit: 'binary', maxLength: 6 }), fc.string({ maxLength: 4 }));
const atom = fc.oneof(
  fc.boolean(),
  fc.double().map((number) => number + 0),
  fc.maxSafeInteger(),
  fc.bigInt({ min: 2n ** 53n, max: 2n ** 90n }),
  anyText,
  anyText.map((name) => Symbol.for(name)),
);
const { datum } = fc.letrec((tie) => ({
  datum: fc.oneof(
    { maxDepth: 4 },
    atom,
    fc.array(tie('datum'), { maxLength: 5 }),
    fc.tuple(tie('datum'), atom).map(([head, tail]) => new Cons(head, tail)),
  ),
}));

test('print then read is the identity, on one line or several', () => {
  const law = (value, width) => {
    const text = print(value);
    expect(text).not.toMatch(/\p{Cc}/u);
    expect(read(text)).toEqual([value]);
    expect(read(pretty(readAll({ file: '', text })[0].value, width))).toEqual([value]);
  };
  fc.assert(fc.property(datum, fc.integer({ min: 5, max: 60 }), law), { numRuns: effort(200, 1000) });
});

test('any text gives a value or an error at a place in it', () => {
  const marks = [...'(((())))[]\'`,."|\\;\n\r’', ',@', '#;', '#|', '|#', '#\\', ' . ', ' x ', ' 1 ', '(x)', '()', '#s'];
  const words = 'define let let* letrec lambda cond case do if fresh conde run run* defrel matche == else => test';
  const piece = fc.constantFrom(...marks, ...words.split(' ').map((word) => `(${word} `));
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(piece).map((pieces) => pieces.join('')),
  );
  const balanced = fc.letrec((tie) => ({
    form: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('x', '1', '()', '#s', ',x', 'else', '(x . x)'),
      fc
        .tuple(fc.constantFrom('', ...words.split(' ')), fc.array(tie('form'), { maxLength: 4 }))
        .map(([head, rest]) => `(${head} ${rest.join(' ')})`),
    ),
  })).form;
  const law = (text) => {
    try {
      evaluate(text);
    } catch (error) {
      expect(error).toBeInstanceOf(SchemeError);
      expect(error.cause).not.toBeInstanceOf(TypeError);
      expect(error.line).toBeLessThanOrEqual(text.split(/\r\n|\r|\n/).length);
    }
  };
  fc.assert(fc.property(fc.oneof(texts, balanced), law), { numRuns: effort(600, 3000) });
});

test.each([
  ["'a `(b ,c ,@d)", '((quote a) (quasiquote (b (unquote c) (unquote-splicing d))))'],
  ['[1 . (2 . [3])] (a . b)', '((1 2 3) (a . b))'],
  ['1 ; line\n #| block #| nested |# |# #;(datum) #; #; 8 9 2', '(1 2)'],
  ['\uFEFF(a\r\n\u00a0b) "x\r\ny"', '((a b) "x\\ny")'],
  ['9007199254740993 -0 1.50 #xff 1+ ... _.0', '(9007199254740993 0 1.5 255 1+ ... _.0)'],
  ['#t #false #\\a #\\space #\\( "“fine”"', '(#t #f #\\a #\\space #\\( "“fine”")'],
])('reads %j', (text, printed) => {
  expect(print(read(text))).toBe(printed);
});

test.each([
  ['(a\n  (b c)', '1:1: this ( is never closed'],
  ['a)', '1:2: this ) closes nothing'],
  ['(a\r\n [b)', '2:4: this ) does not match the [ at line 2, column 2'],
  ['\uFEFF "abc', '1:2: this " is never closed'],
  ['(== q ’a)', '1:7: ’ is a curly quote'],
  ['“a”', '1:1: “ is a curly quote'],
  ['a\u200bb', '1:2: the character U+200B'],
  ['(a . b c)', 'exactly one item must follow the dot'],
  ['1/3', 'exact fractions are not supported'],
  ['#(1 . 2)', 'a dot cannot stand here'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('data nests to its limit and no further', () => {
  const nested = (depth) => '('.repeat(depth) + ')'.repeat(depth);
  expect(print(evaluate(`'${nested(100_000)}`))).toBe(nested(100_000));
  expect(() => read(nested(200_001))).toThrow('deeper than the limit of 200000');
  expect(() => evaluate(`${'(list '.repeat(501)}${')'.repeat(501)}`)).toThrow('deeper than the limit of 500');
  expect(evaluate(`(run* (q) ${'(conde ((fresh () '.repeat(245)}(== q 1)${')))'.repeat(245)})`)).toEqual([1]);
});

test('a name may hold hex escapes', () => {
  const names = ['+o', 'a b;', '1', '\\', 'a\\x'].map((name) => Symbol.for(name));
  expect(read(String.raw`\x2B;o a\x20;b\x3b; \x31; \ a\x; a comment`)).toEqual(names);
  expect(() => read(String.raw`ab\x110000;`)).toThrow('1:3: no character has this code');
});

test('a number past the limit is refused where it stands', () => {
  const digits = '7'.repeat(1_300_000);
  expect(() => read(`(1 ${digits})`)).toThrow('1:4: the number is too large');
  expect(() => read(`#x${digits}`)).toThrow('the number is too large');
  expect(() => evaluate(`(string->number "${digits}")`)).toThrow('too large');
  expect(read(`${'0'.repeat(1_300_000)}7`)).toEqual([7]);
});

test('each part of a form knows its place, past comments, quotes and dots', () => {
  const text = "(a #;(b ,c) '(d . e) . #;f (g))";
  const places = ({ offset, items, tail }) =>
    items ? [offset, ...items.map(places), tail && places(tail)] : text[offset];
  expect(places(readAll({ file: '', text })[0])).toEqual([0, 'a', [12, "'", [13, 'd', 'e'], null], [27, 'g', null]]);
});
