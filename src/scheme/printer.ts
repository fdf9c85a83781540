import { Goal } from '../kernel/streams.js';
import { isCompound, isPair, itemsOf, list, NIL, Pair, pair, Struct, UNDEFINED, Variable } from '../kernel/terms.js';
import { Unbound } from '../language/values.js';
import { checkLimits } from '../search/nesting.js';
import { isOversized, parseNumber, writeNumber } from './numerals.js';
import { Instance, Opaque, Several, Vector } from './objects.js';
import { Char, Procedure, type Value } from './procedures.js';
import { CHARACTER_NAMES, ESCAPES, SUSPECT } from './tokens.js';

// Shared parts can make a small value astronomically long as text.
const MAX_PRINTED_LENGTH = 50_000_000;
const DEEPEST_INDENTED = 40;
const LONGEST_INDENTED = 5_000_000;
const CHUNK_LENGTH = 16_000;

function keyFor(names: Map<string, string>, character: string): string | undefined {
  return [...names].find(([, named]) => named === character)?.[0];
}

function hex(character: string): string {
  return `x${(character.codePointAt(0) as number).toString(16)}`;
}

function quoted(text: string, quote: '"' | '|'): string {
  const escaped = text.replace(/["|\\\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    if ('"|\\'.includes(character)) return character === quote || character === '\\' ? `\\${character}` : character;
    return `\\${keyFor(ESCAPES, character) ?? `${hex(character)};`}`;
  });
  return quote + escaped + quote;
}

