// The built-ins that generated code does itself.

/** On the names of its operands: an expression for the result, and what must hold for that to be right. */
export type Primitive = (...operands: string[]) => [result: string, condition?: string];

/** On the hot paths this beats `instanceof`. */
export const is = (kind: string, term: string): string =>
  `(typeof ${term} === 'object' && ${term}?.constructor === ${kind})`;
const isPair = (term: string): string => is('Pair', term);

function path(letters: string): Primitive {
  return (value) => {
    const steps = [value];
    for (const letter of [...letters].reverse()) steps.push(`${steps.at(-1)}.${letter === 'a' ? 'head' : 'tail'}`);
    return [steps.pop() as string, steps.map(isPair).join(' && ')];
  };
}

const isSmall = (term: string): string => `typeof ${term} === 'number' && (${term} | 0) === ${term}`;
const onSmall =
  (operator: string): Primitive =>
  (a, b) => [`${a} ${operator} ${b}`, `${isSmall(a)} && ${isSmall(b)}`];

const prepended = (parts: string[]): string => parts.reduceRight((tail, head) => `pair(${head}, ${tail})`);

/** By the built-in's `standardName`. One that has parameters is used only for as many operands. */
export const PRIMITIVES: Record<string, Primitive | undefined> = {
  ...Object.fromEntries(['a', 'd', 'aa', 'ad', 'da', 'dd', 'add'].map((letters) => [`c${letters}r`, path(letters)])),
  ...Object.fromEntries(['+', '-', '<', '>', '<=', '>='].map((operator) => [operator, onSmall(operator)])),
  '=': onSmall('==='),
  fxand: onSmall('&'),
  fxsra: (n, count) => [`${n} >> ${count}`, `${isSmall(n)} && ${isSmall(count)} && ${count} >>> 5 === 0`],
  'vector-length': (vector) => [`${vector}.items.length`, is('Vector', vector)],
  cons: (head, tail) => [`pair(${head}, ${tail})`],
  list: (...items) => [prepended([...items, 'NIL'])],
  quasiquote: (...parts) => [prepended(parts)],
  'symbol?': (value) => [`${value} !== NIL && ${value} !== UNDEFINED && typeof ${value} === 'symbol'`],
  'equal?': (a, b) => [`${a} === ${b}`, `typeof ${a} === 'symbol'`],
  not: (value) => [`${value} === false`],
  'pair?': (value) => [isPair(value)],
  'null?': (value) => [`${value} === NIL`],
  'eqv?': (a, b) => [`${a} === ${b}`, `typeof ${a} !== 'number' && typeof ${a} !== 'string'`],
  'procedure?': (value) => [`${value} instanceof Procedure`, `typeof ${value} !== 'function'`],
  'vector?': (value) => [is('Vector', value)],
  'vector-ref': (vector, at) => [
    `${vector}.items[${at}]`,
    `${is('Vector', vector)} && ${isSmall(at)} && ${at} >= 0 && ${at} < ${vector}.items.length`,
  ],
};
