// Checks the rows given to `facts`, `add` and `remove`, and copies them into columns.
import { GROUND, itemsOf, ownerOf, type Term, UNDEFINED } from '../kernel/terms.js';
import { describe } from '../language/checks.js';
import { isRecord, toTerm } from '../language/values.js';
import type { Cell } from './column-index.js';

/** The length of tuples, or that rows are records. */
export type Shape = number | 'record';

export interface Rows {
  readonly shape: Shape;
  readonly count: number;
  /** The cells by row, under each position of a tuple, or each key that any record has. */
  readonly columns: ReadonlyMap<number | string, Cell[]>;
}

/** How errors speak of a row, which counts from 0, and of whatever set the shape. */
interface Wording {
  row(at: number): string;
  readonly model: string;
}

function refuseRow(name: string, expected: string, found: string): never {
  throw new TypeError(`${name} must be ${expected}, but is ${found}`);
}

function describeRow(row: unknown): string {
  const text = describe(row);
  return text === 'an object' && !isRecord(row) ? 'an instance of a class (copy it with { ...row })' : text;
}

/** Turns a column's values into terms, in place. */
function convert(cells: unknown[], key: number | string, wording: Wording): void {
  const refuse = (row: number, reason: string): never => {
    const column = typeof key === 'number' ? `column ${key + 1}` : `key ${describe(key)}`;
    throw new TypeError(`${wording.row(row)}, ${column}: ${reason}`);
  };
  const objectRows: number[] = [];
  cells.forEach((cell, row) => {
    if (cell === undefined) cells[row] = UNDEFINED;
    else if (typeof cell === 'object') objectRows.push(row);
  });
  if (objectRows.length === 0) return;
  let terms: Term[];
  try {
    // All at once, so that what the rows share is copied once.
    terms = itemsOf(toTerm(objectRows.map((row) => cells[row])));
  } catch {
    terms = objectRows.map((row) => {
      try {
        return toTerm(cells[row]);
      } catch (error) {
        return refuse(row, (error as Error).message);
      }
    });
  }
  for (const [at, row] of objectRows.entries()) {
    if (ownerOf(terms[at]) !== GROUND)
      refuse(row, 'a fact cannot hold a logic variable or _; write a rule with defrel');
    cells[row] = terms[at];
  }
}

function tupleColumns(rows: readonly unknown[], width: number, { row: name, model }: Wording): Map<number, unknown[]> {
  const columns: unknown[][] = [];
  while (columns.length < width) columns.push(new Array(rows.length));
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (!Array.isArray(row)) refuseRow(name(at), `a tuple, ${model}`, describeRow(row));
    if (row.length !== width) refuseRow(name(at), `of length ${width}, ${model}`, `of length ${row.length}`);
    for (let column = 0; column < width; column++) columns[column][at] = row[column];
  }
  return new Map(columns.entries());
}

function recordColumns(rows: readonly unknown[], { row: name, model }: Wording): Map<string, unknown[]> {
  const byKey = new Map<string, unknown[]>();
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (!isRecord(row)) refuseRow(name(at), `a record, ${model}`, describeRow(row));
    for (const key of Object.keys(row)) {
      if (!byKey.has(key)) byKey.set(key, []);
      (byKey.get(key) as unknown[])[at] = row[key];
    }
  }
  return byKey;
}

function shapeOf(row: unknown, name: string): Shape {
  if (Array.isArray(row)) return row.length;
  return isRecord(row) ? 'record' : refuseRow(name, 'a tuple or a record', describeRow(row));
}

/** Reads one row or more. If no shape is `known`, the first row sets it. */
export function readRows(rows: readonly unknown[], known: Shape | undefined, name: Wording['row']): Rows {
  const wording = { row: name, model: known === undefined ? 'as the first is' : "as the relation's rows are" };
  const shape = known ?? shapeOf(rows[0], name(0));
  const columns = shape === 'record' ? recordColumns(rows, wording) : tupleColumns(rows, shape, wording);
  for (const [key, cells] of columns) convert(cells, key, wording);
  return { shape, count: rows.length, columns: columns as Rows['columns'] };
}
