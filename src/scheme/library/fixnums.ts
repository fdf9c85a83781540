// Operations on the bits of integers, under the names that Chez Scheme has for small ones.
import type { BuiltinSpec, Value } from '../procedures.js';
import { asIntegerIn, reads, refuse } from './arguments.js';

const asFixnum = (value: Value): number =>
  Number.isSafeInteger(value) ? (value as number) : refuse('an integer below 2^53', value);
const powerOfTwo = (count: Value): number => 2 ** asIntegerIn(count, 0, 60, 'a count of bits');

function and(a: number, b: number): number {
  return (a | 0) === a && (b | 0) === b ? a & b : Number(BigInt(a) & BigInt(b));
}

export const fixnumProcedures: BuiltinSpec[] = [
  reads('(fixnum? value)', 'Whether the value is an integer below 2^53.', ([value]) => Number.isSafeInteger(value)),
  reads('(fxand a b)', 'The bits that both have.', ([a, b]) => and(asFixnum(a), asFixnum(b))),
  reads('(fxsll n count)', 'n shifted left by that many bits.', ([n, count]) =>
    asFixnum(asFixnum(n) * powerOfTwo(count)),
  ),
  reads('(fxsra n count)', 'n shifted right by that many bits.', ([n, count]) =>
    Math.floor(asFixnum(n) / powerOfTwo(count)),
  ),
];
