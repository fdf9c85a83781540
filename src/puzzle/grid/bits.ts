// A grid's numbers run from 0 to 29, so a domain fits in the bits of a small integer.
import { domainOf } from '../../fd/cell.js';
import { Domain } from '../../fd/domain.js';
import type { Narrower } from '../../fd/propagator.js';
import type { Term } from '../../kernel/terms.js';

export const bitsOf = (term: Term): number => domainOf(term).bitsFrom(0);
export const lowestOf = (bits: number): number => 31 - Math.clz32(bits & -bits);
export const isSingle = (bits: number): boolean => (bits & (bits - 1)) === 0;

export function keepBits(solver: Narrower, term: Term, bits: number): boolean {
  return (bitsOf(term) & ~bits) === 0 || solver.keep(term, Domain.ofBits(0, bits));
}
