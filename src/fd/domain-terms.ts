// Reads the data of constraints: domains, and the rows of tables.
import { GROUND, isPair, isVariable, list, NIL, spine, type Term, type Variable, walk } from '../kernel/terms.js';
import { describe, describeTerm } from '../language/checks.js';
import { counted } from '../language/plural.js';
import { variablesIn } from '../plan/rebuild.js';
import { Domain } from './domain.js';
import { checkInteger } from './errors.js';
import { indexRows, type Rows } from './propagators/rows.js';
import { isWord, type Vocabulary, type Word } from './words.js';

const RANGE = Symbol.for('range');

/** A domain is a list of integers or of words, or the list `(range low high)` that this makes. */
export function rangeTerm(low: Term, high: Term): Term {
  for (const bound of [low, high]) if (!isVariable(bound)) checkInteger('a bound of a range', bound);
  return list([RANGE, low, high]);
}

const domains = new WeakMap<object, Domain | Word[]>();

/** The integers or the words that a term stands for, or a variable in it that must be bound first. */
export function readDomain(term: Term): Domain | Word[] | Variable {
  const whole = walk(term);
  const known = isPair(whole) ? domains.get(whole) : undefined;
  if (known !== undefined) return known;
  const parts = spine(whole).map(walk);
  const unbound = parts.find(isVariable);
  if (unbound !== undefined) return unbound;
  if (parts.pop() !== NIL) {
    throw new TypeError(`a domain must be a range or a list of integers or words, but is ${describe(whole)}`);
  }
  const domain = parts.length > 0 && parts.every(isWord) ? parts : integersOf(parts);
  if (isPair(whole) && whole.owner === GROUND) domains.set(whole, domain);
  return domain;
}

function integersOf(parts: readonly Term[]): Domain {
  if (parts[0] === RANGE && parts.length === 3) {
    return Domain.between(checkInteger('a bound of a range', parts[1]), checkInteger('a bound of a range', parts[2]));
  }
  const what = parts.some(isWord) ? 'unless all are words, a value of a domain' : 'a value of a domain';
  return Domain.of(parts.map((part) => checkInteger(what, part)));
}

/** The codes of words hold for one run only, so rows that have words are kept with their vocabulary. */
const tables = new WeakMap<object, { readonly rows: Rows; readonly vocabulary: Vocabulary | null }>();

/** The rows of a table, null if it has none, or a variable in them that must be bound first. */
export function readRows(term: Term, width: number, vocabulary: Vocabulary): Rows | Variable | null {
  const whole = walk(term);
  const known = isPair(whole) ? tables.get(whole) : undefined;
  if (known?.rows.columns.length === width && (known.vocabulary ?? vocabulary) === vocabulary) return known.rows;
  const [unbound] = variablesIn(whole);
  if (unbound !== undefined) return unbound;
  const cells = listed('the rows of a table', whole).map((row, at) => listed(`row ${at + 1} of a table`, row));
  if (cells.length === 0) return null;
  for (const [at, row] of cells.entries()) checkRow(row, at, cells[0], width);
  const rows = indexRows(cells, vocabulary);
  const hasWords = cells[0].some(isWord);
  if (isPair(whole) && whole.owner === GROUND) tables.set(whole, { rows, vocabulary: hasWords ? vocabulary : null });
  return rows;
}

function listed(what: string, term: Term): Term[] {
  const items = spine(term).map(walk);
  if (items.pop() !== NIL) throw new TypeError(`${what} must be a list, but is ${describeTerm(term)}`);
  return items;
}

function checkRow(row: readonly Term[], at: number, first: readonly Term[], width: number): void {
  if (row.length !== width) {
    const has = counted(row.length, 'value');
    throw new TypeError(`row ${at + 1} of a table has ${has}, but the table has ${counted(width, 'variable')}`);
  }
  for (const [column, cell] of row.entries()) {
    if (isWord(first[column]) ? isWord(cell) : Number.isSafeInteger(cell)) continue;
    const place = `value ${column + 1} in row ${at + 1} of a table`;
    if (!isWord(first[column])) checkInteger(place, cell);
    throw new TypeError(`${place} must be a word, as it is in row 1, but is ${describeTerm(cell)}`);
  }
}
