import { UNDEFINED } from '../../kernel/terms.js';
import { plural } from '../../language/plural.js';
import { Raised } from '../errors.js';
import { brief, display, pretty, write } from '../printer.js';
import type { BuiltinSpec, Context, Value } from '../procedures.js';
import { acts, asChar, asNumber, asString, isSymbol, reads } from './arguments.js';
import { numeral } from './numbers.js';
import { send } from './ports.js';
import { joined } from './text.js';

const PAGE_WIDTH = 75;

/** A tilde and its letter, or a tilde that joins two lines. */
const DIRECTIVE = /(~(?:\r?\n[ \t]*|.?))/su;
const CONSTANTS: Record<string, string | undefined> = { '~%': '\n', '~n': '\n', '~~': '~' };
const CONVERSIONS: Record<string, ((value: Value) => string) | undefined> = {
  '~a': display,
  '~s': write,
  '~c': (value) => asChar(value).text,
  '~d': display,
  '~b': (value) => numeral(asNumber(value), 2),
  '~o': (value) => numeral(asNumber(value), 8),
  '~x': (value) => numeral(asNumber(value), 16),
};

function valuesTakenBy(template: string): number {
  return template.split(DIRECTIVE).filter((piece) => piece.startsWith('~') && CONVERSIONS[piece.toLowerCase()]).length;
}

function format([first, ...values]: Value[]): string {
  const template = asString(first ?? false);
  let used = 0;
  const pieces = template.split(DIRECTIVE).map((piece) => {
    if (!piece.startsWith('~')) return piece;
    if (piece.includes('\n')) return '';
    const convert = CONVERSIONS[piece.toLowerCase()];
    if (convert) return used++ < values.length ? convert(values[used - 1]) : '';
    return CONSTANTS[piece.toLowerCase()] ?? refuseDirective(piece);
  });
  if (used !== values.length) {
    throw new Error(`${brief(template)} takes ${used} ${plural(used, 'value')}, but got ${values.length}`);
  }
  return joined(pieces);
}

function refuseDirective(directive: string): never {
  const known = Object.keys({ ...CONVERSIONS, ...CONSTANTS }).join(' ');
  throw new Error(`unknown directive ${brief(directive)}; the directives are ${known}`);
}

/** Takes the arguments of `error` as R6RS has them (who, message, irritants) or as R7RS does (no who). */
function complaint(args: Value[]): string {
  const [who, second] = args;
  if (who === false && args.length > 1) return explanation(args.slice(1));
  const isName = isSymbol(who) || (typeof who === 'string' && typeof second === 'string' && /^[^\s~:]+$/.test(who));
  return isName && args.length > 1 ? `${display(who)}: ${explanation(args.slice(1))}` : explanation(args);
}

/** Programs for Racket and older Chez Schemes give `error` a template. */
function explanation(args: Value[]): string {
  const [message, ...irritants] = args;
  if (typeof message !== 'string') return args.map(brief).join(' ');
  if (irritants.length > 0 && valuesTakenBy(message) === irritants.length) return format(args);
  return [message, ...irritants.map(brief)].join(' ');
}

function fail(reason: string): never {
  throw new Raised(reason);
}

function print(text: string, context: Context, port?: Value): Value {
  send(text, context, port);
  return UNDEFINED;
}

function printing(name: string, parameter: string, help: string, text: (value: Value) => string): BuiltinSpec {
  return acts(`(${name} ${parameter} [port])`, help, ([value, port], context) => print(text(value), context, port));
}

export const outputProcedures: BuiltinSpec[] = [
  printing('display', 'value', 'Prints the value, with strings and characters as plain text.', display),
  printing('displayln', 'value', 'Displays the value and ends the line.', (value) => `${display(value)}\n`),
  printing('write', 'value', 'Prints the value as it would be read.', write),
  printing('write-char', 'char', 'Prints the character.', (char) => asChar(char).text),
  printing('write-string', 'string', 'Prints the string as plain text.', asString),
  printing(
    'pretty-print',
    'value',
    'Writes the value, over several lines if it is long.',
    (value) => `${pretty(value, PAGE_WIDTH)}\n`,
  ),
  reads('(~a value …)', 'The text that display would print for the values.', (values) => joined(values.map(display))),
  acts('(newline [port])', 'Ends the line.', ([port], context) => print('\n', context, port)),
  acts(
    '(printf template value …)',
    'Prints the template: ~a displays a value, ~s writes one, ~% ends the line.',
    (args, context) => print(format(args), context),
  ),
  acts(
    '(format template value …)',
    'The string that printf would print. Given #t first, it prints it.',
    (args, context) => {
      const text = format(typeof args[0] === 'boolean' ? args.slice(1) : args);
      return args[0] === true ? print(text, context) : text;
    },
  ),
  acts('(error message irritant …)', 'Stops with the message, which may follow a symbol that says where.', (args) =>
    fail(complaint(args)),
  ),
  reads('(assert value)', 'The value, unless it is #f, which is an error.', ([value]) =>
    value === false ? fail('the assertion failed') : value,
  ),
];