function writeSymbol(name: string): string {
  if (/^#(s|u|[:%][\w?!*<>=-]+)$/.test(name)) return name;
  const odd =
    /^\.?$|^#|^[+-]?\d+\/\d+$|[\s()[\]";'`,]/.test(name) ||
    SUSPECT.test(name) ||
    isOversized(name) ||
    parseNumber(name) !== undefined;
  return odd ? quoted(name, '|') : name;
}

/** Answers use the same few symbols over and over, and it takes many tests to tell that one needs no bars. */
const symbolTexts = new Map<symbol, string>();
const MOST_SYMBOL_TEXTS = 4096;

function textOfSymbol(symbol: symbol): string {
  let text = symbolTexts.get(symbol);
  if (text === undefined) {
    text = writeSymbol(symbol.description ?? '');
    if (symbolTexts.size === MOST_SYMBOL_TEXTS) symbolTexts.clear();
    symbolTexts.set(symbol, text);
  }
  return text;
}

function writeAtom(value: Value): string {
  if (value === NIL) return '()';
  if (value === UNDEFINED) return '#<void>';
  if (typeof value === 'symbol') return textOfSymbol(value);
  if (typeof value === 'string') return quoted(value, '"');
  if (typeof value === 'number' || typeof value === 'bigint') return writeNumber(value);
  if (typeof value === 'boolean') return value ? '#t' : '#f';
  if (value instanceof Char) {
    return `#\\${keyFor(CHARACTER_NAMES, value.text) ?? (/[\s\p{C}]/u.test(value.text) ? hex(value.text) : value.text)}`;
  }
  if (value instanceof Opaque) return `#<${value.name}>`;
  if (value instanceof Several) return value.items.map((item) => print(item, writeAtom, MAX_PRINTED_LENGTH)).join(' ');
  if (value instanceof Unbound) return value.toString();
  if (value instanceof Procedure) return `#<procedure ${writeSymbol(value.name)}>`;
  if (value instanceof Variable) return '#<logic variable>';
  return value instanceof Goal ? '#<goal>' : value === null ? '#<null>' : '#<object>';
}

/** The text of a string, symbol or character, with no quotes or escapes. */
function plainText(value: Value): string | undefined {
  if (typeof value === 'string') return value;
  if (typeof value === 'symbol' && value !== NIL && value !== UNDEFINED) return value.description ?? '';
  return value instanceof Char ? value.text : undefined;
}

/** A record or a vector prints as a mark and then a list. */
function asMarkedList(value: Value): [mark: string, items: Value] | null {
  if (value instanceof Vector) return ['#', list(value.items)];
  if (value instanceof Instance) return [`#${writeSymbol(value.type.name)}`, list(value.items)];
  if (!(value instanceof Struct)) return null;
  const fields = itemsOf(value.fields);
  return ['#record', list(value.sortedKeys.map((key, at) => pair(key, fields[at])))];
}

/** Stops as soon as the text is longer than `limit`. */
function print(root: Value, atom: (value: Value) => string, limit: number): string {
  let text = '';
  let chunk = '';
  // What is left of each list that is open.
  const tails: Value[] = [];
  for (let value = root; text.length + chunk.length <= limit; ) {
    if (chunk.length > CHUNK_LENGTH) {
      text += flattened(chunk);
      chunk = '';
      checkLimits();
    }
    const marked = typeof value === 'object' && !isPair(value) ? asMarkedList(value) : null;
    if (marked !== null) {
      chunk += marked[0];
      value = marked[1];
    }
    if (isPair(value)) {
      chunk += '(';
      tails.push(value.tail);
      value = value.head;
      continue;
    }
    chunk += atom(value);
    let tail = tails.pop();
    for (; tail === NIL; tail = tails.pop()) chunk += ')';
    if (tail === undefined) break;
    if (isPair(tail)) {
      chunk += ' ';
      tails.push(tail.tail);
      value = tail.head;
    } else {
      chunk += ' . ';
      tails.push(NIL);
      value = tail;
    }
  }
  return text + flattened(chunk);
}

/** Until it is joined, text made by `+=` is a tree of its pieces, and takes many times the memory. */
const flattened = (text: string): string => [text.slice(0, 1), text.slice(1)].join('');

/** No more than the length of its text, and much sooner found. It stops counting past the limit. */
function leastLength(root: Value): number {
  let length = 0;
  for (const pending = [root]; pending.length > 0 && length <= MAX_PRINTED_LENGTH; ) {
    let rest = pending.pop() as Value;
    for (; rest instanceof Pair; rest = rest.tail, length++) {
      if (isCompound(rest.head)) pending.push(rest.head);
      else length += plainText(rest.head)?.length ?? 1;
    }
    if (rest instanceof Struct) pending.push(rest.fields);
    length += plainText(rest)?.length ?? 1;
  }
  return length;
}

function checkLength(length: number): void {
  if (length <= MAX_PRINTED_LENGTH) return;
  throw new RangeError(`the value is too long to print: the limit is ${MAX_PRINTED_LENGTH} characters`);
}

function printWhole(value: Value, atom: (value: Value) => string): string {
  const start = print(value, atom, CHUNK_LENGTH);
  if (start.length <= CHUNK_LENGTH) return start;
  checkLength(leastLength(value));
  const text = print(value, atom, MAX_PRINTED_LENGTH);
  checkLength(text.length);
  return text;
}

/** One line that reads back as the value, with no control characters in it. */
export function write(value: Value): string {
  return printWhole(value, writeAtom);
}

export function display(value: Value): string {
  return printWhole(value, (atom) => plainText(atom) ?? writeAtom(atom));
}

/** `write`, cut short for a message. */
export function brief(value: Value): string {
  const text = print(value, writeAtom, 80);
  return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}

/** `write` over several lines: atoms fill a line, and a list that does not fit gets lines of its own. */
export function pretty(value: Value, width = 80): string {
  return leastLength(value) > LONGEST_INDENTED ? write(value) : indented(value, width, 0);
}

function indented(value: Value, width: number, indent: number): string {
  checkLimits();
  const flat = print(value, writeAtom, width - indent);
  if (flat.length <= width - indent && flat !== '') return flat;
  if (!(value instanceof Pair) || indent > DEEPEST_INDENTED) return write(value);
  const lines: string[] = [];
  let length = 0;
  let filling = false;
  for (let rest: Value = value; rest !== NIL; rest = rest instanceof Pair ? rest.tail : NIL) {
    const text = rest instanceof Pair ? indented(rest.head, width, indent + 1) : `. ${write(rest)}`;
    const isAtom = !text.startsWith('(');
    const fits = filling && !text.includes('\n') && indent + lines[lines.length - 1].length + text.length + 2 < width;
    if (fits) lines[lines.length - 1] += ` ${text}`;
    else lines.push(text);
    filling = isAtom;
    length += text.length + (fits ? 1 : indent + 2);
    checkLength(length);
  }
  return `(${lines.join(`\n${' '.repeat(indent + 1)}`)})`;
}
