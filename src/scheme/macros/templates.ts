// The right sides of syntax-rules.
import { type Place, SchemeError } from '../errors.js';
import { keyOf, nameOf } from '../identifiers.js';
import { atomAt, flattened, listAt, type Syntax, vectorAt } from '../syntax.js';
import type { Bindings, Matched, Reading } from './patterns.js';

/** One use of a macro. All that its template adds is at that place, so an error in it points at the user's text. */
export interface Use {
  readonly place: Place;
  readonly bindings: Bindings;
  /** The turn of each ellipsis that is being written out, outermost first. */
  readonly turns: number[];
  rename(name: Syntax): Syntax;
  /** Hears of the items made. */
  count(items: number): void;
}

export type Template = (use: Use) => Syntax;

/** A variable in a template. It steps with the innermost ellipses around it, from the one numbered `first`. */
interface Mention {
  readonly key: string;
  readonly first: number;
}

/** What a variable stands for in the present turns. */
function matchedBy({ key, first }: Mention, { bindings, turns }: Use): Matched {
  let matched = bindings.get(key) as Matched;
  for (let level = first; level < turns.length; level++) matched = (matched as Matched[])[turns[level]];
  return matched;
}

/** `depth` counts the ellipses around it. It adds its variables to `mentions`. */
export function readTemplate(written: Syntax, reading: Reading, depth = 0, mentions: Mention[] = []): Template {
  if (written.items !== null) return reading.scope.nested(written, () => readList(written, reading, depth, mentions));
  if (written.elements !== undefined) {
    const elements = readTemplate(written.elements, reading, depth, mentions);
    return (use) => vectorAt(elements(use));
  }
  if (nameOf(written) === undefined) return ({ place }) => atomAt(place, written.value);
  if (reading.isEllipsis(written)) throw new SchemeError('an ellipsis must follow an item of a list', written);
  const needed = reading.depths.get(keyOf(written));
  if (needed === undefined) return (use) => use.rename(written);
  if (needed > depth)
    throw new SchemeError(`${nameOf(written)} needs an ellipsis after it, as in the pattern`, written);
  const mention = { key: keyOf(written), first: depth - needed };
  mentions.push(mention);
  return (use) => matchedBy(mention, use) as Syntax;
}

type Writer = (use: Use, items: Syntax[]) => void;

function readList(written: Syntax, reading: Reading, depth: number, mentions: Mention[]): Template {
  const { items, tail } = flattened(written);
  // In `(... x)`, the ellipses of x are plain names.
  if (items.length === 2 && reading.isEllipsis(items[0])) {
    return readTemplate(items[1], { ...reading, isEllipsis: () => false }, depth, mentions);
  }
  const writers: Writer[] = [];
  for (let at = 0; at < items.length; ) {
    const item = items[at++];
    let innerDepth = depth;
    for (; reading.isEllipsis(items[at]); at++) innerDepth++;
    const earlier = mentions.length;
    const template = readTemplate(item, reading, innerDepth, mentions);
    let writer: Writer = (use, made) => made.push(template(use));
    for (let level = innerDepth - 1; level >= depth; level--) {
      const stepping = mentions.slice(earlier).filter(({ first }) => first <= level);
      if (stepping.length === 0) throw new SchemeError('nothing in this repeats, but an ellipsis follows it', item);
      writer = repeating(writer, stepping);
    }
    writers.push(writer);
  }
  const end = tail && readTemplate(tail, reading, depth, mentions);
  return (use) => {
    const made: Syntax[] = [];
    for (const writer of writers) writer(use, made);
    const last = end?.(use);
    if (last !== undefined && made.length === 0) return last;
    const rest = last === undefined ? { items: [], tail: null } : flattened(last);
    use.count(writers.length + rest.items.length);
    return listAt(use.place, made.concat(rest.items), rest.tail);
  };
}

function repeating(writer: Writer, stepping: readonly Mention[]): Writer {
  return (use, made) => {
    const [length, ...others] = stepping.map((mention) => (matchedBy(mention, use) as Matched[]).length);
    const odd = others.find((other) => other !== length);
    if (odd !== undefined) {
      throw new SchemeError(
        `the macro repeats two lists together, but they have ${length} and ${odd} items`,
        use.place,
      );
    }
    use.count(length);
    for (let turn = 0; turn < length; turn++) {
      use.turns.push(turn);
      writer(use, made);
      use.turns.pop();
    }
  };
}
