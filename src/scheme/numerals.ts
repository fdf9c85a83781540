export const MOST_BITS = 4_000_000;

const NAMED = new Map([
  ['+inf.0', Infinity],
  ['-inf.0', -Infinity],
  ['+nan.0', Number.NaN],
]);

function exact(integer: bigint): number | bigint {
  return Number.isSafeInteger(Number(integer)) ? Number(integer) : integer;
}

const BITS_OF_DIGIT: Record<string, number> = { '#x': 4, '#o': 3, '#b': 1 };

/** Whether a token spells an integer past `MOST_BITS`, which would take long to read. */
export function isOversized(text: string): boolean {
  if (text.length < MOST_BITS / 4 || !/^([+-]?\d+|#x[\da-f]+|#o[0-7]+|#b[01]+)$/i.test(text)) return false;
  const digits = text.replace(/^(#.|[+-])?0*/, '').length;
  return (digits - 1) * (BITS_OF_DIGIT[text.slice(0, 2).toLowerCase()] ?? Math.log2(10)) > MOST_BITS;
}

/** The number that a token spells, if any. An integer is never rounded. */
export function parseNumber(text: string): number | bigint | undefined {
  if (/^[+-]?\d+$/.test(text)) return text.length < 16 ? Number(text) + 0 : exact(BigInt(text));
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text)) return Number(text) + 0;
  const radix = /^#(x[\da-f]+|o[0-7]+|b[01]+)$/i.exec(text);
  return radix ? exact(BigInt(`0${radix[1]}`)) : NAMED.get(text);
}

export function writeNumber(value: number | bigint): string {
  if (Number.isSafeInteger(value)) return String(value);
  const text = [...NAMED].find(([, named]) => Object.is(named, value))?.[0] ?? String(value);
  // Without the point, a large inexact number would read back as an exact one.
  return typeof value === 'number' && /^-?\d+$/.test(text) ? `${text}.0` : text;
}
