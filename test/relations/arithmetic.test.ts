import fc from 'fast-check';
import { eq, run, runAll } from 'relato';
import { describe, expect, test } from 'vitest';
import { bookRelations } from '../../src/relations/arithmetic/book.js';
import * as arithmetic from '../../src/relations/arithmetic/index.js';

const { divo, expo, fromBits, leo, logo, lto, minuso, pluso, poso, timeso, toBits, zeroo } = arithmetic;

const between = (min, max) => fc.integer({ min, max });
const upTo = (max) => Array.from({ length: max + 1 }, (_item, n) => n);
const law = (name, ...rest) => test(name, () => fc.assert(fc.property(...rest), { numRuns: 25 }));
// A relation that fails to terminate then fails its test instead of hanging it.
const all = (body) => runAll(body, { maxSteps: 20_000_000 });
const numbers = (body) => all(body).map(fromBits);
const rows = (body) => all(body).map((row) => row.map(fromBits));
const proofs = (goal) => all((_q) => goal).length;

describe('agreement with ordinary arithmetic', () => {
  law('pluso adds numbers of any size', fc.bigInt(0n, 2n ** 90n), fc.bigInt(0n, 2n ** 90n), (n, m) => {
    expect(all((q) => pluso(toBits(n), toBits(m), q))).toEqual([toBits(n + m)]);
  });

  law('pluso finds each pair with a given sum once', between(0, 60), (sum) => {
    const pairs = rows((n, m) => pluso(n, m, toBits(sum)));
    expect(pairs.sort()).toEqual(
      upTo(sum)
        .map((n) => [n, sum - n])
        .sort(),
    );
  });

  law('minuso subtracts, but not below zero', between(0, 9999), between(0, 9999), (n, m) => {
    expect(numbers((q) => minuso(toBits(n), toBits(m), q))).toEqual(n < m ? [] : [n - m]);
  });

  law('timeso multiplies', between(0, 30), between(0, 30), (n, m) => {
    expect(numbers((q) => timeso(toBits(n), toBits(m), q))).toEqual([n * m]);
  });

  law('timeso finds each factoring once', between(1, 60), (product) => {
    const factors = upTo(product).filter((n) => product % n === 0);
    expect(rows((n, m) => timeso(n, m, toBits(product))).sort()).toEqual(factors.map((n) => [n, product / n]).sort());
  });

  law('divo divides, but not by zero', between(0, 60), between(0, 9), (n, m) => {
    expect(rows((q, r) => divo(toBits(n), toBits(m), q, r))).toEqual(m === 0 ? [] : [[Math.floor(n / m), n % m]]);
  });

  test('lto, leo, poso and zeroo compare', () => {
    for (const n of upTo(12)) {
      expect([proofs(zeroo(toBits(n))), proofs(poso(toBits(n)))]).toEqual(n === 0 ? [1, 0] : [0, 1]);
      for (const m of upTo(12)) {
        expect(proofs(lto(toBits(n), toBits(m)))).toBe(Number(n < m));
        expect(proofs(leo(toBits(n), toBits(m)))).toBe(Number(n <= m));
      }
    }
  });

  law('logo finds the largest exponent and what is left', between(1, 30), between(2, 5), (n, base) => {
    const exponent = n.toString(base).length - 1;
    // As in the book, the logarithm of the base itself is also 0, with a remainder.
    const expected = [...(n === base ? [[0, n - 1]] : []), [exponent, n - base ** exponent]];
    expect(rows((q, r) => logo(toBits(n), toBits(base), q, r)).sort()).toEqual(expected);
  });

  test.each([
    [0, 3],
    [1, 4],
    [2, 0],
    [2, 1],
    [2, 6],
    [3, 0],
    [3, 2],
    [3, 3],
    [5, 1],
    [4, 2],
  ])('expo relates %i ^ %i to its power', (base, exponent) => {
    const power = base ** exponent;
    expect(numbers((q) => expo(toBits(base), toBits(exponent), q))).toEqual([power]);
    if (base > 1) expect(numbers((q) => expo(toBits(base), q, toBits(power)))).toEqual([exponent]);
  });
});

