import { list, NIL, type Term } from '../kernel/terms.js';
import { type Place, SchemeError, type Source, UnfinishedInput } from './errors.js';
import { Tokens } from './tokens.js';

const MAX_TEXT_LENGTH = 20_000_000;
const MAX_DATA_DEPTH = 200_000;

/** A datum with its place. */
export interface Syntax extends Place {
  readonly value: Term;
  /** The items of a list, or null for an atom. */
  readonly items: readonly Syntax[] | null;
  /** What follows the dot of a list. */
  readonly tail: Syntax | null;
  /** Whether there is an unquote in it. Without one, it is a constant under quasiquote. */
  readonly unquotes: boolean;
}

const ABBREVIATIONS = new Map(
  Object.entries({ "'": 'quote', '`': 'quasiquote', ',': 'unquote', ',@': 'unquote-splicing' }),
);
const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']' }));
const UNQUOTES: Term[] = [Symbol.for('unquote'), Symbol.for('unquote-splicing')];

/** A bracket that is still open, or a quote or `#;` that waits for its datum. `dot` is how many items precede a dot. */
interface Open extends Place {
  readonly mark: string;
  readonly items: Syntax[];
  dot: number | null;
}

export function atomAt({ source, offset }: Place, value: Term): Syntax {
  return { source, offset, value, items: null, tail: null, unquotes: UNQUOTES.includes(value) };
}

export function listAt({ source, offset }: Place, items: readonly Syntax[], tail: Syntax | null = null): Syntax {
  const values = items.map((item) => item.value);
  const unquotes = items.some((item) => item.unquotes) || tail?.unquotes === true;
  return { source, offset, value: list(values, tail === null ? NIL : tail.value), items, tail, unquotes };
}

function close(open: Open | undefined, mark: string, place: Place): Syntax {
  if (open === undefined) throw new SchemeError(`this ${mark} closes nothing`, place);
  if (!CLOSERS.has(open.mark)) throw new SchemeError(`nothing follows this ${open.mark}`, open);
  if (CLOSERS.get(open.mark) !== mark) {
    const { line, column } = new SchemeError('', open);
    throw new SchemeError(`this ${mark} does not match the ${open.mark} at line ${line}, column ${column}`, place);
  }
  if (open.dot === null) return listAt(open, open.items);
  if (open.items.length !== open.dot + 1)
    throw new SchemeError('exactly one item must follow the dot in a list', place);
  return listAt(open, open.items.slice(0, -1), open.items[open.dot]);
}

/** All the forms of a text. */
export function readAll(source: Source): Syntax[] {
  if (source.text.length > MAX_TEXT_LENGTH) {
    throw new SchemeError(`the text is longer than the limit of ${MAX_TEXT_LENGTH} characters`, { source, offset: 0 });
  }
  const tokens = new Tokens(source);
  const forms: Syntax[] = [];
  const stack: Open[] = [];

  function deliver(finished: Syntax): void {
    let datum = finished;
    for (let open = stack.at(-1); open !== undefined && !CLOSERS.has(open.mark); open = stack.at(-1)) {
      stack.pop();
      const name = ABBREVIATIONS.get(open.mark);
      if (name === undefined) return;
      datum = listAt(open, [atomAt(open, Symbol.for(name)), datum]);
    }
    (stack.at(-1)?.items ?? forms).push(datum);
  }

  for (let token = tokens.next(); token !== null; token = tokens.next()) {
    const { mark, offset } = token;
    const place = { source, offset };
    if (mark === null) deliver(atomAt(place, token.value));
    else if (mark === ')' || mark === ']') deliver(close(stack.pop(), mark, place));
    else if (mark === '.') {
      const open = stack.at(-1);
      if (!open?.items.length || open.dot !== null) throw new SchemeError('a dot cannot stand here', place);
      open.dot = open.items.length;
    } else if (stack.push({ source, offset, mark, items: [], dot: null }) > MAX_DATA_DEPTH) {
      throw new SchemeError(`lists are nested deeper than the limit of ${MAX_DATA_DEPTH}`, place);
    }
  }
  const unclosed = stack.findLast((open) => CLOSERS.has(open.mark));
  if (unclosed) throw new UnfinishedInput(`this ${unclosed.mark} is never closed`, unclosed);
  if (stack.length > 0) throw new UnfinishedInput(`nothing follows this ${stack[0].mark}`, stack[0]);
  return forms;
}
