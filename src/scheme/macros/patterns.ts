// The left sides of syntax-rules.
import { SchemeError } from '../errors.js';
import type { Scope } from '../expander.js';
import { keyOf, nameOf } from '../identifiers.js';
import { isEqual } from '../library/equality.js';
import { flattened, listAt, type Syntax } from '../syntax.js';

/** What a variable has matched: an array for each ellipsis that it is under. */
export type Matched = Syntax | readonly Matched[];
export type Bindings = Map<string, Matched>;

/** `isLiteral` says whether a name in the use means the same as one in the macro's list of literals. */
export type Pattern = (
  syntax: Syntax,
  bindings: Bindings,
  isLiteral: (used: Syntax, literal: Syntax) => boolean,
) => boolean;

/** What the two sides of one rule are read with. */
export interface Reading {
  readonly scope: Scope;
  readonly literals: ReadonlySet<string>;
  /** How many ellipses each variable of the pattern is under. */
  readonly depths: Map<string, number>;
  isEllipsis(syntax: Syntax | undefined): boolean;
}

export function readPattern(written: Syntax, reading: Reading, depth = 0): Pattern {
  if (written.items !== null) return reading.scope.nested(written, () => readList(written, reading, depth));
  if (written.elements !== undefined) {
    const inner = readPattern(written.elements, reading, depth);
    return ({ elements }, bindings, isLiteral) => elements !== undefined && inner(elements, bindings, isLiteral);
  }
  if (nameOf(written) === undefined) return ({ value }) => isEqual(value, written.value);
  const key = keyOf(written);
  if (reading.literals.has(key)) return (syntax, _bindings, isLiteral) => isLiteral(syntax, written);
  if (reading.isEllipsis(written)) throw new SchemeError('an ellipsis can follow just one item of a list', written);
  if (nameOf(written) === '_') return () => true;
  if (reading.depths.has(key)) throw new SchemeError(`${nameOf(written)} is in this pattern twice`, written);
  reading.depths.set(key, depth);
  return (syntax, bindings) => Boolean(bindings.set(key, syntax));
}

function readList(written: Syntax, reading: Reading, depth: number): Pattern {
  const { items, tail } = flattened(written);
  const at = items.findIndex((item, position) => position > 0 && reading.isEllipsis(item)) - 1;
  const read = (part: Syntax): Pattern => readPattern(part, reading, depth);
  const before = (at < 0 ? items : items.slice(0, at)).map(read);
  const after = at < 0 ? [] : items.slice(at + 2).map(read);
  const end = tail && read(tail);
  const repeated = at < 0 ? null : readRepeated(items[at], reading, depth);
  return (syntax, bindings, isLiteral) => {
    const used = flattened(syntax);
    const spare = used.items.length - before.length - after.length;
    if (spare < 0 || (end === null && (used.tail !== null || (spare > 0 && repeated === null)))) return false;
    const taken = before.length + (repeated === null ? 0 : spare);
    const rest = (): Syntax => listOrTail(syntax, repeated === null ? used.items.slice(taken) : [], used.tail);
    return (
      before.every((pattern, index) => pattern(used.items[index], bindings, isLiteral)) &&
      after.every((pattern, index) => pattern(used.items[taken + index], bindings, isLiteral)) &&
      (repeated === null || repeated(used.items.slice(before.length, taken), bindings, isLiteral)) &&
      (end === null || end(rest(), bindings, isLiteral))
    );
  };
}

function listOrTail(whole: Syntax, items: readonly Syntax[], tail: Syntax | null): Syntax {
  return items.length === 0 && tail !== null ? tail : listAt(items[0] ?? whole, items, tail);
}

function readRepeated(
  written: Syntax,
  reading: Reading,
  depth: number,
): (items: readonly Syntax[], bindings: Bindings, isLiteral: Parameters<Pattern>[2]) => boolean {
  const earlier = reading.depths.size;
  const pattern = readPattern(written, reading, depth + 1);
  const keys = [...reading.depths.keys()].slice(earlier);
  return (items, bindings, isLiteral) => {
    const columns = keys.map((): Matched[] => []);
    for (const item of items) {
      if (!pattern(item, bindings, isLiteral)) return false;
      for (const [at, key] of keys.entries()) columns[at].push(bindings.get(key) as Matched);
    }
    for (const [at, key] of keys.entries()) bindings.set(key, columns[at]);
    return true;
  };
}