describe('running backwards', () => {
  // An answer may leave bits unbound, so count the known numbers that each query lets through.
  law('lto and leo end with one side unknown, and cover each number once', between(0, 20), between(0, 40), (n, m) => {
    expect(all((q) => [lto(toBits(n), q), eq(q, toBits(m))]).length).toBe(Number(n < m));
    expect(all((q) => [leo(q, toBits(n)), eq(q, toBits(m))]).length).toBe(Number(m <= n));
  });

  law('divo ends with only the dividend known', between(0, 15), between(1, 20), (n, m) => {
    const answers = rows((divisor, q, r) => [divo(toBits(n), divisor, q, r), eq(divisor, toBits(m))]);
    expect(answers).toEqual([[m, Math.floor(n / m), n % m]]);
  });
});

describe('answer order is that of faster-miniKanren', () => {
  test('pluso', () => {
    expect(rows((n, m) => pluso(n, m, toBits(5)))).toEqual([
      [5, 0],
      [0, 5],
      [1, 4],
      [4, 1],
      [3, 2],
      [2, 3],
    ]);
  });

  test('timeso', () => {
    const factors = runAll((n, m) => timeso(n, m, toBits(24)), { search: 'interleave' });
    expect(factors.map((row) => row.map(fromBits))).toEqual([
      [1, 24],
      [24, 1],
      [2, 12],
      [4, 6],
      [8, 3],
      [3, 8],
      [6, 4],
      [12, 2],
    ]);
  });

  test('divo', () => {
    const answers = run(8, (m, q, r) => [poso(q), divo(toBits(13), m, q, r)], { search: 'interleave' });
    expect(answers.map((row) => row.map(fromBits))).toEqual([
      [13, 1, 0],
      [12, 1, 1],
      [10, 1, 3],
      [11, 1, 2],
      [8, 1, 5],
      [9, 1, 4],
      [1, 13, 0],
      [3, 4, 1],
    ]);
  });
});

describe("the book's helpers", () => {
  test('the adders add bits', () => {
    const full = all((carry, x, y, low, high) => bookRelations['full-addero'](carry, x, y, low, high));
    const half = all((x, y, low, high) => bookRelations['half-addero'](x, y, low, high));
    expect([new Set(full.map(String)).size, new Set(half.map(String)).size]).toEqual([8, 4]);
    for (const [carry, x, y, low, high] of full) expect(carry + x + y).toBe(low + 2 * high);
    for (const [x, y, low, high] of half) expect(x + y).toBe(low + 2 * high);
  });

  law('splito cuts one bit past its ruler', between(0, 999), between(0, 20), (n, ruler) => {
    const unit = 2 ** (toBits(ruler).length + 1);
    const parts = rows((low, high) => bookRelations.splito(toBits(n), toBits(ruler), low, high));
    expect(parts).toEqual([[n % unit, Math.floor(n / unit)]]);
  });
});

describe('toBits and fromBits', () => {
  test('the lowest bit comes first', () => {
    expect([0, -0, 0n, 1, 6, 6n].map(toBits)).toEqual([[], [], [], [1], [0, 1, 1], [0, 1, 1]]);
  });

  law('they are inverses', fc.maxSafeNat(), fc.bigInt({ min: 0n }), (small, large) => {
    expect(fromBits(toBits(small))).toBe(small);
    expect(fromBits(toBits(large), { bigint: true })).toBe(large);
  });

  test.each([
    [-1, /0 or more/],
    [-1n, /0 or more/],
    [1.5, /whole number/],
    [Number.NaN, /whole number/],
    [2 ** 53, /pass a bigint/],
    ['3', /given "3"/],
  ])('toBits refuses %s', (n, message) => expect(() => toBits(n)).toThrow(message));

  test.each([
    [6, /array of bits/],
    [[1, 2], /item 2 is 2/],
    [[1, 0], /end in 0/],
    [toBits(2n ** 53n), /54 bits.*bigint/],
    [run(1, (q) => eq(q, q))[0], /unbound/],
    [run(1, (q) => poso(q))[0], /unbound/],
    [run(1, (q, bit) => eq(q, [bit, 1]))[0][0], /unbound/],
  ])('fromBits refuses bad input %#', (bits, message) => expect(() => fromBits(bits)).toThrow(message));
});
