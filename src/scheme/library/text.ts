import { list } from '../../kernel/terms.js';
import type { Runtime } from '../expressions.js';
import { type BuiltinSpec, Char, type Value } from '../procedures.js';
import {
  acts,
  asChar,
  asCount,
  asIntegerIn,
  asList,
  asString,
  asSymbol,
  checkSize,
  comparisons,
  isSymbol,
  reads,
  refuse,
} from './arguments.js';

const SURROGATE = /[\uD800-\uDFFF]/;

const nameOf = (symbol: Value): string => asSymbol(symbol).description ?? '';
const textOf = (char: Value): string => asChar(char).text;
const codeOf = (text: string, at = 0): number => text.codePointAt(at) ?? -1;

/** Scheme indexes a string by code point, where JavaScript counts some characters twice. */
function charactersOf(value: Value): string | string[] {
  const text = asString(value);
  return SURROGATE.test(text) ? [...text] : text;
}

function order(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return codeOf(a, at) - codeOf(b, at);
}

export function joined(parts: string[], separator = ''): string {
  const length = parts.reduce((sum, part) => sum + separator.length + part.length, -separator.length);
  checkSize('string', length);
  return parts.join(separator);
}

function substring([text, start = 0, end]: Value[]): string {
  const characters = charactersOf(text);
  const from = asIntegerIn(start, 0, characters.length, 'a start');
  const to = end === undefined ? characters.length : asIntegerIn(end, from, characters.length, 'an end');
  const part = characters.slice(from, to);
  return typeof part === 'string' ? part : part.join('');
}

function characterAt([text, index]: Value[]): Char {
  const characters = charactersOf(text);
  if (characters.length === 0) refuse('a string that is not empty', text);
  return Char.of(characters[asIntegerIn(index, 0, characters.length - 1, 'an index')]);
}

function characterWithCode([code]: Value[]): Char {
  const text = String.fromCodePoint(asIntegerIn(code, 0, 0x10ffff, 'a code point'));
  return text.length === 1 && SURROGATE.test(text) ? refuse('a code point that is no surrogate', code) : Char.of(text);
}

function characterClass(name: string, meaning: string, property: string): BuiltinSpec {
  // Made on first use, as each takes a noticeable part of start-up.
  let pattern: RegExp | undefined;
  return reads(`(char-${name}? char)`, `Whether the character is ${meaning}.`, ([char]) => {
    pattern ??= new RegExp(`\\p{${property}}`, 'u');
    return pattern.test(textOf(char));
  });
}

function caseChanges(name: string, words: string, change: (text: string) => string): BuiltinSpec[] {
  return [
    reads(`(string-${name} string)`, `The string in ${words}.`, ([text]) => change(asString(text))),
    reads(`(char-${name} char)`, `The character in ${words}.`, ([char]) => {
      // ß becomes SS, which is no character.
      const changed = change(textOf(char));
      return [...changed].length === 1 ? Char.of(changed) : char;
    }),
  ];
}

export const textProcedures: BuiltinSpec[] = [
  reads('(symbol? value)', 'Whether the value is a symbol.', ([value]) => isSymbol(value)),
  reads(
    '(symbol=? symbol symbol …)',
    'Whether the symbols are all the same.',
    (args) => new Set(args.map(asSymbol)).size === 1,
  ),
  reads(
    '(symbol<? symbol symbol)',
    "Whether the first symbol's name sorts before the second's.",
    ([a, b]) => order(nameOf(a), nameOf(b)) < 0,
  ),
  reads('(symbol->string symbol)', 'The name of the symbol.', ([symbol]) => nameOf(symbol)),
  reads('(string->symbol string)', 'The symbol with that name.', ([name]) => Symbol.for(asString(name))),
  reads('(symbol-append symbol …)', "The symbol whose name is the symbols' names joined.", (args) =>
    Symbol.for(joined(args.map(nameOf))),
  ),
  acts('(gensym [prefix])', 'A new symbol that equals no other.', ([prefix = 'g'], context) =>
    Symbol(`${isSymbol(prefix) ? nameOf(prefix) : asString(prefix)}${(context as Runtime).home.symbolsGenerated++}`),
  ),
  reads(
    '(gensym? value)',
    'Whether the value is a symbol from gensym.',
    ([value]) => isSymbol(value) && Symbol.keyFor(value) === undefined,
  ),

  reads('(char? value)', 'Whether the value is a character.', ([value]) => value instanceof Char),
  reads('(char->integer char)', "The character's Unicode code point.", ([char]) => codeOf(textOf(char))),
  reads('(integer->char code)', 'The character with that Unicode code point.', characterWithCode),
  characterClass('alphabetic', 'a letter', 'Alphabetic'),
  characterClass('numeric', 'a numeral', 'N'),
  characterClass('whitespace', 'white space', 'White_Space'),
  characterClass('upper-case', 'in upper case', 'Uppercase'),
  characterClass('lower-case', 'in lower case', 'Lowercase'),
  ...comparisons((operator) => `(char${operator}? char char …)`, textOf, order),
  ...caseChanges('upcase', 'upper case', (text) => text.toUpperCase()),
  ...caseChanges('downcase', 'lower case', (text) => text.toLowerCase()),

  reads('(string? value)', 'Whether the value is a string.', ([value]) => typeof value === 'string'),
  reads('(string char …)', 'A string of the characters.', (chars) => joined(chars.map(textOf))),
  reads(
    '(make-string count [char])',
    'A string of that many of the character, or of spaces.',
    ([count, char = Char.of(' ')]) => {
      checkSize('string', asCount(count));
      return textOf(char).repeat(asCount(count));
    },
  ),
  reads('(string-length string)', 'The number of characters in the string.', ([text]) => charactersOf(text).length),
  reads('(string-ref string index)', 'The character at the index, counting from 0.', characterAt),
  reads('(substring string start [end])', 'The characters from the start to before the end.', substring),
  reads(
    '(string-copy string [start] [end])',
    'The string, or its characters from the start to before the end.',
    substring,
  ),
  reads('(string-append string …)', 'The strings joined into one.', (parts) => joined(parts.map(asString))),
  reads(
    '(string-join strings [separator])',
    'A list of strings joined, with spaces or the separator between.',
    ([parts, separator = ' ']) => joined(asList(parts).map(asString), asString(separator)),
  ),
  reads('(string->list string [start] [end])', "A list of the string's characters.", (args) => {
    const text = substring(args);
    checkSize('list', text.length);
    return list(Array.from(text, Char.of));
  }),
  reads('(list->string chars)', 'A string of the characters in the list.', ([chars]) =>
    joined(asList(chars).map(textOf)),
  ),
  ...comparisons((operator) => `(string${operator}? string string …)`, asString, order),
  ...comparisons(
    (operator) => `(string-ci${operator}? string string …)`,
    (text) => asString(text).toUpperCase().toLowerCase(),
    order,
  ),
];
