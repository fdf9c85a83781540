import { list, NIL, type Term } from '../kernel/terms.js';
import { checkLimits } from '../search/nesting.js';
import { type Place, positionOf, SchemeError, type Source, UnfinishedInput } from './errors.js';
import { END_OF_FILE, Vector } from './objects.js';
import { ITEMS_BETWEEN_CHECKS, Outline, type Syntax } from './syntax.js';
import { Tokens } from './tokens.js';

const MAX_TEXT_LENGTH = 20_000_000;
const MAX_DATA_DEPTH = 200_000;
const CHARACTERS_BETWEEN_CHECKS = 16_000;

const ABBREVIATIONS = new Map(
  Object.entries({
    "'": 'quote',
    '`': 'quasiquote',
    ',': 'unquote',
    ',@': 'unquote-splicing',
    "#'": 'syntax',
    '#`': 'quasisyntax',
    '#,': 'unsyntax',
    '#,@': 'unsyntax-splicing',
  }),
);
const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '#(': ')' }));

/** A bracket that is still open, or a quote or `#;` that waits for its datum. `dot` is how many items precede a dot. */
interface Open extends Place {
  readonly mark: string;
  /** Its number in the outline. */
  readonly datum: number;
  readonly items: Term[];
  dot: number | null;
}

class Reader {
  private readonly forms: Syntax[] = [];
  private readonly stack: Open[] = [];
  private readonly outline: Outline;

  constructor(private readonly source: Source) {
    this.outline = new Outline(source);
  }

  readAll(): Syntax[] {
    const { source, stack, outline } = this;
    const tokens = new Tokens(source);
    let checkedAt = 0;
    for (let token = tokens.next(); token !== null; token = tokens.next()) {
      const { mark, offset } = token;
      if (offset - checkedAt > CHARACTERS_BETWEEN_CHECKS) {
        checkedAt = offset;
        checkLimits();
      }
      // What follows need not even be Scheme.
      if (token.value === END_OF_FILE && stack.length === 0) break;
      if (mark === null) this.deliver(outline.open(offset), token.value);
      else if (mark === ')' || mark === ']') this.close(mark, { source, offset });
      else if (mark === '.') this.placeDot({ source, offset });
      else this.open(mark, offset);
    }
    const unclosed = stack.findLast((open) => CLOSERS.has(open.mark));
    if (unclosed) throw new UnfinishedInput(`this ${unclosed.mark} is never closed`, unclosed);
    if (stack.length > 0) throw new UnfinishedInput(`nothing follows this ${stack[0].mark}`, stack[0]);
    return this.forms;
  }

  private open(mark: string, offset: number): void {
    const { source, outline } = this;
    const open: Open = { source, offset, mark, datum: outline.open(offset), items: [], dot: null };
    if (this.stack.push(open) > MAX_DATA_DEPTH) {
      throw new SchemeError(`lists are nested deeper than the limit of ${MAX_DATA_DEPTH}`, open);
    }
    const name = ABBREVIATIONS.get(mark);
    if (name === undefined) return;
    open.items.push(Symbol.for(name));
    outline.close(outline.open(offset), open.items[0]);
  }

  private placeDot(place: Place): void {
    const open = this.stack.at(-1);
    if (!open?.items.length || !'(['.includes(open.mark) || open.dot !== null) {
      throw new SchemeError('a dot cannot stand here', place);
    }
    open.dot = open.items.length;
  }

  private close(mark: string, place: Place): void {
    const open = this.stack.pop();
    if (open === undefined) throw new SchemeError(`this ${mark} closes nothing`, place);
    if (!CLOSERS.has(open.mark)) throw new SchemeError(`nothing follows this ${open.mark}`, open);
    if (CLOSERS.get(open.mark) !== mark) {
      const { line, column } = positionOf(open);
      throw new SchemeError(`this ${mark} does not match the ${open.mark} at line ${line}, column ${column}`, place);
    }
    const { items, dot } = open;
    if (dot !== null && items.length !== dot + 1) {
      throw new SchemeError('exactly one item must follow the dot in a list', place);
    }
    if (open.mark === '#(') {
      this.deliver(open.datum, new Vector(items));
      return;
    }
    let value = dot === null ? NIL : (items.pop() as Term);
    // Setting the length gives a long array's memory back while its list grows, which `pop` does not.
    while (items.length > ITEMS_BETWEEN_CHECKS) {
      value = list(items.slice(-ITEMS_BETWEEN_CHECKS), value);
      items.length -= ITEMS_BETWEEN_CHECKS;
      checkLimits();
    }
    this.deliver(open.datum, list(items, value));
  }

  /** Gives a finished datum to the quotes that wait for it, and the result to its list. */
  private deliver(finished: number, finishedValue: Term): void {
    const { stack, outline } = this;
    let datum = finished;
    let value = finishedValue;
    outline.close(datum, value);
    let open = stack.at(-1);
    for (; open !== undefined && !CLOSERS.has(open.mark); open = stack.at(-1)) {
      stack.pop();
      datum = open.datum;
      if (open.mark === '#;') {
        outline.drop(datum);
        return;
      }
      value = list([...open.items, value]);
      outline.close(datum, value);
    }
    if (open === undefined) this.forms.push(outline.syntaxOf(datum, value));
    else if (open.items.push(value) - 1 === open.dot) outline.markAsTail(datum);
  }
}

/** All the forms of a text. */
export function readAll(source: Source): Syntax[] {
  if (source.text.length > MAX_TEXT_LENGTH) {
    throw new SchemeError(`the text is longer than the limit of ${MAX_TEXT_LENGTH} characters`, { source, offset: 0 });
  }
  return new Reader(source).readAll();
}
