import { describe } from '../../language/checks.js';
import { type Answer, Cons, cons, defrel, eq, fresh, type Relation, Unbound } from '../../language/index.js';

/** A natural number in binary, lowest bit first. It never ends in 0, so each number has one form, and zero is `[]`. */
export type Bits = readonly number[];

/** `toBits(6)` is `[0, 1, 1]`: a natural number as the arithmetic relations take it, lowest bit first. */
export function toBits(n: number | bigint): number[] {
  if (typeof n !== 'number' && typeof n !== 'bigint') {
    throw new TypeError(`toBits takes a number or a bigint, but was given ${describe(n)}`);
  }
  if (n < 0 || (typeof n === 'number' && !Number.isInteger(n))) {
    throw new RangeError(`toBits takes a whole number, 0 or more, but was given ${n}`);
  }
  if (typeof n === 'number' && !Number.isSafeInteger(n)) {
    throw new RangeError(`toBits was given ${n}, which is too large to be exact as a number: pass a bigint`);
  }
  return n > 0 ? Array.from(n.toString(2), Number).reverse() : [];
}

/** `fromBits([0, 1, 1], { bigint: true })` is `6n`: the number that the bits stand for, of any size. */
export function fromBits(bits: Answer<Bits>, options: { bigint: true }): bigint;
/** `fromBits([0, 1, 1])` is `6`. Throws if a part is unbound, or if the result is past `Number.MAX_SAFE_INTEGER`. */
export function fromBits(bits: Answer<Bits>): number;
export function fromBits(bits: unknown, options?: { bigint: true }): number | bigint {
  checkBits(bits);
  const n = BigInt(`0b0${[...bits].reverse().join('')}`);
  if (options?.bigint) return n;
  if (n <= Number.MAX_SAFE_INTEGER) return Number(n);
  throw new RangeError(`fromBits cannot give ${bits.length} bits exactly as a number: pass { bigint: true }`);
}

function checkBits(bits: unknown): asserts bits is Bits {
  let end = bits;
  while (end instanceof Cons) end = end.tail;
  if (end instanceof Unbound || (Array.isArray(bits) && bits.some((bit) => bit instanceof Unbound))) {
    throw new TypeError('fromBits was given an answer with an unbound part, which stands for more than one number');
  }
  if (!Array.isArray(bits)) throw new TypeError(`fromBits takes an array of bits, but was given ${describe(bits)}`);
  const at = bits.findIndex((bit) => bit !== 0 && bit !== 1);
  if (at >= 0) throw new TypeError(`fromBits takes the numbers 0 and 1, but item ${at + 1} is ${describe(bits[at])}`);
  if (bits[bits.length - 1] === 0) {
    throw new RangeError('fromBits was given bits that end in 0: the lowest bit comes first, and zero is []');
  }
}

/** `zeroo(q)` gives `[]`: the number is zero. */
export const zeroo: Relation<[n: Bits]> = /* @__PURE__ */ defrel('zeroo', (n) => eq(n, []));

/** `poso(toBits(3))` holds: the number is not zero. */
export const poso: Relation<[n: Bits]> = /* @__PURE__ */ defrel('poso', (n) =>
  fresh((bit, rest) => eq(n, cons(bit, rest))),
);

/** The number has two bits or more. */
export const aboveOneo: Relation = /* @__PURE__ */ defrel('aboveOneo', (n) =>
  fresh((first, second, rest) => eq(n, cons(first, cons(second, rest)))),
);
