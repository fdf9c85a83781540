// Sets of up to 32 small numbers, as the bits of an integer.

export const WIDTH = 32;

export const lowBits = (count: number): number => (-1 >>> (WIDTH - count)) | 0;
export const highestOf = (bits: number): number => WIDTH - 1 - Math.clz32(bits);
export const lowestOf = (bits: number): number => highestOf(bits & -bits);
export const isSingle = (bits: number): boolean => (bits & (bits - 1)) === 0;

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
